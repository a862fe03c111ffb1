#pragma once

#include "cli/output.h"

namespace gpuwiz::cli
{

// This machine, with the places that the settings and the choices name; or the one that --machine gives.
Result<Machine> machineFor(const Arguments &arguments, const Choices &choices,
                           const CancelToken &cancel = {});
QList<Problem> healthProblems(const Machine &machine);

ExitStatus runDoctor(const Arguments &arguments);
ExitStatus runCauses(const Arguments &arguments);
ExitStatus runPlan(const Arguments &arguments);
ExitStatus runBuild(const Arguments &arguments);
ExitStatus runDiagnose(const Arguments &arguments);
ExitStatus runFix(const Arguments &arguments);
ExitStatus runUndo(const Arguments &arguments);
ExitStatus runHistory(const Arguments &arguments);

} // namespace gpuwiz::cli
