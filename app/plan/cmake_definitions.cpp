#include "plan/cmake_definitions.h"

#include "plan/chooser/compatibility.h"
#include "plan/project_settings.h"

namespace gpuwiz
{
namespace
{

void addExpanded(Variables &target, const Variables &templates, const Variables &variables)
{
    for (const auto &[name, text] : templates.asKeyValueRange()) {
        if (canExpand(text, variables))
            target[name] = expand(text, variables);
    }
}

void addToList(Variables &definitions, const QString &name, const QStringList &entries)
{
    QStringList list = definitions.value(name).split(';') + entries;
    list.removeAll(QString());
    list.removeDuplicates();
    if (!list.isEmpty())
        definitions[name] = list.join(';');
}

QString toolsetArgument(const PlanInput &input, const Needs &needs, const Toolchain &toolchain,
                        const HostCompiler &host)
{
    QStringList parts;
    if (const MsvcRelease *release = compatibility().msvc(host.toolset.version))
        parts << release->toolset;
    if (!host.toolset.isDefault)
        parts << "version=" + host.toolset.version.toString();
    parts << "host=x64";
    // Without cuda=, MSBuild takes the newest integration that it has, whatever CUDA_PATH says.
    if (toolchain.cuda &&
        (input.choices.cudaIntegrationFromToolkit || toolchain.cuda->bringsItsIntegration()))
        parts << "cuda=" + toolchain.cuda->path;
    else if (toolchain.cuda && !needs.callsNvccItself && host.studio &&
             host.studio->integratedCuda.contains(toolchain.cuda->version.first(2)))
        parts << "cuda=" + toolchain.cuda->version.first(2).toString();
    return parts.join(',');
}

} // namespace

BuildSettings settingsFor(const Recipe &recipe, const Variables &variables)
{
    BuildSettings merged{.subdirectory = recipe.source.subdirectory};
    for (const BuildSettings &settings : recipe.settings) {
        if (!holds(settings.when, variables))
            continue;
        addExpanded(merged.definitions, settings.definitions, variables);
        addExpanded(merged.environment, settings.environment, variables);
        merged.targets << settings.targets;
        if (!settings.subdirectory.isEmpty())
            merged.subdirectory = settings.subdirectory;
    }
    return merged;
}

QStringList generatorArguments(const PlanInput &input, const Needs &needs, const Toolchain &toolchain)
{
    QStringList arguments{"-G", toolchain.generator};
    if (!toolchain.usesMsBuild() || !toolchain.host || !toolchain.host->studio)
        return arguments;
    const VisualStudio &studio = *toolchain.host->studio;
    // Naming the version, which CMake takes from 3.23, also reaches an installation that the installer has
    // lost.
    const bool takesVersion =
        toolchain.cmake && toolchain.cmake->version >= "3.23"_v && studio.version.partCount() == 4;
    return arguments << "-A"
                     << "x64"
                     << "-T" << toolsetArgument(input, needs, toolchain, *toolchain.host)
                     << "-DCMAKE_GENERATOR_INSTANCE=" + studio.path +
                            (takesVersion ? ",version=" + studio.version.toString() : "");
}

QString noUnusedWarningArgument(const Toolchain &toolchain)
{
    return toolchain.cmake && toolchain.cmake->version >= "4.4"_v ? "-Wno-unused-cli"
                                                                  : "--no-warn-unused-cli";
}

Variables toolDefinitions(const Plan &plan)
{
    const Toolchain &toolchain = plan.toolchain;
    Variables templates{{"CUDAToolkit_ROOT", "${cuda.root}"}, {"CMAKE_CUDA_ARCHITECTURES", "${arch.list}"}};
    Variables definitions;
    if (toolchain.usesMsBuild()) {
        definitions["CMAKE_CONFIGURATION_TYPES"] = "Release";
        if (toolchain.windowsSdk)
            definitions["CMAKE_SYSTEM_VERSION"] = toolchain.windowsSdk->version.toString();
    } else {
        definitions["CMAKE_BUILD_TYPE"] = "Release";
        templates.insert(
            {{"CMAKE_CXX_COMPILER", "${compiler.path}"}, {"CMAKE_CUDA_COMPILER", "${cuda.nvcc}"}});
        if (toolchain.host && !toolchain.host->compiler.cCompiler.isEmpty())
            definitions["CMAKE_C_COMPILER"] = toolchain.host->compiler.cCompiler;
        // On Windows nvcc finds cl.exe in the MSVC environment.
        if (toolchain.cuda && toolchain.host && !toolchain.host->studio)
            definitions["CMAKE_CUDA_HOST_COMPILER"] = toolchain.host->compiler.path;
        if (!toolchain.buildTool.isEmpty())
            definitions["CMAKE_MAKE_PROGRAM"] = toolchain.buildTool;
    }
    for (const char *language : {"C", "CXX", "CUDA"})
        templates[QString("CMAKE_%1_COMPILER_LAUNCHER").arg(language)] = "${compiler-cache}";
    addExpanded(definitions, templates, plan.variables);
    return definitions;
}

Variables definitionsFor(const PlanInput &input, const Plan &plan)
{
    const Choices &choices = input.choices;
    Variables definitions = toolDefinitions(plan);
    definitions["CMAKE_INSTALL_PREFIX"] = plan.folders.output();
    // The programs will be moved from there.
    if (plan.folders.buildsAside)
        definitions["CMAKE_BUILD_RPATH_USE_ORIGIN"] = "ON";
    definitions["CMAKE_INSTALL_LIBDIR"] = "lib";
    if (input.machine.os == Os::Linux)
        addToList(definitions, "CMAKE_INSTALL_RPATH",
                  QStringList{"$ORIGIN", "$ORIGIN/../lib"} + plan.runtimeDirs);
    for (const QString name : {"Python_EXECUTABLE", "Python3_EXECUTABLE", "PYTHON_EXECUTABLE"})
        addExpanded(definitions, {{name, "${python}"}}, plan.variables);
    definitions.insert(projectDefinitions(input, plan.toolchain));
    definitions.insert(settingsFor(input.recipe, plan.variables).definitions);
    for (const auto &[name, value] : choices.definitions.asKeyValueRange()) {
        definitions.remove(name.section(':', 0, 0)); // NAME:TYPE is NAME
        definitions[name] = value;
    }

    // A root in CMAKE_PREFIX_PATH is not enough where cuDNN has a subfolder for each CUDA version.
    const Variables &found = plan.variables;
    addToList(definitions, "CMAKE_INCLUDE_PATH", {found["cudnn.include"], found["tensorrt.include"]});
    addToList(definitions, "CMAKE_LIBRARY_PATH", {found["cudnn.lib"], found["tensorrt.lib"]});
    addToList(definitions, "CMAKE_PREFIX_PATH", choices.prefixPaths);
    for (const QString &name : definitions.keys()) {
        if (choices.droppedDefinitions.contains(name.section(':', 0, 0)))
            definitions.remove(name);
    }
    return definitions;
}

QStringList definitionArguments(const Variables &definitions)
{
    QStringList arguments;
    for (const auto &[name, value] : definitions.asKeyValueRange())
        arguments << "-D" + name + '=' + value;
    return arguments;
}

} // namespace gpuwiz
