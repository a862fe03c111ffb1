#include "widgets/sparkline.h"

#include "look/flat_style.h"
#include "look/theme.h"

#include <QPainter>

namespace gpuwiz
{

Sparkline::Sparkline(const QString &description, int capacity) : m_capacity(capacity), m_caption(description)
{
    setAccessibleName(description);
    setFont(scaledFont(0.85));
    setFixedSize(fontMetrics().averageCharWidth() * 19, fontMetrics().height() + 32);
}

void Sparkline::plot(const QList<double> &shares, const QString &caption)
{
    m_shares = shares;
    m_caption = caption;
    setAccessibleDescription(caption);
    update();
}

void Sparkline::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Colours &c = colours();
    painter.setPen(c.muted);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, m_caption);
    QRectF area = rect().adjusted(0, fontMetrics().height() + 2, 0, 0);
    paintBox(painter, area, c.window, c.border, 3);
    if (m_shares.size() < 2)
        return;

    area.adjust(1, 2, -1, -1);
    const qreal pitch = area.width() / (m_capacity - 1);
    QPolygonF curve;
    qreal x = area.right() - pitch * qreal(m_shares.size() - 1);
    for (const double share : std::as_const(m_shares)) {
        curve << QPointF(x, area.bottom() - area.height() * std::clamp(share, 0.0, 1.0));
        x += pitch;
    }
    QPolygonF below = curve;
    below << area.bottomRight() << QPointF(curve.first().x(), area.bottom());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(c.window, c.accent, 0.22F));
    painter.drawPolygon(below);
    painter.setPen(QPen(c.accent, 1.3));
    painter.drawPolyline(curve);
}

} // namespace gpuwiz
