#include "log_view/log_view.h"

#include "core/tr.h"
#include "log_view/line_layout.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace gpuwiz
{
namespace
{

constexpr int lineEnd = std::numeric_limits<int>::max();
constexpr int padding = 8;

} // namespace

LogView::LogView(const LogFile &log) : m_log(log)
{
    setObjectName("logView");
    setAccessibleName(Tr::tr("Log"));
    setFont(fixedFont());
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setCursor(Qt::IBeamCursor);
    horizontalScrollBar()->setSingleStep(24);
    connect(&log, &LogFile::reopened, this, &LogView::restart);
    connect(&log, &LogFile::grew, this, &LogView::updateRange);
    // Only the user's own scrolling decides whether to follow.
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        setFollowing(verticalScrollBar()->sliderPosition() >= verticalScrollBar()->maximum());
    });
}

qint64 LogView::rowCount() const
{
    return m_filter == LogFilter::Everything ? m_log.lineCount()
                                             : qint64(m_log.linesPassing(m_filter).size());
}

qint64 LogView::lineAt(qint64 row) const
{
    return m_filter == LogFilter::Everything ? row : m_log.linesPassing(m_filter).at(size_t(row));
}

qint64 LogView::rowOf(qint64 line) const
{
    if (m_filter == LogFilter::Everything)
        return line;
    const std::deque<qint64> &lines = m_log.linesPassing(m_filter);
    return std::ranges::lower_bound(lines, line) - lines.begin();
}

int LogView::gutterWidth() const
{
    const auto digits = std::max<qsizetype>(3, QString::number(m_log.lineCount()).size());
    return fontMetrics().horizontalAdvance('0') * int(digits) + 2 * padding;
}

void LogView::setFilter(LogFilter filter)
{
    if (filter == m_filter)
        return;
    const qint64 line = currentLine();
    m_filter = filter;
    m_hasCursor = false;
    updateRange();
    if (const qint64 row = rowOf(line); line >= 0 && row < rowCount() && lineAt(row) == line)
        showLine(line);
    emit filterChanged();
}

void LogView::setFollowing(bool follow)
{
    if (follow)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    if (std::exchange(m_isFollowing, follow) != follow)
        emit followingChanged(follow);
}

void LogView::setHighlight(const QString &text)
{
    m_highlight = text;
    viewport()->update();
}

void LogView::showLine(qint64 line)
{
    m_awaitedLine = line >= m_log.lineCount() ? line : -1;
    if (line < 0 || m_awaitedLine >= 0)
        return;
    if (const qint64 row = rowOf(line); row >= rowCount() || lineAt(row) != line)
        setFilter(LogFilter::Everything);
    selectRow(rowOf(line), false);
    verticalScrollBar()->setValue(int(m_cursor.row - rowsInSight() / 3));
    horizontalScrollBar()->setValue(0);
}

void LogView::selectAll()
{
    m_hasCursor = rowCount() > 0;
    m_anchor = {};
    m_cursor = {rowCount() - 1, lineEnd};
    viewport()->update();
}

void LogView::copySelection()
{
    if (!m_hasCursor)
        return;
    const Position from = std::min(m_anchor, m_cursor);
    const Position to =
        from == std::max(m_anchor, m_cursor) ? Position{from.row, lineEnd} : std::max(m_anchor, m_cursor);
    const int skipped = m_anchor == m_cursor ? 0 : from.column;
    m_log.extract(m_copying, lineAt(from.row), lineAt(to.row), m_filter,
                  [this, skipped, to](Result<QStringList> lines) {
                      if (!lines) {
                          emit copyRefused(lines.error());
                      } else if (!lines->isEmpty()) {
                          lines->last().truncate(to.column);
                          lines->first().remove(0, skipped);
                          QGuiApplication::clipboard()->setText(lines->join('\n'));
                      }
                  });
}

void LogView::restart()
{
    m_hasCursor = false;
    m_awaitedLine = -1;
    m_widest = 0;
    updateRange();
    setFollowing(true);
}

void LogView::updateRange()
{
    verticalScrollBar()->setPageStep(rowsInSight());
    verticalScrollBar()->setMaximum(int(std::clamp<qint64>(rowCount() - rowsInSight(), 0, lineEnd)));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setMaximum(
        std::max(0, m_widest + gutterWidth() + 2 * padding - viewport()->width()));
    if (m_isFollowing)
        setFollowing(true);
    if (m_awaitedLine >= 0)
        showLine(m_awaitedLine);
    viewport()->update();
}

void LogView::moveCursor(Position position, bool extend)
{
    if (rowCount() == 0)
        return;
    position.row = std::clamp<qint64>(position.row, 0, rowCount() - 1);
    m_cursor = position;
    if (!extend || !m_hasCursor)
        m_anchor = position;
    m_hasCursor = true;
    setFollowing(false);
    const qint64 top = verticalScrollBar()->value();
    verticalScrollBar()->setValue(int(std::clamp(top, position.row - rowsInSight() + 1, position.row)));
    viewport()->update();
    if (QAccessible::isActive())
        setAccessibleDescription(m_log.read({currentLine()}).first().text);
}

