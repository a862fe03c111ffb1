#pragma once

#include <QString>

namespace gpuwiz
{

// Each takes an unqualified name of the C++ or C standard library, such as any_cast or uint32_t.

// The C++ header that declares it ("any", "cstdint"), or empty.
QString headerForStandardName(const QString &name);
// The C++ standard that brought it (17), 11 for anything older, or 0.
int standardOfName(const QString &name);

} // namespace gpuwiz
