#pragma once

#include "actions/cmake_targets.h"

namespace gpuwiz
{

// The flags of every command that will compile CUDA: CMake's own, FindCUDA's, and those that a project writes
// itself. Each set is listed once.
QStringList readCudaCommands(const QString &binaryDir, const QList<CMakeTarget> &targets);

} // namespace gpuwiz
