#include "diagnose/examples.h"

#include "diagnose/diagnoser.h"
#include "support/suite.h"

#include <QBuffer>
#include <QDir>

namespace gpuwiz::test
{

QList<RuleExample> ruleExamples()
{
    QList<RuleExample> examples;
    for (const QFileInfo &file : QDir(testPath("diagnose/data/rules")).entryInfoList({"*.txt"})) {
        for (const QString &line : QString::fromUtf8(fileBytes(file.filePath())).trimmed().split('\n')) {
            if (!line.startsWith("@@ ")) {
                examples.back().lines << line;
                continue;
            }
            const QStringList words = line.split(' ');
            examples << RuleExample{.rule = words.value(2), .matches = words.value(1) == "match"};
            for (const QString &pair : words.mid(3))
                examples.back().expected.insert(pair.section('=', 0, 0), pair.section('=', 1));
        }
    }
    return examples;
}

QList<Finding> diagnoseBytes(QByteArray bytes, const Machine *machine)
{
    QBuffer log(&bytes);
    if (!log.open(QIODevice::ReadOnly))
        qFatal("A buffer did not open.");
    return diagnoseLog(log, machine)->findings;
}

QList<Finding> diagnoseLines(const QStringList &lines, const Machine *machine)
{
    return diagnoseBytes(lines.join('\n').toUtf8(), machine);
}

QStringList causesOf(const QList<Finding> &findings)
{
    QStringList causes;
    for (const Finding &finding : findings)
        causes << finding.cause;
    return causes;
}

} // namespace gpuwiz::test
