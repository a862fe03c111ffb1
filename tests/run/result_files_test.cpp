#include "support/command_line.h"
#include "support/machines.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class ResultFilesTest : public QObject
{
    Q_OBJECT

    static Files project(const QByteArray &lists)
    {
        return {
            {"CMakeLists.txt", cmakeLists("C", lists)}, {"a.c", "int a;\n"}, {"include/a.h", "int a();\n"}};
    }

    static QStringList namesOfArtifacts(const BuildResult &result)
    {
        QStringList names;
        for (const QString &path : result.artifacts.keys())
            names << QFileInfo(path).fileName();
        return names;
    }

private slots:
    void whatIsNoLongerBuiltIsNoLongerThere_data()
    {
        QTest::addColumn<QByteArray>("lists");
        QTest::addColumn<QString>("generator");
        const QByteArray gone = "if(OLD)\nadd_library(old SHARED a.c)\nset_target_properties(old PROPERTIES "
                                "VERSION 1.2)\nendif()";
        const QByteArray unused = "add_library(old_part EXCLUDE_FROM_ALL a.c)\nadd_library(old "
                                  "EXCLUDE_FROM_ALL a.c)\ntarget_link_libraries(old old_part)\n"
                                  "if(OLD)\nadd_dependencies(kept old)\nendif()";
        const QByteArray custom =
            "if(OLD)\nadd_custom_command(OUTPUT libold.so COMMAND cc -shared ${CMAKE_SOURCE_DIR}/a.c -o "
            "libold.so)\nadd_custom_target(made ALL DEPENDS libold.so)\nendif()";
        QTest::newRow("a target") << gone << "Ninja";
        QTest::newRow("a target, Make") << gone << "Unix Makefiles";
        QTest::newRow("a target that nothing needs") << unused << "Ninja";
        QTest::newRow("a custom command's") << custom << "Ninja";
    }

    void whatIsNoLongerBuiltIsNoLongerThere()
    {
        QFETCH(QByteArray, lists);
        QFETCH(QString, generator);
        Workshop workshop(project("add_library(kept a.c)\n" + lists));
        workshop.request.choices.generator = generator;
        workshop.request.choices.definitions["OLD"] = "ON";
        QVERIFY2(!namesOfArtifacts(workshop.build().result).filter("libold").isEmpty(), workshop.log);
        workshop.request.choices.definitions["OLD"] = "OFF";
        const BuildResult result = workshop.build().result;
        QCOMPARE(namesOfArtifacts(result), QStringList{"libkept.a"});
        QCOMPARE(workshop.filesIn("work/build").filter("libold"), QStringList());
        QVERIFY2(!workshop.log.contains("Building C object"), workshop.log);
        QCOMPARE(result.usage.cmake, "");
    }

    void aToolOfTheBuildIsNotLinkedAgain()
    {
        Files files = project("add_executable(tool tool.c)\nadd_custom_command(OUTPUT made.c COMMAND tool > "
                              "made.c DEPENDS tool)\nadd_library(made made.c)");
        files["tool.c"] = "#include <stdio.h>\nint main(void) { puts(\"int made;\"); }\n";
        Workshop workshop(files);
        workshop.build();
        workshop.request.choices.definitions["OTHER"] = "1";
        QVERIFY(workshop.build().result.succeeded());
        QVERIFY2(!workshop.log.contains("Building C object"), workshop.log);
    }

    void theOutputFolderLosesOnlyOurOwnLeftovers()
    {
        Workshop workshop(project("add_library(kept a.c)\ninstall(TARGETS kept)\nif(OLD)\nadd_library(old "
                                  "SHARED a.c)\nset_target_properties(old PROPERTIES VERSION 1.2)\n"
                                  "install(TARGETS old)\nforeach(to same edited gone)\ninstall(FILES a.c "
                                  "DESTINATION ${to})\nendforeach()\nendif()"));
        workshop.request.choices.installDir = workshop.path("out");
        workshop.request.choices.definitions["OLD"] = "ON";
        putFile(workshop.path("out/lib/mine.txt"), "mine");
        putFile(workshop.path("out/same/a.c"), fileBytes(workshop.source("a.c")));
        QCOMPARE(findingOf(workshop.build().result.findings, "files-replaced").cause, "");
        putFile(workshop.path("out/edited/a.c"), "mine");
        workshop.request.choices.definitions["OLD"] = "OFF";
        QCOMPARE(namesOfArtifacts(workshop.build().result), QStringList{"libkept.a"});
        QCOMPARE(workshop.filesIn("out"),
                 QStringList({"edited/a.c", "lib/libkept.a", "lib/mine.txt", "same/a.c"}));
        QVERIFY(!QFileInfo::exists(workshop.path("out/gone")));
    }

    void aFileOfTheUsersIsBackedUpBeforeItIsReplaced()
    {
        Workshop workshop(project("install(FILES include/a.h DESTINATION include)"));
        workshop.request.choices.installDir = workshop.path("out");
        putFile(workshop.path("out/include/a.h"), "mine");
        const BuildResult result = workshop.build().result;
        QCOMPARE(namesOfArtifacts(result), QStringList{"a.h"});
        QCOMPARE(fileBytes(findingOf(result.findings, "files-replaced").facts["path"] + "/include/a.h"),
                 "mine");
        QCOMPARE(findingOf(workshop.build().result.findings, "files-replaced").cause, "");
    }

    void noNestingOfFoldersLosesAFile_data()
    {
        QTest::addColumn<QString>("buildDir");
        QTest::addColumn<QString>("installDir");
        QTest::newRow("output is source") << "work"
                                          << "source";
        QTest::newRow("output in the collected folder") << "work"
                                                        << "source/include/out";
        QTest::newRow("build in the collected folder") << "source/include/work"
                                                       << "out";
        QTest::newRow("output holds all") << "work"
                                          << ".";
        QTest::newRow("output is build") << "work"
                                         << "work";
        QTest::newRow("output in the binary folder") << "work"
                                                     << "work/build/out";
    }

    void noNestingOfFoldersLosesAFile()
    {
        QFETCH(QString, buildDir);
        QFETCH(QString, installDir);
        const auto recipe = configured(
            "recipes/nest.json",
            R"({"format": 1, "id": "nest", "name": "Nest", "summary": "A test.", "backends": ["cpu"],
            "collect": [{"from": "${source}/include", "patterns": ["*.h"], "to": "include", "keep_folders": true}]})");
        const Files files = project("add_library(a a.c)\ninstall(TARGETS a)");
        const Workshop workshop(files);
        const QStringList build{"build",         "nest",
                                "--source",      workshop.source(),
                                "--build-dir",   workshop.path(buildDir),
                                "--install-dir", workshop.path(installDir)};
        QCOMPARE(ask(build).status, 0);
        putFile(workshop.path(installDir + "/mine.txt"), "mine");
        QCOMPARE(ask(build + QStringList{"--generator", "Unix Makefiles"}).status, 0);
        QCOMPARE(fileBytes(workshop.path(installDir + "/mine.txt")), "mine");
        for (const auto &[name, bytes] : files.asKeyValueRange())
            QCOMPARE(fileBytes(workshop.source(name)), bytes);
        QCOMPARE(workshop.filesIn(installDir + "/include").filter(".h"), QStringList{"a.h"});
    }

    void sourcesInTheBinaryFolderAreRefusedAndKeptFromThenOn()
    {
        Workshop workshop(project("add_library(a a.c)"));
        workshop.build();
        const QString mine = workshop.path("work/build/mine");
        putFile(mine + "/CMakeLists.txt", cmakeLists("NONE", {}));
        Choices &choices = workshop.request.choices;
        choices.sourceDir = mine;
        workshop.request.force = true;
        const BuildReport refused = workshop.build();
        QCOMPARE(errorsOf(refused.result.findings), QStringList{"folders-overlap"});
        QCOMPARE(refused.problems.first().fixes.value(0).id, "use-own-build-folder");
        choices.sourceDir = workshop.source();
        choices.generator = "Unix Makefiles";
        QVERIFY2(workshop.build().result.succeeded(), workshop.log);
        QVERIFY(QFileInfo::exists(mine + "/CMakeLists.txt"));
    }

    void anEmptyResultIsNamed()
    {
        Workshop noTargets(project({}));
        const BuildResult empty = noTargets.build().result;
        QCOMPARE(findingOf(empty.findings, "nothing-built").cause, "nothing-built");
        QCOMPARE(empty.usage.cmake, "");
        Workshop unbuilt(project("add_library(a EXCLUDE_FROM_ALL a.c)"));
        QCOMPARE(errorsOf(unbuilt.build().result.findings), QStringList{"nothing-built"});
        Workshop headersOnly(project("add_library(a a.c)\ninstall(FILES include/a.h DESTINATION include)"));
        QCOMPARE(namesOfArtifacts(headersOnly.build().result), QStringList{"liba.a"});
    }

    void aProbeThatSaysFatalStopsNothingAndOtherCodeIsNamed()
    {
        if (!anyWorks(realMachine().cudaToolkits))
            QSKIP("needs CUDA");
        Workshop workshop(
            {{"CMakeLists.txt",
              cmakeLists(
                  "CUDA",
                  "execute_process(COMMAND ${CMAKE_CUDA_COMPILER} -arch=sm_20 -c ${CMAKE_SOURCE_DIR}/k.cu)\n"
                  "set(CMAKE_CUDA_ARCHITECTURES 75)\nadd_library(k k.cu)\ninstall(TARGETS k)")},
             {"k.cu", "__global__ void k() {}\n"}});
        workshop.request.choices.architectures = {{89}};
        const BuildResult result = workshop.build().result;
        QVERIFY2(result.succeeded() && workshop.log.contains("nvcc fatal"), workshop.log);
        QCOMPARE(result.findings.size(), 1);
        QCOMPARE(result.findings.first().detail, "The compile commands are for 75, and the build is for 89.");
    }

    void codeForOneChipServesNoOther()
    {
        if (toolPath(realMachine().cudaToolkits, "13"_v).isEmpty())
            QSKIP("needs CUDA 13");
        Workshop workshop(
            {{"CMakeLists.txt", cmakeLists("CUDA", "set(CMAKE_CUDA_ARCHITECTURES 90a)\nadd_library(k k.cu)")},
             {"k.cu", "__global__ void k() {}\n"}});
        workshop.request.choices.architectures = {{120}};
        QCOMPARE(errorsOf(workshop.build().result.findings), QStringList{"no-kernel-image"});
    }
};

GPUWIZ_SUITE(ResultFilesTest)
#include "result_files_test.moc"
