#include "core/causes.h"
#include "detect/made_up_parts.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class WindowsScanTest : public QObject
{
    Q_OBJECT

private slots:
    void caseBareMachine()
    {
        FakeHost host(Os::Windows);
        host.diskFree = qint64(3) << 30;
        plugInOnWindows(host, "VEN_10DE&DEV_2882",
                        {{"CompatibleIDs", R"(PCI\CC_030000)"}, {"Service", "BasicDisplay"}});
        plugInOnWindows(host, "VEN_10DE&DEV_22BE",
                        {{"CompatibleIDs", R"(PCI\CC_040300)"}, {"Service", "HDAudBus"}});
        plugInOnWindows(host, "VEN_10DE&DEV_1B80", {{"CompatibleIDs", R"(PCI\CC_030000)"}}, false);
        const QString aliases = "C:/Users/用户 1/AppData/Local/Microsoft/WindowsApps";
        host.prependToPath(aliases);
        host.addProgram(aliases + "/winget.exe", printing({}));
        bool openedStore = false;
        host.addProgram(aliases + "/python.exe", [&](const QStringList &) {
            openedStore = true;
            return printing({}, 9009);
        });

        const Machine machine = scanMachine(host);
        QVERIFY(!openedStore);
        QCOMPARE(machine.gpus.size(), 1);
        QCOMPARE(machine.gpus[0].arch, 89);
        QCOMPARE(machine.helpers, Variables({{"winget", aliases + "/winget.exe"}}));
        QCOMPARE(machine.buildRoot, "C:/gpuwiz");
        QCOMPARE(causesOf(machine),
                 QStringList({"driver-missing", "cuda-not-found", "visual-studio-not-found",
                              "windows-sdk-missing", "build-tool-not-found", "build-tool-not-found",
                              "build-tool-not-found", "python-not-found", "disk-full", "long-paths-off"}));
        QVERIFY(rowsOf(machine, "gcc").isEmpty());
    }

    void caseNoCudaToolset()
    {
        FakeHost host = windowsWorkstation("16.11.33027.164", {"14.29.30133"});
        const QString cuda = installWindowsCuda(host, "11.8.89");
        const Machine machine = scanMachine(host);
        QCOMPARE(causesOf(machine, "cuda"), QStringList{"cuda-toolset-missing"});
        QCOMPARE(findingsOf(machine, "cuda")[0].facts,
                 Variables({{"cuda", cuda}, {"visual_studio", "C:/VS"}}));
        QCOMPARE(machine.visualStudios[0].name, "Visual Studio Build Tools 2019");
        QCOMPARE(machine.cudaToolkits[0].integrationFiles.size(), 1);
        QVERIFY(!hasErrors(findingsOf(machine)));

        host.addFile("C:/VS/MSBuild/Microsoft/VC/v160/BuildCustomizations/CUDA 11.8.props");
        QCOMPARE(rowsOf(scanMachine(host), "cuda")[0].health, Health::Ok);
    }

    void caseToolsetTooNew()
    {
        FakeHost host = windowsWorkstation("18.0.11205.157", {"14.50.35717"});
        installWindowsCuda(host, "10.2.89");
        QCOMPARE(causesOf(scanMachine(host), "cuda"), QStringList{"host-compiler-unsupported"});
    }

    void caseCompilerId()
    {
        FakeHost host = windowsWorkstation("17.14.36310.24", {"14.44.35207"});
        installWindowsCuda(host, "11.8.89");
        QCOMPARE(causesOf(scanMachine(host), "cuda"), QStringList{"host-compiler-unsupported"});

        installVisualStudio(host, "C:/VS", "17.14.36310.24", {"14.44.35207", "14.38.33130"});
        const Machine machine = scanMachine(host);
        QCOMPARE(causesOf(machine, "cuda"), QStringList{"cuda-toolset-missing"});
        const QList<MsvcToolset> toolsets = machine.visualStudios[0].toolsets;
        QCOMPARE(toolsets.size(), 2);
        QVERIFY(toolsets[0].isDefault && !toolsets[1].isDefault);
        QCOMPARE(toolsets[0].oldestCuda, "12.4"_v);
        QCOMPARE(toolsets[0].languages, QList<int>{2052});
    }

    void caseOldGpu()
    {
        FakeHost host = windowsWorkstation("17.14.36310.24", {"14.44.35207"});
        installSmi(host, "C:/Program Files/NVIDIA Corporation/NVSMI/nvidia-smi.exe",
                   "NVIDIA GeForce MX250, 581.29, 2048, 0x1D1310DE, 6.1\r\n", "CUDA Version: 13.0");
        QCOMPARE(causesOf(scanMachine(host), "cuda"), QStringList{"cuda-not-found"});
        installWindowsCuda(host, "13.0.88");
        QCOMPARE(causesOf(scanMachine(host), "gpu"), QStringList{"cuda-arch-unsupported"});
        QCOMPARE(findingsOf(scanMachine(host), "gpu")[0].facts["arch"], "61");
        installWindowsCuda(host, "12.4.131");
        QCOMPARE(causesOf(scanMachine(host), "gpu"), QStringList());
    }

    void caseCudnn9()
    {
        FakeHost host = windowsWorkstation("17.8.34330.188", {"14.38.33130"});
        installWindowsCuda(host, "12.3.107");
        const QString root = "C:/Program Files/NVIDIA/CUDNN/v9.0";
        const auto installVariant = [&](const QString &cuda, const QString &runtime) {
            host.addFile(root + "/include/" + cuda + "/cudnn_version.h", cudnnHeader("9.0.0"));
            host.addFile(root + "/lib/" + cuda + "/x64/cudnn.lib");
            host.addFile(root + runtime + "/cudnn64_9.dll");
        };
        installVariant("11.8", "/bin/11.8/x64");
        QCOMPARE(causesOf(scanMachine(host), "cudnn"), QStringList{"cudnn-version-mismatch"});

        installVariant("12.3", "/bin/12.3");
        host.prependToPath(root + "/bin/12.3");
        const Machine machine = scanMachine(host);
        QCOMPARE(causesOf(machine, "cudnn"), QStringList());
        QCOMPARE(pathsOf(machine.cudnns), QStringList({root, root}));
        QCOMPARE(machine.cudnns[0].cudaMajor, 12);
        QCOMPARE(machine.cudnns[0].includeDir, root + "/include/12.3");
        QCOMPARE(machine.cudnns[0].linkLibrary, root + "/lib/12.3/x64/cudnn.lib");
        QCOMPARE(machine.cudnns[0].runtimeDir, root + "/bin/12.3");
        QCOMPARE(machine.cudnns[1].runtimeDir, root + "/bin/11.8/x64");
    }

    void caseAnyCast()
    {
        FakeHost host = windowsWorkstation("17.8.34330.188", {"14.38.33130"});
        plugInOnWindows(host, "VEN_1002&DEV_73BF",
                        {{"ClassGUID", "{4D36E968-E325-11CE-BFC1-08002BE10318}"},
                         {"Service", "amdwddmg"},
                         {"DeviceDesc", "@oem7.inf,%amd73bf.1%;AMD Radeon RX 6800"}});
        const Machine machine = scanMachine(host);
        QCOMPARE(machine.gpus.value(0).name, "AMD Radeon RX 6800");
        QCOMPARE(machine.gpus.value(0).vendor, GpuVendor::Amd);
        QCOMPARE(causesOf(machine), QStringList());
    }

    void caseGitBash()
    {
        FakeHost host = windowsWorkstation("17.8.34330.188", {"14.38.33130"});
        host.addProgram("C:/Program Files/Git/mingw64/bin/git.exe", printing("git version 2.47.1.windows.1"));
        host.addFile("C:/msys64/usr/bin/msys-2.0.dll");
        installCMake(host, "C:/msys64/usr/bin/cmake.exe", "3.31.0");
        installCMake(host, "C:/msys64/ucrt64/bin/cmake.exe", "3.31.0");
        host.addProgram("C:/msys64/usr/bin/python.exe", printing("python 3.12.1 64-bit"));
        for (const QString folder :
             {"C:/msys64/usr/bin", "C:/msys64/ucrt64/bin", "C:/Program Files/Git/mingw64/bin"})
            host.prependToPath(folder);
        const Machine machine = scanMachine(host);
        QCOMPARE(pathsOf(machine.gits), QStringList{"C:/Program Files/Git/cmd/git.exe"});
        QCOMPARE(machine.cmakes.size(), 3);
        QVERIFY(machine.cmakes[0].path.startsWith("C:/VS/"));
        QVERIFY(machine.cmakes[1].works());
        QCOMPARE(machine.cmakes[2].fault, Fault::Foreign);
        QCOMPARE(pathsOf(machine.pythons),
                 QStringList({"C:/Program Files/Python312/python.exe", "C:/msys64/usr/bin/python.exe"}));
        QVERIFY(!hasErrors(findingsOf(machine)));
    }

    void studiosSortAsNumbersAndSayWhatIsWrong()
    {
        FakeHost host(Os::Windows);
        const auto with = [](QByteArray entry, const QByteArray &fields) {
            return entry.insert(1, fields + ',');
        };
        listInVswhere(
            host, {with(installVisualStudio(host, "C:/a", "17.9.1.1", {"14.39.1"}), R"("isComplete": false)"),
                   with(installVisualStudio(host, "C:/b", "17.10.1.1", {"14.40.1"}),
                        R"("isComplete": false, "isRebootRequired": true)"),
                   installVisualStudio(host, "C:/c", "15.9.1.1", {}),
                   installVisualStudio(host, "C:/sql", "21.0.1.1", {}).replace("BuildTools", "Ssms"),
                   R"({"installationPath": "C:\\deleted"})", R"({"installationVersion": 17})", "null"});
        const Machine machine = scanMachine(host);
        QCOMPARE(pathsOf(machine.visualStudios), QStringList({"C:/b", "C:/a", "C:/c"}));
        QCOMPARE(machine.visualStudios[2].customizationsDir,
                 "C:/c/Common7/IDE/VC/VCTargets/BuildCustomizations");
        QCOMPARE(causesOf(machine, "visual-studio"),
                 QStringList({"restart-pending", "visual-studio-incomplete", "visual-studio-not-found"}));
        QVERIFY(!hasErrors(findingsOf(machine, "visual-studio")));
    }

    void instanceRecordsStandInForVswhere()
    {
        for (const ProcessResult &answer :
             {printing({}), printing("[{\"broken"), ProcessResult{.ending = Ending::TimedOut}}) {
            FakeHost host = windowsWorkstation("17.8.1.1", {"14.38.33130"});
            host.addProgram("C:/Program Files (x86)/Microsoft Visual Studio/Installer/vswhere.exe", answer);
            const QString records = "C:/ProgramData/Microsoft/VisualStudio/Packages/_Instances/";
            host.addFile(records + "0a/state.json", "{");
            host.addFile(
                records + "1b/state.json",
                "\xEF\xBB\xBF"
                R"({"installationPath":"C:\\VS","installationVersion":"17.8.1.1","channelId":"VisualStudio.17.Preview",)"
                R"("product":{"id":"Microsoft.VisualStudio.Product.Community"}})");
            const Machine machine = scanMachine(host);
            QCOMPARE(machine.visualStudios.size(), 1);
            QCOMPARE(machine.visualStudios[0].name, "Visual Studio Community 2022");
            QVERIFY(machine.visualStudios[0].isPreview);
            QCOMPARE(machine.cmakes.value(0).version, "3.29.5"_v);
        }
    }

    void sdksNeedTheirHeadersAndARecentOne()
    {
        FakeHost host(Os::Windows);
        installWindowsSdk(host, "10.0.9926.0");
        host.addFile("D:/Kits/10/Include/10.0.26100.0/ucrt/stdio.h");
        QCOMPARE(causesOf(scanMachine(host), "windows-sdk"), QStringList{"windows-sdk-missing"});
        installWindowsSdk(host, "10.0.19041.0");
        const Machine machine = scanMachine(host);
        QCOMPARE(machine.windowsSdks.size(), 2);
        QCOMPARE(machine.windowsSdks[0].version, "10.0.19041"_v);
        QCOMPARE(causesOf(machine, "windows-sdk"), QStringList());
    }

    void cudaPathIsCheckedAgainstDiskAndPath()
    {
        FakeHost host(Os::Windows);
        host.variables["CUDA_PATH"] = R"(C:\gone)";
        QCOMPARE(causesOf(scanMachine(host), "cuda"), QStringList({"cuda-not-found", "cuda-path-stale"}));

        const QString older = installWindowsCuda(host, "11.8.89");
        const QString newer = installWindowsCuda(host, "12.4.131");
        host.variables["CUDA_PATH"] = host.variables["CUDA_PATH"].toUpper() + '\\';
        QCOMPARE(causesOf(scanMachine(host), "cuda"), QStringList());
        for (const auto &[value, cause] :
             {std::pair(older, "cuda-path-mismatch"), std::pair(QString("C:/gone"), "cuda-path-stale")}) {
            host.variables["CUDA_PATH"] = value;
            const Finding finding = findingsOf(scanMachine(host), "cuda").value(0);
            QCOMPARE(finding.cause, cause);
            QCOMPARE(finding.facts, Variables({{"current", value}, {"cuda", newer}}));
            QVERIFY(manualStepsFor(finding).join(' ').contains(newer));
        }
    }

    void registryAndCondaLeadToMoreInstallations()
    {
        FakeHost host(Os::Windows);
        installCuda(host, "D:/工具 [new]/cuda", "12.4.131");
        host.addKey(R"(HKLM\SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA\v12.4)",
                    {{"InstallDir", R"(D:\工具 [new]\cuda)"}});
        installCuda(host, "E:/envs/ml/Library", "13.0.88");
        host.addFile("E:/envs/ml/Library/bin/x64/cudart64_13.dll");
        host.addFile("C:/Users/用户 1/.conda/environments.txt", "E:\\envs\\ml\r\n");
        host.addFile("C:/TensorRT-10.4/include/NvInferVersion.h",
                     "#define NV_TENSORRT_MAJOR 10\n#define NV_TENSORRT_MINOR 4\n");
        host.addFile("C:/TensorRT-10.4/lib/nvinfer_10.lib");
        host.addFile("C:/TensorRT-10.4/lib/nvinfer_10.dll");
        host.addProgram("D:/py39/python.exe", printing("python 3.9.13 venv"));
        host.addProgram("D:/py310/python.exe", printing("python 3.10.11 64-bit venv"));
        host.addKey(R"(HKLM\Software\Python\PythonCore\3.9-32\InstallPath)", {{"", R"(D:\py39\)"}},
                    RegistryView::Bits32);
        host.addKey(R"(HKCU\Software\Python\PythonCore\3.10\InstallPath)",
                    {{"ExecutablePath", R"(D:\py310\python.exe)"}});
        host.addKey(R"(HKCU\Software\Python\PythonCore\3.8\InstallPath)", {{"", R"(D:\removed)"}});

        const Machine machine = scanMachine(host);
        QCOMPARE(pathsOf(machine.cudaToolkits), QStringList({"E:/envs/ml/Library", "D:/工具 [new]/cuda"}));
        QCOMPARE(machine.cudaToolkits[0].runtimeDirs.last(), "E:/envs/ml/Library/bin/x64");
        QCOMPARE(machine.tensorRts.value(0).runtimeDir, "C:/TensorRT-10.4/lib");
        QCOMPARE(pathsOf(machine.pythons), QStringList({"D:/py310/python.exe", "D:/py39/python.exe"}));
        QVERIFY(machine.pythons[0].is64Bit && !machine.pythons[1].is64Bit);
    }
};

GPUWIZ_SUITE(WindowsScanTest)
#include "windows_scan_test.moc"
