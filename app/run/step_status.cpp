#include "run/step_status.h"

#include "plan/plan.h"

namespace gpuwiz
{

QStringList namesOf(StepState /*tag*/)
{
    return {"running", "done", "up-to-date", "failed", "cancelled"};
}

void followPlan(QList<StepStatus> &steps, const Plan &plan)
{
    steps.removeIf([](const StepStatus &step) { return !step.state; });
    for (const Step &step : plan.steps) {
        if (std::ranges::find(steps, step.name, &StepStatus::name) == steps.end())
            steps.append({step.name, step.title});
    }
}

void setState(QList<StepStatus> &steps, const QString &name, StepState state)
{
    if (const auto step = std::ranges::find(steps, name, &StepStatus::name); step != steps.end())
        step->state = state;
}

} // namespace gpuwiz
