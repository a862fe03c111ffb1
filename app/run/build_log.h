#pragma once

#include "core/result.h"

#include <QFile>

#include <string_view>

namespace gpuwiz
{

// The file that gets every line of one run.
class BuildLog
{
public:
    // Starts a new file in the folder, and removes all but the newest earlier ones.
    Result<> open(const QString &folder);
    void append(std::string_view line);
    void flush();

    QString path() const { return m_file.fileName(); }
    qint64 lineCount() const { return m_lineCount; }
    bool ranOutOfSpace() const { return m_ranOutOfSpace; }

private:
    QFile m_file;
    QByteArray m_pending;
    qint64 m_lineCount = 0;
    bool m_ranOutOfSpace = false;
};

} // namespace gpuwiz
