#pragma once

#include <QStringList>

#include <optional>

namespace gpuwiz
{

struct Plan;

enum class StepState { Running, Done, UpToDate, Failed, Cancelled };
QStringList namesOf(StepState);

struct StepStatus {
    QString name;
    QString title;
    std::optional<StepState> state; // absent until it starts
};

// Keeps the steps that have started, and takes the rest from the plan.
void followPlan(QList<StepStatus> &steps, const Plan &plan);
void setState(QList<StepStatus> &steps, const QString &name, StepState state);

} // namespace gpuwiz
