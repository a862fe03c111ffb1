#include "core/application.h"
#include "detect/made_up_parts.h"
#include "support/suite.h"

#include <QSemaphore>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

// What the copy of this program prints when it is asked about a library.
void answerChild(FakeHost &host, const QString &library, const ProcessResult &result)
{
    host.addProgram(QCoreApplication::applicationFilePath(), [=](const QStringList &arguments) {
        return arguments.last() == library ? result : printing({});
    });
}

} // namespace

class LinuxScanTest : public QObject
{
    Q_OBJECT

private slots:
    void healthyMachineHasNoFindings()
    {
        FakeHost host = linuxWorkstation();
        installSmi(host, "/usr/bin/nvidia-smi",
                   "NVIDIA GeForce RTX 3060, 550.54.14, 12288, 0x250410DE, 8.6\n", "| CUDA Version: 12.4 |");
        plugInOnLinux(host, "0000:01:00.0", "10de", "2504", "nvidia");
        installCuda(host, "/usr/local/cuda-12.4", "12.4.131");
        host.addFile("/usr/local/cuda-12.4/include/cudnn_version.h", cudnnHeader("9.1.0"));
        host.addFile("/usr/local/cuda-12.4/lib/libcudnn.so");
        host.addFile("/usr/local/cuda-12.4/include/cuda.h", "#define CUDA_VERSION 12040\n");
        host.variables["API_TOKEN"] = "secret";
        const Machine machine = scanMachine(host);
        QCOMPARE(causesOf(machine), QStringList());
        QCOMPARE(machine.gpus.size(), 1);
        QCOMPARE(machine.gpus[0].arch, 86);
        QCOMPARE(machine.gpus[0].pciId, "10de:2504");
        QCOMPARE(machine.gpus[0].memory, qint64(12) << 30);
        QCOMPARE(machine.drivers.value(0).version.toString(), "550.54.14");
        QCOMPARE(machine.compilers.value(0).glibc, "2.41"_v);
        QCOMPARE(machine.cudnns.value(0).cudaMajor, 12);
        QCOMPARE(machine.buildRoot, "/home/user/gpuwiz-builds");
        QCOMPARE(machine.environment.keys(), QStringList{"PATH"});
        QVERIFY(rowsOf(machine, "visual-studio").isEmpty());
    }

    void onlyWhatEveryBuildNeedsIsAnError()
    {
        QStringList errors;
        for (const Finding &finding : findingsOf(scanMachine(FakeHost(Os::Linux)))) {
            if (finding.severity == Severity::Error)
                errors << finding.facts.value("program", finding.cause);
        }
        QCOMPARE(errors, QStringList({"cxx-compiler-not-found", "cmake", "ninja"}));

        FakeHost host = linuxWorkstation();
        host.remove("/usr/bin/ninja");
        host.addProgram("/usr/bin/make", printing("GNU Make 4.3\n"));
        QVERIFY(!hasErrors(findingsOf(scanMachine(host))));
    }

    void toolkitsAreFoundOnceInEveryLayout()
    {
        FakeHost host = linuxWorkstation();
        installCuda(host, "/usr/local/cuda-13.0", "13.0.88");
        host.addLink("/usr/local/cuda", "/usr/local/cuda-13.0");
        host.addLink("/usr/local/bin/nvcc", "/usr/local/cuda/bin/nvcc");
        installCuda(host, "/usr", "11.8.89");
        const QString conda = "/home/user/miniforge3/envs/ml";
        installCuda(host, conda, "12.4.131", "/targets/x86_64-linux");
        host.addLink(conda + "/targets/x86_64-linux/bin/nvcc", conda + "/bin/nvcc");
        host.prependToPath(conda + "/targets/x86_64-linux/bin");
        installCuda(host, "/srv/by variable", "12.3.107");
        host.variables["CUDAToolkit_ROOT"] = "/srv/by variable/";
        installCuda(host, "/srv/added", "10.2.89");
        installCuda(host, dataFolder() + "/toolkits/own", "12.4.131");

        const Machine machine = scanMachine(host, {.extraLocations = {"/srv/added/bin/nvcc"}});
        QCOMPARE(pathsOf(machine.cudaToolkits),
                 QStringList({conda, "/usr/local/cuda-13.0", "/usr", "/srv/by variable", "/srv/added",
                              dataFolder() + "/toolkits/own"}));
        const CudaToolkit &first = machine.cudaToolkits.first();
        QCOMPARE(first.includeDir, conda + "/targets/x86_64-linux/include");
        QCOMPARE(first.libraryDir, conda + "/targets/x86_64-linux/lib");
        QCOMPARE(first.architectures, QList<int>({50, 61, 86, 90}));
        QCOMPARE(first.newestGcc, 13);
        QVERIFY(machine.cudaToolkits[4].works());
        QVERIFY(machine.cudaToolkits[4].architectures.isEmpty());
    }

