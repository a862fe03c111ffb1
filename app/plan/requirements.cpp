#include "plan/requirements.h"

#include "core/tr.h"
#include "plan/cuda_constraints.h"

#include <algorithm>

namespace gpuwiz
{
namespace
{

// The oldest that every toolkit from 10.0 on targets; its PTX runs on anything newer.
constexpr int portableArchitecture = 75;

QList<Architecture> requestedArchitectures(const Choices &choices)
{
    const auto defined = parseArchitectures(choices.definitions.value("CMAKE_CUDA_ARCHITECTURES"));
    return choices.architectures.isEmpty() && defined ? *defined : choices.architectures;
}

Backend backendForHardware(const Situation &situation)
{
    const Machine &machine = situation.machine;
    QList<Backend> suited{Backend::Cuda};
    const bool isOtherVendor = machine.hasGpu(GpuVendor::Amd) || machine.hasGpu(GpuVendor::Intel);
    if (isOtherVendor && !machine.hasGpu(GpuVendor::Nvidia) &&
        requestedArchitectures(situation.choices).isEmpty()) {
        suited = {Backend::Vulkan, Backend::OpenCl};
        if (machine.hasGpu(GpuVendor::Amd) && anyWorks(machine.rocms))
            suited.prepend(Backend::Hip);
    }
    const auto offered = std::ranges::find_first_of(suited, situation.recipe.backends);
    return offered == suited.end() ? situation.recipe.backends.first() : *offered;
}

void chooseBackend(const Situation &situation, Requirements &requirements)
{
    const qsizetype named = namesOf(Backend()).indexOf(situation.choices.options.value("backend"));
    requirements.backend = named >= 0 ? Backend(named) : backendForHardware(situation);
    if (named >= 0 || !situation.recipe.fallsBackToCpu)
        return;
    const bool insists =
        !requestedArchitectures(situation.choices).isEmpty() || !situation.choices.cudaDir.isEmpty();
    if (!situation.source.mentionsCuda) {
        requirements.backend = Backend::Cpu;
        requirements.findings << Finding{.cause = "no-gpu-code", .severity = Severity::Warning};
    } else if (!insists && !anyWorks(situation.machine.cudaToolkits)) {
        requirements.backend = Backend::Cpu;
        requirements.findings << Finding{
            "cuda-not-found", Severity::Warning,
            Tr::tr("There is no CUDA toolkit, so this is built for the CPU only.")};
    }
}

void chooseArchitectures(const Situation &situation, Requirements &requirements)
{
    QList<Architecture> &architectures = requirements.architectures;
    architectures = requestedArchitectures(situation.choices);
    if (!architectures.isEmpty())
        return;
    for (const Gpu &gpu : situation.machine.gpus) {
        if (gpu.vendor == GpuVendor::Nvidia && gpu.arch != 0 &&
            !architectures.contains(Architecture{gpu.arch}))
            architectures << Architecture{gpu.arch};
    }
    std::ranges::sort(architectures, {}, &Architecture::number);
    if (!architectures.isEmpty())
        return;
    architectures << Architecture{portableArchitecture};
    requirements.findings << Finding{"architecture-assumed", Severity::Warning,
                                     Tr::tr("Building for %1, which newer cards can run too.")
                                         .arg(nameOfTarget({}, architectures.first()))};
}

void tighten(Needs &needs, const Needs &more)
{
    for (const auto limit :
         {&Needs::oldestCMake, &Needs::oldestCuda, &Needs::oldestCudnn, &Needs::oldestPython})
        needs.*limit = std::max(needs.*limit, more.*limit);
    for (const auto limit : {&Needs::newestCMake, &Needs::newestCuda, &Needs::newestCudnn}) {
        if (!(needs.*limit).isKnown() || ((more.*limit).isKnown() && !(needs.*limit).isWithin(more.*limit)))
            needs.*limit = more.*limit;
    }
    for (const auto flag :
         {&Needs::cudnn, &Needs::tensorRt, &Needs::python, &Needs::pythonHeaders, &Needs::plainPaths,
          &Needs::englishCompiler, &Needs::git, &Needs::ninja, &Needs::msBuild, &Needs::callsNvccItself})
        needs.*flag = needs.*flag || more.*flag;
    for (const auto amount : {&Needs::diskGb, &Needs::memoryPerJobMb, &Needs::pathLength})
        needs.*amount = std::max(needs.*amount, more.*amount);
    for (const auto names : {&Needs::cudaLibraries, &Needs::pythonModules}) {
        needs.*names << more.*names;
        (needs.*names).removeDuplicates();
    }
}

Needs needsOfTheWizard(const Situation &situation, Backend backend)
{
    // `cmake --install` came with 3.15, and CMAKE_CUDA_ARCHITECTURES with 3.18.
    return {.oldestCMake =
                std::max(backend == Backend::Cuda ? "3.18"_v : "3.15"_v, situation.source.oldestCMake),
            .git = (clones(situation) && situation.source.state == SourceState::NotFetched) ||
                   situation.choices.fetchSubmodules,
            .pythonModules = situation.choices.pythonModules,
            .diskGb = situation.recipe.isQuick ? 0 : 1,
            .memoryPerJobMb = 700,
            .pathLength = 130};
}

} // namespace

Requirements requirementsOf(const Situation &situation)
{
    Requirements requirements;
    chooseBackend(situation, requirements);
    if (requirements.backend == Backend::Cuda)
        chooseArchitectures(situation, requirements);

    Variables &variables = requirements.variables;
    variables["os"] = namesOf(Os()).at(int(situation.machine.os));
    for (const RecipeOption &option : situation.recipe.options)
        variables["option." + option.name] =
            situation.choices.options.value(option.name, option.defaultValue);
    variables["backend"] = variables["option.backend"] = namesOf(Backend()).at(int(requirements.backend));
    for (const Trait &trait : situation.recipe.traits)
        variables["trait." + trait.name] = situation.source.traits.value(trait.name, trait.assumed);

    Needs &needs = requirements.needs;
    needs = needsOfTheWizard(situation, requirements.backend);
    for (const Needs &more : situation.recipe.needs) {
        if (holds(more.when, variables))
            tighten(needs, more);
    }
    needs.python = needs.python || needs.pythonHeaders || !needs.pythonModules.isEmpty() ||
                   !situation.choices.python.isEmpty();
    needs.cudnn = needs.cudnn || !situation.choices.cudnnDir.isEmpty();
    return requirements;
}

QList<Gpu> gpusRunning(const Machine &machine, const QList<Architecture> &architectures)
{
    QList<Gpu> gpus = machine.gpus;
    gpus.removeIf([&](const Gpu &gpu) {
        return gpu.vendor != GpuVendor::Nvidia ||
               std::ranges::none_of(architectures,
                                    [&](const Architecture &a) { return a.ptxRunsOn(gpu.arch); });
    });
    return gpus;
}

} // namespace gpuwiz
