#pragma once

#include "core/architecture.h"

#include <functional>

namespace gpuwiz
{

// Changes to the text of a CMake file. Each touches only what sets the thing in question.

// In nvcc's flags, and in the variables and properties that list architectures.
QString withArchitectures(const QString &text,
                          const std::function<Architecture(const Architecture &)> &replacement);

// Makes each list or flag that names one of the others name the wanted ones. Flags keep their number, so they
// may be too few for all that are wanted.
QString withOnlyArchitectures(const QString &text, const QStringList &others,
                              const QList<Architecture> &wanted);

// The C++ standards that it sets, as 3, 11, 14 and so on.
struct CxxStandards {
    QList<int> all;
    QList<int> defaults; // through CMAKE_CXX_STANDARD
};
CxxStandards standardsIn(const QString &text);
// 0 for anything but the name of a standard, such as 98, 17 or 2a.
int standardNamed(const QString &name);
// Raises those below a standard to it.
QString withStandardAtLeast(const QString &text, int standard);

// Without the flag wherever Microsoft's compiler could get it.
QString withoutMsvcFlag(const QString &text, const QString &flag);
// The same for the value of a variable.
QString withoutFlag(QString flags, const QString &flag);

} // namespace gpuwiz
