#pragma once

#include "host/command.h"
#include "project/recipe.h"

namespace gpuwiz
{

bool isProject(const Recipe &recipe, const QString &folder);
// The projects that were probably meant, just above or below a folder, and that suit the system. The
// likeliest first.
QStringList nearbyProjects(const Recipe &recipe, const QString &folder, Os os);
// True for a project that reaches into the folder above it, as one in a subfolder called "cmake" does.
bool needsItsParent(const QString &project);

} // namespace gpuwiz
