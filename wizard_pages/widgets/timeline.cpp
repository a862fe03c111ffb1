#include "widgets/timeline.h"

#include "look/flat_style.h"
#include "look/theme.h"
#include "look/wording.h"

#include <QPainter>

#include <algorithm>

namespace gpuwiz
{

Timeline::Timeline(const QString &description)
{
    setAccessibleName(description);
    setFont(scaledFont(0.85));
    setMinimumHeight(fontMetrics().height() * 10);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Timeline::plot(QList<CompileJob> jobs, double slowSeconds)
{
    m_slowSeconds = slowSeconds;
    m_jobsInLanes.clear();
    m_laneEnds.clear();
    std::ranges::stable_sort(jobs, {}, &CompileJob::start);
    for (const CompileJob &job : jobs) {
        const qsizetype lane =
            std::ranges::find_if(m_laneEnds, [&](qint64 end) { return end <= job.start; }) -
            m_laneEnds.begin();
        m_laneEnds.resize(std::max(m_laneEnds.size(), lane + 1));
        m_laneEnds[lane] = job.end;
        m_jobsInLanes.emplace_back(job, lane);
    }
    update();
}

void Timeline::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Colours &c = colours();
    QRectF area = rect().adjusted(0, 0, 0, -fontMetrics().height() - 4);
    paintBox(painter, area, c.surface, c.border, 3);
    if (m_laneEnds.isEmpty())
        return;

    const qint64 length = std::max<qint64>(std::ranges::max(m_laneEnds), 1);
    painter.setPen(c.muted);
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, clockText(0));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, clockText(length / 1000));
    area.adjust(4, 4, -4, -4);
    const qreal scale = area.width() / qreal(length);
    const qreal pitch = std::min<qreal>(area.height() / qreal(m_laneEnds.size()), fontMetrics().height() * 2);
    for (const auto &[job, lane] : std::as_const(m_jobsInLanes)) {
        const bool isSlow = job.seconds() >= m_slowSeconds;
        const QRectF bar(area.left() + qreal(job.start) * scale, area.top() + qreal(lane) * pitch,
                         std::max(qreal(job.end - job.start) * scale - 1, 1.0), std::max(pitch - 2, 1.0));
        painter.fillRect(bar, isSlow ? c.accent : blend(c.surface, c.accent, 0.25F));
        if (bar.height() >= fontMetrics().height() && bar.width() > fontMetrics().averageCharWidth() * 7) {
            painter.setPen(isSlow ? c.onAccent : c.text);
            painter.drawText(bar, Qt::AlignCenter,
                             fontMetrics().elidedText(job.name(), Qt::ElideRight, int(bar.width()) - 6));
        }
    }
}

} // namespace gpuwiz
