#include "detect/made_up_parts.h"

namespace gpuwiz::test
{
namespace
{

struct CudaRelease {
    QByteArray codes; // empty: from before --list-gpu-code
    int newestGcc = 0;
    int firstRefusedMsc = 0;
};

QByteArray hostConfig(const CudaRelease &release)
{
    return QString("#if __GNUC__ > %1\n#error -- unsupported GNU version!\n#endif\n"
                   "#if _MSC_VER < 1910 || _MSC_VER >= %2\n#error -- unsupported Microsoft Visual Studio "
                   "version!\n#endif\n")
        .arg(release.newestGcc)
        .arg(release.firstRefusedMsc)
        .toUtf8();
}

} // namespace

void installCuda(FakeHost &host, const QString &root, const QString &version, const QString &filesBelow)
{
    static const QMap<QString, CudaRelease> releases{
        {"10.2.89", {"", 8, 1930}},
        {"11.8.89", {"sm_35\nsm_61\nsm_86\nsm_90\n", 11, 1940}},
        {"12.3.107", {"sm_50\nsm_61\nsm_86\nsm_90\n", 12, 1940}},
        {"12.4.131", {"sm_50\nsm_61\nsm_86\nsm_90\n", 13, 1950}},
        {"13.0.88", {"sm_75\nsm_86\nsm_90\nsm_120\n", 15, 1950}}};
    const CudaRelease release = releases[version];
    const bool onWindows = host.os() == Os::Windows;
    const QString shortVersion = version.section('.', 0, 1);
    host.addProgram(root + (onWindows ? "/bin/nvcc.exe" : "/bin/nvcc"), [=](const QStringList &arguments) {
        if (arguments == QStringList{"--version"})
            return printing(
                QString("Cuda compilation tools, release %1, V%2\r\n").arg(shortVersion, version).toUtf8());
        return release.codes.isEmpty() ? printing("nvcc fatal   : Unknown option", 1)
                                       : printing(release.codes);
    });
    const QString files = root + filesBelow;
    host.addFile(files + "/include/cuda_runtime.h");
    host.addFile(files + "/include/crt/host_config.h", hostConfig(release));
    host.addFile(files + (onWindows ? "/lib/x64/cudart.lib" : "/lib/libcudart.so"));
    if (onWindows)
        host.addFile(root + "/extras/visual_studio_integration/MSBuildExtensions/CUDA " + shortVersion +
                     ".props");
}

QString installWindowsCuda(FakeHost &host, const QString &version)
{
    QString root = "C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v" + version.section('.', 0, 1);
    installCuda(host, root, version);
    host.prependToPath(root + "/bin");
    host.variables["CUDA_PATH"] = QString(root).replace('/', '\\');
    return root;
}

QByteArray cudnnHeader(const QString &version)
{
    const QStringList parts = version.split('.');
    return QString("#define CUDNN_MAJOR %1\r\n#define CUDNN_MINOR %2\r\n#define CUDNN_PATCHLEVEL %3\r\n")
        .arg(parts[0], parts[1], parts[2])
        .toUtf8();
}

void installSmi(FakeHost &host, const QString &path, const QByteArray &rows, const QByteArray &banner)
{
    host.addProgram(path, [=](const QStringList &arguments) {
        if (arguments.isEmpty())
            return printing(banner);
        const bool knowsCapability = rows.split('\n').first().count(',') == 4;
        if (arguments.first().contains("compute_cap") && !knowsCapability)
            return printing("Field \"compute_cap\" is not a valid field to query.\n", 2);
        return printing(rows);
    });
}

void installGcc(FakeHost &host, const QString &path, int major)
{
    host.addProgram(
        path,
        printing(QString("#define __GNUC_MINOR__ 2\n#define __GNUC__ %1\n#define __GNUC_PATCHLEVEL__ 0\n"
                         "#define _GLIBCXX_RELEASE %1\n#define __GLIBC_MINOR__ 41\n#define __GLIBC__ 2\n")
                     .arg(major)
                     .toUtf8()));
    host.addProgram(QString(path).replace("g++", "gcc"), printing({}));
}

void installCMake(FakeHost &host, const QString &path, const QByteArray &version)
{
    host.addProgram(path,
                    printing(R"({"generators":[{"name":"Ninja"}],"version":{"string":")" + version + "\"}}"));
}

