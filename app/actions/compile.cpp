#include "actions/downloads.h"
#include "actions/each_action.h"
#include "log/line_style.h"
#include "run/progress/time_left.h"

namespace gpuwiz
{
namespace
{

// What Ninja is about to make; other tools do not say.
QStringList pendingOutputs(const StepContext &context)
{
    if (!context.plan.toolchain.usesNinja())
        return {};
    const Command &command = context.step.command;
    const ProcessResult dryRun =
        context.commands.ask(context.step, command.program, command.arguments + QStringList{"--", "-n"});
    return outputsOfDryRun(QString::fromStdString(withoutAnsi(dryRun.output.toStdString())));
}

} // namespace

StepOutcome perform(const action::Compile & /*compile*/, const StepContext &context)
{
    const bool isFromScratch = !std::exchange(context.record().hasCompiled, true);
    if (const Result<> saved = context.folder.save(); !saved)
        return context.failedToWrite(saved.failure());
    if (context.plan.toolchain.usesMsBuild())
        context.monitor.meter().expectSourceFiles(countProjectSources(context.plan.folders.binary()));
    context.compilerCache.startCounting();
    TimeLeft timeLeft(context.input, context.plan, context.step, pendingOutputs(context), isFromScratch);
    FailedJobWatch failedJobs;
    StepOutcome outcome = context.commands.run(
        withDownloadHook(context), {[&](std::string_view line) { failedJobs.readLine(line); },
                                    [&](const Progress &progress) { return timeLeft.seconds(progress); }});
    timeLeft.learn(outcome.hasPassed());
    if (outcome.state == StepState::Failed)
        context.record().failedJobs = failedJobs.jobs();
    // What configure went on without is said here too, since only now is it known whether that mattered.
    return withMissingDownloads(outcome.hasPassed() ? StepOutcome() : outcome, context.plan.folders);
}

} // namespace gpuwiz
