#pragma once

#include "log_view/log_file.h"

#include <QAbstractScrollArea>

namespace gpuwiz
{

// Shows a LogFile of any length by reading only the lines in sight. Lines count from 0; a row is a line that
// passes the filter.
class LogView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit LogView(const LogFile &log);

    LogFilter filter() const { return m_filter; }
    void setFilter(LogFilter filter);
    bool isFollowing() const { return m_isFollowing; }
    void setFollowing(bool follow);
    void setHighlight(const QString &text);

    // Selects a line and brings it into sight, once it is known, lifting a filter that hides it.
    void showLine(qint64 line);
    // -1 when there is none.
    qint64 currentLine() const { return m_hasCursor ? lineAt(m_cursor.row) : -1; }
    qint64 rowCount() const;
    void copySelection();
    void selectAll();

signals:
    void followingChanged(bool isFollowing);
    void filterChanged();
    void lineActivated();
    void copyRefused(const QString &reason);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    struct Position {
        qint64 row = 0;
        int column = 0;

        auto operator<=>(const Position &) const = default;
    };

    qint64 lineAt(qint64 row) const;
    // Of that line, or of the next that passes the filter.
    qint64 rowOf(qint64 line) const;
    int rowHeight() const { return fontMetrics().height() + 2; }
    int rowsInSight() const { return std::max(1, viewport()->height() / rowHeight()); }
    int gutterWidth() const;
    Position positionAt(const QPoint &point) const;

    void restart();
    void updateRange();
    void moveCursor(Position position, bool extend);
    void selectRow(qint64 row, bool extend);
    void paintRow(QPainter &painter, qint64 row, const StyledLine &line);

    const LogFile &m_log;
    LogFilter m_filter = LogFilter::Everything;
    bool m_isFollowing = true;
    QString m_highlight;
    bool m_hasCursor = false;
    Position m_anchor;
    Position m_cursor;
    qint64 m_awaitedLine = -1;
    int m_widest = 0;
    Task m_copying;
};

} // namespace gpuwiz
