#pragma once

#include "plan/plan.h"

// Short names that change exactly when some finished work must be done again.
namespace gpuwiz
{

// The command.
QString fingerprintOf(const Step &step);
// The command, its environment, and the versions behind its paths.
QString toolchainFingerprint(const Step &step, const Plan &plan);
// What CMake refuses to change in a folder: the source, -G, -A, -T and the Visual Studio instance.
QString generatorFingerprint(const Step &step);
// The toolchain and the hardware but not the build folder, so that builds share the trial's answer.
QString trialFingerprint(const Plan &plan, const Machine &machine);

} // namespace gpuwiz
