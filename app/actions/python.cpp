#include "actions/each_action.h"
#include "core/files.h"

#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

std::optional<StepOutcome> upToDateIf(bool isCurrent)
{
    return isCurrent ? std::optional(StepOutcome{StepState::UpToDate}) : std::nullopt;
}

} // namespace

std::optional<StepOutcome> reuse(const action::MakeVenv & /*venv*/, const StepContext &context)
{
    static const QRegularExpression version(R"(^version\s*=\s*(\d+\.\d+))",
                                            QRegularExpression::MultilineOption);
    const QString settings =
        decodeText(readFile(context.plan.folders.venv() + "/pyvenv.cfg", 1 << 20).valueOr({}));
    return upToDateIf(hasRunBefore(context.step, context.record()) &&
                      version.match(settings).captured(1) == context.plan.variables["python.version"]);
}

StepOutcome perform(const action::MakeVenv & /*venv*/, const StepContext &context)
{
    // Made over an old one, it would keep that one's Python and modules.
    context.folder.remove(context.plan.folders.venv());
    for (const Step &step : context.plan.stepsOf(Stage::Prepare))
        context.record().finishedSteps.removeAll(commandFingerprint(step));
    return remembered(context.run(), context);
}

std::optional<StepOutcome> reuse(const action::InstallPythonModules & /*modules*/, const StepContext &context)
{
    return upToDateIf(hasRunBefore(context.step, context.record()));
}

StepOutcome perform(const action::InstallPythonModules & /*modules*/, const StepContext &context)
{
    return remembered(context.run(), context);
}

} // namespace gpuwiz
