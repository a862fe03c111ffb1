#include "core/causes.h"
#include "diagnose/diagnoser.h"
#include "diagnose/examples.h"
#include "diagnose/rule_scanner.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

std::optional<RuleMatch> firstMatchOf(const RuleExample &example)
{
    std::optional<RuleMatch> first;
    RuleScanner scanner(ruleCatalog(), [&](const RuleMatch &match) {
        if (!first && match.rule->id == example.rule)
            first = match;
    });
    qint64 number = 0;
    for (const QString &line : example.lines)
        scanner.addLine(++number, line.toStdString());
    scanner.finish();
    return first;
}

Variables propertiesOf(const Finding &finding)
{
    Variables properties = finding.facts;
    properties["cause"] = finding.cause;
    properties["line"] = QString::number(finding.line);
    properties["severity"] = namesOf(finding.severity).at(int(finding.severity));
    properties["file"] = finding.sites.value(0).file;
    return properties;
}

QString summaryOf(const QList<Finding> &findings, bool withLine)
{
    const Finding first = findings.value(0);
    const Variables properties = propertiesOf(first);
    QStringList parts{first.cause, properties["severity"], properties["symbol"], properties["header"]};
    if (withLine)
        parts << properties["line"] << properties["file"];
    return parts.join('|');
}

QStringList wrapped(const QStringList &lines, qsizetype width)
{
    QStringList rows;
    for (const QString &line : lines) {
        for (qsizetype start = 0; start == 0 || start < line.size(); start += width)
            rows << line.mid(start, width);
    }
    return rows;
}

} // namespace

class RuleExamplesTest : public QObject
{
    Q_OBJECT

    static void addExampleRows()
    {
        QTest::addColumn<int>("index");
        const QList<RuleExample> examples = ruleExamples();
        for (int index = 0; index < examples.size(); ++index)
            QTest::addRow("%s %d", qPrintable(examples[index].rule), index) << index;
    }

    const QList<RuleExample> m_examples = ruleExamples();

private slots:
    void everyRuleLoadsAndHasAMatchAndANearMiss()
    {
        QCOMPARE(ruleProblems(), QStringList());
        QStringList sources;
        for (const QFileInfo &file : QDir(testPath("../resources/rules")).entryInfoList({"*.json"}))
            sources << file.filePath();
        QVERIFY(!sources.isEmpty());
        QCOMPARE(loadRules(sources).problems, QStringList());
        QCOMPARE(causeCatalog().problems, QStringList());
        QSet<QString> covered;
        for (const RuleExample &example : m_examples)
            covered << (example.matches ? "match " : "miss ") + example.rule;
        for (const Rule &rule : ruleCatalog().rules) {
            for (const QString &needed : {"match " + rule.id, "miss " + rule.id})
                QVERIFY2(covered.remove(needed), qPrintable("no example: " + needed));
            if (!rule.cause.isEmpty())
                QVERIFY2(!manualStepsFor({.cause = rule.cause}).isEmpty(), qPrintable(rule.cause));
        }
        QCOMPARE(covered.values(), QStringList());
    }

    void everyPatternHasATest()
    {
        QStringList texts;
        for (const RuleExample &example : m_examples)
            texts << (example.matches ? example.lines.join('\n') : QString());
        for (const Message &message : messages())
            texts << message.lines.join('\n');
        texts.replaceInStrings(QRegularExpression("[\"`‘’“”«»]"), "'")
            .replaceInStrings(QRegularExpression("(?m)^ +"), {});
        QStringList untested;
        for (const Rule &rule : ruleCatalog().rules) {
            for (const Pattern &pattern : rule.like.isEmpty() ? rule.patterns : QList<Pattern>()) {
                if (texts.filter(pattern.expression()).isEmpty())
                    untested << rule.id + ": " + pattern.toString();
            }
        }
        for (const QString &pattern : untested)
            qWarning("%s", qPrintable(pattern));
        QCOMPARE(untested.size(), 0);
    }

