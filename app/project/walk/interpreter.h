#pragma once

#include "project/walk/walk.h"

namespace gpuwiz
{

// One walk, from the folder's CMakeLists.txt. It is cut short where a project loops or nests without end.
Walk interpretProject(const QString &folder, Os os, const Variables &definitions);

} // namespace gpuwiz
