#include "windows/made_up_windows.h"

#include "host/process.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace gpuwiz::test
{
namespace
{

const QString studios = "C:/Program Files (x86)/Microsoft Visual Studio";
const QString studio = studios + "/2019/BuildTools";
const QString targets = studio + "/MSBuild/Microsoft/VC/v160";
const QString msbuild = studio + "/MSBuild/Current/Bin/MSBuild.exe";
const QString toolset = studio + "/VC/Tools/MSVC/14.29.30133";
const QString kits = "C:/Program Files (x86)/Windows Kits";
const QString nvidia = "C:/Program Files/NVIDIA GPU Computing Toolkit";
const QString kitsKey = R"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Windows Kits\Installed Roots)";

QByteArray native(const QString &path)
{
    return QDir::toNativeSeparators(path).toUtf8();
}

void putStandIn(const QString &path, const QMap<QString, QByteArray> &notes = {})
{
    putFile(path, fileBytes(programPath("gpuwiz-stand-in")));
    for (const auto &[name, text] : notes.asKeyValueRange())
        putFile(path + '.' + name + ".txt", text);
}

void installVisualStudio()
{
    const QJsonObject instance{{"installationPath", QDir::toNativeSeparators(studio)},
                               {"installationVersion", "16.11.33027.164"},
                               {"productId", "Microsoft.VisualStudio.Product.BuildTools"},
                               {"isComplete", true}};
    putStandIn(studios + "/Installer/vswhere.exe", {{"-all", QJsonDocument(QJsonArray{instance}).toJson()}});

    const QString tools = toolset + "/bin/Hostx64/x64";
    putStandIn(tools + "/cl.exe");
    putFile(tools + "/1033/clui.dll", {});
    putFile(toolset + "/include/yvals_core.h", "#error STL1002: expected CUDA 10.1 Update 2 or newer.\r\n");
    putStandIn(msbuild, {{"targets", native(targets)}, {"compiler", native(tools + "/cl.exe")}});
    QDir().mkpath(MadeUpWindows::customizations());

    const QString scripts = studio + "/VC/Auxiliary/Build";
    putFile(scripts + "/Microsoft.VCToolsVersion.default.txt", "14.29.30133\r\n");
    const QByteArrayList vcvarsall{"@echo off",
                                   "set VSCMD_ARG_TGT_ARCH=%1",
                                   "set VCToolsVersion=14.29.30133",
                                   "set \"INCLUDE=" + native(toolset + "/include") + '"',
                                   "set \"PATH=" + native(tools) + ";%PATH%\"",
                                   ""};
    putFile(scripts + "/vcvarsall.bat", vcvarsall.join("\r\n"));
}

void installSdk()
{
    putFile(kits + "/10/Include/10.0.19041.0/um/windows.h", {});
    QSettings(kitsKey, QSettings::Registry32Format)
        .setValue("KitsRoot10", QDir::toNativeSeparators(kits + "/10/"));
}

void installCuda()
{
    const QString root = MadeUpWindows::toolkit();
    putStandIn(root + "/bin/nvcc.exe",
               {{"--version", "Cuda compilation tools, release 11.8, V11.8.89\n"},
                {"--list-gpu-code", "sm_37\nsm_52\nsm_61\nsm_75\nsm_86\nsm_89\nsm_90\n"}});
    putFile(root + "/include/cuda.h", "#define CUDA_VERSION 11080\n");
    putFile(root + "/include/cuda_runtime.h", {});
    putFile(root + "/include/crt/host_config.h", "#if _MSC_VER < 1910 || _MSC_VER >= 1940\n#error -- "
                                                 "unsupported Microsoft Visual Studio version!\n#endif\n");
    putFile(root + "/lib/x64/cudart.lib", {});
    for (const char *name :
         {"CUDA 11.8.props", "CUDA 11.8.targets", "CUDA 11.8.xml", "Nvda.Build.CudaTasks.v11.8.dll"})
        putFile(root + "/extras/visual_studio_integration/MSBuildExtensions/" + name, name);
}

const QStringList systemStandIns{"curl", "tar", "winget"};

QString inSystemFolder(const QString &name)
{
    return "C:/windows/system32/" + name + ".exe";
}

// The entry for a manifest.
QJsonObject zipComponent(const QString &from, const QStringList &parts, const QString &redist,
                         const QString &name)
{
    const QString top = name + "-archive";
    QDir().mkpath(redist + '/' + top);
    for (const QString &part : parts)
        QDir().rename(from + '/' + part, redist + '/' + top + '/' + part);
    runProcess({qEnvironmentVariable("GPUWIZ_TEST_CMAKE_EXE"),
                {"-E", "tar", "cf", top + ".zip", "--format=zip", top},
                {},
                redist});
    const QByteArray zip = fileBytes(redist + '/' + top + ".zip");
    return {{"relative_path", top + ".zip"},
            {"size", QString::number(zip.size())},
            {"sha256", QString(QCryptographicHash::hash(zip, QCryptographicHash::Sha256).toHex())}};
}

} // namespace

bool MadeUpWindows::isPossible()
{
    return qEnvironmentVariableIsSet("WINEPREFIX") &&
           QFile::exists(qEnvironmentVariable("GPUWIZ_TEST_CMAKE_EXE")) && !QFile::exists(studios) &&
           !QFile::exists(nvidia) && !QFile::exists(kits);
}

MadeUpWindows::MadeUpWindows() : m_path(qEnvironmentVariable("PATH"))
{
    installVisualStudio();
    installSdk();
    installCuda();
    for (const QString &name : systemStandIns)
        putStandIn(inSystemFolder(name), {{"cmake", native(qEnvironmentVariable("GPUWIZ_TEST_CMAKE_EXE"))}});
    const QString cmake = QFileInfo(qEnvironmentVariable("GPUWIZ_TEST_CMAKE_EXE")).path();
    qputenv("PATH", native(cmake) + ';' + native(toolkit() + "/bin") + ';' + m_path.toLocal8Bit());
    qputenv("CUDA_PATH", native(toolkit()));
    qputenv("CUDA_PATH_V11_8", native(toolkit()));
}

MadeUpWindows::~MadeUpWindows()
{
    for (const QString &folder : {studios, kits, nvidia})
        QDir(folder).removeRecursively();
    for (const QString &name : systemStandIns)
        QFile::remove(inSystemFolder(name));
    QSettings(kitsKey, QSettings::Registry32Format).remove("KitsRoot10");
    qputenv("PATH", m_path.toLocal8Bit());
    qunsetenv("CUDA_PATH");
    qunsetenv("CUDA_PATH_V11_8");
}

QString MadeUpWindows::moveCudaToMirror(const QString &folder)
{
    const QString platform = "windows-x86_64";
    const QString redist = folder + "/cuda/redist";
    const auto component = [&](const QString &from, const QStringList &parts, const QString &name) {
        return std::pair(name, QJsonValue(QJsonObject{{platform, zipComponent(from, parts, redist, name)}}));
    };
    const QJsonObject cuda{
        component(toolkit(), {"bin"}, "cuda_nvcc"), component(toolkit(), {"include", "lib"}, "cuda_cudart"),
        component(toolkit() + "/extras", {"visual_studio_integration"}, "visual_studio_integration")};
    putFile(redist + "/redistrib_11.8.0.json", QJsonDocument(cuda).toJson());
    QDir(nvidia).removeRecursively();
    return "file:///" + folder;
}

void MadeUpWindows::addNinja()
{
    putStandIn(studio + "/Common7/IDE/CommonExtensions/Microsoft/CMake/Ninja/ninja.exe",
               {{"--version", "1.11.0\n"}});
}

QString MadeUpWindows::toolkit()
{
    return nvidia + "/CUDA/v11.8";
}

QString MadeUpWindows::customizations()
{
    return targets + "/BuildCustomizations";
}

QStringList MadeUpWindows::integrationFiles()
{
    return QDir(customizations()).entryList(QDir::Files);
}

bool MadeUpWindows::importedFrom(const QString &folder)
{
    return fileBytes(msbuild + ".imported.txt").startsWith(native(folder));
}

} // namespace gpuwiz::test
