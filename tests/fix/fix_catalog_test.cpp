#include "core/causes.h"
#include "fix/cause_list.h"
#include "fix/choice_edits.h"
#include "fix/fix_cases.h"
#include "fix/fix_catalog.h"
#include "plan/planner.h"
#include "support/machines.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class FixCatalogTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFixChangesWhatItSays_data()
    {
        QTest::addColumn<qsizetype>("index");
        QSet<QString> causes;
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            QTest::addRow("%s: %s", m_rows[index].cause, m_rows[index].fix) << index;
            causes << m_rows[index].cause;
        }
        QVERIFY(causes.size() >= 60);
    }

    void eachFixChangesWhatItSays()
    {
        QFETCH(qsizetype, index);
        const FixCase &row = m_rows[index];
        const QTemporaryDir source;
        Situation situation = situationOf(stockedMachine(row.os), "custom");
        situation.choices.sourceDir = source.path();
        if (row.arrange)
            row.arrange(situation);
        const Plan before = makePlan(situation);
        const Finding finding{.cause = row.cause,
                              .facts = row.facts,
                              .line = 1,
                              .evidence = row.facts["evidence"],
                              .sites = {{row.facts["file"], 1, row.facts["symbol"]}}};
        const QList<Fix> fixes = offerFixes(finding, row.origin, situation, before);
        const auto fix = std::ranges::find(fixes, row.fix, &Fix::id);
        QVERIFY(fix != fixes.end());
        QVERIFY(std::ranges::is_sorted(fixes, {}, &Fix::isRisky));

        situation.choices = withEdits(situation.choices, fix->choiceEdits);
        const bool changesCommands =
            row.origin != Origin::Elsewhere && !fix->choiceEdits.isEmpty() && fix->fileEdits.isEmpty();
        const QString after = changesCommands ? commandsOf(makePlan(situation)) : previewFix(*fix);
        QVERIFY2(after.contains(row.gained), qPrintable(after));
        QVERIFY(!commandsOf(before).contains(row.gained));
    }

    void caseCodePageKeepsCMakesOwnFlags()
    {
        Situation situation = situationOf(stockedMachine(Os::Windows), "custom");
        situation.choices = withEdits(
            situation.choices, offerFixes({"source-encoding"}, Origin::Build, situation, makePlan(situation))
                                   .first()
                                   .choiceEdits);
        QVERIFY(!commandsOf(makePlan(situation)).contains("CMAKE_CXX_FLAGS"));
    }

    void aPlainRetryIsNotOffered()
    {
        Situation situation = situationOf(stockedMachine(Os::Linux), "custom");
        situation.choices.jobs = 1;
        for (const char *cause : {"compiler-out-of-memory", "download-hash-mismatch", "unknown",
                                  "object-too-big", "no-kernel-image", "disk-full"})
            QVERIFY2(offerFixes({cause}, Origin::Build, situation, makePlan(situation)).isEmpty(), cause);
    }

    void theCatalogueIsWholeAndItsPageIsCurrent()
    {
        QCOMPARE(fixCatalog().problems + causeCatalog().problems, QStringList());
        for (const FixDefinition &fix : fixCatalog().fixes) {
            for (const QString &cause : fix.causes)
                QVERIFY2(causeCatalog().find(cause), qPrintable(cause));
        }
        QVERIFY2(fileBytes(testPath("../docs/causes.md")).replace("\r\n", "\n") == causeList().toUtf8(),
                 "Run: gpuwiz-cli causes --language en > docs/causes.md");
    }

private:
    QList<FixCase> m_rows = fixCases();
};

GPUWIZ_SUITE(FixCatalogTest)
#include "fix_catalog_test.moc"