QByteArray installVisualStudio(FakeHost &host, const QString &root, const QString &version,
                               const QStringList &toolsets)
{
    host.addFile(root + "/MSBuild/Current/Bin/MSBuild.exe");
    for (const QString &toolset : toolsets) {
        const QString folder = root + "/VC/Tools/MSVC/" + toolset;
        host.addFile(folder + "/bin/HostX64/x64/cl.exe");
        host.addFile(folder + "/bin/HostX64/x64/2052/clui.dll");
        if (Version::find(toolset) >= "14.41"_v)
            host.addFile(
                folder + "/include/yvals_core.h",
                R"(_EMIT_STL_ERROR(STL1002, "Unexpected compiler version, expected CUDA 12.4 or newer.");)");
        host.addFile(root + "/VC/Auxiliary/Build/vcvarsall.bat");
        host.addFile(root + "/VC/Auxiliary/Build/Microsoft.VCToolsVersion.default.txt",
                     toolsets.first().toUtf8() + "\r\n");
    }
    return QString(
               R"({"installationPath": "%1", "installationVersion": "%2", "productId": "Microsoft.VisualStudio.Product.BuildTools"})")
        .arg(QString(root).replace('/', R"(\\)"), version)
        .toUtf8();
}

void listInVswhere(FakeHost &host, const QByteArrayList &entries)
{
    host.addProgram("C:/Program Files (x86)/Microsoft Visual Studio/Installer/vswhere.exe",
                    printing('[' + entries.join(',') + ']'));
}

void installWindowsSdk(FakeHost &host, const QString &version)
{
    host.addKey(R"(HKLM\SOFTWARE\Microsoft\Windows Kits\Installed Roots)", {{"KitsRoot10", R"(D:\Kits\10\)"}},
                RegistryView::Bits32);
    host.addFile("D:/Kits/10/Include/" + version + "/um/Windows.h");
}

void plugInOnWindows(FakeHost &host, const QString &ids, const QMap<QString, QString> &values, bool isPresent)
{
    const QString key =
        R"(HKLM\SYSTEM\CurrentControlSet\Enum\PCI\)" + ids + R"(&SUBSYS_00000000&REV_A1\4&1&0&0008)";
    host.addKey(key, values);
    if (isPresent)
        host.addKey(key + "\\Control");
}

void plugInOnLinux(FakeHost &host, const QString &slot, const QByteArray &vendor, const QByteArray &device,
                   const QString &driver)
{
    const QString folder = "/sys/bus/pci/devices/" + slot;
    host.addFile(folder + "/class", "0x030000\n");
    host.addFile(folder + "/vendor", "0x" + vendor + '\n');
    host.addFile(folder + "/device", "0x" + device + '\n');
    if (!driver.isEmpty()) {
        host.addFile("/sys/bus/pci/drivers/" + driver + "/bind");
        host.addLink(folder + "/driver", "/sys/bus/pci/drivers/" + driver);
    }
}

FakeHost linuxWorkstation()
{
    FakeHost host(Os::Linux);
    installGcc(host, "/usr/bin/g++", 12);
    installCMake(host, "/usr/bin/cmake", "3.25.1");
    host.addProgram("/usr/bin/ninja", printing("1.11.1\n"));
    host.addProgram("/usr/bin/git", printing("git version 2.39.5\n"));
    host.addProgram("/usr/bin/python3", printing("python 3.11.2 64-bit venv headers\n"));
    return host;
}

FakeHost windowsWorkstation(const QString &studioVersion, const QStringList &toolsets)
{
    FakeHost host(Os::Windows);
    listInVswhere(host, {installVisualStudio(host, "C:/VS", studioVersion, toolsets)});
    installWindowsSdk(host, "10.0.22621.0");
    installCMake(host, "C:/VS/Common7/IDE/CommonExtensions/Microsoft/CMake/CMake/bin/cmake.exe",
                 "3.29.5-msvc4");
    host.addProgram("C:/VS/Common7/IDE/CommonExtensions/Microsoft/CMake/Ninja/ninja.exe",
                    printing("1.12.1\r\n"));
    host.addProgram("C:/Program Files/Git/cmd/git.exe", printing("git version 2.47.1.windows.1\n"));
    host.addProgram("C:/Program Files/Python312/python.exe",
                    printing("python 3.12.8 64-bit venv headers\r\n"));
    host.addKey(R"(HKLM\SYSTEM\CurrentControlSet\Control\FileSystem)", {{"LongPathsEnabled", "1"}});
    return host;
}

QList<ToolRow> rowsOf(const Machine &machine, const QString &kind)
{
    QList<ToolRow> rows = judgeMachine(machine);
    rows.removeIf([&](const ToolRow &row) { return !kind.isEmpty() && row.kind != kind; });
    return rows;
}

QList<Finding> findingsOf(const Machine &machine, const QString &kind)
{
    QList<Finding> findings;
    for (const ToolRow &row : rowsOf(machine, kind))
        findings << row.findings;
    return findings;
}

QStringList causesOf(const Machine &machine, const QString &kind)
{
    QStringList causes;
    for (const Finding &finding : findingsOf(machine, kind))
        causes << finding.cause;
    return causes;
}

} // namespace gpuwiz::test
