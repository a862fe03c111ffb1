#include "plan/project_settings.h"

#include "core/tr.h"

#include <algorithm>

namespace gpuwiz
{
namespace
{

ArchitectureSetting settingOf(const PlanInput &input)
{
    ArchitectureSetting setting = input.source.survey.architecture;
    const Variables &options = input.choices.options;
    if (const QString chosen = options.value(option::architectureVariable); !chosen.trimmed().isEmpty()) {
        const QString spelling = chosen.section('=', 1);
        setting = {{{chosen.section('=', 0, 0).trimmed(), spelling.contains('#') ? spelling : "##;"}}};
    }
    setting.goesToNvcc = setting.goesToNvcc || isOn(options.value(option::architecturesToNvcc));
    return setting;
}

// Of those that the wizard chose, the ones that the user has not replaced or dropped.
QStringList inForce(const Variables &chosen, const PlanInput &input, const Plan &plan)
{
    QStringList settings;
    for (const auto &[name, value] : chosen.asKeyValueRange()) {
        if (plan.definitions.value(name) == value && !input.choices.definitions.contains(name))
            settings << name + '=' + value;
    }
    return settings;
}

Variables switchDefinitions(const PlanInput &input, const Toolchain &toolchain)
{
    Variables definitions;
    for (const GpuSwitch &one : input.source.survey.switches.sure) {
        if (const QString value = toolchain.backend == Backend::Cuda ? one.on : one.off; !value.isEmpty())
            definitions[one.name] = value;
    }
    return definitions;
}

Variables architectureDefinitions(const PlanInput &input, const Toolchain &toolchain)
{
    if (toolchain.architectures.isEmpty())
        return {};
    const ArchitectureSetting setting = settingOf(input);
    Variables definitions = spelled(setting.spellings, toolchain.architectures);
    definitions.insert(setting.definitions);
    return definitions;
}

} // namespace

Variables projectDefinitions(const PlanInput &input, const Toolchain &toolchain)
{
    Variables definitions = switchDefinitions(input, toolchain);
    definitions.insert(architectureDefinitions(input, toolchain));
    // An older nvcc takes no flags from the environment, and only FindCUDA leaves it without an architecture.
    if (const QStringList flags = architectureFlags(input, toolchain);
        !flags.isEmpty() && !toolchain.nvccReadsFlags())
        definitions["CUDA_NVCC_FLAGS"] = flags.join(';');
    return definitions;
}

QStringList architectureFlags(const PlanInput &input, const Toolchain &toolchain)
{
    if (!settingOf(input).goesToNvcc)
        return {};
    // Only this form also suits a command that makes a single PTX or cubin file.
    if (toolchain.architectures.size() == 1)
        return {"-arch=sm_" + toolchain.architectures.first().toString()};
    QStringList flags;
    for (const Architecture &architecture : toolchain.architectures) {
        for (const char *kind : {"sm", "compute"})
            flags << QString("-gencode=arch=compute_%1,code=%2_%1").arg(architecture.toString(), kind);
    }
    return flags;
}

QStringList projectNotes(const PlanInput &input, const Plan &plan)
{
    QStringList notes;
    if (const QStringList set = inForce(switchDefinitions(input, plan.toolchain), input, plan);
        !set.isEmpty())
        notes << (plan.toolchain.backend == Backend::Cuda
                      ? Tr::tr("The project's GPU support is switched on with %1.")
                      : Tr::tr("The project's GPU support is switched off with %1."))
                     .arg(set.join(", "));
    if (const QStringList set = inForce(architectureDefinitions(input, plan.toolchain), input, plan);
        !set.isEmpty())
        notes << Tr::tr("The project is told the architectures with %1.").arg(set.join(", "));
    if (!architectureFlags(input, plan.toolchain).isEmpty())
        notes << Tr::tr("The project does not pass the architectures on, so nvcc is given them directly.");
    return notes;
}

QList<Finding> reviewProject(const PlanInput &input, const Plan &plan)
{
    const Survey &survey = input.source.survey;
    if (plan.toolchain.backend != Backend::Cuda)
        return {};
    if (!survey.turnedOff.isEmpty())
        return {{"gpu-switched-off", Severity::Warning,
                 Tr::tr("Your setting of %1 leaves it out.").arg(survey.turnedOff)}};
    const QStringList unsure = turnedOn(survey.switches.unsure).keys();
    if (!unsure.isEmpty() &&
        std::ranges::none_of(unsure, [&](const QString &name) { return plan.definitions.contains(name); }))
        return {{.cause = "gpu-switch-unclear",
                 .severity = Severity::Warning,
                 .detail = Tr::tr("It may be: %1.").arg(unsure.join(", ")),
                 .isForecast = true}};
    QStringList fixed = otherArchitectures(settingOf(input).fixed, plan.toolchain.architectures);
    fixed.removeIf([](const QString &name) { return !Architecture::parse(name) && !name.startsWith("all"); });
    if (fixed.isEmpty() ||
        std::ranges::find(plan.findings, cause::architectureAssumed, &Finding::cause) != plan.findings.end())
        return {};
    return {{.cause = cause::architectureDiffers,
             .severity = Severity::Warning,
             .detail = Tr::tr("Its CMake files name %1.").arg(fixed.join(", ")),
             .facts = {{"others", fixed.join(' ')}},
             .isForecast = true}};
}

} // namespace gpuwiz
