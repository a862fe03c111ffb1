#pragma once

#include "core/result.h"

#include <QStringList>

namespace gpuwiz
{

struct SourceFile {
    QString path;
    int line = 0;
    QString text;
};

// Reads the file that a line of a log names, if it lies inside one of the folders. It blocks.
Result<SourceFile> readSourceNamedIn(const QString &logLine, const QStringList &folders);

} // namespace gpuwiz
