#pragma once

#include "fix/fix.h"
#include "plan/recipe.h"

namespace gpuwiz
{

// What a recipe's patch would change in a checkout; empty when it does not need it.
QList<FileEdit> editsOf(const Patch &patch, const QString &sourceDir, const Variables &variables);

} // namespace gpuwiz