    void wrapperScriptStandsForItsToolkit()
    {
        for (const QString root : {"/opt/cuda", "/srv/hidden"}) {
            FakeHost host = linuxWorkstation();
            installCuda(host, root, "12.4.131");
            host.addProgram("/usr/local/bin/nvcc", [&](const QStringList &arguments) {
                return arguments.first() == "-v" ? printing("#$ _HERE_=" + root.toUtf8() + "/bin\n", 1)
                                                 : host.run({root + "/bin/nvcc", arguments}, {});
            });
            QCOMPARE(pathsOf(scanMachine(host).cudaToolkits), QStringList{root});
        }
    }

    void toolkitWithoutNvccIsListedAsIncomplete()
    {
        FakeHost host = linuxWorkstation();
        installCuda(host, "/opt/cuda", "12.4.131");
        host.remove("/opt/cuda/bin/nvcc");
        host.addFile("/opt/cuda/include/cuda.h", "#define CUDA_VERSION 12040\n");
        const Machine machine = scanMachine(host);
        QCOMPARE(machine.cudaToolkits.value(0).fault, Fault::Incomplete);
        QCOMPARE(machine.cudaToolkits.value(0).version, "12.4"_v);
        QCOMPARE(causesOf(machine, "cuda"), QStringList{"cuda-not-found"});
    }

    void cudnnAndTensorRtAreFoundInEveryLayout()
    {
        FakeHost host = linuxWorkstation();
        host.addFile("/usr/include/x86_64-linux-gnu/cudnn_version_v9.h", cudnnHeader("9.10.2"));
        host.addLink("/usr/include/cudnn_version.h", "/usr/include/x86_64-linux-gnu/cudnn_version_v9.h");
        host.addFile("/usr/lib/x86_64-linux-gnu/libcudnn.so");
        host.addFile("/var/lib/dpkg/info/libcudnn9-dev-cuda-12.list");
        host.addFile("/srv/dnn/include/11.8/cudnn_version.h", cudnnHeader("9.0.0"));
        host.addFile("/srv/dnn/lib/11.8/libcudnn.so");
        host.variables["CUDNN_ROOT"] = "/srv/dnn/include";
        const QString packages = "/home/user/.local/lib/python3.11/site-packages";
        host.addFile(packages + "/nvidia/cudnn/include/cudnn_version.h", cudnnHeader("9.19.0"));
        host.addFile(packages + "/nvidia/cudnn/lib/libcudnn.so.9");
        host.addFile(packages + "/nvidia_cudnn_cu13-9.19.0.dist-info/RECORD");
        host.addFile("/opt/TensorRT-10.11/include/NvInferVersion.h",
                     "#define TRT_MAJOR_ENTERPRISE 10\n#define TRT_MINOR_ENTERPRISE 11\n"
                     "#define NV_TENSORRT_MAJOR TRT_MAJOR_ENTERPRISE //!< major\n#define NV_TENSORRT_MINOR "
                     "TRT_MINOR_ENTERPRISE\n");
        host.addFile("/opt/TensorRT-10.11/lib/libnvinfer.so");

        const Machine machine = scanMachine(host);
        QStringList found;
        for (const GpuLibrary &library : machine.cudnns + machine.tensorRts)
            found << QString("%1 %2 %3")
                         .arg(library.version.toString(), QString::number(library.cudaMajor),
                              library.linkLibrary);
        QCOMPARE(found, QStringList({"9.0.0 11 /srv/dnn/lib/11.8/libcudnn.so",
                                     "9.10.2 12 /usr/lib/x86_64-linux-gnu/libcudnn.so", "9.19.0 13 ",
                                     "10.11 0 /opt/TensorRT-10.11/lib/libnvinfer.so"}));
        QCOMPARE(rowsOf(machine, "cudnn").last().health, Health::Warning);
        QCOMPARE(causesOf(machine, "cudnn"), QStringList());
    }

