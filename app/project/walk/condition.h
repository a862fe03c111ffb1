#pragma once

#include "project/walk/scopes.h"

namespace gpuwiz
{

enum class Truth { No, Maybe, Yes };

// The arguments of an if(). As in CMake, MATCHES sets CMAKE_MATCH_<n>.
Truth evaluateCondition(const Values &arguments, Scopes &scopes);

// Matches a CMake regular expression. The first of the groups is the whole match; there are none without one.
QStringList matchAndRemember(const QString &pattern, const Value &text, Scopes &scopes);

} // namespace gpuwiz
