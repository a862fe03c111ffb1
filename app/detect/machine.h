#pragma once

#include "core/version.h"
#include "host/command.h"

#include <algorithm>

// Facts about a machine, with no opinions. Paths are absolute, with forward slashes. Lists hold broken
// installations too, and put what PATH would find first at the front.

namespace gpuwiz
{

// Foreign: an MSYS2 or Cygwin build, which cannot work with Visual Studio.
enum class Fault { None, Hung, Crashed, CannotStart, Nonsense, Incomplete, Foreign };

struct Tool {
    QString path;
    Version version;
    Fault fault = Fault::None;
    QString faultDetail; // the start of what it printed, or the part that is missing

    bool works() const { return fault == Fault::None; }
};

template <class Installed>
bool anyWorks(const QList<Installed> &tools)
{
    return std::ranges::any_of(tools, &Tool::works);
}

// Empty when none works.
inline QString firstWorkingPath(const QList<Tool> &tools)
{
    const auto found = std::ranges::find_if(tools, &Tool::works);
    return found == tools.end() ? QString() : found->path;
}

enum class GpuVendor { Nvidia, Amd, Intel, Other };

struct Gpu {
    QString name;
    GpuVendor vendor = GpuVendor::Nvidia;
    QString pciId; // "10de:1d13"; may be empty
    int arch = 0;  // NVIDIA's compute capability, 86 for 8.6; 0 when unknown
    qint64 memory = 0;
    bool hasDriver = true;
};

// The path is the program or library that answered.
struct Driver : Tool {
    Version newestCuda; // a ceiling, not an installed toolkit
};

// In each folder that the wizard has downloaded. It lists the files.
inline constexpr const char *privateToolMarker = "gpuwiz-files.txt";

// The path is the toolkit's root.
struct CudaToolkit : Tool {
    QString nvcc;
    QString includeDir;
    QString libraryDir;
    QStringList runtimeDirs;
    QStringList
        libraries; // those with a header and a link library: cublas cufft curand cusolver cusparse npp
    QList<int> architectures; // from nvcc; empty when it cannot list them
    int newestGcc = 0;        // this and the next three are from host_config.h; 0 when it does not say
    int newestClang = 0;
    int oldestMsc = 0; // _MSC_VER, inclusive
    int newestMsc = 0;
    bool handlesGlibcSinpi = false; // its headers agree with glibc 2.41 on sinpi and cospi
    bool handlesGlibcRsqrt = false; // and with glibc 2.42 on rsqrt
    QStringList integrationFiles;   // the files of extras/visual_studio_integration/MSBuildExtensions
    bool isPrivate = false;         // the wizard downloaded it, so no Visual Studio knows of it

    bool bringsItsIntegration() const { return isPrivate && !integrationFiles.isEmpty(); }
};

// cuDNN or TensorRT; the path is its root. Fault::Incomplete when it lacks a header or a link library.
struct GpuLibrary : Tool {
    QString includeDir;
    QString linkLibrary;
    QString runtimeDir;
    int cudaMajor = 0; // the CUDA that it was built for; 0 when unknown
};

enum class CompilerFamily { Gcc, Clang, Msvc };

// GCC or Clang; the path is the C++ driver.
struct Compiler : Tool {
    CompilerFamily family = CompilerFamily::Gcc;
    QString cCompiler;
    int libstdcxx = 0; // the GCC release whose standard library it uses; 0 when unknown or another library
    Version glibc;     // of the headers that it compiles against
};

// The path is its x64 cl.exe, the version its folder's name.
struct MsvcToolset : Tool {
    bool isDefault = false;
    Version oldestCuda;   // what yvals_core.h demands (STL1002); unknown when it does not say
    QList<int> languages; // of its messages; empty when unknown

    static constexpr int english = 1033;
    bool lacksEnglish() const { return !languages.isEmpty() && !languages.contains(english); }
};

// No toolsets means no C++ workload. The version is installationVersion.
struct VisualStudio : Tool {
    QString name;
    bool isComplete = true;
    bool awaitsRestart = false;
    bool isPreview = false;
    QList<MsvcToolset> toolsets; // newest first
    QString vcvarsall;
    QString msbuild;
    QString customizationsDir;     // BuildCustomizations, whether or not it exists
    QList<Version> integratedCuda; // each "CUDA 12.4.props" there
};

struct CMake : Tool {
    QStringList generators;
};

// A Python's PyTorch.
struct Torch {
    Version version;
    Version cuda;     // unknown for a build without it
    QStringList code; // such as sm_86 and compute_90; empty when its files do not say
    int standard = 0; // of C++, which its headers insist on
};

enum class PythonKind { Installed, Venv, Conda, Embedded };

inline QStringList namesOf(PythonKind /*tag*/)
{
    return {"installed", "venv", "conda", "embedded"};
}

struct Python : Tool {
    bool is64Bit = true;
    bool canMakeVenv = false;
    bool hasHeaders = false;
    PythonKind kind = PythonKind::Installed;
    bool isExternallyManaged = false; // its packages belong to the system
    QString includeDir;
    QStringList packageFolders;     // in the order that it searches them
    Torch torch;                    // with no version when there is none
    QMap<QString, QString> modules; // those that the wizard knows: "cpu", "gpu" or "unknown"
};

// The path is the loader.
struct OpenCl : Tool {
    QStringList devices;
    bool hasGpuDevice = false;
    bool startsWithoutGpu = false; // its first platform has none
    bool isOnlyVersioned = false;  // there is libOpenCL.so.1, but no libOpenCL.so
    bool hasHeaders = false;
};

struct Machine {
    Os os = Os::Linux;
    QString osName;
    int cores = 1;
    qint64 totalMemory = 0;
    qint64 availableMemory = 0;
    QString homeDir;
    QString dataDir;   // the wizard's own; toolkits that it installs go in its "toolkits" folder
    QString buildRoot; // where builds go unless the user says otherwise; short and plain on Windows
    QString tempDir;
    qint64 buildRootFree = -1;
    qint64 tempFree = -1;
    bool longPaths = true;
    Environment environment; // only PATH and other variables that steer builds; never secrets

    QList<Gpu> gpus;
    QList<Driver> drivers; // NVIDIA's; at most one
    QList<CudaToolkit> cudaToolkits;
    QList<GpuLibrary> cudnns;
    QList<GpuLibrary> tensorRts;
    QList<OpenCl> openCls;
    QList<Tool> vulkanSdks; // the path is glslc
    QList<Tool> rocms;      // the path is the root
    QList<Compiler> compilers;
    QList<VisualStudio> visualStudios;
    QList<Tool> windowsSdks; // newest first; the path is the kit's root
    QList<CMake> cmakes;     // those bundled with Visual Studio too
    QList<Tool> ninjas;
    QList<Tool> makes;
    QList<Tool> gits;
    QList<Python> pythons;
    // Paths by name, of those found: apt-get dnf pacman zypper micromamba mamba conda winget vs-installer
    // ccache sccache reg setx.
    QMap<QString, QString> helpers;

    bool hasGpu(GpuVendor vendor) const
    {
        return std::ranges::find(gpus, vendor, &Gpu::vendor) != gpus.end();
    }
};

} // namespace gpuwiz
