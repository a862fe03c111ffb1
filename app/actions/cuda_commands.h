#pragma once

#include "actions/cmake_targets.h"

namespace gpuwiz
{

// Every command that will compile CUDA: CMake's own, FindCUDA's, and those that a project writes itself.
struct CudaCommands {
    QStringList flags;        // each set once
    bool mayHideMore = false; // in a script, in another build, or for the program to compile as it runs
};

CudaCommands readCudaCommands(const QString &binaryDir, const QList<CMakeTarget> &targets);

} // namespace gpuwiz
