#include "plan/planner.h"
#include "support/machines.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

// The limits for the property test, written down apart from the tables that the chooser reads.
struct Limits {
    const char *version;
    int oldestArch, newestArch, newestGcc, newestMsvc;
};
constexpr std::array toolkits{Limits{"11.8", 35, 90, 11, 39},  Limits{"12.1", 50, 90, 12, 39},
                              Limits{"12.4", 50, 90, 13, 49},  Limits{"12.9", 50, 121, 14, 49},
                              Limits{"13.0", 75, 121, 15, 49}, Limits{"13.2", 75, 121, 15, 59}};

bool works(const Machine &machine, int arch, const CudaToolkit &cuda, const Compiler &compiler,
           const GpuLibrary &cudnn)
{
    const Limits limits = *std::ranges::find(toolkits, cuda.version.toString(),
                                             [](const Limits &one) { return QString(one.version); });
    const int minor = compiler.version.part(1);
    const Version stlFloor = minor >= 51 ? "13.2"_v : minor >= 41 ? "12.4"_v : "11.6"_v;
    const bool hostSuits = machine.os == Os::Windows
                               ? minor <= limits.newestMsvc && cuda.version >= stlFloor
                               : compiler.version.part(0) <= limits.newestGcc &&
                                     (compiler.glibc < "2.41"_v || cuda.version >= "13"_v);
    return arch >= limits.oldestArch && arch <= limits.newestArch && hostSuits &&
           machine.drivers.first().newestCuda.part(0) >= cuda.version.part(0) &&
           cudnn.cudaMajor == cuda.version.part(0) && (cudnn.version < "9.11"_v || arch >= 75);
}

Machine randomMachine(QRandomGenerator &random, int arch)
{
    const auto some = [&](QStringList all) {
        std::shuffle(all.begin(), all.end(), random);
        return all.mid(0, random.bounded(1, 4));
    };
    Machine machine = random.bounded(2) == 0 ? linuxMachine() : windowsMachine();
    addGpu(machine, "GPU", arch, some({"11.8", "12.2", "13.0", "13.2"}).first());
    for (const QString &version : some({"11.8", "12.1", "12.4", "12.9", "13.0", "13.2"}))
        addCuda(machine, version);
    for (const QString &cudnn : some({"8.9.7 11", "9.10.2 12", "9.19.0 12", "9.19.0 13"}))
        addCudnn(machine, cudnn.section(' ', 0, 0), cudnn.section(' ', 1).toInt());
    machine.compilers.clear();
    if (machine.os == Os::Windows) {
        addStudio(machine, "17.14.36203.30",
                  some({"14.38.33130", "14.40.33807", "14.44.35207", "14.51.36231"}));
        return machine;
    }
    for (const QString &version : some({"11.4.0", "12.2.0", "13.3.0", "14.2.0", "16.1.0"}))
        addGcc(machine, version).glibc = random.bounded(4) == 0 ? "2.41"_v : "2.36"_v;
    return machine;
}

bool anythingWorks(const Machine &machine, int arch)
{
    return std::ranges::any_of(machine.cudaToolkits, [&](const CudaToolkit &cuda) {
        return std::ranges::any_of(hostCompilers(machine), [&](const HostCompiler &host) {
            return std::ranges::any_of(machine.cudnns, [&](const GpuLibrary &cudnn) {
                return works(machine, arch, cuda, host.compiler, cudnn);
            });
        });
    });
}

// Before 20.0.1 it calls nvcc itself, and so needs no integration with Visual Studio.
Plan planOfOlderDlib(const Machine &machine, const QString &architectures = {})
{
    PlanInput input = inputOf(machine, "dlib", architectures);
    input.source.traits["find-cuda"] = "ON";
    return makePlan(input);
}

} // namespace

