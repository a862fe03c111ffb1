#pragma once

#include "plan/requirements.h"

namespace gpuwiz
{

// The recipe's settings that apply, merged and filled in. One whose variables have no value is left out.
BuildSettings settingsFor(const Recipe &recipe, const Variables &variables);

// -G and whatever goes with it.
QStringList generatorArguments(const PlanInput &input, const Needs &needs, const Toolchain &toolchain);
// Turns off CMake's warning about definitions that the project never reads.
QString noUnusedWarningArgument(const Toolchain &toolchain);
// The definitions that select the tools, for any project.
Variables toolDefinitions(const Plan &plan);
// Those, then the project's or its recipe's, then the user's.
Variables definitionsFor(const PlanInput &input, const Plan &plan);
QStringList definitionArguments(const Variables &definitions);

} // namespace gpuwiz
