#pragma once

#include "plan/plan_input.h"

namespace gpuwiz
{

// Reads the checkout and the folders as they are now.
void inspect(PlanInput &input);
// Empty unless the path is an archive.
QString archiveStampOf(const QString &path);

} // namespace gpuwiz
