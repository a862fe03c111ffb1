#include "plan/fetch_steps.h"

#include "core/tr.h"
#include "plan/mirrors.h"
#include "plan/project_settings.h"
#include "plan/python_steps.h"

#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

Step withGit(Step step, Command git, const QStringList &arguments)
{
    git.arguments += arguments;
    step.command = git;
    return step;
}

// A clone does not keep its address's token, so later commands are given it anew.
Command withLoginFor(Command git, const QString &repository)
{
    if (const QString host = repository.section('/', 0, 2) + '/'; hasMask(host))
        redirectGit(git.environment, withoutMask(host), host);
    return git;
}

QList<Step> cloneSteps(const Command &git, const QString &suffix, const QString &title,
                       const action::CheckOut &wanted)
{
    static const QRegularExpression commit(R"(^[0-9a-fA-F]{7,64}\z)");
    const bool mayBeCommit = commit.match(wanted.ref).hasMatch();
    // --branch cannot name a commit, so one is checked out from a clone of the history without its files.
    QStringList how{"--filter=blob:none", "--no-checkout"};
    if (!mayBeCommit)
        how = wanted.ref.isEmpty() ? QStringList{"--depth=1"}
                                   : QStringList{"--depth=1", "--branch=" + wanted.ref};
    const QStringList arguments =
        QStringList{"clone", "--progress"} + how + QStringList{"--", wanted.repository};
    const action::Clone clone{wanted.repository, mayBeCommit ? QString() : wanted.ref, wanted.folder,
                              git.arguments + arguments};
    QList<Step> steps{withGit(
        {.name = "clone" + suffix, .title = title, .stage = Stage::Fetch, .action = clone, .weight = 5}, git,
        arguments + QStringList{wanted.folder})};
    // Without --detach this also finds a branch with such a name, like 20240101.
    if (mayBeCommit)
        steps << withGit({"checkout" + suffix, Tr::tr("Check out the commit"), Stage::Fetch, wanted},
                         withLoginFor(git, wanted.repository),
                         {"-C", wanted.folder, "checkout", wanted.ref, "--"});
    return steps;
}

// With paths, only those: updating the others would move what the user has checked out.
Step submodulesStep(const Command &git, const QString &folder, const QStringList &missing)
{
    const QStringList update{"-C", folder, "submodule", "update", "--init", "--recursive", "--progress"};
    return withGit({.name = "submodules",
                    .title = Tr::tr("Download the submodules"),
                    .stage = Stage::Fetch,
                    .action = action::UpdateSubmodules{folder, git.arguments, missing},
                    .weight = missing.isEmpty() ? 5 : 1},
                   git, missing.isEmpty() ? update : update + QStringList{"--"} + missing);
}

} // namespace

QList<Step> fetchSteps(const PlanInput &input, const Plan &plan, const Environment &environment)
{
    const RecipeSource &source = input.recipe.source;
    const Choices &choices = input.choices;
    const QString &folder = plan.folders.source;
    Command git{plan.toolchain.git.isEmpty() ? "git" : plan.toolchain.git,
                {"-c", "core.longpaths=true", "-c", "advice.detachedHead=false"},
                environment,
                plan.folders.root};
    for (const QString &skipped : source.skippedSubmodules)
        git.arguments << "-c"
                      << "submodule." + skipped + ".update=none";
    // English, so that its failures are recognised.
    git.environment["LANGUAGE"] = "en";

    QList<Step> steps;
    if (clones(input)) {
        const QString repository = choices.repository.isEmpty() ? source.repository : choices.repository;
        steps << cloneSteps(git, "", Tr::tr("Download the sources"), {repository, refOf(input), folder});
        if (isOn(choices.options.value(option::gitHistory)))
            steps << withGit(
                {"history", Tr::tr("Download the history"), Stage::Fetch, action::FetchHistory{}},
                withLoginFor(git, repository),
                {"-C", folder, "fetch", "--progress", "--tags", "--depth=2147483647"});
        if (source.submodules || choices.fetchSubmodules || input.recipe.takesAnySource())
            steps << submodulesStep(withLoginFor(git, repository), folder, {});
    } else if (unpacks(input) || fetchesPackage(input)) {
        const QString archive = unpacks(input) ? choices.sourceDir : folder + ".archive";
        if (fetchesPackage(input))
            steps << Step{"package", Tr::tr("Download the sources"), Stage::Fetch,
                          action::FetchPackage{archive},
                          pythonCommand(input, plan, {"source", choices.package, archive})};
        steps << Step{"unpack", Tr::tr("Unpack the sources"), Stage::Fetch, action::Unpack{archive, folder}};
    } else if (choices.sourceDir.isEmpty() && !source.bundled.isEmpty()) {
        steps << Step{"sources", Tr::tr("Write the sources"), Stage::Fetch,
                      action::WriteBundledSource{source.bundled}};
    } else if (choices.fetchSubmodules && !input.source.missingSubmodules.isEmpty()) {
        steps << submodulesStep(git, folder, input.source.missingSubmodules);
    }
    for (const Companion &companion : source.companions) {
        if (!input.source.companions.contains(companion.name))
            steps << cloneSteps(git, '-' + companion.name, Tr::tr("Download %1").arg(companion.name),
                                {companion.repository, refOf(input), companionFolder(input, companion)});
    }
    return steps;
}

} // namespace gpuwiz
