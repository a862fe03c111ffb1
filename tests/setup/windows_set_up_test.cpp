#include "actions/runtime_dlls.h"
#include "core/paths.h"
#include "engine/engine.h"
#include "fix/journal/launch.h"
#include "fix/offer/offer.h"
#include "plan/planner.h"
#include "prove/binary_imports.h"
#include "support/machines.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class WindowsSetUpTest : public QObject
{
    Q_OBJECT

    static Machine readyMachine(const QString &cuda, const QStringList &toolsets = {"14.44.35207"})
    {
        Machine machine = windowsMachine();
        addStudio(machine, "17.14.36203.30", toolsets).integratedCuda = {Version::orUnknown(cuda)};
        addCuda(machine, cuda);
        addCudnn(machine, "9.8.0", cuda.left(2).toInt());
        return machine;
    }

    static QList<Problem> problemsOf(const PlanInput &input)
    {
        const Plan plan = makePlan(input);
        QList<Problem> problems;
        for (const Finding &finding : plan.findings)
            problems << Problem{finding, offerFixes(finding, Origin::Review, input, plan)};
        return problems;
    }

    static Fix fixOf(const PlanInput &input, const QString &id)
    {
        const QList<Fix> fixes = problemsOf(input).value(0).fixes;
        return fixes.value(std::ranges::find(fixes, id, &Fix::id) - fixes.begin());
    }

    static Download downloadOf(const PlanInput &input, int action = 0)
    {
        return fixOf(input, "install-tools").actions.value(action).download.value_or(Download());
    }

private slots:
    void aBareMachineGetsOneCard()
    {
        Machine machine = bareWindows();
        machine.helpers.remove("winget");
        const QList<Problem> problems = problemsOf(inputOf(machine, "dlib", "61"));
        const QList<Problem> cards = withOneSetUp(problems);
        QVERIFY(problems.size() >= 5);
        QCOMPARE(cards.size(), 1);
        const Fix fix = cards.first().fixes.value(0);
        QCOMPARE(fix.title, "Install Visual Studio 2022 Build Tools, CUDA 12.9, cuDNN 9.10, Git");
        QVERIFY(fix.note.contains("about 4.7 GB") && fix.note.contains("cuda/eula"));
        QCOMPARE(fix.actions[1].command.program, fix.actions[0].download.value_or(Download()).destination);
    }

    void aProjectThatFellBackToTheCpuIsOfferedCuda()
    {
        Machine machine = bareWindows();
        addGpu(machine, "GeForce", 86, "13.0");
        const QList<Problem> cards = withOneSetUp(problemsOf(inputOf(machine, "sample")));
        QCOMPARE(cards.size(), 1);
        QCOMPARE(cards.first().fixes.value(0).title, "Install Visual Studio 2022 Build Tools, CUDA 13.0");
        QVERIFY(cards.first().fixes.value(0).choiceEdits.isEmpty());
    }

    void onlyWhatTheLibraryNeedsIsFetched()
    {
        const Download download = downloadOf(inputOf(readyMachine("13.0"), "llama.cpp", "61"));
        QCOMPARE(download.components, QStringList({"cuda_nvcc", "cuda_cudart", "libcublas"}));
        QVERIFY(download.extras.contains("visual_studio_integration") &&
                !download.extras.contains("libcufft"));
        QCOMPARE(download.platform, "windows-x86_64");
    }

    void aToolkitThatLacksALibraryKeepsItsRelease()
    {
        PlanInput input = inputOf(readyMachine("12.8"), "dlib", "86");
        CudaToolkit &toolkit = input.machine.cudaToolkits.first();
        toolkit.libraries = QStringList{"cublas", "curand"};
        QVERIFY(downloadOf(input).address.contains("12.8") && downloadOf(input).base.isEmpty());
        toolkit.isPrivate = true;
        QCOMPARE(downloadOf(input).components, QStringList("libcusolver"));
        QCOMPARE(downloadOf(input).base, toolkit.path);
    }

    void theFolderAndTheMirrorAreTheUsers()
    {
        PlanInput input = inputOf(readyMachine("13.0"), "sample", "61");
        input.machine.dataDir = "C:/Users/张三/gpuwiz";
        QCOMPARE(downloadOf(input).destination, "C:/gpuwiz/toolkits/cuda-12.9");
        input.toolsFolder = "D:/tools";
        input.network.nvidiaMirror = "mirror.invalid/nv";
        QCOMPARE(downloadOf(input).destination, "D:/tools/cuda-12.9");
        QCOMPARE(downloadOf(input).address, "https://mirror.invalid/nv/cuda/redist/redistrib_12.9.1.json");
    }

    void anOldDriverIsNamedOnlyWhereItIsTheReason()
    {
        for (const auto &[arch, isReason] : {std::pair(61, true), std::pair(35, false)}) {
            Machine machine = bareWindows();
            addGpu(machine, "GeForce", arch, "11.1");
            const Fix fix = fixOf(inputOf(machine, "llama.cpp"), "install-tools");
            QVERIFY(fix.title.contains("CUDA 11.8"));
            QCOMPARE(fix.note.contains("Updating it is the better way"), isReason);
        }
    }

    void wingetGoesBackAVersionAndLeavesTheDriverAlone()
    {
        const Fix fix = fixOf(inputOf(readyMachine("13.0", {"14.38.33130"}), "sample", "35"),
                              "install-with-package-manager");
        const QStringList arguments = fix.actions.value(0).command.arguments;
        QVERIFY(arguments.contains("--force") && arguments.contains("11.8") && fix.actions[0].mustFinish);
        QVERIFY(arguments.last().startsWith("-s -n ") && arguments.last().contains("nvcc_11.8"));
        QVERIFY(!arguments.last().contains("Driver") && !arguments.last().contains("nvjitlink"));
    }

    void exitCodesBecomeSentences()
    {
        QVERIFY(*meaningOfExit("C:/VS/setup.exe", 3010, {}) == Afterwards::RestartNeeded);
        QVERIFY(*meaningOfExit("C:/winget.exe", int(0x8A150061), {}) == Afterwards::Ready);
        QVERIFY(meaningOfExit("C:/vs_buildtools-17.14.exe", 1602, {}).error().contains("was cancelled"));
        QVERIFY(meaningOfExit("C:/winget.exe", int(0x8A15002B), {}).error().contains("A newer version"));
        QVERIFY(meaningOfExit("C:/reg.exe", 1602, "Said so.").error().endsWith("status 1602. Said so."));
    }

    void nvccKeepsTheChosenToolsetAndAPlainTemporaryFolder()
    {
        const Plan plan =
            makePlan(inputOf(readyMachine("12.1", {"14.44.35207", "14.38.33130"}), "dlib", "86"));
        const Environment environment = stepOf(plan, "build").command.environment;
        QCOMPARE(environment["VCTOOLSVERSION"], "14.38.33130");
        QCOMPARE(environment["NVCC_APPEND_FLAGS"], "--use-local-env");
        QCOMPARE(environment["TEMP"], withBackslashes(plan.folders.root + "/tmp"));
        QVERIFY(usageFor("dlib", Os::Windows, plan).cmake.contains("/STACK:16777216"));
    }

    void newCudaGetsTheConformingPreprocessor()
    {
        for (const QString release : {"13.1", "13.2", "13.5"}) {
            const Plan plan = makePlan(inputOf(readyMachine(release), "sample", "86"));
            QCOMPARE(commandsOf(plan).contains("/Zc:preprocessor"), release != "13.1");
            QCOMPARE(plan.findings.size(), 0);
        }
    }

    void aPrivateToolkitNeedsNoIntegration()
    {
        Machine machine = readyMachine("12.8");
        machine.visualStudios.first().integratedCuda.clear();
        machine.cudaToolkits.first().isPrivate = true;
        const Plan plan = makePlan(inputOf(machine, "sample", "86"));
        QCOMPARE(errorsOf(plan.findings), QStringList());
        QVERIFY(commandsOf(plan).contains("cuda=C:/CUDA/v12.8"));
    }

    void recipesAskForWhatWindowsNeeds()
    {
        QVERIFY(errorsOf(makePlan(inputOf(readyMachine("12.4"), "caffe2", "86")).findings)
                    .contains("cuda-too-new"));
        PlanInput input = inputOf(readyMachine("12.4"), "dlib", "86");
        input.choices.options["python"] = "ON";
        QVERIFY(makePlan(input).wheel.value_or(Wheel()).requirements.contains("numpy"));
    }

    void theDllsThatAResultLoadsAreCopiedBesideIt()
    {
        const QTemporaryDir folder;
        const QString program = folder.filePath("out/tools/program.exe");
        putFile(program, fileBytes(programPath("gpuwiz-cli")));
        const QString imported = importedLibraries(fileBytes(program)).value(0);
        for (const QString name : {"cudnn64_9.dll", "cudnn_ops64_9.dll", "cudart64_12.dll", "cufft64_11.dll"})
            putFile(folder.filePath("first/" + name), "first");
        putFile(folder.filePath("first/" + imported), "first");
        putFile(folder.filePath("second/" + imported), "second");
        const Plan plan{.folders = {folder.filePath("work"), {}, folder.filePath("out")},
                        .variables = {{"backend", "cuda"}},
                        .runtimeDirs = {folder.filePath("first"), folder.filePath("second")}};
        Result<BuildFolder> work = BuildFolder::claim(plan.folders.root);
        OutputFolder output(*work, plan.folders);
        const Recipe &dlib = *recipeCatalog().find("dlib");

        QVERIFY(copyRuntimeDlls({{program, ArtifactKind::Program}}, dlib, plan, output));
        QCOMPARE(output.files(), QStringList(folder.filePath("out/tools/" + imported)));
        QCOMPARE(fileBytes(output.files().first()), "first");
        QVERIFY(copyRuntimeDlls({{folder.filePath("out/lib/dlib.lib"), ArtifactKind::StaticLibrary}}, dlib,
                                plan, output));
        QCOMPARE(QDir(folder.filePath("out/bin")).entryList(QDir::Files).join(' '),
                 "cudart64_12.dll cudnn64_9.dll cudnn_ops64_9.dll");
    }
};

GPUWIZ_SUITE(WindowsSetUpTest)
#include "windows_set_up_test.moc"
