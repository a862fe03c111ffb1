#pragma once

#include "project/walk/scopes.h"

namespace gpuwiz
{

// Follows one of CMake's commands that only compute variables, such as string() and list(). What a command
// would learn from the machine becomes unknown. Any other command is passed over.
void followValueCommand(const QString &name, const Values &arguments, Scopes &scopes);

} // namespace gpuwiz
