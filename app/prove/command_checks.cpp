#include "prove/command_checks.h"

#include "core/tr.h"
#include "plan/chooser/cuda_constraints.h"
#include "project/nvcc_flags.h"

#include <algorithm>

namespace gpuwiz
{
namespace
{

struct Targets {
    QStringList named;
    QStringList ptx;

    bool serve(const Architecture &card) const
    {
        const auto runs = [&](const QString &name) {
            const std::optional<Architecture> code = Architecture::parse(name);
            // A word such as "all" may stand for any.
            return !code || code->machineCodeRunsOn(card.number) ||
                   (ptx.contains(name) && code->ptxRunsOn(card.number));
        };
        return std::ranges::any_of(named, runs);
    }

    bool has(const Architecture &chosen) const { return otherArchitectures(named, {chosen}) != named; }
};

// What nvcc builds for when it is told nothing.
QString defaultOf(const CudaToolkit &toolkit)
{
    if (toolkit.version >= "13"_v)
        return "75";
    return toolkit.version >= "11"_v ? "52" : "30";
}

Targets targetsOf(const QString &flags, const Machine &machine, const CudaToolkit &toolkit)
{
    Targets targets{architecturesInFlags(flags), ptxInFlags(flags)};
    if (targets.named.removeAll("native") > 0) {
        for (const Gpu &gpu : machine.gpus) {
            if (gpu.vendor == GpuVendor::Nvidia && gpu.arch != 0)
                targets.named << QString::number(gpu.arch);
        }
    }
    return targets.named.isEmpty() ? Targets{{defaultOf(toolkit)}, {defaultOf(toolkit)}} : targets;
}

QStringList unsupportedAmong(QStringList names, const CudaToolkit &toolkit)
{
    names.removeIf([&](const QString &name) {
        const std::optional<Architecture> architecture = Architecture::parse(name);
        return !architecture || targets(toolkit, *architecture);
    });
    return names;
}

} // namespace

QList<Finding> checkArchitectures(const QStringList &commands, const Machine &machine, const Plan &plan)
{
    const CudaToolkit toolkit = plan.toolchain.cuda.value_or(CudaToolkit());
    const QList<Architecture> &chosen = plan.toolchain.architectures;
    const QString appended =
        plan.stepsOf(Stage::Configure).value(0).command.environment.value("NVCC_APPEND_FLAGS");
    Variables facts;
    QList<Targets> each;
    Targets all;
    for (const QString &command : commands) {
        each << targetsOf(command + ' ' + appended, machine, toolkit);
        all.named << each.last().named;
        if (architecturesInFlags(command + ' ' + appended).isEmpty())
            facts["unset"] = "ON";
    }
    all.named.removeDuplicates();
    const QStringList others = otherArchitectures(all.named, chosen);
    const bool hasAll = std::ranges::all_of(chosen, [&](const Architecture &one) { return all.has(one); });
    const auto isServed = [&](const Architecture &one) {
        return std::ranges::any_of(each, [&](const Targets &targets) { return targets.serve(one); });
    };
    if (others.isEmpty() && hasAll)
        return {};
    facts["others"] = others.join(' ');
    const QString detail = Tr::tr("The compile commands are for %1, and the build is for %2.")
                               .arg(all.named.join(", "), joinArchitectures(chosen, ", "));
    if (const QStringList unsupported = unsupportedAmong(others, toolkit); !unsupported.isEmpty()) {
        facts.insert({{"arch", unsupported.first()}, {"unsupported", unsupported.join(' ')}});
        return {{cause::cudaArchUnsupported, Severity::Error,
                 detail + ' ' + Tr::tr("%1 cannot target %2.").arg(nameOf(toolkit), unsupported.join(", ")),
                 facts}};
    }
    // Nobody asked for any, so the project's own choice is as good as the wizard's.
    if (std::ranges::find(plan.findings, cause::architectureAssumed, &Finding::cause) != plan.findings.end())
        return {};
    if (!std::ranges::all_of(chosen, isServed))
        return {{"no-kernel-image", Severity::Error, detail, facts}};
    return {{cause::architectureDiffers, Severity::Warning, detail, facts}};
}

} // namespace gpuwiz
