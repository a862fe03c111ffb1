#pragma once

#include "run/build_result.h"

namespace gpuwiz
{

// The hit rate in a statistics log that ccache wrote; nullopt when it compiled nothing.
std::optional<Check> compilerCacheCheck(const QString &statsLog);

} // namespace gpuwiz
