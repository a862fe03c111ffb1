#include "actions/cuda_commands.h"
#include "actions/each_action.h"
#include "core/tr.h"
#include "prove/command_checks.h"

namespace gpuwiz
{

StepOutcome perform(const action::CheckCommands & /*check*/, const StepContext &context)
{
    const QString binary = context.plan.folders.binary();
    const Result<QList<CMakeTarget>> targets = readTargets(binary);
    if (!targets)
        return context.failedToWrite(targets.failure());
    const CudaCommands commands = readCudaCommands(binary, *targets);
    if (!commands.flags.isEmpty()) {
        const QList<Finding> findings =
            checkArchitectures(commands.flags, context.input.machine, context.plan);
        return {hasErrors(findings) ? StepState::Failed : StepState::Done, findings};
    }
    const Survey &survey = context.input.source.survey;
    if (!survey.hasCudaSources || !survey.turnedOff.isEmpty() || commands.mayHideMore)
        return {};
    return failedWith({cause::gpuBackendNotBuilt, Severity::Error,
                       Tr::tr("The project has CUDA sources, but none of them would be compiled.")});
}

} // namespace gpuwiz
