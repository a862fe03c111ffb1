#include "core/causes.h"
#include "plan/planner.h"
#include "run/progress/progress_meter.h"
#include "support/machines.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class PlannerTest : public QObject
{
    Q_OBJECT

    static Machine studioMachine()
    {
        Machine machine = windowsMachine();
        addStudio(machine, "17.14.36203.30", {"14.44.35207"}).integratedCuda = {"12.4"_v};
        addCuda(machine, "12.4");
        return machine;
    }

private slots:
    void aBareMachineStillGetsStepsAndKnownCauses()
    {
        QCOMPARE(recipeCatalog().problems, QStringList());
        for (const Recipe &recipe : recipeCatalog().recipes) {
            for (const Machine &machine : {bareWindows(), Machine()}) {
                const Plan plan = makePlan(inputOf(machine, recipe.id, "86"));
                QVERIFY(hasErrors(plan.findings));
                QVERIFY(recipe.isPythonProject ? stepOf(plan, "build").hasCommand()
                                               : stepOf(plan, "configure").command.arguments.contains("-G"));
                for (const Finding &finding : plan.findings)
                    QVERIFY2(causeCatalog().find(finding.cause), qPrintable(finding.cause));
            }
        }
    }

    void theSampleFallsBackToTheCpuAndSaysSo()
    {
        const Plan plan = makePlan(inputOf(linuxMachine(), "sample"));
        QCOMPARE(plan.definitions["SAMPLE_CUDA"], "OFF");
        QCOMPARE(findingOf(plan.findings, "cuda-not-found").severity, Severity::Warning);
        QCOMPARE(errorsOf(makePlan(inputOf(linuxMachine(), "sample", "86")).findings),
                 QStringList{"cuda-not-found"});
    }

    void eachCMakeIsQuietedInItsOwnSpelling()
    {
        Machine machine = linuxMachine();
        const auto argumentsFor = [&](const Version &version) {
            machine.cmakes.first().version = version;
            return stepOf(makePlan(inputOf(machine, "sample")), "configure")
                .command.arguments.filter("unused");
        };
        QCOMPARE(argumentsFor("4.3.9"_v), QStringList{"--no-warn-unused-cli"});
        QCOMPARE(argumentsFor("4.4.0"_v), QStringList{"-Wno-unused-cli"});
    }

    void nothingRunsOnAGpuThatCannotRunIt()
    {
        Machine machine = linuxMachine();
        addCuda(machine, "13.0");
        addGpu(machine, "H100", 90, "13.0");
        QCOMPARE(stepOf(makePlan(inputOf(machine, "sample")), "proof-run").name, "proof-run");
        const Plan plan = makePlan(inputOf(machine, "sample", "120"));
        QCOMPARE(stepOf(plan, "proof-run").name, "");
        QVERIFY(plan.whyNotRun.contains("cannot run on your H100"));
        QCOMPARE(findingOf(plan.findings, "no-kernel-image").severity, Severity::Warning);
    }

    void msBuildRunsAsItsOwnProgramWithinOneJobLimit()
    {
        PlanInput input = inputOf(studioMachine(), "sample", "86");
        input.choices.jobs = 6;
        const Plan plan = makePlan(input);
        const Step build = stepOf(plan, "build");
        QCOMPARE(build.command.program, "C:/VS/17/MSBuild.exe");
        const QString binary = plan.folders.binary();
        input.discoveries.projectFiles[binary] = {binary + "/a.vcxproj", binary + "/sub/b.slnx",
                                                  binary + "/a.sln"};
        QCOMPARE(stepOf(makePlan(input), "build").command.arguments.first(), binary + "/a.sln");
        for (const char *argument : {"/p:Configuration=Release", "/m:6", "/p:CL_MPCount=6",
                                     "/p:EnforceProcessCountAcrossBuilds=true", "/nodeReuse:false"})
            QVERIFY2(build.command.arguments.contains(argument), argument);
        QVERIFY(commandsOf(plan).contains("-DCMAKE_GENERATOR_INSTANCE=C:/VS/17,version=17.14.36203.30\n"));
        QVERIFY(!plan.definitions.contains("CMAKE_CUDA_COMPILER"));
    }

    void caseNoClAndGitBash()
    {
        PlanInput input = inputOf(studioMachine(), "ggml", "86");
        input.machine.ninjas << Tool{"C:/ninja.exe", "1.12"_v};
        input.machine.environment = {
            {"PATH",
             R"(C:\msys64\ucrt64\bin;C:\Program Files\Git\usr\bin;C:\Program Files\Git\mingw64\bin;C:\Program Files\Git\cmd;C:\Windows)"},
            {"CXX", "g++"}};
        const Plan plan = makePlan(input);
        for (const char *name : {"trial", "configure", "build"}) {
            const Step step = stepOf(plan, name);
            QVERIFY(step.msvcEnvironment);
            QCOMPARE(step.command.environment["PATH"],
                     R"(C:\CUDA\v12.4\bin;C:\Git\cmd;C:\Program Files\Git\cmd;C:\Windows)");
            QCOMPARE(step.command.environment.value("CXX", "unchanged"), "");
        }
        QCOMPARE(plan.msvcEnvironment.value_or(MsvcEnvironmentRequest()).toolsetVersion, "14.44.35207");
        QVERIFY(plan.definitions["CMAKE_CXX_COMPILER"].endsWith("cl.exe"));
    }

    void aRefOrAddressStaysOneArgument()
    {
        PlanInput input = inputOf(linuxMachine(), "ggml");
        input.choices.ref = "--upload-pack=touch x";
        input.choices.repository = "-oProxyCommand=x";
        QVERIFY(
            commandsOf(makePlan(input)).contains("--branch=--upload-pack=touch x\n--\n-oProxyCommand=x\n"));
        input.choices.ref = "0123abcd";
        QVERIFY(stepOf(makePlan(input), "checkout").command.arguments.contains("0123abcd"));
    }

    void proxyAndMirrorsReachEveryStep()
    {
        PlanInput input = inputOf(linuxMachine(), "ggml");
        input.network = {.proxy = "http://127.0.0.1:7890",
                         .githubMirror = "https://mirror.example/gh",
                         .pipIndex = "https://mirror.example/simple"};
        for (const Step &step : makePlan(input).commandSteps()) {
            QCOMPARE(step.command.environment["https_proxy"], "http://127.0.0.1:7890");
            QCOMPARE(step.command.environment["GIT_CONFIG_KEY_0"],
                     "url.https://mirror.example/gh/.insteadOf");
            QCOMPARE(step.command.environment["PIP_INDEX_URL"], "https://mirror.example/simple");
        }
    }

    void jobsFitTheFreeMemory()
    {
        PlanInput input = inputOf(studioMachine(), "ggml", "86");
        QCOMPARE(makePlan(input).jobs, 8);
        input.machine.availableMemory = 4LL << 30;
        QCOMPARE(makePlan(input).jobs, 3);
        input.machine.availableMemory = 1;
        QCOMPARE(makePlan(input).jobs, 1);
    }

    void pathsAndSpaceAreChecked()
    {
        PlanInput input = inputOf(studioMachine(), "ggml", "86");
        input.choices.buildDir = "C:/" + QString(150, 'x');
        QCOMPARE(errorsOf(makePlan(input).findings), QStringList{"path-too-long"});
        input.choices.buildDir = "C:/用户/build";
        QCOMPARE(findingOf(makePlan(input).findings, "path-not-ascii").severity, Severity::Warning);
        input.folder.free = 100 << 20;
        QCOMPARE(errorsOf(makePlan(input).findings), QStringList{"disk-full"});
        input.folder.free = -1;
        input.machine.tempFree = 1 << 20;
        QCOMPARE(findingOf(makePlan(input).findings, "disk-full").facts["path"], input.machine.tempDir);
    }

    void punctuationThatAToolActsOnIsForeseen_data()
    {
        QTest::addColumn<QString>("name");
        // The verdicts on a source and a build folder: e for an error, w for a warning.
        QTest::addColumn<QString>("withCuda");
        QTest::addColumn<QString>("without");
        const QList<QStringList> rows{{"a b&c (x86) <d> 100% 李", "--", "--"},
                                      {"a$", "--", "--"},
                                      {"a;b", "ee", "ee"},
                                      {"a$(b)", "ee", "--"},
                                      {"a`b`", "ee", "--"},
                                      {"a${b}", "ee", "we"},
                                      {"a\"b", "ee", "we"},
                                      {"a, b", "ww", "-w"},
                                      {"a'b", "ww", "--"},
                                      {"a[1]", "-w", "-w"},
                                      {"a|b", "w-", "w-"}};
        for (const QStringList &row : rows)
            QTest::newRow(row[0].toUtf8()) << row[0] << row[1] << row[2];
    }

    void punctuationThatAToolActsOnIsForeseen()
    {
        QFETCH(QString, name);
        const auto verdicts = [&](const QString &backend) {
            Machine machine = linuxMachine();
            addCuda(machine, "12.4.131");
            QString letters;
            for (const auto folder : {&Choices::sourceDir, &Choices::buildDir}) {
                PlanInput input = inputOf(machine, "ggml", "86");
                input.choices.options["backend"] = backend;
                input.choices.*folder = "/home/" + name + "/x";
                const Finding finding = findingOf(makePlan(input).findings, "path-unusable");
                letters += finding.cause.isEmpty()
                               ? "-"
                               : namesOf(finding.severity).at(int(finding.severity)).left(1);
            }
            return letters;
        };
        QTEST(verdicts("cuda"), "withCuda");
        QTEST(verdicts("cpu"), "without");
    }

    void optionsAreReadAsTypedOrRefused()
    {
        const Recipe &recipe = *recipeCatalog().find("ggml");
        const auto typed = normalizedChoices(
            {.generator = " ninja", .options = {{"flash-attention", "no"}, {"backend", "CUDA"}}}, recipe,
            Os::Linux);
        QCOMPARE(typed->options, Variables({{"flash-attention", "OFF"}, {"backend", "cuda"}}));
        QCOMPARE(typed->generator, "Ninja");
        QVERIFY(normalizedChoices({.options = {{"flash", "ON"}}}, recipe, Os::Linux)
                    .error()
                    .contains("flash-attention"));
        QVERIFY(normalizedChoices({.options = {{"backend", "metal"}}}, recipe, Os::Linux)
                    .error()
                    .contains("vulkan"));
        QVERIFY(!normalizedChoices({.generator = "Visual Studio"}, recipe, Os::Linux));
    }

    void progressIsReadFromEveryBuildTool()
    {
        ProgressMeter meter;
        meter.setSteps({{.name = "configure", .weight = 1}, {.name = "build", .weight = 3}});
        const auto after = [&](std::string_view line) {
            meter.readLine(line);
            return meter.progress().overall;
        };
        meter.startStep("build");
        QCOMPARE(after("[2/4] Building CXX object a.o"), 0.625);
        QCOMPARE(after("[2026/1] is no count"), 0.625);
        QCOMPARE(after("[100%] Built target a"), 1.0);
        meter.startStep("build");
        meter.expectSourceFiles(4);
        QCOMPARE(after("  a.cpp"), 0.4375);
        QCOMPARE(after("  Compiling CUDA source file ..\\b.cu..."), 0.625);
        QCOMPARE(after("  see reference to C:\\c.cpp"), 0.625);
    }
};

GPUWIZ_SUITE(PlannerTest)
#include "planner_test.moc"
