#include "widgets/code_box.h"

#include "look/theme.h"

#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace gpuwiz
{

class CodeBox::DiffColours : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override
    {
        QTextCharFormat format;
        if (text.startsWith("+++ ") || text.startsWith("--- ") || text.startsWith("@@")) {
            format.setForeground(colours().muted);
        } else if (text.startsWith('+') || text.startsWith('-')) {
            const Tone tone = text.startsWith('+') ? Tone::Good : Tone::Error;
            format.setForeground(colours().of(tone));
            format.setBackground(colours().wash(tone));
        } else if (text.startsWith("$ ")) {
            format.setForeground(colours().accent);
        }
        setFormat(0, int(text.size()), format);
    }
};

CodeBox::CodeBox(const QString &description, const QString &name)
{
    setObjectName(name);
    setAccessibleName(description);
    setFont(fixedFont());
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setWordWrapMode(QTextOption::WrapAnywhere); // by words, it would part a flag from its hyphen
    document()->setDocumentMargin(6);
}

void CodeBox::showText(const QString &text)
{
    if (text != toPlainText())
        setPlainText(text);
    updateHeight();
}

void CodeBox::fitToText(int maxLines)
{
    m_maxLines = maxLines;
    // A bar that came and went would change the wrapping, so the height, so the need for a bar, for ever.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    updateHeight();
}

void CodeBox::colourAsDiff()
{
    m_diffColours = new DiffColours(document());
}

void CodeBox::markLine(int line)
{
    QTextEdit::ExtraSelection mark;
    mark.cursor = QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    mark.format.setBackground(palette().highlight());
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({mark});
    setTextCursor(mark.cursor);
    centerCursor();
}

void CodeBox::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_diffColours != nullptr)
        m_diffColours->rehighlight();
}

void CodeBox::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    // A scroll area does not lay itself out for a resize made within a resize.
    QMetaObject::invokeMethod(this, &CodeBox::updateHeight, Qt::QueuedConnection);
}

void CodeBox::updateHeight()
{
    if (m_maxLines == 0)
        return;
    // Only a block that has been measured knows how many lines it wraps to.
    qreal textHeight = 0;
    const qreal limit = (m_maxLines + 0.9) * fontMetrics().lineSpacing(); // the last block includes a margin
    for (QTextBlock block = document()->begin(); block.isValid() && textHeight <= limit; block = block.next())
        textHeight += blockBoundingRect(block).height();
    const qreal margins = 2 * (document()->documentMargin() + frameWidth());
    setFixedHeight(int(std::min(textHeight, limit) + margins));
}

} // namespace gpuwiz
