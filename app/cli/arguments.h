#pragma once

#include "plan/choices.h"

namespace gpuwiz::cli
{

struct Arguments {
    QString command; // "help" and "version" too
    QStringList operands;
    Choices choices;
    QString machineFile;
    QString logFile;
    QString exportFormat;
    QString saveChoicesTo;
    QString language;
    bool json = false;
    bool autoFix = false;
    bool force = false;
    bool all = false;
    bool preview = false;
};

Result<Arguments> parseArguments(const QStringList &words);
QString usageText();

} // namespace gpuwiz::cli
