#pragma once

#include "host/command.h"

namespace gpuwiz
{

// Brings a Windows process's environment up to date with the one that a new login would get. Only what
// changed between "before" and "now" is applied, so whatever the user set in their own prompt still holds.
Environment refreshedEnvironment(Environment process, const Environment &before, const Environment &now);

} // namespace gpuwiz
