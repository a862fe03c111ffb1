#include "actions/actions.h"
#include "actions/remote_refs.h"
#include "core/tr.h"
#include "engine/build_setup.h"
#include "engine/credentials.h"
#include "plan/chooser/cuda_constraints.h"
#include "plan/planner.h"
#include "plan/step_environment.h"

namespace gpuwiz
{

Result<Assessment> assess(const Machine &machine, const Choices &choices, ChoicesAre origin)
{
    const Result<BuildSetup> setup = setUpBuild(machine, choices, origin);
    if (!setup)
        return setup.failure();
    const PlanInput &input = setup->input;
    const Plan plan = makePlan(input);
    return Assessment{input.choices,
                      setup->secrets,
                      input.project,
                      plan,
                      problemsOf(plan.findings, input, plan),
                      setup->fixRecords(),
                      needsFetch(plan),
                      clones(input) ? refOf(input) : QString(),
                      nameOfProject(input),
                      input.source.survey.options};
}

Plan planDefaults(const Machine &machine, const Recipe &recipe)
{
    Plan plan = makePlan({machine, recipe, {.library = recipe.id}});
    plan.findings.removeIf([](const Finding &finding) { return finding.cause == cause::sourceNotFound; });
    return plan;
}

QString whyNotTargetable(const Machine &machine, const Architecture &architecture)
{
    QStringList names;
    for (const CudaToolkit &toolkit : machine.cudaToolkits) {
        if (toolkit.works() && targets(toolkit, architecture))
            return {};
        if (toolkit.works())
            names << nameOf(toolkit);
    }
    return names.isEmpty()
               ? Tr::tr("No working CUDA toolkit was found.")
               : Tr::tr("%1 cannot target %2.").arg(names.join(", "), nameOfTarget(machine, architecture));
}

Choices choicesFor(const QString &source)
{
    Choices choices = source.contains("://") ? Choices{.repository = source} : Choices{.sourceDir = source};
    const QString &folder = choices.sourceDir;
    for (const Recipe &recipe : recipeCatalog().recipes) {
        const bool isIt =
            (recipe.takesAnySource() && !recipe.isPythonProject) ||
            (!choices.repository.isEmpty() && otherRepository(recipe, choices).isEmpty()) ||
            (!folder.isEmpty() && !recipe.source.markers.isEmpty() && hasMarkersOf(recipe, folder));
        if (isIt && choices.library.isEmpty())
            choices.library = recipe.id;
    }
    return choices;
}

Result<QStringList> listRemoteRefs(const Machine &machine, const QString &repository,
                                   const CancelToken &cancel)
{
    const QString git = firstWorkingPath(machine.gits);
    if (git.isEmpty())
        return Failure{Tr::tr("Git is not installed.")};
    Secrets secrets = knownSecrets();
    const QString masked = secrets.hideAddress(repository);
    const Command command{git, listRefsArguments(masked),
                          networkEnvironment(loadSettings().valueOr({}).network)};
    return refsIn(
        runProcess(revealed(command, secrets), {.timeout = std::chrono::seconds(60), .cancel = cancel}),
        masked);
}

} // namespace gpuwiz