    void compilersKeepANameThatWorksAndSkipCaches()
    {
        FakeHost host = linuxWorkstation();
        host.addProgram(
            "/usr/lib/llvm-14/bin/clang",
            printing("#define __GNUC__ 4\n#define __clang_major__ 14\n#define __clang_minor__ 0\n"));
        for (const QString name : {"clang", "clang++", "clang++-14"})
            host.addLink("/usr/bin/" + name, "/usr/lib/llvm-14/bin/clang");
        host.addLink("/usr/bin/g++-12", "/usr/bin/g++");
        installGcc(host, "/usr/bin/g++-9", 9);
        installGcc(host, "/usr/bin/x86_64-w64-mingw32-g++", 12);
        host.addProgram("/usr/bin/ccache", printing("ccache"));
        host.addLink("/usr/local/bin/g++", "/usr/bin/ccache");
        const QString own = dataFolder() + "/toolkits/gcc/bin/x86_64-conda-linux-gnu-";
        installGcc(host, own + "g++", 14);

        const Machine machine = scanMachine(host);
        QCOMPARE(pathsOf(machine.compilers),
                 QStringList({"/usr/bin/clang++", "/usr/bin/g++", "/usr/bin/g++-9", own + "g++"}));
        QCOMPARE(machine.compilers[0].family, CompilerFamily::Clang);
        QCOMPARE(machine.compilers[0].version, "14"_v);
        QCOMPARE(machine.compilers[0].cCompiler, "/usr/bin/clang");
        QCOMPARE(machine.compilers[3].cCompiler, own + "gcc");
    }

    void aBadToolIsOneBadRow()
    {
        const QList<std::pair<ProcessResult, Fault>> cases{
            {{.ending = Ending::TimedOut}, Fault::Hung},
            {{.ending = Ending::Crashed}, Fault::Crashed},
            {{.error = "Exec format error"}, Fault::CannotStart},
            {printing("\x1b[31m\xff\xfe pi is 3.14\n"), Fault::Nonsense},
            {printing("cmake version 3.25.1", 1), Fault::Nonsense}};
        for (const auto &[result, fault] : cases) {
            FakeHost host = linuxWorkstation();
            host.addProgram("/usr/local/bin/cmake", result);
            Machine machine = scanMachine(host);
            QCOMPARE(machine.cmakes.size(), 2);
            QCOMPARE(machine.cmakes[0].fault, fault);
            QVERIFY(!machine.cmakes[0].faultDetail.contains('\x1b'));
            QCOMPARE(rowsOf(machine, "cmake")[0].health, Health::Error);
            QCOMPARE(findingsOf(machine, "cmake").value(0).facts["path"], "/usr/local/bin/cmake");
            QVERIFY(!hasErrors(findingsOf(machine)));
            machine.cmakes.removeLast();
            QVERIFY(hasErrors(findingsOf(machine)));
        }
    }

    void toolsRunAtTheSameTimeAndProgressEndsEmpty()
    {
        // Each answers only once all three have started.
        QSemaphore started;
        const auto meeting = [&](const QByteArray &output) {
            return [&started, output](const QStringList &) {
                started.release(3);
                const bool met = started.tryAcquire(7, 20000);
                started.release(met ? 7 : 0);
                return met ? printing(output) : ProcessResult{.ending = Ending::TimedOut};
            };
        };
        FakeHost host = linuxWorkstation();
        host.addProgram("/usr/bin/ninja", meeting("1.11.1"));
        host.addProgram("/usr/local/bin/ninja", meeting("1.12.0"));
        host.addProgram("/usr/bin/git", meeting("git version 2.39.5"));
        QList<qsizetype> pendingCounts;
        const Machine machine =
            scanMachine(host, {.onProgress = [&](const Machine &, const QStringList &pending) {
                            pendingCounts << pending.size();
                        }});
        QCOMPARE(causesOf(machine, "ninja") + causesOf(machine, "git"), QStringList());
        QVERIFY(pendingCounts.size() > 5);
        QVERIFY(std::is_sorted(pendingCounts.rbegin(), pendingCounts.rend()));
        QCOMPARE(pendingCounts.last(), 0);
    }

    void oldDriverOnWslGetsItsArchitectureFromThePciId()
    {
        FakeHost host = linuxWorkstation();
        installSmi(host, "/usr/lib/wsl/lib/nvidia-smi", "Graphics Device, 470.57.02, 2048, 0x1D1310DE\r\n",
                   "CUDA Version: 11.4");
        installCuda(host, "/opt/cuda", "12.4.131");
        const Machine machine = scanMachine(host);
        QCOMPARE(machine.gpus.value(0).arch, 61);
        QCOMPARE(causesOf(machine, "cuda"), QStringList{"driver-too-old"});
    }

