#include "support/machines.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

Files programPrinting(const QByteArray &word, const QByteArray &more = {})
{
    return {{"CMakeLists.txt", cmakeLists("C", more + "\nadd_executable(app main.c)\ninstall(TARGETS app)")},
            {"main.c", "#include <stdio.h>\nint main(void) { printf(\"" + word + "\"); }\n"}};
}

// Makes the workshop's source a ZIP, whose entries the Python statement writes to z.
void useZip(Workshop &workshop, const QString &statement)
{
    workshop.request.choices.sourceDir = workshop.path("我的 demo (1).ZIP");
    const QString script = "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w') as z:\n " + statement;
    QVERIFY(runProcess({realMachine().pythons.value(0).path,
                        {"-c", script, workshop.request.choices.sourceDir},
                        {},
                        workshop.source()})
                .succeeded());
}

const char *const underOneFolder = "[z.write(f, 'demo-main/' + f) for f in ('CMakeLists.txt', 'main.c')]; "
                                   "z.writestr('demo-main/说明.txt', '')";

QByteArray versionFromGit(const QByteArray &options)
{
    return "execute_process(COMMAND git describe --tags WORKING_DIRECTORY ${CMAKE_SOURCE_DIR} "
           "OUTPUT_VARIABLE tag " +
           options + ")\nstring(REGEX MATCH \"[0-9.]+\" version ${tag})";
}

} // namespace

class ProjectSourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void aZipIsBuiltAndANewerOneReplacesIt()
    {
        Workshop workshop(programPrinting("first"));
        useZip(workshop, underOneFolder);
        QVERIFY(assess(workshop.request.machine, workshop.request.choices)->needsFetch);
        QVERIFY2(workshop.build().result.succeeded(), workshop.log);
        QCOMPARE(workshop.run("work/install/bin/app"), "first");
        QVERIFY(workshop.build().result.succeeded() && workshop.steps["unpack"] == StepState::UpToDate);

        putFile(workshop.source("main.c"), programPrinting("second")["main.c"]);
        useZip(workshop, "z.write('CMakeLists.txt'); z.write('main.c')");
        QVERIFY2(workshop.build().result.succeeded(), workshop.log);
        QCOMPARE(workshop.run("work/install/bin/app"), "second");
    }

    void aBadZipIsRefused_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::newRow("dots") << "z.writestr('a/../../../outside.txt', 'x')";
        QTest::newRow("absolute") << "z.writestr(sys.argv[1] + '-outside.txt', 'x')";
        QTest::newRow("through a link") << "i = zipfile.ZipInfo('up'); i.external_attr = 0o120777 << 16; "
                                           "z.writestr(i, '../..'); z.writestr('up/outside.txt', 'x')";
        QTest::newRow("a login page") << "z.close(); open(sys.argv[1], 'w').write('<html>' * 200)";
    }

    void aBadZipIsRefused()
    {
        QFETCH(QString, statement);
        Workshop workshop(programPrinting("x"));
        useZip(workshop, statement);
        QCOMPARE(errorsOf(workshop.build().result.findings), QStringList{"archive-unusable"});
        QCOMPARE(workshop.filesIn({}).filter("outside"), QStringList());
        QCOMPARE(workshop.filesIn("work").filter("src-"), QStringList());
    }

    void aZipOfAProjectThatAsksGitNeedsAClone_data()
    {
        QTest::addColumn<QByteArray>("options");
        QTest::newRow("aloud") << QByteArray();
        QTest::newRow("in silence") << QByteArray("ERROR_QUIET");
    }

    void aZipOfAProjectThatAsksGitNeedsAClone()
    {
        QFETCH(QByteArray, options);
        Workshop workshop(programPrinting("x", versionFromGit(options)));
        useZip(workshop, underOneFolder);
        QCOMPARE(workshop.build().result.findings.value(0).cause, "needs-git-clone");
    }

    void aShallowCloneGetsItsHistoryWhenTheProjectAsks()
    {
        Workshop workshop(programPrinting("x", versionFromGit({})));
        workshop.commitAll(workshop.source());
        workshop.git(workshop.source(), {"tag", "v1.0"});
        workshop.git(workshop.source(), {"commit", "--allow-empty", "--message=Later"});
        workshop.request.choices.repository =
            "file://" + std::exchange(workshop.request.choices.sourceDir, {});
        const BuildReport report = workshop.build();
        QVERIFY2(report.result.succeeded(), workshop.log);
        QCOMPARE(report.appliedFixes, QStringList{"fetch-git-history"});
    }

    void aCloneIsBuiltFromTheSubfolderThatTheUserAccepts()
    {
        Workshop workshop({{"cpp/CMakeLists.txt", programPrinting("x")["CMakeLists.txt"]},
                           {"cpp/main.c", programPrinting("x")["main.c"]},
                           {"README", ""}});
        workshop.commitAll(workshop.source());
        workshop.request.choices.repository =
            "file://" + std::exchange(workshop.request.choices.sourceDir, {});
        const BuildReport report = workshop.build();
        QCOMPARE(fixIdsOf(report.problems), QStringList{"use-nearby-source"});
        QVERIFY(applyFix(report.problems.first().fixes.first()));
        QVERIFY2(workshop.build().result.succeeded(), workshop.log);
        QCOMPARE(workshop.run("work/install/bin/app"), "x");
    }

    void aBuildInAFolderOfTheFirstReleaseStaysThere()
    {
        Workshop workshop(programPrinting("x"));
        workshop.request.machine.buildRoot = workshop.path("builds");
        workshop.request.choices.buildDir.clear();
        const QString former = formerRootFor(
            {workshop.request.machine, *recipeCatalog().find("custom"), workshop.request.choices});
        const QString named = workshop.build().buildDir;
        QVERIFY(named.contains("/builds/source-") && former.contains("/builds/custom-"));
        QVERIFY(QDir().rename(named, former));
        QCOMPARE(workshop.build().buildDir, former);
    }
};

GPUWIZ_SUITE(ProjectSourcesTest)
#include "project_sources_test.moc"