class ChooserTest : public QObject
{
    Q_OBJECT

private slots:
    void findsAWorkingCombinationExactlyWhenOneExists()
    {
        QRandomGenerator random(20261225);
        int solvable = 0;
        for (int round = 0; round < 400; ++round) {
            const int arch = std::array{52, 61, 75, 86, 90, 120}.at(random.bounded(6));
            const Machine machine = randomMachine(random, arch);
            const Plan plan = planOfOlderDlib(machine);
            const bool exists = anythingWorks(machine, arch);
            QVERIFY2(hasErrors(plan.findings) != exists,
                     qPrintable(QString::number(round) + errorsOf(plan.findings).join(' ')));
            if (!exists)
                continue;
            ++solvable;
            const Toolchain &chosen = plan.toolchain;
            QVERIFY(works(machine, arch, chosen.cuda.value_or(CudaToolkit()),
                          chosen.host.value_or(HostCompiler()).compiler,
                          chosen.cudnn.value_or(GpuLibrary())));
        }
        QVERIFY2(solvable > 80 && solvable < 320, qPrintable(QString::number(solvable)));
    }

    void theArchitectureDecidesWhateverTheOrder()
    {
        for (const QStringList &order : {QStringList{"12.4", "13.0"}, QStringList{"13.0", "12.4"}}) {
            Machine machine = linuxMachine();
            for (const QString &version : order)
                addCuda(machine, version);
            QCOMPARE(makePlan(inputOf(machine, "sample", "61")).variables["cuda.version"], "12.4");
            QCOMPARE(makePlan(inputOf(machine, "sample", "120")).variables["cuda.version"], "13.0");
            QCOMPARE(errorsOf(makePlan(inputOf(machine, "sample", "61,120")).findings),
                     QStringList{"cuda-arch-unsupported"});
        }
    }

    void caseOldGpu()
    {
        Machine machine = windowsMachine();
        addStudio(machine, "17.14.36203.30", {"14.44.35207"}).integratedCuda = {"12.4"_v, "13.0"_v};
        addGpu(machine, "GeForce MX250", 61, "13.0");
        addCuda(machine, "13.0");
        addCuda(machine, "12.4");
        const Plan plan = makePlan(inputOf(machine, "llama.cpp"));
        QCOMPARE(errorsOf(plan.findings), QStringList());
        QCOMPARE(plan.definitions["CMAKE_CUDA_ARCHITECTURES"], "61");
        QCOMPARE(plan.reasons,
                 QStringList{"CUDA 13.0 cannot target your GeForce MX250 (6.1). Using CUDA 12.4."});
    }

    void twoCopiesOfOneReleaseAreToldApart()
    {
        Machine machine = linuxMachine();
        addCuda(machine, "12.4").libraries.clear();
        addCuda(machine, "12.4").path = "/whole";
        QVERIFY(
            makePlan(inputOf(machine, "ggml", "86")).reasons.value(0).endsWith("Using CUDA 12.4 (/whole)."));
    }

