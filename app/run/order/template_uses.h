#pragma once

#include <QByteArray>

namespace gpuwiz
{

// Counts calls such as add<float>(a, b), and the entries of a table of such functions. A use inside one of
// the file's own macros counts once for each call of that macro. The count stops at 1,000.
int templateUsesIn(const QByteArray &source);

} // namespace gpuwiz
