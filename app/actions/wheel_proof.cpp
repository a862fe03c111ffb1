#include "actions/each_action.h"
#include "core/tr.h"
#include "plan/python_steps.h"
#include "prove/result_checks.h"

#include <QDir>
#include <QJsonDocument>

namespace gpuwiz
{
namespace
{

// Windows does not say which library is missing, so the files are asked.
QList<Finding> missingLibraries(const StepContext &context, BuildResult result)
{
    const Python python = context.plan.toolchain.python.value_or(Python());
    result.usage.runtimeDirs = context.plan.runtimeDirs + QStringList{QFileInfo(python.path).path()};
    for (const QString &folder : python.packageFolders)
        result.usage.runtimeDirs << folder + "/torch/lib";
    return checkRuntimeLibraries(context.input.machine, result).findings;
}

// The sentence has %1 for the modules and %2 for the Python.
StepOutcome importWith(const Step &step, const QString &sentence, const StepContext &context,
                       const BuildResult &soFar)
{
    constexpr std::string_view imported = "gpuwiz-import: ";
    QStringList modules;
    bool wantsDriver = false;
    StepOutcome outcome = context.commands.run(
        step, {[&](std::string_view line) {
            if (line.starts_with(imported))
                modules << QString::fromStdString(std::string(line.substr(imported.size())));
            wantsDriver = wantsDriver || line.find("libcuda.so.1: cannot open") != std::string_view::npos;
        }});
    if (outcome.hasPassed() && !modules.isEmpty())
        return {.checks = {{CheckKind::Imports, CheckState::Passed,
                            sentence.arg(modules.join(", "), step.command.program)}}};
    if (outcome.hasPassed())
        return failedWith({"nothing-built", Severity::Error, Tr::tr("The wheel holds nothing to import.")});
    if (outcome.state == StepState::Cancelled)
        return outcome;
    if (wantsDriver && !anyWorks(context.input.machine.drivers))
        return {.checks = {{CheckKind::Imports, CheckState::Skipped,
                            Tr::tr("It can be imported only where there is an NVIDIA driver.")}}};
    if (outcome.findings.first().isUnknown())
        outcome.findings.first().cause = "import-failed";
    outcome.findings << missingLibraries(context, soFar);
    outcome.checks << Check{CheckKind::Imports, CheckState::Failed, Tr::tr("It could not be imported.")};
    return outcome;
}

} // namespace

StepOutcome perform(const action::FetchRequirements & /*fetch*/, const StepContext &context)
{
    if (!hasRunBefore(context.step, context.record()))
        context.folder.remove(context.plan.folders.wheelTrial());
    return remembered(context.run(), context);
}

StepOutcome perform(const action::ImportWheel & /*import*/, const StepContext &context,
                    const BuildResult &soFar)
{
    return importWith(context.step, Tr::tr("%1 imports in %2, with nothing to set."), context, soFar);
}

StepOutcome perform(const action::CheckInstalled & /*check*/, const StepContext &context,
                    const BuildResult &soFar)
{
    Step step = context.step;
    step.command =
        pythonCommand(context.input, context.plan,
                      QStringList{"install", "compare"} + installArguments(context.input, context.plan));
    const QByteArray answer =
        context.commands.ask(step, step.command.program, step.command.arguments, std::chrono::minutes(5))
            .output.trimmed();
    const QJsonDocument change = QJsonDocument::fromJson(answer.mid(answer.lastIndexOf('\n') + 1));
    if (!change.isObject())
        return failedWith({cause::unknown, Severity::Error, QString::fromUtf8(answer.right(300))});
    if (change["installed"].toBool()) {
        step.command = pythonCommand(context.input, context.plan, {"try", "import", soFar.wheel});
        return importWith(step, Tr::tr("%1 is installed in %2."), context, soFar);
    }
    const bool isAsked = context.input.choices.installsWheel;
    if (!change["writable"].toBool() || context.plan.toolchain.python.value_or(Python()).isExternallyManaged)
        return {isAsked ? StepState::Failed : StepState::Done,
                {{"python-externally-managed", isAsked ? Severity::Error : Severity::Warning,
                  step.command.program}}};
    const auto listed = [&](const char *key) { return change[key].toVariant().toStringList().join('\n'); };
    return {.findings = {{cause::wheelNotInstalled,
                          Severity::Warning,
                          {},
                          {{"adds", listed("adds")},
                           {"removes", listed("removes")},
                           {"digest", change["digest"].toString()},
                           {"wheel", soFar.wheel}}}}};
}

} // namespace gpuwiz
