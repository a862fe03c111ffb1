#pragma once

#include <QStringList>

#include <memory>

namespace gpuwiz
{

struct Word {
    QString text; // its variables are not expanded
    bool isQuoted = false;
};

struct Statement {
    QString name; // in lower case
    QList<Word> words;
    // Of a statement that opens a block or an arm of an if(): the one that closes it.
    qsizetype end = 0;
    int cudaMentionsBefore = 0; // how many earlier statements of its file speak of CUDA
};

// A CMake file, ready to walk.
struct Script {
    QList<Statement> statements; // the last is empty, and closes any block that was left open
    QString stamp;
};

Script parseScript(const QString &text);
// Changes when the file does. Empty when there is no such file.
QString stampOf(const QString &path);
// A file is parsed again only when it has changed. One that cannot be read has no statements of its own.
std::shared_ptr<const Script> loadScript(const QString &path);

} // namespace gpuwiz
