#pragma once

#include "plan/requirements.h"

// The objections to each tool other than the CUDA toolkit.

namespace gpuwiz
{

// A finding for a program that the build needs and the machine lacks.
Finding missingProgram(const QString &program, const QString &name);

// Against the library, and the generator that the toolchain has so far.
QList<Finding> judgeCMake(const PlanInput &input, const Needs &needs, const Toolchain &toolchain,
                          const CMake &cmake);
// The state of the chosen Visual Studio, and its CUDA integration where MSBuild relies on it.
QList<Finding> judgeStudio(const PlanInput &input, const Needs &needs, const Toolchain &toolchain);
// The SDK of a back end other than CUDA.
QList<Finding> judgeBackend(const Machine &machine, Backend backend, const Needs &needs);

// The generator of a Visual Studio as that CMake names it; empty when neither it nor the tables know.
QString generatorFor(const VisualStudio &studio, const QList<CMake> &cmakes);

} // namespace gpuwiz
