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

QList<Message> messages()
{
    QList<Message> all;
    QString cause;
    for (const QFileInfo &file : QDir(testPath("diagnose/data/messages")).entryInfoList({"*.txt"})) {
        for (QString line : QString::fromUtf8(fileBytes(file.filePath())).split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith('!'))
                line.replace(0, 1, "CMake Error at CMakeLists.txt:7 (message):⏎  ");
            if (line.startsWith("@@ "))
                cause = line.mid(3);
            else
                all << Message{cause, line.split("⏎")};
        }
    }
    return all;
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
