#pragma once

#include "actions/output_folder.h"

namespace gpuwiz
{

// Windows has no RPATH, and looks beside a program first. Each program and DLL gets the GPU libraries that it
// loads; a result of static libraries gets those that the recipe's usage links, in bin.
Result<> copyRuntimeDlls(const Artifacts &artifacts, const Recipe &recipe, const Plan &plan,
                         OutputFolder &output);

} // namespace gpuwiz
