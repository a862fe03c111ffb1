#pragma once

#include "core/architecture.h"
#include "detect/machine.h"
#include "project/recipe.h"

namespace gpuwiz
{

// GCC, Clang, or one toolset of one Visual Studio.
struct HostCompiler {
    Compiler compiler;
    std::optional<VisualStudio> studio;
    MsvcToolset toolset;

    // "GCC 12.2.0", "MSVC 14.38.33130 (Visual Studio Community 2022)"
    QString name() const;
};

// Every working compiler that can host a build on this machine, the preferred first.
QList<HostCompiler> hostCompilers(const Machine &machine);
QList<HostCompiler> hostCompilersOf(const VisualStudio &studio);

// The tools that one build uses. What it does not need, or the machine lacks, is absent.
struct Toolchain {
    Backend backend = Backend::Cpu;
    QList<Architecture> architectures;
    std::optional<CudaToolkit> cuda;
    std::optional<HostCompiler> host;
    std::optional<GpuLibrary> cudnn;
    std::optional<GpuLibrary> tensorRt;
    std::optional<CMake> cmake;
    std::optional<Python> python;
    std::optional<Tool> windowsSdk;
    QString generator;
    QString buildTool; // ninja, make or MSBuild
    QString git;

    // From NVCC_APPEND_FLAGS.
    bool nvccReadsFlags() const { return !cuda || cuda->version >= "11.5"_v; }
    bool usesMsBuild() const { return generator.startsWith("Visual Studio"); }
    bool usesNinja() const { return generator == "Ninja"; }
    bool usesMake() const { return generator == "Unix Makefiles"; }
};

} // namespace gpuwiz