    void everyMessageGetsItsCause()
    {
        QStringList wrong;
        for (const Message &message : messages()) {
            const QList<Finding> findings = diagnoseLines(message.lines);
            const QString cause =
                message.cause == "none" && !hasErrors(findings) ? "none" : findings.value(0).cause;
            if (cause != message.cause)
                wrong << message.cause + ", not " + cause + ": " + message.lines.join("⏎");
        }
        for (const QString &message : wrong)
            qWarning("%s", qPrintable(message));
        QCOMPARE(wrong.size(), 0);
    }

    // A keyword that ordinary output has would send most lines of a log through regular expressions.
    void ordinaryOutputHasNoKeyword()
    {
        const RuleCatalog &catalog = ruleCatalog();
        for (const QByteArray &line : fileBytes(testPath("diagnose/data/ordinary.txt")).split('\n')) {
            KeywordIndex::Stream stream;
            std::vector<size_t> ids;
            catalog.keywords.scan(stream, line.toStdString(), ids);
            QStringList patterns;
            for (const size_t id : ids) {
                const RuleCatalog::Trigger trigger = catalog.triggers[qsizetype(id)];
                patterns << catalog.rules[trigger.rule].patterns[trigger.pattern].toString();
            }
            QCOMPARE(patterns.join('\n'), QString());
        }
    }

    void example_data() { addExampleRows(); }

    void example()
    {
        QFETCH(int, index);
        const RuleExample &example = m_examples[index];
        const std::optional<RuleMatch> match = firstMatchOf(example);
        QCOMPARE(match.has_value(), example.matches);
        if (!match)
            return;
        const Rule &rule = *match->rule;
        const QList<Finding> findings = diagnoseLines(example.lines);
        if (rule.isHarmless || !rule.clears.isEmpty() || rule.mark == Mark::Success)
            QVERIFY(!hasErrors(findings));
        if (!rule.cause.isEmpty())
            QCOMPARE(findings.value(0).cause, example.expected.value("cause", rule.cause));
        const Variables actual = rule.cause.isEmpty() ? match->facts : propertiesOf(findings.value(0));
        for (const QString &name : example.expected.keys())
            QCOMPARE(name + '=' + actual[name], name + '=' + example.expected[name]);
    }

    void readsTheSameInEveryForm_data() { addExampleRows(); }

    void readsTheSameInEveryForm()
    {
        QFETCH(int, index);
        const QStringList &lines = m_examples[index].lines;
        const QString plain = summaryOf(diagnoseLines(lines), true);
        for (const char *form : {"\x1b[01;31m\x1b[K%1\x1b[m\x1b[K", "2030-01-02T03:04:05.1234567Z %1",
                                 "12>%1", "      %1\r", "[build] 3>  %1", "#14 52.07   │ %1",
                                 "[10:11:12]   ***   %1", "(Worker pid=12) [rank0]: %1", "[worker-2]: %1"}) {
            QStringList changed;
            for (const QString &line : lines)
                changed << QString(form).arg(line);
            QCOMPARE(summaryOf(diagnoseLines(changed), true), plain);
        }
        QString fromChat = "```" + lines.join('\n') + "\n```";
        fromChat.replace(' ', QChar::Nbsp).replace(QRegularExpression("(?<!\\w)\"([^\"\n]*)\""), "“\\1”");
        QCOMPARE(summaryOf(diagnoseBytes(fromChat.toUtf8()), true), plain);
        QStringEncoder powerShell(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(summaryOf(diagnoseBytes(powerShell(lines.join("\r\n"))), true), plain);
    }

    void readsTheSameWhenAConsoleWrapsIt_data() { addExampleRows(); }

    void readsTheSameWhenAConsoleWrapsIt()
    {
        QFETCH(int, index);
        const QStringList &lines = m_examples[index].lines;
        const QString plain = summaryOf(diagnoseLines(lines), false);
        // One wrap at an unusual width is not proof enough to rule a match out.
        const bool isError = m_examples[index].matches && hasErrors(diagnoseLines(lines));
        for (const int width : isError ? QList{80, 120, 73, 100} : QList{80, 120}) {
            const QString actual = summaryOf(diagnoseLines(wrapped(lines, width)), false);
            QVERIFY2(actual == plain, qPrintable(QString("at %1: %2").arg(width).arg(actual)));
        }
    }
};

GPUWIZ_SUITE(RuleExamplesTest)
#include "rule_examples_test.moc"
