#pragma once

#include "project/project_option.h"

// Options that files other than the CMake scripts name.

namespace gpuwiz
{

// The variables that the presets of a source folder set.
ProjectOptions optionsInPresets(const QString &folder);
// Those in a binary folder's cache, less CMake's own and those marked as advanced. Unlike the File API's
// reply, the cache is there after a configure that failed.
ProjectOptions optionsInCache(const QString &binaryDir);
// Adds those that are new, and describes those that the project was only seen to test.
void mergeOptions(ProjectOptions &options, const ProjectOptions &more);

} // namespace gpuwiz
