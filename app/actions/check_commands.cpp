#include "actions/cuda_commands.h"
#include "actions/each_action.h"
#include "core/tr.h"
#include "prove/command_checks.h"

#include <algorithm>

namespace gpuwiz
{

StepOutcome perform(const action::CheckCommands & /*check*/, const StepContext &context)
{
    const QString binary = context.plan.folders.binary();
    const Result<QList<CMakeTarget>> targets = readTargets(binary);
    if (!targets)
        return context.failedToWrite(targets.failure());
    if (const QStringList commands = readCudaCommands(binary, *targets); !commands.isEmpty()) {
        const QList<Finding> findings = checkArchitectures(commands, context.input.machine, context.plan);
        return {hasErrors(findings) ? StepState::Failed : StepState::Done, findings};
    }
    const Survey &survey = context.input.source.survey;
    const bool mayCompileLater = std::ranges::any_of(*targets, [](const CMakeTarget &target) {
        return target.compilesCuda || target.drivesAnotherBuild || target.linksNvrtc;
    });
    if (!survey.hasCudaSources || !survey.turnedOff.isEmpty() || mayCompileLater)
        return {};
    return failedWith({cause::gpuBackendNotBuilt, Severity::Error,
                       Tr::tr("The project has CUDA sources, but none of them would be compiled.")});
}

} // namespace gpuwiz
