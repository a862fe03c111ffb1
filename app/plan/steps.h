#pragma once

#include "plan/requirements.h"

namespace gpuwiz
{

// The commands of a plan that is complete but for them.
QList<Step> stepsFor(const Situation &situation, const Needs &needs, const Plan &plan);

} // namespace gpuwiz
