#include "fix/offer/install_catalog.h"
#include "fix/offer/strategies.h"
#include "plan/chooser/chooser.h"
#include "plan/chooser/compatibility.h"
#include "plan/chooser/cuda_constraints.h"

#include <algorithm>
#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

struct Alternative {
    QString path;
    QString name;
};

struct InstalledTools {
    QString Choices::*field = nullptr;
    QString current;
    QList<Alternative> installed;
};

// The toolkit that failed: the log's, else the plan's.
Version failedCuda(const FixContext &context)
{
    const Version logged = Version::orUnknown(context.fact("cuda_version"));
    return (logged.isKnown() ? logged : Version::orUnknown(context.variables["cuda.version"])).first(2);
}

Version releaseNextTo(const Version &version, int step)
{
    const QList<CudaRelease> &releases = compatibility().cudaReleases;
    const auto same = std::ranges::lower_bound(releases, version, {}, &CudaRelease::version);
    return version.isKnown() ? releases.value(same - releases.begin() + step).version : Version();
}

Needs needsShownBy(const FixContext &context)
{
    const QString &id = context.finding.cause;
    Needs needs{.oldestCMake = Version::orUnknown(context.fact("needed_cmake")),
                .oldestCuda = Version::orUnknown(context.fact("needed_cuda")),
                .cudnn = id.startsWith("cudnn-"),
                .python = id.startsWith("python-"),
                .git = context.fact("program") == "git",
                .ninja = context.fact("program") == "ninja"};
    // A project of the user's names the CUDA libraries that it needs only by failing.
    const QString missing = id == cause::cudaNotFound
                                ? context.finding.evidence
                                : context.fact("header") + ' ' + context.fact("library");
    for (const QString &library : installCatalog().cudaLibraries.keys()) {
        if (missing.contains(
                QRegularExpression(R"((?:\b|_|\blib))" + library, QRegularExpression::CaseInsensitiveOption)))
            needs.cudaLibraries << library;
    }
    if (id == cause::cudaArchUnsupported && Architecture::parse(context.fact("arch")))
        needs.fixedArchitectures =
            context.finding.facts.value("unsupported", context.fact("arch")).split(' ');
    // That floor is the compiler's, not the library's, and an older compiler lifts it.
    if (id == cause::stlNeedsNewerCuda)
        needs.oldestCuda = {};
    if (id == cause::cudaDialectUnsupported) {
        const bool isCpp20 = context.fact("standard").toInt() >= 20;
        needs.oldestCuda = isCpp20 ? "12.0"_v : "11.0"_v;
        needs.oldestCMake = isCpp20 ? "3.25.2"_v : "3.18"_v;
    } else if (id == cause::cudaTooOld && !needs.oldestCuda.isKnown()) {
        needs.oldestCuda = releaseNextTo(failedCuda(context), 1);
    } else if (id == cause::cudaTooNew && failedCuda(context).isKnown()) {
        // NVIDIA removes interfaces at major releases.
        needs.newestCuda = Version::orUnknown(QString::number(failedCuda(context).part(0) - 1));
    } else if ((id == cause::driverTooOld || id == cause::ptxTooNew) && context.origin == Origin::Build) {
        needs.newestCuda = releaseNextTo(failedCuda(context), -1);
    } else if (id == "cuda-version-conflict" && needs.oldestCuda.isKnown()) {
        // PyTorch takes any toolkit of its own major version.
        needs.oldestCuda = needs.newestCuda = needs.oldestCuda.first(1);
    } else if (id == cause::cmakePolicyRemoved) {
        needs.newestCMake = "3"_v;
    }
    return needs;
}

template <class Installed>
QList<Alternative> alternativesOf(QList<Installed> tools, const QString &name,
                                  QString Installed::*path = &Installed::path)
{
    std::ranges::stable_sort(tools, std::greater(), &Tool::version);
    QList<Alternative> alternatives;
    for (const Installed &tool : tools) {
        if (tool.works())
            alternatives << Alternative{tool.*path,
                                        name + ' ' + tool.version.first(name == "CUDA" ? 2 : 3).toString()};
    }
    return alternatives;
}

QList<Alternative> compilerAlternatives(const FixContext &context)
{
    // When a build has shown a compiler too new for nvcc, so is every later one of its family.
    const Compiler current = context.plan.toolchain.host.value_or(HostCompiler()).compiler;
    const bool wasTooNew =
        context.origin == Origin::Build && (context.finding.cause == cause::hostCompilerUnsupported ||
                                            context.finding.cause == cause::stlNeedsNewerCuda);
    QList<Alternative> alternatives;
    for (const HostCompiler &host : hostCompilers(context.input.machine)) {
        if (!wasTooNew || host.compiler.family != current.family || host.compiler.version < current.version)
            alternatives << Alternative{host.compiler.path, host.name()};
    }
    return alternatives;
}

