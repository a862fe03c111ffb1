#include "core/paths.h"
#include "detect/parsers.h"
#include "detect/probes.h"

namespace gpuwiz::detect
{
namespace
{

struct LibraryKind {
    QString locations;
    QStringList versionHeaders;
    QStringList versionMacros;
    QString stem;    // of its library files
    QString package; // what pip calls it
};

// People point at the include, lib or bin folder as often as at the root, and PATH holds the last.
QString rootAbove(const QString &folder)
{
    static const QRegularExpression inner(R"(/(?:include|lib|lib64|bin)(?:/[\d.]+)?(?:/x64)?$)");
    return QString(folder).remove(inner);
}

// From the name of the archive that it came in, or the records of pip, conda or dpkg.
int cudaMajorOfPackage(const Probe &probe, const LibraryKind &kind, const QString &root)
{
    static const QRegularExpression tag(R"((?:[_.]cuda-?|_cu|cuda-version-|-dev-cuda-)(1\d)(?!\d))");
    QStringList names{fileNameOf(root)};
    names << probe.find(root, {"conda-meta/cuda-version-*"});
    if (fileNameOf(root) == "Library")
        names << probe.find(folderOf(root), {"conda-meta/cuda-version-*"});
    if (root.contains("-packages/"))
        names << probe.find(root.section("-packages/", 0, -2) + "-packages",
                            {kind.package + "_cu*.dist-info"});
    if (root == "/usr")
        names << probe.find("/var/lib/dpkg/info", {"lib" + kind.stem + "*-dev-cuda-*.list"});
    for (const QString &name : names) {
        if (const QRegularExpressionMatch match = tag.match(fileNameOf(name)); match.hasMatch())
            return match.captured(1).toInt();
    }
    // Copied into a toolkit, it is there to serve that one.
    return std::max(0, macroNumber(probe.text(root + "/include/cuda.h"), "CUDA_VERSION") / 1000);
}

// The variant is the subfolder named after a CUDA release, which one installation can have several of.
void findBinaries(const Probe &probe, const LibraryKind &kind, const QString &variant, GpuLibrary &library)
{
    QStringList layouts;
    for (const QString top : {"lib", "lib64", "bin"})
        layouts << top + '/' + variant + "/x64" << top + '/' + variant;
    if (variant.isEmpty())
        layouts << "lib/*-linux-gnu"
                << "targets/*/lib"
                << "";
    const QStringList folders = probe.find(library.path, layouts);

    const QString major = library.version.first(1).toString();
    const QStringList linkNames = probe.onWindows()
                                      ? QStringList{kind.stem + ".lib", kind.stem + '_' + major + ".lib"}
                                      : QStringList{"lib" + kind.stem + ".so"};
    const QStringList runtimeNames =
        probe.onWindows() ? QStringList{kind.stem + "64_" + major + ".dll", kind.stem + '_' + major + ".dll",
                                        kind.stem + ".dll"}
                          : QStringList{"lib" + kind.stem + ".so." + major, "lib" + kind.stem + ".so"};
    library.linkLibrary = probe.findFirst(probe.folderWith(folders, linkNames), linkNames);
    library.runtimeDir = probe.folderWith(folders, runtimeNames);
    if (library.linkLibrary.isEmpty())
        markIncomplete(library, linkNames.first());
}

GpuLibrary examineLibrary(const Probe &probe, const LibraryKind &kind, const QString &root,
                          const QString &header)
{
    GpuLibrary library;
    library.path = root;
    library.includeDir = folderOf(header);
    library.version = macroVersion(probe.text(header), kind.versionMacros);
    if (!library.version.isKnown())
        markIncomplete(library, kind.versionHeaders.first());
    const Version variant = Version::orUnknown(fileNameOf(library.includeDir));
    library.cudaMajor = variant.isKnown() ? variant.part(0) : cudaMajorOfPackage(probe, kind, root);
    findBinaries(probe, kind, variant.toString(), library);
    return library;
}

QList<GpuLibrary> findLibraries(const Probe &probe, const LibraryKind &kind)
{
    QStringList roots = findCudaRoots(probe);
    for (const QString &folder : probe.locations(kind.locations))
        roots << rootAbove(folder);

    QList<GpuLibrary> libraries;
    QSet<QString> seen;
    for (const QString &root : probe.distinct(roots)) {
        for (const QString &folder :
             probe.find(root, {"include", "include/1*.*", "include/*-linux-gnu", "targets/*/include"})) {
            const QString header = probe.findFirst(folder, kind.versionHeaders);
            if (header.isEmpty() || seen.contains(probe.host().canonical(header)))
                continue;
            seen << probe.host().canonical(header);
            libraries << examineLibrary(probe, kind, root, header);
        }
    }
    return libraries;
}

Tool examineVulkanSdk(const Probe &probe, const QString &glslc)
{
    Tool sdk{.path = glslc};
    const ProcessResult result = probe.run(glslc, {"--version"});
    recordOutcome(sdk, result, result.output.contains("shaderc") || result.output.contains("SPIR-V"));
    const QString header = probe.text(
        probe.findFirst(folderOf(folderOf(probe.host().canonical(glslc))), {"include/vulkan/vulkan_core.h"}));
    static const QRegularExpression release(R"(VK_HEADER_VERSION_COMPLETE \w+\((?:0, )?(\d+), (\d+),)");
    const QRegularExpressionMatch match = release.match(header);
    sdk.version = Version::find(match.captured(1) + '.' + match.captured(2) + '.' +
                                QString::number(macroNumber(header, "VK_HEADER_VERSION")));
    if (header.isEmpty())
        markIncomplete(sdk, "vulkan/vulkan_core.h");
    return sdk;
}

} // namespace

QList<GpuLibrary> findCudnns(const Probe &probe)
{
    return findLibraries(
        probe, {.locations = "cudnn",
                .versionHeaders = {"cudnn_version.h", "cudnn_version_v9.h", "cudnn_version_v8.h", "cudnn.h"},
                .versionMacros = {"CUDNN_MAJOR", "CUDNN_MINOR", "CUDNN_PATCHLEVEL"},
                .stem = "cudnn",
                .package = "nvidia_cudnn"});
}

QList<GpuLibrary> findTensorRts(const Probe &probe)
{
    return findLibraries(probe, {.locations = "tensorrt",
                                 .versionHeaders = {"NvInferVersion.h"},
                                 .versionMacros = {"NV_TENSORRT_MAJOR", "NV_TENSORRT_MINOR",
                                                   "NV_TENSORRT_PATCH", "NV_TENSORRT_BUILD"},
                                 .stem = "nvinfer",
                                 .package = "tensorrt"});
}

QList<Tool> findVulkanSdks(const Probe &probe)
{
    return probe.examineAll(probe.programs(probe.locations("vulkan"), {"glslc"}), examineVulkanSdk);
}

QList<Tool> findRocms(const Probe &probe)
{
    QStringList roots;
    for (const QString &folder : probe.locations("rocm")) {
        if (const QString root = rootAbove(folder);
            !probe.findFirst(root, {"bin/hipcc", "bin/hipcc.exe", "bin/hipcc.bat", "bin/hipcc.bin.exe"})
                 .isEmpty())
            roots << root;
    }
    QList<Tool> rocms;
    for (const QString &root : probe.distinct(roots)) {
        Tool rocm{.path = root, .version = Version::find(probe.text(root + "/.info/version"))};
        const QString header = probe.text(root + "/include/hip/hip_version.h");
        if (!rocm.version.isKnown())
            rocm.version = macroVersion(header, {"HIP_VERSION_MAJOR", "HIP_VERSION_MINOR"});
        if (header.isEmpty())
            markIncomplete(rocm, "include/hip/hip_version.h");
        rocms << rocm;
    }
    return rocms;
}

} // namespace gpuwiz::detect
