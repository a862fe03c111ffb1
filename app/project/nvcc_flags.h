#pragma once

#include <QStringList>

namespace gpuwiz
{

// What nvcc's -arch, -code and -gencode name in some text, each once: 89, 90a, or a word such as "native".
QStringList architecturesInFlags(const QString &text);
// Those of them that it leaves PTX for.
QStringList ptxInFlags(const QString &text);

} // namespace gpuwiz