InstalledTools installedTools(const FixContext &context, ToolKind kind)
{
    const Machine &machine = context.input.machine;
    const Toolchain &toolchain = context.plan.toolchain;
    if (kind == ToolKind::Cuda)
        return {&Choices::cudaDir, context.variables["cuda.root"],
                alternativesOf(machine.cudaToolkits, "CUDA")};
    if (kind == ToolKind::Cudnn)
        return {&Choices::cudnnDir, context.variables["cudnn.include"],
                alternativesOf(machine.cudnns, "cuDNN", &GpuLibrary::includeDir)};
    if (kind == ToolKind::CMake)
        return {&Choices::cmake, toolchain.cmake.value_or(CMake()).path,
                alternativesOf(machine.cmakes, "CMake")};
    if (kind == ToolKind::Python)
        return {&Choices::python, toolchain.python.value_or(Python()).path,
                alternativesOf(machine.pythons, "Python")};
    if (kind == ToolKind::WindowsSdk) {
        InstalledTools sdks{&Choices::windowsSdk, toolchain.windowsSdk.value_or(Tool()).version.toString()};
        for (const Tool &sdk : machine.windowsSdks)
            sdks.installed << Alternative{sdk.version.toString(), "Windows SDK " + sdk.version.toString()};
        return sdks;
    }
    return {&Choices::compiler, context.variables["compiler.path"], compilerAlternatives(context)};
}

// No error of the finding's kind, and none that the plan did not have already.
bool isSound(const FixContext &context, const PlanInput &input)
{
    return std::ranges::none_of(
        chooseToolchain(input, requirementsOf(input)).findings, [&](const Finding &finding) {
            return finding.severity == Severity::Error &&
                   (finding.cause == context.finding.cause ||
                    std::ranges::find(context.plan.findings, finding.cause, &Finding::cause) ==
                        context.plan.findings.end());
        });
}

} // namespace

PlanInput withLearnedNeeds(const FixContext &context)
{
    PlanInput input = context.input;
    if (context.origin != Origin::Review)
        input.recipe.needs << needsShownBy(context);
    return input;
}

Proposals useOtherTool(const FixContext &context, ToolKind kind)
{
    constexpr int mostOffered = 2;
    const InstalledTools tools = installedTools(context, kind);
    PlanInput input = withLearnedNeeds(context);
    Proposals proposals;
    for (const Alternative &alternative : tools.installed) {
        input.choices.*tools.field = alternative.path;
        const bool isChange = context.origin == Origin::Elsewhere || alternative.path != tools.current;
        if (isChange && proposals.size() < mostOffered && isSound(context, input))
            proposals << Proposal{input.choices, {}, {{"tool", alternative.name}}};
    }
    return proposals;
}

Proposals usePlannedTools(const FixContext &context)
{
    PlanInput input = withLearnedNeeds(context);
    const Toolchain toolchain = chooseToolchain(input, requirementsOf(input)).toolchain;
    // A health check has no build to correct.
    if (context.origin != Origin::Elsewhere || context.finding.line == 0 || !toolchain.host ||
        !isSound(context, input))
        return {};
    QStringList names{toolchain.host->name()};
    input.choices.compiler = toolchain.host->compiler.path;
    if (toolchain.cuda) {
        input.choices.cudaDir = toolchain.cuda->path;
        names.prepend(nameOf(*toolchain.cuda));
    } else if (context.finding.cause.startsWith("cuda-")) {
        return {};
    }
    return {{input.choices, {}, {{"tools", names.join(" + ")}}}};
}

Proposals chooseAutomatically(const FixContext &context)
{
    Choices choices = context.input.choices;
    for (const auto field : {&Choices::cudaDir, &Choices::cudnnDir, &Choices::compiler, &Choices::cmake,
                             &Choices::python, &Choices::windowsSdk}) {
        if (choices.*field == context.finding.facts["path"])
            (choices.*field).clear();
    }
    return {{choices}};
}

Proposals buildForThisGpu(const FixContext &context)
{
    Choices choices = context.input.choices;
    QStringList names;
    // What was asked for stays, unless it is the very thing that the toolkit rejects.
    if (context.finding.cause == cause::cudaArchUnsupported)
        choices.architectures.clear();
    // The log's own word on its GPU wins, since it may be from another machine.
    QList<int> wanted;
    if (const auto logged =
            Architecture::parse(context.variables.value("fact.gpu_arch", context.fact("gpu_capability"))))
        wanted << logged->number;
    for (const Gpu &gpu : wanted.isEmpty() ? context.input.machine.gpus : QList<Gpu>()) {
        if (gpu.vendor == GpuVendor::Nvidia && gpu.arch != 0)
            wanted << gpu.arch;
    }
    for (const int number : wanted) {
        if (!choices.architectures.contains(Architecture{number})) {
            choices.architectures << Architecture{number};
            names << nameOfTarget(context.input.machine, {number});
        }
    }
    std::ranges::stable_sort(choices.architectures, {}, &Architecture::number);
    choices.definitions.remove("CMAKE_CUDA_ARCHITECTURES");
    const bool dropsRequest =
        context.finding.cause == cause::cudaArchUnsupported && !context.input.choices.architectures.isEmpty();
    return names.isEmpty() ? Proposals()
                           : Proposals{{choices, {.isRisky = dropsRequest}, {{"gpus", names.join(", ")}}}};
}

Proposals keepOneArchitecture(const FixContext &context)
{
    const QList<Architecture> &architectures = context.plan.toolchain.architectures;
    if (architectures.isEmpty() || (architectures.size() == 1 && context.origin != Origin::Elsewhere))
        return {};
    const Machine &machine = context.input.machine;
    const auto local = std::ranges::find_if(architectures, [&](const Architecture &architecture) {
        return std::ranges::find(machine.gpus, architecture.number, &Gpu::arch) != machine.gpus.end();
    });
    Choices choices = context.input.choices;
    choices.architectures = {local == architectures.end() ? architectures.first() : *local};
    return {{choices, {}, {{"gpus", nameOfTarget(machine, choices.architectures.first())}}}};
}

} // namespace gpuwiz
