#include "engine/inspection.h"
#include "fix/offer/offer.h"
#include "plan/planner.h"
#include "support/machines.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

struct Verdict {
    Finding finding;
    QStringList offered; // the subfolders
};

Verdict verdictOn(const Files &files, const Machine &machine)
{
    const QTemporaryDir folder;
    for (const auto &[name, bytes] : files.asKeyValueRange())
        putFile(folder.filePath(name), bytes);
    PlanInput input = inputOf(machine, "custom");
    input.choices.sourceDir = folder.path();
    inspect(input);
    const Plan plan = makePlan(input);
    Verdict verdict{findingOf(plan.findings, "cmakelists-missing")};
    for (const Fix &fix : offerFixes(verdict.finding, Origin::Review, input, plan))
        verdict.offered << fix.choiceEdits.first().key + ':' +
                               fix.choiceEdits.first().after.toString().section('/', -1);
    return verdict;
}

} // namespace

class ProjectFoldersTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderIsToldWhatItIs_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("words");
        QTest::newRow("make") << "makefile"
                              << "Makefile project";
        QTest::newRow("python") << "setup.py"
                                << "Python project";
        QTest::newRow("meson") << "meson.build"
                               << "Meson project";
        QTest::newRow("solution") << "demo.sln"
                                  << "Visual Studio project";
        QTest::newRow("build folder") << "CMakeCache.txt"
                                      << "build folder";
    }

    void aFolderIsToldWhatItIs()
    {
        QFETCH(QString, file);
        QFETCH(QString, words);
        QVERIFY(verdictOn({{file, ""}, {"kernel.cu", ""}}, linuxMachine()).finding.detail.contains(words));
    }

    void aFolderForAnotherSystemIsNotOffered()
    {
        const Files files{{"Makefile", ""}, {"win/CMakeLists.txt", cmakeLists("CUDA", "")}};
        QCOMPARE(verdictOn(files, linuxMachine()).offered, QStringList());
        QCOMPARE(verdictOn(files, windowsMachine()).offered, QStringList{":win"});
    }

    void eachSuitableSubfolderIsOffered()
    {
        const QByteArray plain = cmakeLists("CXX", "");
        const Files files{
            {"android/CMakeLists.txt", plain},
            {"cmake/CMakeLists.txt", cmakeLists("CXX", "add_library(a ../src/a.cpp)")},
            {"desktop/CMakeLists.txt", cmakeLists("CXX", "if(NOT WIN32)\nmessage(FATAL_ERROR No)\nendif()")},
            {"linux/CMakeLists.txt", plain},
            {"tests/CMakeLists.txt", plain}};
        QCOMPARE(verdictOn(files, linuxMachine()).offered, QStringList({"subdirectory:cmake", ":linux"}));
        QCOMPARE(verdictOn(files, windowsMachine()).offered, QStringList({"subdirectory:cmake", ":desktop"}));
    }

    void theBuildFolderIsNamedAfterTheProject()
    {
        PlanInput input = inputOf(linuxMachine(), "custom");
        input.choices.sourceDir.clear();
        input.choices.repository = "https://example.org/team/faiss.git/";
        QCOMPARE(nameOfProject(input), "faiss");
        QVERIFY(foldersFor(input).root.startsWith(input.machine.buildRoot + "/faiss-"));
        input.choices.sourceDir = "/home/me/我的 项目.zip";
        QCOMPARE(nameOfProject(input), "我的 项目");
        QCOMPARE(foldersFor(input).root, formerRootFor(input));
    }
};

GPUWIZ_SUITE(ProjectFoldersTest)
#include "project_folders_test.moc"
