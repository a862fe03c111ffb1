#pragma once

#include "look/theme.h"

#include <QIcon>

namespace gpuwiz
{

enum class Glyph {
    Ok,
    Warning,
    Error,
    Info,
    Missing,
    Waiting,
    Running,
    Tick,
    Up,
    Down,
    Right,
    Refresh,
    Undo,
    Plus,
    Folder,
    Search,
    Copy,
    Save,
    Clock,
    Sliders,
    Document,
    Follow
};

void paintGlyph(QPainter &painter, const QRectF &rect, Glyph glyph, const QColor &colour);
// Drawn anew at each size, scale and theme.
QIcon glyphIcon(Glyph glyph, Tone tone = Tone::Text);
// The icon that goes with a tone: a tick for Good, a cross for Error, and so on.
QIcon statusIcon(Tone tone);
QIcon applicationIcon();

} // namespace gpuwiz
