#pragma once

#include <QStringList>

#include <functional>

namespace gpuwiz
{

// One command of a CMake file, as it is written: variables are not expanded.
struct CMakeCall {
    QString name;                                  // in lower case
    QStringList arguments;                         // without their quotes
    QList<qsizetype> offsets;                      // of each in the file's text
    bool isNeverForMsvc = false;                   // it lies in a branch for other compilers or systems
    QList<std::pair<qsizetype, char>> parentheses; // inner ones, each with the argument that it comes before
};

QList<CMakeCall> parseCMakeCalls(const QString &text);

// The text with the arguments that the function changes. It is not asked about comments, messages, help
// texts, conditions or checks, since those set nothing.
QString rewriteSettings(const QString &text,
                        const std::function<QString(const CMakeCall &, qsizetype)> &rewrite);

} // namespace gpuwiz
