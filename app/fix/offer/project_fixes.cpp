#include "fix/offer/strategies.h"
#include "plan/project_settings.h"
#include "project/nearby_projects.h"
#include "project/option_files.h"

#include <QDir>

#include <algorithm>

namespace gpuwiz
{
namespace
{

// As the last configure has left them, since one switch can reveal more.
ProjectOptions currentOptions(const FixContext &context)
{
    ProjectOptions options = context.input.source.survey.options;
    mergeOptions(options, optionsInCache(context.plan.folders.binary()));
    return options;
}

Proposals withOption(const FixContext &context, const char *name, const QString &value)
{
    Choices choices = context.input.choices;
    choices.options[name] = value;
    return {{choices}};
}

bool isForCuda(const FixContext &context)
{
    return context.isSurveyed() && !context.plan.toolchain.architectures.isEmpty();
}

} // namespace

Proposals turnOnGpuSwitch(const FixContext &context, Certainty certainty)
{
    if (!isForCuda(context))
        return {};
    const ProjectOptions options = currentOptions(context);
    const GpuSwitches guessed = context.origin == Origin::Review
                                    ? GpuSwitches()
                                    : guessGpuSwitches(options, context.plan.definitions);
    Proposals proposals;
    for (const GpuSwitch &one : certainty == Certainty::Sure
                                    ? guessed.sure
                                    : context.input.source.survey.switches.unsure + guessed.unsure) {
        Proposal &proposal = proposals.emplace_back(
            Proposal{context.input.choices, {}, {{"setting", one.name + '=' + one.on}}});
        proposal.choices.definitions[one.name] = one.on;
        if (const auto option = std::ranges::find(options, one.name, &ProjectOption::name);
            option != options.end())
            proposal.fix.note = option->help;
    }
    return proposals;
}

Proposals buildForCpu(const FixContext &context)
{
    return isForCuda(context) ? withOption(context, "backend", "cpu") : Proposals();
}

Proposals setArchitectureVariable(const FixContext &context)
{
    constexpr int mostGuesses = 3;
    const ArchitectureSetting &surveyed = context.input.source.survey.architecture;
    const QStringList others = context.finding.facts.value("others").split(' ');
    // The survey has tried the variables already, where it foresaw this.
    const bool wasForeseen =
        std::ranges::all_of(others, [&](const QString &name) { return surveyed.fixed.contains(name); });
    if (!isForCuda(context) || context.origin != Origin::Build || wasForeseen ||
        context.finding.facts.contains("unset"))
        return {};
    ProjectOptions options = currentOptions(context);
    options.removeIf([&](const ProjectOption &option) {
        return !isAboutGpu(option) || context.input.choices.definitions.contains(option.name);
    });
    Proposals proposals;
    for (const auto &[name, spelling] : guessArchitectureVariables(options).mid(0, mostGuesses)) {
        proposals << withOption(context, option::architectureVariable, name + '=' + spelling);
        proposals.last().variables["setting"] =
            name + '=' + spelled(spelling, context.plan.toolchain.architectures);
    }
    // The guesses are made in turn, so those up to the one in force have failed.
    const auto inForce = std::ranges::find(proposals, context.input.choices, &Proposal::choices);
    return inForce == proposals.end() ? proposals : Proposals(inForce + 1, proposals.end());
}

Proposals passArchitecturesToNvcc(const FixContext &context)
{
    // Beside a list of the project's own, the flags only add what that lacks.
    const Variables &facts = context.finding.facts;
    const bool helps = facts.contains("unset") ||
                       (facts.contains("others") &&
                        (facts["others"].isEmpty() || context.finding.cause == "no-kernel-image"));
    return isForCuda(context) && helps ? withOption(context, option::architecturesToNvcc, "ON") : Proposals();
}

Proposals fetchHistory(const FixContext &context)
{
    return context.isSurveyed() && clones(context.input) ? withOption(context, option::gitHistory, "ON")
                                                         : Proposals();
}

Proposals useNearbySource(const FixContext &context)
{
    const PlanInput &input = context.input;
    const QString &source = context.plan.folders.source;
    Proposals proposals;
    for (const QString &project : context.finding.line == 0 ? input.source.nearbyProjects : QStringList()) {
        Proposal proposal{input.choices, {}, {{"suggestion", project}}};
        const bool staysInSource = input.recipe.takesAnySource() &&
                                   input.source.state == CheckoutState::NoCMakeLists &&
                                   (source != input.choices.sourceDir || needsItsParent(project));
        if (staysInSource)
            proposal.choices.options[option::subdirectory] = QDir(source).relativeFilePath(project);
        else
            proposal.choices.sourceDir = project;
        proposals << proposal;
    }
    return proposals;
}

Proposals useOuterSource(const FixContext &context)
{
    const QString &outer = context.input.source.survey.outerFolder;
    if (outer.isEmpty())
        return {};
    Choices choices = context.input.choices;
    choices.sourceDir = outer;
    choices.options[option::subdirectory] = QDir(outer).relativeFilePath(walkerFor(context.input).folder);
    return {{choices, {}, {{"suggestion", outer}}}};
}

} // namespace gpuwiz
