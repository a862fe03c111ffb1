#pragma once

#include <QIODevice>

namespace gpuwiz
{

// The bytes of standard input, as they are. QFile takes the end of a Windows pipe for an error.
class StandardInput : public QIODevice
{
public:
    StandardInput();

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char *data, qint64 size) override;
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }
};

} // namespace gpuwiz
