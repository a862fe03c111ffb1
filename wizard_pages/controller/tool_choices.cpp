#include "controller/tool_choices.h"

#include "core/tr.h"

#include <QDir>

namespace gpuwiz
{
namespace
{

OptionValue candidate(const QString &name, const QString &path)
{
    return {path, name + " — " + QDir::toNativeSeparators(path)};
}

template <class Kind>
ToolChoice installedChoice(ToolChoice choice, const QList<Kind> &installed,
                           const std::optional<Kind> &planned,
                           std::type_identity_t<QString Kind::*> path = &Kind::path)
{
    for (const Kind &tool : installed) {
        if (tool.works())
            choice.candidates << candidate(tool.version.toString(), tool.*path);
    }
    if (planned)
        choice.planned = planned->version.toString();
    return choice;
}

ToolChoice compilerChoice(const Machine &machine, const Toolchain &toolchain)
{
    ToolChoice choice{"compiler", Tr::tr("Compiler"), &Choices::compiler};
    for (const HostCompiler &host : hostCompilers(machine))
        choice.candidates << candidate(host.name(), host.studio ? host.toolset.path : host.compiler.path);
    if (toolchain.host)
        choice.planned = toolchain.host->name();
    return choice;
}

ToolChoice pythonChoice(const Machine &machine, const Toolchain &toolchain)
{
    ToolChoice choice =
        installedChoice({"python", "Python", &Choices::python}, machine.pythons, toolchain.python);
    // Several often have the same version.
    if (toolchain.python)
        choice.planned = candidate(choice.planned, toolchain.python->path).title;
    return choice;
}

ToolChoice generatorChoice(const Machine &machine, const Toolchain &toolchain)
{
    const QString native = machine.os == Os::Windows ? "Visual Studio" : "Unix Makefiles";
    return {"generator",
            Tr::tr("Generator"),
            &Choices::generator,
            toolchain.generator,
            {{"Ninja", "Ninja"}, {native, native}}};
}

} // namespace

QList<ToolChoice> toolChoices(const Machine &machine, const Toolchain &toolchain)
{
    return {pythonChoice(machine, toolchain),
            installedChoice({"cuda", "CUDA", &Choices::cudaDir}, machine.cudaToolkits, toolchain.cuda),
            compilerChoice(machine, toolchain),
            installedChoice({"cudnn", "cuDNN", &Choices::cudnnDir}, machine.cudnns, toolchain.cudnn,
                            &GpuLibrary::includeDir),
            installedChoice({"cmake", "CMake", &Choices::cmake}, machine.cmakes, toolchain.cmake),
            generatorChoice(machine, toolchain)};
}

QString titleOf(Backend backend)
{
    return QStringList{"CUDA", "OpenCL", "Vulkan", "HIP", Tr::tr("CPU only")}.at(int(backend));
}

} // namespace gpuwiz
