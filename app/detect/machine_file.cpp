#include "detect/machine_file.h"

#include "core/json_fields.h"
#include "core/tr.h"

namespace gpuwiz
{

QStringList namesOf(Fault /*tag*/)
{
    return {"none", "hung", "crashed", "cannot-start", "nonsense", "incomplete", "foreign"};
}

QStringList namesOf(GpuVendor /*tag*/)
{
    return {"nvidia", "amd", "intel", "other"};
}

QStringList namesOf(CompilerFamily /*tag*/)
{
    return {"gcc", "clang", "msvc"};
}

template <class Io>
void describe(Io &io, Tool &tool)
{
    io.required("path", tool.path);
    io("version", tool.version);
    io("fault", tool.fault);
    io("fault_detail", tool.faultDetail);
}

template <class Io>
void describe(Io &io, Gpu &gpu)
{
    io("name", gpu.name);
    io("vendor", gpu.vendor);
    io("pci_id", gpu.pciId);
    io("arch", gpu.arch);
    io("memory", gpu.memory);
    io("has_driver", gpu.hasDriver);
}

template <class Io>
void describe(Io &io, Driver &driver)
{
    describe(io, static_cast<Tool &>(driver));
    io("newest_cuda", driver.newestCuda);
}

template <class Io>
void describe(Io &io, CudaToolkit &toolkit)
{
    describe(io, static_cast<Tool &>(toolkit));
    io("nvcc", toolkit.nvcc);
    io("include_dir", toolkit.includeDir);
    io("library_dir", toolkit.libraryDir);
    io("runtime_dirs", toolkit.runtimeDirs);
    io("libraries", toolkit.libraries);
    io("architectures", toolkit.architectures);
    io("newest_gcc", toolkit.newestGcc);
    io("newest_clang", toolkit.newestClang);
    io("oldest_msc", toolkit.oldestMsc);
    io("newest_msc", toolkit.newestMsc);
    io("handles_glibc_sinpi", toolkit.handlesGlibcSinpi);
    io("handles_glibc_rsqrt", toolkit.handlesGlibcRsqrt);
    io("integration_files", toolkit.integrationFiles);
    io.ifSet("private", toolkit.isPrivate);
}

template <class Io>
void describe(Io &io, GpuLibrary &library)
{
    describe(io, static_cast<Tool &>(library));
    io("include_dir", library.includeDir);
    io("link_library", library.linkLibrary);
    io("runtime_dir", library.runtimeDir);
    io("cuda_major", library.cudaMajor);
}

template <class Io>
void describe(Io &io, Compiler &compiler)
{
    describe(io, static_cast<Tool &>(compiler));
    io("family", compiler.family);
    io("c_compiler", compiler.cCompiler);
    io("libstdcxx", compiler.libstdcxx);
    io("glibc", compiler.glibc);
}

template <class Io>
void describe(Io &io, MsvcToolset &toolset)
{
    describe(io, static_cast<Tool &>(toolset));
    io("is_default", toolset.isDefault);
    io("oldest_cuda", toolset.oldestCuda);
    io("languages", toolset.languages);
}

template <class Io>
void describe(Io &io, VisualStudio &studio)
{
    describe(io, static_cast<Tool &>(studio));
    io("name", studio.name);
    io("is_complete", studio.isComplete);
    io("awaits_restart", studio.awaitsRestart);
    io("is_preview", studio.isPreview);
    io("toolsets", studio.toolsets);
    io("vcvarsall", studio.vcvarsall);
    io("msbuild", studio.msbuild);
    io("customizations_dir", studio.customizationsDir);
    io("integrated_cuda", studio.integratedCuda);
}

template <class Io>
void describe(Io &io, CMake &cmake)
{
    describe(io, static_cast<Tool &>(cmake));
    io("generators", cmake.generators);
}

template <class Io>
void describe(Io &io, Torch &torch)
{
    io("version", torch.version);
    io("cuda", torch.cuda);
    io("code", torch.code);
    io.ifSet("standard", torch.standard);
}

template <class Io>
void describe(Io &io, Python &python)
{
    describe(io, static_cast<Tool &>(python));
    io("is_64_bit", python.is64Bit);
    io("can_make_venv", python.canMakeVenv);
    io("has_headers", python.hasHeaders);
    io.ifSet("kind", python.kind);
    io.ifSet("externally_managed", python.isExternallyManaged);
    io.ifSet("include_dir", python.includeDir);
    io.ifSet("package_folders", python.packageFolders);
    io.ifSet("torch", python.torch);
    io.ifSet("modules", python.modules);
}

template <class Io>
void describe(Io &io, OpenCl &openCl)
{
    describe(io, static_cast<Tool &>(openCl));
    io("devices", openCl.devices);
    io("has_gpu_device", openCl.hasGpuDevice);
    io.ifSet("starts_without_gpu", openCl.startsWithoutGpu);
    io.ifSet("only_versioned", openCl.isOnlyVersioned);
    io("has_headers", openCl.hasHeaders);
}

template <class Io>
void describe(Io &io, Machine &machine)
{
    io.required("os", machine.os);
    io("os_name", machine.osName);
    io("cores", machine.cores);
    io("total_memory", machine.totalMemory);
    io("available_memory", machine.availableMemory);
    io("home_dir", machine.homeDir);
    io("data_dir", machine.dataDir);
    io("build_root", machine.buildRoot);
    io("temp_dir", machine.tempDir);
    io("build_root_free", machine.buildRootFree);
    io("temp_free", machine.tempFree);
    io("long_paths", machine.longPaths);
    io("environment", machine.environment);
    io("gpus", machine.gpus);
    io("drivers", machine.drivers);
    io("cuda_toolkits", machine.cudaToolkits);
    io("cudnns", machine.cudnns);
    io("tensorrts", machine.tensorRts);
    io("opencls", machine.openCls);
    io("vulkan_sdks", machine.vulkanSdks);
    io("rocms", machine.rocms);
    io("compilers", machine.compilers);
    io("visual_studios", machine.visualStudios);
    io("windows_sdks", machine.windowsSdks);
    io("cmakes", machine.cmakes);
    io("ninjas", machine.ninjas);
    io("makes", machine.makes);
    io("gits", machine.gits);
    io("pythons", machine.pythons);
    io("helpers", machine.helpers);
    io.check("cores", machine.cores < 1 ? Tr::tr("expected at least 1") : QString());
}

constexpr int machineFormat = 1;

QJsonObject machineToJson(const Machine &machine)
{
    QJsonObject object = toJson(machine).toObject();
    object.insert("format", machineFormat);
    return object;
}

Result<Machine> loadMachineFile(const QString &path)
{
    const Result<QJsonValue> json = readJsonFile(path);
    if (!json)
        return json.failure();
    const QString shown = QDir::toNativeSeparators(path);
    const QJsonObject report = json->toObject();
    const QJsonObject object = report.contains("machine") ? report["machine"].toObject() : report;
    const int format = object["format"].toInt();
    if (format < 1 || !object.contains("os"))
        return Failure{
            Tr::tr("%1 does not describe a machine. Save one with: gpuwiz-cli doctor --json").arg(shown)};
    if (format > machineFormat)
        return Failure{
            Tr::tr("%1 was saved by a newer GPU Build Wizard. Update this one to open it.").arg(shown)};
    Result<Machine> machine = fromJson<Machine>(object, UnknownKeys::Ignore);
    if (!machine)
        return Failure{shown + ": " + machine.error()};
    return machine;
}

} // namespace gpuwiz