    void driverLibraryAnswersWhenSmiIsAbsent()
    {
        FakeHost host = linuxWorkstation();
        answerChild(host, "cuda", printing("noise\nversion\t12.8\ndevice\t90\t1024\tNVIDIA H100\n"));
        host.addFile("/proc/driver/nvidia/version",
                     "NVRM version: NVIDIA UNIX x86_64 Kernel Module  570.86.15  Thu");
        for (const QString slot : {"0000:01:00.0", "0000:02:00.0"})
            plugInOnLinux(host, slot, "10de", "2330", "nvidia");
        const Machine machine = scanMachine(host);
        QCOMPARE(machine.gpus.size(), 1);
        QCOMPARE(machine.gpus[0].arch, 90);
        QCOMPARE(machine.drivers.value(0).version, "570.86.15"_v);
        QCOMPARE(machine.drivers.value(0).newestCuda, "12.8"_v);
    }

    void cardsAreFoundWithoutAWorkingDriver()
    {
        FakeHost host = linuxWorkstation();
        plugInOnLinux(host, "0000:00:02.0", "8086", "3ea0", "i915");
        plugInOnLinux(host, "0000:01:00.0", "10de", "1d13", "nouveau");
        plugInOnLinux(host, "0000:03:00.0", "1a03", "2000", "ast");
        host.addFile("/usr/share/misc/pci.ids",
                     "#\n10de  NVIDIA\n\t1d13  GP108M [GeForce MX250]\n10df  Other\n\t3ea0  Decoy\n");
        host.addProgram("/usr/bin/nvidia-smi",
                        printing("Failed to initialize NVML: Driver/library version mismatch\n", 18));
        const Machine machine = scanMachine(host);
        QCOMPARE(machine.gpus.size(), 2);
        QCOMPARE(machine.gpus[0].name, "NVIDIA GeForce MX250");
        QCOMPARE(machine.gpus[0].arch, 61);
        QCOMPARE(machine.gpus[1].name, "Intel GPU [8086:3ea0]");
        QCOMPARE(causesOf(machine, "gpu"), QStringList{"driver-missing"});
        QVERIFY(rowsOf(machine, "driver")[0].note.contains("version mismatch"));
    }

    void otherBackEndsAreFound()
    {
        FakeHost host = linuxWorkstation();
        answerChild(host, "opencl",
                    printing("loaded\nversion\tOpenCL 2.1 AMD-APP (3602.0)\ndevice\tgpu\tgfx1030\n"));
        host.addFile("/usr/include/CL/cl.h");
        host.addProgram("/usr/bin/glslc", printing("shaderc 2023.2-1\n"));
        host.addFile("/usr/include/vulkan/vulkan_core.h",
                     "#define VK_HEADER_VERSION 239\n"
                     "#define VK_HEADER_VERSION_COMPLETE VK_MAKE_API_VERSION(0, 1, 3, VK_HEADER_VERSION)\n");
        host.addLink("/opt/rocm", "/opt/rocm-6.2.0");
        host.addFile("/opt/rocm-6.2.0/bin/hipcc");
        host.addFile("/opt/rocm-6.2.0/include/hip/hip_version.h", "#define HIP_VERSION_MAJOR 6\n");
        host.addFile("/opt/rocm-6.2.0/.info/version", "6.2.0-66\n");
        const Machine machine = scanMachine(host);
        QCOMPARE(machine.openCls.value(0).devices, QStringList{"gfx1030"});
        QVERIFY(machine.openCls[0].hasGpuDevice && machine.openCls[0].hasHeaders);
        QCOMPARE(machine.vulkanSdks.value(0).version, "1.3.239"_v);
        QCOMPARE(machine.rocms.size(), 1);
        QCOMPARE(machine.rocms[0].version, "6.2"_v);

        answerChild(host, "opencl", {.ending = Ending::Crashed});
        QCOMPARE(scanMachine(host).openCls.value(0).fault, Fault::Crashed);
    }

    void scarceMemoryAndDiskAreFlagged()
    {
        FakeHost host = linuxWorkstation();
        host.memory.availableMemory = 1 << 30;
        host.diskFree = 1 << 20;
        const Machine machine = scanMachine(host);
        QCOMPARE(causesOf(machine, "memory"), QStringList{"low-memory"});
        QCOMPARE(causesOf(machine, "disk"), QStringList({"disk-full", "disk-full"}));
        QCOMPARE(rowsOf(machine, "disk")[0].health, Health::Error);
    }
};

GPUWIZ_SUITE(LinuxScanTest)
#include "linux_scan_test.moc"
