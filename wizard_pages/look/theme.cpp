#include "look/theme.h"

#include "host/host.h"
#include "look/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QStyleHints>
#include <QToolTip>

#include <cmath>

namespace gpuwiz
{
namespace
{

constexpr Colours lightColours{.window = {0xf6, 0xf7, 0xf9},
                               .surface = {0xff, 0xff, 0xff},
                               .sidebar = {0xea, 0xed, 0xf2},
                               .border = {0xd3, 0xd8, 0xe0},
                               .control = {0xff, 0xff, 0xff},
                               .text = {0x1b, 0x21, 0x2b},
                               .muted = {0x5a, 0x64, 0x73},
                               .accent = {0x1f, 0x62, 0xd6},
                               .onAccent = {0xff, 0xff, 0xff},
                               .good = {0x17, 0x7a, 0x3d},
                               .warning = {0x96, 0x5d, 0x00},
                               .error = {0xc4, 0x26, 0x2e},
                               .ansi = {0x1b212b, 0xc4262e, 0x177a3d, 0x8a6100, 0x1f62d6, 0x9333b5, 0x0b7385,
                                        0x5a6473, 0x5a6473, 0xd1343c, 0x1a8244, 0x966a00, 0x2a6fe6, 0xa13fc4,
                                        0x0d7e91, 0x1b212b}};

constexpr Colours darkColours{.window = {0x1b, 0x1e, 0x24},
                              .surface = {0x23, 0x27, 0x2f},
                              .sidebar = {0x14, 0x16, 0x1b},
                              .border = {0x3a, 0x40, 0x4c},
                              .control = {0x2e, 0x33, 0x3d},
                              .text = {0xe6, 0xe9, 0xef},
                              .muted = {0x9f, 0xa8, 0xb7},
                              .accent = {0x6b, 0xa4, 0xff},
                              .onAccent = {0x0c, 0x16, 0x26},
                              .good = {0x5c, 0xcb, 0x86},
                              .warning = {0xe8, 0xb3, 0x4b},
                              .error = {0xff, 0x82, 0x82},
                              .ansi = {0x9fa8b7, 0xff8282, 0x5ccb86, 0xe8b34b, 0x6ba4ff, 0xd69bf2, 0x56c8d8,
                                       0xd0d5de, 0x9fa8b7, 0xff9d9d, 0x7ee0a3, 0xf5cc76, 0x92bcff, 0xe4b8f8,
                                       0x80dce8, 0xffffff}};

struct Look {
    bool isInstalled = false;
    bool startedDark = false; // the platform's own palette, which ours then hides
    bool isDark = false;
    Theme theme = Theme::System;
};

Look &look()
{
    static Look current;
    return current;
}

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    const auto personal = realHost().registryValues(
        R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)", RegistryView::Native);
    return personal.value("AppsUseLightTheme") == "0" || look().startedDark;
}

QPalette paletteOf(const Colours &c)
{
    QPalette palette(c.control, c.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, blend(c.window, c.muted, 0.7F));
    }
    palette.setColor(QPalette::Base, c.surface);
    palette.setColor(QPalette::AlternateBase, c.sidebar);
    palette.setColor(QPalette::ToolTipBase, c.control);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Highlight, blend(c.surface, c.accent, 0.22F));
    palette.setColor(QPalette::HighlightedText, c.text);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::Mid, c.border);
    return palette;
}

void repaintIn(bool dark)
{
    look().isDark = dark;
    const QPalette palette = paletteOf(colours());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void followSystem()
{
    if (look().theme == Theme::System && systemIsDark() != look().isDark)
        repaintIn(!look().isDark);
}

void install()
{
    look().isInstalled = true;
    look().startedDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    QApplication::setStyle(new FlatStyle);
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
    // Left to itself, a system that is not Chinese draws Chinese with Japanese forms or a mix of fonts.
    font.setFamilies({QFontInfo(font).family(), "Microsoft YaHei UI", "Noto Sans CJK SC"});
    QApplication::setFont(font);
    // Qt 6.4 has no signal for a change of theme, but the user has to leave this program to make one.
    QObject::connect(qApp, &QGuiApplication::applicationStateChanged, qApp, followSystem);
}

} // namespace

QColor Colours::of(Tone tone) const
{
    return std::array{text, muted, accent, good, warning, error}.at(size_t(tone));
}

QColor Colours::wash(Tone tone) const
{
    // A yellow dark enough to read would wash out to brown.
    return tone == Tone::Warning ? blend(surface, QColor(0xff, 0xb8, 0x1f), 0.14F)
                                 : blend(surface, of(tone), 0.11F);
}

const Colours &colours()
{
    return look().isDark ? darkColours : lightColours;
}

QColor blend(const QColor &base, const QColor &tint, float share)
{
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share),
                            std::lerp(base.greenF(), tint.greenF(), share),
                            std::lerp(base.blueF(), tint.blueF(), share));
}

void applyTheme(Theme theme)
{
    if (!look().isInstalled)
        install();
    look().theme = theme;
    repaintIn(theme == Theme::System ? systemIsDark() : theme == Theme::Dark);
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setFamilies({"Cascadia Mono", "Consolas", "DejaVu Sans Mono", font.family()});
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.92);
    return font;
}

QFont scaledFont(qreal scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

} // namespace gpuwiz