void LogView::selectRow(qint64 row, bool extend)
{
    moveCursor({row, 0}, extend);
    const bool isUpwards = m_cursor.row < m_anchor.row;
    m_anchor.column = isUpwards ? lineEnd : 0;
    m_cursor.column = isUpwards ? 0 : lineEnd;
}

LogView::Position LogView::positionAt(const QPoint &point) const
{
    const qint64 row = verticalScrollBar()->value() + (point.y() < 0 ? -1 : point.y() / rowHeight());
    if (row < 0 || row >= rowCount())
        return {row, row < 0 ? 0 : lineEnd};
    const auto layout = layOutLine(m_log.read({lineAt(row)}).first(), font(), {});
    return {row, layout->lineAt(0).xToCursor(point.x() - gutterWidth() - padding +
                                             horizontalScrollBar()->value())};
}

void LogView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(0, 0, gutterWidth(), viewport()->height(), colours().window);
    const qint64 top = verticalScrollBar()->value();
    QList<qint64> numbers;
    for (qint64 row = top; row < std::min(rowCount(), top + rowsInSight() + 1); ++row)
        numbers << lineAt(row);
    const int widestBefore = m_widest;
    qint64 row = top;
    for (const StyledLine &line : m_log.read(numbers))
        paintRow(painter, row++, line);
    if (m_widest != widestBefore)
        QMetaObject::invokeMethod(this, &LogView::updateRange, Qt::QueuedConnection);
}

void LogView::paintRow(QPainter &painter, qint64 row, const StyledLine &line)
{
    const Colours &c = colours();
    const int y = int(row - verticalScrollBar()->value()) * rowHeight();
    const QRect gutter(0, y, gutterWidth(), rowHeight());
    const QRect area(gutter.width(), y, viewport()->width() - gutter.width(), rowHeight());
    const bool isCurrent = m_hasCursor && row == m_cursor.row;
    if (line.kind == LineKind::Error || line.kind == LineKind::Warning)
        painter.fillRect(area, c.wash(toneOf(line.kind)));
    if (isCurrent)
        painter.fillRect(gutter, c.accent);
    painter.setPen(isCurrent ? c.onAccent : c.muted);
    painter.drawText(gutter.adjusted(0, 0, -padding, 0), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(lineAt(row) + 1));

    QList<QTextLayout::FormatRange> selections;
    const auto [from, to] = std::minmax(m_anchor, m_cursor);
    if (m_hasCursor && from.row <= row && row <= to.row) {
        const int length = int(line.text.size());
        const int start = row == from.row ? std::min(from.column, length) : 0;
        const int end = row == to.row ? std::min(to.column, length) : length;
        QTextCharFormat format;
        format.setBackground(palette().highlight());
        selections.append({start, end - start, format});
    }
    const auto layout = layOutLine(line, font(), m_highlight);
    m_widest = std::max(m_widest, int(layout->lineAt(0).naturalTextWidth()));
    painter.save();
    painter.setClipRect(area);
    painter.setPen(c.text);
    const qreal baseline = y + 1 + fontMetrics().ascent();
    layout->draw(&painter,
                 QPointF(area.left() + padding - horizontalScrollBar()->value(),
                         baseline - layout->lineAt(0).ascent()),
                 selections);
    painter.restore();
}

void LogView::resizeEvent(QResizeEvent * /*event*/)
{
    updateRange();
}

void LogView::keyPressEvent(QKeyEvent *event)
{
    const qint64 row = m_hasCursor ? m_cursor.row : verticalScrollBar()->value();
    const QMap<int, qint64> targets{{Qt::Key_Up, row - 1},
                                    {Qt::Key_Down, row + 1},
                                    {Qt::Key_PageUp, row - rowsInSight()},
                                    {Qt::Key_PageDown, row + rowsInSight()},
                                    {Qt::Key_Home, 0},
                                    {Qt::Key_End, rowCount() - 1}};
    if (event->matches(QKeySequence::Copy)) {
        copySelection();
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit lineActivated();
    } else if (targets.contains(event->key())) {
        selectRow(targets.value(event->key()), event->modifiers().testFlag(Qt::ShiftModifier));
        setFollowing(event->key() == Qt::Key_End);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void LogView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton || !m_hasCursor || m_anchor.row == m_cursor.row) {
        const Position position = positionAt(event->pos());
        if (event->button() == Qt::LeftButton || !m_hasCursor || position.row != m_cursor.row)
            moveCursor(position, event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void LogView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveCursor(positionAt(event->pos()), true);
}

void LogView::mouseDoubleClickEvent(QMouseEvent *event)
{
    selectRow(positionAt(event->pos()).row, false);
    emit lineActivated();
}

} // namespace gpuwiz
