#pragma once

#include "plan/requirements.h"

namespace gpuwiz
{

// Where the modules of resources/python are written. Undo needs them after the build folder is gone.
QString pythonScriptsFolder(const Machine &machine);
// Runs one of them in the plan's Python, which is to find its libraries by itself.
Command pythonCommand(const PlanInput &input, const Plan &plan, const QStringList &arguments);
// Gives a Python project's build the plan's tools and definitions.
Environment withBuildSettings(Environment environment, const PlanInput &input, const Plan &plan);
// Until the wheel is packed, this is a guess.
QString wheelPath(const PlanInput &input, const Plan &plan);
// The arguments that name the wheel and what goes in or out with it.
QStringList installArguments(const PlanInput &input, const Plan &plan);

} // namespace gpuwiz
