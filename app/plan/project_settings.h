#pragma once

#include "plan/requirements.h"

// What the survey of a project without a recipe means for its plan.

namespace gpuwiz
{

// Options of the recipe that takes any project.
namespace option
{
inline constexpr const char *architectureVariable = "architecture-variable"; // NAME=SPELLING
inline constexpr const char *architecturesToNvcc = "architectures-to-nvcc";
inline constexpr const char *gitHistory = "git-history";
inline constexpr const char *knownProjects = "known-projects";
inline constexpr const char *subdirectory = "subdirectory";
} // namespace option

// The project's own switch and architecture variables, for this toolchain.
Variables projectDefinitions(const PlanInput &input, const Toolchain &toolchain);
// The flags that give nvcc the architectures where the project gives it none.
QStringList architectureFlags(const PlanInput &input, const Toolchain &toolchain);
// What those two have done to the plan, a translated sentence each.
QStringList projectNotes(const PlanInput &input, const Plan &plan);
QList<Finding> reviewProject(const PlanInput &input, const Plan &plan);

} // namespace gpuwiz
