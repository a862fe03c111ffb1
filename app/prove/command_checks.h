#pragma once

#include "plan/plan_input.h"

namespace gpuwiz
{

// Whether the commands that compile CUDA, given by their flags, make code for the chosen architectures alone.
// There is at most one finding. Its facts are "others", the architectures that nobody chose, and "unset"
// where a command names none.
QList<Finding> checkArchitectures(const QStringList &commands, const Machine &machine, const Plan &plan);

} // namespace gpuwiz
