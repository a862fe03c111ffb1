#include "core/application.h"
#include "core/json.h"
#include "detect/machine_file.h"
#include "support/command_line.h"
#include "support/machines.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QProcess>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class CliTest : public QObject
{
    Q_OBJECT

    static Files brokenProject()
    {
        return {{"CMakeLists.txt", cmakeLists("CXX", "add_executable(app src/a.cpp)")},
                {"src/a.cpp", "int main() { return std::vector<int>().size(); }\n"}};
    }

private slots:
    void badUsageIsStatusTwoWithItsCause_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        const QList<std::pair<const char *, const char *>> rows{
            {"frobnicate", "no command"},
            {"build", "needs an argument"},
            {"plan nothing", "llama.cpp"},
            {"build nothing", "llama.cpp"},
            {"plan sample --arch 8.x", "not a GPU architecture"},
            {"plan sample --jobs 0", "--jobs"},
            {"plan sample -D X", "NAME=VALUE"},
            {"build sample --option x=1", "no option"},
            {"plan dlib --source . --ref v1", "not both"},
            {"doctor --force", "does not take"},
            {"plan sample --wat", "wat"},
            {"diagnose /no/such.log", "Cannot read"},
            {"diagnose /", "is a folder"},
            {"plan sample --machine /no/such", "Cannot read"},
            {"fix anything --build-dir /no/such", "holds no build"}};
        for (const auto &[line, message] : rows)
            QTest::newRow(line) << line << message;
    }

    void badUsageIsStatusTwoWithItsCause()
    {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const Answer answer = ask(line.split(' '));
        QCOMPARE(answer.status, 2);
        QVERIFY2(answer.json["error"].toString().contains(message), answer.errors);
    }

    void aStreamThatFailsIsNamed_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("input") << "diagnose - < /" << 2 << QByteArray("could not be read");
        QTest::newRow("empty input") << "diagnose - < /dev/null" << 0 << QByteArray("log is empty");
        QTest::newRow("a program") << "diagnose /bin/true" << 2 << QByteArray("not a text log");
        QTest::newRow("long output") << "causes > /dev/full" << 1 << QByteArray("disk is full");
        QTest::newRow("short output") << "history --json > /dev/full" << 1 << QByteArray("disk is full");
    }

    void aStreamThatFailsIsNamed()
    {
        QFETCH(QString, line);
        QFETCH(int, status);
        QFETCH(QByteArray, message);
        const ProcessResult result =
            runProcess({"/bin/sh", {"-c", "\"$0\" --language en " + line, programPath("gpuwiz-cli")}});
        QCOMPARE(result.exitCode, status);
        QVERIFY2(result.output.contains(message), result.output);
    }

    void withNoDisplayTheWindowPointsHere()
    {
        const ProcessResult result = runProcess(
            {programPath("gpuwiz"), {}, {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"QT_QPA_PLATFORM", ""}}});
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.output.contains("gpuwiz-cli"), result.output);
    }

    void aUsageErrorIsInTheLanguageAskedFor()
    {
        QVERIFY(ask({"frobnicate", "--language", "zh_CN"}).json["error"].toString().contains("命令"));
    }

    void architecturesThatNoToolkitTargetsAreOneFinding()
    {
        Machine theirs = linuxMachine();
        addCuda(theirs, "13.0");
        const QTemporaryDir dir;
        putFile(dir.filePath("doctor.json"), printJson({{"machine", machineToJson(theirs)}}));
        const QStringList plan{"plan", " Sample ", "--machine", dir.filePath("doctor.json"), "--arch"};
        const QJsonArray findings = ask(plan + QStringList{"5.2;sm_61 70,86"}).json["findings"].toArray();
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings.first()["detail"].toString(),
                 "CUDA 13.0 cannot target architecture 5.2 (Maxwell), architecture 6.1 (Pascal), "
                 "architecture 7.0 (Volta).");

        QStringList tooMany;
        for (int number = 20; number <= 20 + mostArchitectures; ++number)
            tooMany << QString::number(number);
        QCOMPARE(ask(plan + QStringList{tooMany.join(',')}).json["error"],
                 "A build takes at most 64 architectures.");
    }

    void doctorsOutputPlansOnAnotherMachine()
    {
        const QJsonArray tools = ask({"doctor"}).json["tools"].toArray();
        QVERIFY(std::any_of(tools.begin(), tools.end(), [](const QJsonValue &tool) {
            return tool["kind"] == "cmake" && tool["health"] == "ok";
        }));

        Machine theirs = windowsMachine();
        addStudio(theirs, "16.11.33027.164", {"14.29.30133"});
        addCuda(theirs, "11.8");
        addGpu(theirs, "GeForce MX250", 61, "13.0");
        const QTemporaryDir dir;
        putFile(dir.filePath("doctor.json"), printJson({{"machine", machineToJson(theirs)}}));
        const Answer plan = ask({"plan", "llama.cpp", "--machine", dir.filePath("doctor.json")});
        QCOMPARE(plan.status, 1);
        const QJsonValue finding = plan.json["findings"][0];
        QCOMPARE(finding["cause"], "cuda-toolset-missing");
        QVERIFY(finding["line"].isUndefined());
        QCOMPARE(finding["fixes"][0]["id"], "use-toolkit-integration");
        QCOMPARE(plan.json["steps"][0]["program"], "C:/Git/cmd/git.exe");
        QVERIFY(!QFileInfo::exists(dataFolder()));
    }

    void doctorSaysWhyAToolIsNotWell()
    {
        Machine theirs = linuxMachine();
        addCuda(theirs, "13.0");
        CudaToolkit &partial = addCuda(theirs, "12.9");
        partial.fault = Fault::Incomplete;
        partial.faultDetail = "include/cuda_runtime.h";
        const QTemporaryDir dir;
        putFile(dir.filePath("doctor.json"), printJson({{"machine", machineToJson(theirs)}}));
        const ProcessResult doctor =
            runProcess({programPath("gpuwiz-cli"),
                        {"doctor", "--language", "en", "--machine", dir.filePath("doctor.json")}});
        QVERIFY2(doctor.output.contains("lacks include/cuda_runtime.h"), doctor.output);
    }

    void buildFixUndoAndAutoFix()
    {
        const Workshop workshop(brokenProject());
        const QString work = workshop.path("work");
        const QStringList build{"build",       "custom", "--source", '"' + workshop.source() + "/\"",
                                "--build-dir", work};
        const Answer failed = ask(build);
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.json["outcome"], "failed");
        QVERIFY(failed.json["findings"][0]["line"].toInt() > 0);

        const QStringList fix{"fix", failed.json["findings"][0]["fixes"][0]["id"].toString(), "--build-dir",
                              work};
        QCOMPARE(ask(fix).status, 0);
        QCOMPARE(ask(fix).status, 0);
        QCOMPARE(fileBytes(workshop.source("src/a.cpp")).count("#include <vector>"), 1);
        QCOMPARE(ask({"undo", "--build-dir", work}).status, 0);
        QCOMPARE(fileBytes(workshop.source("src/a.cpp")), brokenProject()["src/a.cpp"]);

        const Answer fixed = ask(build + QStringList{"--auto-fix"});
        QCOMPARE(fixed.status, 0);
        QCOMPARE(fixed.json["outcome"], "built");
        QCOMPARE(fixed.json["applied_fixes"], QJsonArray{"add-includes"});
        QCOMPARE(ask({"history", "--build-dir", work}).json["fixes"][1]["verdict"], "worked");
    }

    void aLocalRepositoryMayBeRelative()
    {
        const Workshop workshop({{"CMakeLists.txt", cmakeLists("NONE", {})}});
        workshop.commitAll(workshop.source());
        const ProcessResult result =
            runProcess({programPath("gpuwiz-cli"),
                        {"build", "custom", "--repository", "source/", "--build-dir", "out"},
                        {},
                        workshop.path({})});
        QVERIFY2(result.succeeded(), result.output);
    }

    void buildsThatRunAtOnceAreAllRemembered()
    {
        const Workshop workshop({{"CMakeLists.txt", cmakeLists("NONE", {})}});
        const auto home = exported("GPUWIZ_HOME", workshop.path("home").toUtf8());
        runProcess(
            {"/bin/sh",
             {"-c",
              "for n in 1 2 3 4 5 6 7 8; do \"$0\" build custom --source source --build-dir $n & done; wait",
              programPath("gpuwiz-cli")},
             {},
             workshop.path({})});
        QCOMPARE(storedBuilds().size(), 8);
    }

    void aToolMayBeNamedByAnyOfItsPaths()
    {
        const Workshop workshop;
        const QString python = firstWorkingPath({realMachine().pythons.begin(), realMachine().pythons.end()});
        if (python.isEmpty() ||
            !runProcess({python, {"-m", "venv", "--without-pip", workshop.path("venv")}}).succeeded())
            QSKIP("needs Python");
        const QString compiler = hostCompilers(realMachine()).first().compiler.path;
        QVERIFY(QFile::link(compiler, workshop.path("c++")));
        // Without a scan that knew of them, as in the window.
        for (const QString name : {"venv/bin/python", "venv/bin/python3", "venv"}) {
            const Plan plan =
                assess(realMachine(),
                       {.library = "sample", .compiler = workshop.path("c++"), .python = workshop.path(name)})
                    ->plan;
            QCOMPARE(errorsOf(plan.findings), QStringList());
            QVERIFY(plan.variables["python"].startsWith(workshop.path(name)));
            QCOMPARE(plan.variables["compiler.path"], compiler);
        }
    }

    void aTemporaryFolderThatIsGoneDoesNotStopNvcc()
    {
        if (!anyWorks(realMachine().cudaToolkits))
            QSKIP("needs CUDA");
        const Workshop workshop;
        const ProcessResult result =
            runProcess({programPath("gpuwiz-cli"),
                        {"build", "sample", "--arch", "75", "--cuda",
                         toolPath(realMachine().cudaToolkits, {}), "--build-dir", workshop.path("out")},
                        {{"TMPDIR", workshop.path("gone")}}});
        QVERIFY2(result.succeeded(), result.output);
    }

    void autoFixPatchesBeforeItBuilds()
    {
        const Workshop workshop(brokenProject());
        putFile(configFolder() + "/recipes/mine.json",
                R"({"format": 1, "id": "mine", "name": "Mine", "summary": "A test.", "backends": ["cpu"],
                    "patches": [{"id": "vector", "title": "Include it", "reason": "It is missing.", "cause": "missing-std-include",
                                 "edits": [{"file": "src/a.cpp", "include": "vector"}]}]})");
        const Answer answer = ask({"build", "mine", "--source", workshop.source(), "--auto-fix"});
        QVERIFY(QFile::remove(configFolder() + "/recipes/mine.json"));
        QCOMPARE(answer.json["outcome"], "built");
        QCOMPARE(answer.json["applied_fixes"], QJsonArray{"vector"});
        QVERIFY(!answer.errors.contains("FAILED"));
    }

    void aLogFromElsewhereGetsFixesToo()
    {
        const Workshop workshop(brokenProject());
        const QByteArray log =
            "building\r\nD:\\demo\\src\\a.cpp(1,26): error C2039: 'vector': is not a member of 'std'\r\n";
        const Answer piped = ask({"diagnose", "-"}, log);
        QCOMPARE(piped.status, 1);
        QCOMPARE(piped.json["findings"][0]["line"], 2);

        putFile(workshop.path("log"), log);
        QCOMPARE(
            ask({"fix", "add-includes", "--log", workshop.path("log"), "--source", workshop.source()}).status,
            0);
        QVERIFY(fileBytes(workshop.source("src/a.cpp")).startsWith("#include <vector>\n"));
        QCOMPARE(ask({"undo"}).json["undone_fixes"], QJsonArray{"add-includes"});
        QCOMPARE(ask({"diagnose", "-"}, "all is well\n").status, 0);
    }

    void aSignalEndsTheTreeAndAKillLosesNothing_data()
    {
        QTest::addColumn<QString>("signal");
        QTest::newRow("Ctrl+C") << "-INT";
        QTest::newRow("kill") << "-KILL";
    }

    void aSignalEndsTheTreeAndAKillLosesNothing()
    {
        QFETCH(QString, signal);
        const Workshop workshop(
            {{"CMakeLists.txt",
              cmakeLists("NONE", "add_custom_target(slow ALL sh ${CMAKE_SOURCE_DIR}/slow.sh)")},
             {"slow.sh", "[ -f pid ] && exit 0\nsleep 600 &\necho $! > pid.new\nmv pid.new pid\nwait\n"}});
        const QStringList build{"build",           "custom",      "--source",
                                workshop.source(), "--build-dir", workshop.path("work")};
        QProcess cli;
        cli.start(programPath("gpuwiz-cli"), build + QStringList{"--json"});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(workshop.path("work/build/pid")), 120000);
        QVERIFY(runProcess({"/bin/sh", {"-c", "kill $0 $1", signal, QString::number(cli.processId())}})
                    .succeeded());
        QVERIFY(cli.waitForFinished(60000));
        QCOMPARE(cli.readAllStandardOutput().contains("\"outcome\": \"cancelled\""), signal == "-INT");
        const QString status = "/proc/" + fileBytes(workshop.path("work/build/pid")).trimmed() + "/status";
        QTRY_VERIFY_WITH_TIMEOUT(!fileBytes(status).contains("sleeping"), 30000);
        QCOMPARE(ask(build).json["outcome"], "built");
    }
};

GPUWIZ_SUITE(CliTest)
#include "cli_test.moc"
