#include "log_view/line_layout.h"

namespace gpuwiz
{
namespace
{

QList<QTextLayout::FormatRange> formatsOf(const StyledLine &line, const QString &highlight)
{
    const Colours &c = colours();
    QTextCharFormat whole;
    whole.setForeground(c.of(toneOf(line.kind)));
    QList<QTextLayout::FormatRange> formats{{0, int(line.text.size()), whole}};
    for (const StyledSpan &span : line.spans) {
        QTextCharFormat format;
        if (span.colour >= 0)
            format.setForeground(QColor(c.ansi.at(size_t(span.colour) % c.ansi.size())));
        if (span.bold)
            format.setFontWeight(QFont::Bold);
        formats.append({span.start, span.length, format});
    }
    if (highlight.isEmpty())
        return formats;
    QTextCharFormat found;
    found.setBackground(blend(c.surface, QColor(0xff, 0xc4, 0x00), 0.45F));
    found.setForeground(c.text);
    for (qsizetype at = line.text.indexOf(highlight, 0, Qt::CaseInsensitive); at >= 0;
         at = line.text.indexOf(highlight, at + highlight.size(), Qt::CaseInsensitive))
        formats.append({int(at), int(highlight.size()), found});
    return formats;
}

} // namespace

Tone toneOf(LineKind kind)
{
    return std::array{Tone::Text, Tone::Accent, Tone::Warning, Tone::Error}.at(size_t(kind));
}

std::unique_ptr<QTextLayout> layOutLine(const StyledLine &line, const QFont &font, const QString &highlight)
{
    auto layout = std::make_unique<QTextLayout>(line.text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->setFormats(formatsOf(line, highlight));
    layout->beginLayout();
    layout->createLine();
    layout->endLayout();
    return layout;
}

} // namespace gpuwiz
