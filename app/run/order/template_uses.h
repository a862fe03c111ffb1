#pragma once

#include <QByteArray>

namespace gpuwiz
{

struct TemplateUses {
    int calls = 0;   // such as add<float>(a, b), and the entries of a table of such functions
    int classes = 0; // such as "template class Sum<float>;", which compiles every member
};

// A use inside one of the file's own macros counts once for each call of that macro. Counts stop at 1,000.
TemplateUses templateUsesIn(const QByteArray &source);

} // namespace gpuwiz
