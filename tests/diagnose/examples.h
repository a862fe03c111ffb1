#pragma once

#include "core/finding.h"

namespace gpuwiz
{
struct Machine;
}

namespace gpuwiz::test
{

// From data/rules/*.txt, where each log follows a line "@@ match RULE [name=value]..." or "@@ miss RULE".
// The names are facts, or the finding's line, severity and file.
struct RuleExample {
    QString rule;
    bool matches = false;
    Variables expected;
    QStringList lines;
};

QList<RuleExample> ruleExamples();

// From data/messages/*.txt, where a line "@@ CAUSE" heads that cause's messages, one to a line. In a message,
// "⏎" is a line end, and a leading "!" stands for the heading of a CMake error. The cause "none" is no error
// at all.
struct Message {
    QString cause;
    QStringList lines;
};

QList<Message> messages();

QList<Finding> diagnoseBytes(QByteArray bytes, const Machine *machine = nullptr);
QList<Finding> diagnoseLines(const QStringList &lines, const Machine *machine = nullptr);
QStringList causesOf(const QList<Finding> &findings);

} // namespace gpuwiz::test