    void caseCompilerId()
    {
        Machine machine = windowsMachine();
        addStudio(machine, "17.14.36203.30", {"14.44.35207", "14.38.33130"}).integratedCuda = {"11.8"_v};
        addCuda(machine, "11.8");
        const Plan plan = makePlan(inputOf(machine, "sample", "86"));
        QCOMPARE(errorsOf(plan.findings), QStringList());
        QVERIFY(commandsOf(plan).contains("-T\nv143,version=14.38.33130,host=x64,cuda=11.8\n"));
        machine.visualStudios.first().toolsets.removeLast();
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "sample", "86")).findings),
                 QStringList({"stl-needs-newer-cuda", "host-compiler-unsupported"}));
    }

    void caseNoCudaToolset()
    {
        Machine machine = windowsMachine();
        addStudio(machine, "16.11.33027.164", {"14.29.30133"});
        addCuda(machine, "11.8");
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "sample", "86")).findings),
                 QStringList{"cuda-toolset-missing"});
        // With Ninja there, the failure is simply avoided.
        machine.ninjas << Tool{"C:/ninja.exe", "1.12"_v};
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "sample", "86")).findings), QStringList());
    }

    void caseToolsetTooNew()
    {
        Machine machine = windowsMachine();
        addStudio(machine, "17.4.33103.184", {"14.33.31629"});
        addCuda(machine, "10.2");
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "sample", "61")).findings),
                 QStringList{"host-compiler-unsupported"});
    }

    void caseCuda17()
    {
        Machine machine = windowsMachine();
        addStudio(machine, "16.11.33027.164", {"14.29.30133"}).integratedCuda = {"10.2"_v, "11.8"_v};
        addCuda(machine, "10.2");
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "llama.cpp", "61")).findings),
                 QStringList{"cuda-too-old"});
        addCuda(machine, "11.8");
        machine.cmakes.first().version = "3.17.5"_v;
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "llama.cpp", "61")).findings),
                 QStringList{"cmake-too-old"});
    }

    void caseCudnn9()
    {
        Machine machine = windowsMachine();
        addStudio(machine, "17.8.34330.188", {"14.38.33130"});
        addCuda(machine, "12.3");
        addCudnn(machine, "9.0.0", 11);
        addCudnn(machine, "9.0.0", 12);
        const Plan plan = planOfOlderDlib(machine, "86");
        QCOMPARE(errorsOf(plan.findings), QStringList());
        QVERIFY(plan.definitions["CMAKE_INCLUDE_PATH"].contains("C:/CUDNN/v9.0.0/include/12.3"));
        QVERIFY(plan.definitions["CMAKE_LIBRARY_PATH"].contains("C:/CUDNN/v9.0.0/lib/12.3/x64"));
    }

    void anOldDriverRunsMachineCodeButNotPtx()
    {
        Machine machine = linuxMachine();
        addGpu(machine, "RTX 3060", 86, "12.2");
        addCuda(machine, "12.9");
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "sample")).findings), QStringList());
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "sample", "75")).findings), QStringList{"ptx-too-new"});
        machine.drivers.first().newestCuda = "11.4"_v;
        QVERIFY(findingOf(makePlan(inputOf(machine, "sample")).findings, "driver-too-old")
                    .detail.contains("575.51.03"));
        // Another machine's driver is not ours to judge.
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "sample", "120")).findings), QStringList());
    }

    void theToolIsAskedBeforeTheTable()
    {
        Machine machine = linuxMachine();
        CudaToolkit &future = addCuda(machine, "14.0");
        future.architectures = {90, 130};
        const Plan plan = makePlan(inputOf(machine, "sample", "130"));
        QCOMPARE(errorsOf(plan.findings), QStringList());
        QCOMPARE(findingOf(plan.findings, "version-unknown").severity, Severity::Warning);
        addCuda(machine, "12.4").newestGcc = 11;
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "sample", "61")).findings),
                 QStringList{"host-compiler-unsupported"});
    }

    void theUsersChoiceStands()
    {
        Machine machine = linuxMachine();
        addCuda(machine, "12.4");
        PlanInput input = inputOf(machine, "sample", "61");
        input.choices.cudaDir = addCuda(input.machine, "13.0").path;
        QCOMPARE(makePlan(input).variables["cuda.version"], "13.0");
        QCOMPARE(errorsOf(makePlan(input).findings), QStringList{"cuda-arch-unsupported"});
        input.choices.cudaDir = "/nowhere";
        QCOMPARE(errorsOf(makePlan(input).findings), QStringList{"chosen-tool-missing"});
    }

    void cmakeMustKnowTheVisualStudio()
    {
        Machine machine = windowsMachine();
        addStudio(machine, "18.0.11205.157", {"14.50.35717"});
        QCOMPARE(
            findingOf(makePlan(inputOf(machine, "sample")).findings, "cmake-too-old").facts["needed_cmake"],
            "4.2");
        machine.cmakes << CMake{{"C:/new/cmake.exe", "4.2.1"_v}, {"Ninja", "Visual Studio 18 2026"}};
        QVERIFY(commandsOf(makePlan(inputOf(machine, "sample")))
                    .contains("-G\nVisual Studio 18 2026\n-A\nx64\n-T\nv145,host=x64\n"));
    }

    void otherMakesOfCardLeadToTheirBackEnds()
    {
        Machine machine = linuxMachine();
        machine.gpus << Gpu{"Radeon RX 6600", GpuVendor::Amd};
        QCOMPARE(errorsOf(makePlan(inputOf(machine, "llama.cpp")).findings),
                 QStringList{"vulkan-sdk-missing"});
        machine.rocms << Tool{"/opt/rocm", "6.2"_v};
        QCOMPARE(makePlan(inputOf(machine, "llama.cpp")).definitions["GGML_HIP"], "ON");
        QCOMPARE(makePlan(inputOf(machine, "llama.cpp", "86")).variables["backend"], "cuda");
    }
};

GPUWIZ_SUITE(ChooserTest)
#include "chooser_test.moc"
