#pragma once

#include "log/line_style.h"
#include "look/theme.h"

#include <QTextLayout>

namespace gpuwiz
{

Tone toneOf(LineKind kind);
// One unwrapped line in the theme's colours, with each occurrence of the highlight marked.
std::unique_ptr<QTextLayout> layOutLine(const StyledLine &line, const QFont &font, const QString &highlight);

} // namespace gpuwiz
