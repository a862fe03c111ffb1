#pragma once

#include "plan/plan_input.h"

namespace gpuwiz
{

// What a build asks of its tools, settled before any tool is chosen.
struct Requirements {
    Backend backend = Backend::Cpu;
    QList<Architecture> architectures;
    Variables variables; // the system, the back end, the options and the traits
    Needs needs;         // the strictest of those that apply
    QList<Finding> findings;
    std::optional<Python> python; // chosen before the rest, where its PyTorch limits them
};

Requirements requirementsOf(const PlanInput &input);

// The build then runs in a private environment that has them.
bool lacksModules(const Python &python, const Needs &needs);

// The NVIDIA GPUs of this machine that could run code built for these architectures.
QList<Gpu> gpusRunning(const Machine &machine, const QList<Architecture> &architectures);

} // namespace gpuwiz
