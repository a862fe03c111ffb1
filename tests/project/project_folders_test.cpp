#include "engine/build_setup.h"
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

PlanInput inputFor(const QTemporaryDir &folder, const Files &files, const QString &chosen = {},
                   const Machine &machine = linuxMachine())
{
    for (const auto &[name, bytes] : files.asKeyValueRange())
        putFile(folder.filePath(name), bytes);
    PlanInput input = inputOf(machine, "custom");
    input.choices.sourceDir = QDir::cleanPath(folder.filePath(chosen));
    input.choices.jobs = 1;
    inspect(input);
    return input;
}

Verdict verdictOn(const Files &files, const Machine &machine)
{
    const QTemporaryDir folder;
    const PlanInput input = inputFor(folder, files, {}, machine);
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

    void aPartOfAProjectIsToldFromTheWhole_data()
    {
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("subfolder"); // empty where the chosen folder is the project
        const auto row = [](const char *name, const QString &chosen, const QByteArray &body,
                            const QString &subfolder) { QTest::newRow(name) << chosen << body << subfolder; };
        row("named", "p/cmake", "add_library(a ../src/a.cpp ../src/b.cu own.cpp)", "cmake");
        row("globbed", "p/cmake",
            "get_filename_component(TOP ${CMAKE_CURRENT_SOURCE_DIR}/.. ABSOLUTE)\n"
            "file(GLOB ALL ${TOP}/src/*.cpp)\nadd_executable(a ${ALL})",
            "cmake");
        row("two down", "p/build/my 项目", "target_sources(a PRIVATE ../../lib/a.c)", "build/my 项目");
        row("an example", "p/examples/one", "add_subdirectory(../../lib lib)\nadd_executable(one main.cpp)",
            "examples/one");
        row("a shared helper", "p/app", "add_executable(a main.cpp kernel.cu ../common/timer.cpp)", "");
        row("a name that begins alike", "p/app", "add_executable(a ../app2/main.cpp)", "app");
        row("only headers", "p/app", "include_directories(..)\nadd_executable(a main.cpp ../a.h ../b.h)", "");
        row("the system's", "p/app", "add_executable(a main.cpp /usr/src/x/a.cc /usr/src/x/b.cc)", "");
        row("too far up", "p/a/b/c/d", "add_executable(a ../../../../main.cpp)", "");
        row("no sources", "p/cmake", "", "");
    }

    void aPartOfAProjectIsToldFromTheWhole()
    {
        QFETCH(QString, chosen);
        QFETCH(QByteArray, body);
        QFETCH(QString, subfolder);
        const QTemporaryDir folder;
        PlanInput input = inputFor(folder,
                                   {{chosen + "/CMakeLists.txt", cmakeLists("CXX", body)},
                                    {"p/lib/CMakeLists.txt", "add_library(lib a.cpp b.cpp)"}},
                                   chosen);
        const Plan plan = makePlan(input);
        const Finding finding = findingOf(plan.findings, "source-is-subfolder");
        QCOMPARE(finding.cause.isEmpty(), subfolder.isEmpty());
        if (subfolder.isEmpty())
            return;
        QCOMPARE(finding.severity, Severity::Warning);
        const QList<Fix> fixes = offerFixes(finding, Origin::Review, input, plan);
        QCOMPARE(fixes.size(), 1);
        QVERIFY(fixes[0].isRisky);
        QStringList edits;
        for (const ChoiceEdit &edit : fixes[0].choiceEdits)
            edits << edit.after.toString();
        edits.sort();
        QCOMPARE(edits, QStringList({folder.filePath("p"), subfolder}));

        input.choices.sourceDir = folder.filePath("p");
        input.choices.options["subdirectory"] = subfolder;
        inspect(input);
        QCOMPARE(findingOf(makePlan(input).findings, "source-is-subfolder").cause, "");
        QCOMPARE(walkerFor(input).folder, folder.filePath(chosen));
    }

    void aTimeIsPromisedOnlyForSourcesInSight_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("folderOfMany");
        QTest::addColumn<QString>("time");
        const auto row = [](const char *name, const QByteArray &body, const QString &folderOfMany,
                            const QString &time) { QTest::newRow(name) << body << folderOfMany << time; };
        row("one file", "", "elsewhere", "Less than a minute");
        row("many", "", "p/src", "About 1 to 35 minutes");
        row("many, and a download", "FetchContent_Declare(fmt)", "p/src", "About 1 to 35 minutes");
        row("a bundled library", "", "p/third_party", "About 1 to 4 minutes");
        row("named", "add_library(a main.cpp)", "p/src", "About 1 to 4 minutes");
        row("globbed", "file(GLOB ALL src/[^.]*.cpp)\nadd_library(a ${ALL} src/1.cpp)", "p/src",
            "About 1 to 30 minutes");
        row("below a glob", "file(GLOB ALL *.cpp)\nadd_library(a ${ALL})", "p/src", "About 1 to 4 minutes");
        row("a recursive glob", "file(GLOB_RECURSE ALL src/*.c*)\nadd_library(a ${ALL})", "p/src/x/y",
            "About 1 to 30 minutes");
        row("a whole folder", "aux_source_directory(./src ALL)\nadd_library(a ${ALL})", "p/src",
            "About 1 to 30 minutes");
        row("a broken glob", "file(GLOB ALL \"src/[z-a]*.cpp\")\nadd_library(a main.cpp ${ALL})", "p/src",
            "About 1 to 4 minutes");
        row("written by configure", "add_library(a ${CMAKE_BINARY_DIR}/a.cpp b.cpp c.cpp d.cpp e.cpp)",
            "elsewhere", "About 1 to 2 minutes");
        row("a downloaded library", "FetchContent_Declare(engine)", "elsewhere", "");
        row("beside the folder", "add_library(a ../src/1.cpp)", "src", "");
    }

    void aTimeIsPromisedOnlyForSourcesInSight()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, folderOfMany);
        Files files{{"p/CMakeLists.txt", cmakeLists("CXX", body)}, {"p/main.cpp", ""}};
        for (int number = 0; number < 120; ++number)
            files[QString("%1/%2.cpp").arg(folderOfMany).arg(number)] = "";
        const QTemporaryDir folder;
        const PlanInput input = inputFor(folder, files, "p");
        QTEST(estimateOf(input, makePlan(input)).time, "time");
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
