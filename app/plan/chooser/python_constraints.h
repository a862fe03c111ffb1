#pragma once

#include "plan/requirements.h"

namespace gpuwiz
{

// What stands between a Python's PyTorch and these GPUs, with the command that mends it.
QList<Finding> judgeTorch(const Machine &machine, const Python &python,
                          const QList<Architecture> &architectures);
// Against the PyTorch that the build extends.
QList<Finding> judgeToolkitForTorch(const Requirements &requirements, const CudaToolkit &toolkit);
QList<Finding> judgeCompilerForTorch(const Requirements &requirements, const HostCompiler &host);
QList<Finding> judgePython(const PlanInput &input, const Requirements &requirements, const Python &python);

} // namespace gpuwiz
