#include "look/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace gpuwiz
{
namespace
{

// A glyph on a grid of 24 by 24.
struct Drawing {
    QList<QPolygonF> lines;
    QList<QRectF> circles;
    int arcStart = 0; // degrees, on the inner ring
    int arcSpan = 0;
};

constexpr QRectF ring(2.5, 2.5, 19, 19);

QPolygonF line(std::initializer_list<QPointF> points)
{
    return QList<QPointF>(points);
}

Drawing drawingOf(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Ok:
        return {{line({{7.5, 12.5}, {10.7, 15.5}, {16.5, 9}})}, {ring}};
    case Glyph::Warning:
        return {{line({{12, 3}, {22, 20.5}, {2, 20.5}, {12, 3}}), line({{12, 10}, {12, 14}}),
                 line({{12, 17.2}, {12, 17.3}})}};
    case Glyph::Error:
        return {{line({{8.7, 8.7}, {15.3, 15.3}}), line({{15.3, 8.7}, {8.7, 15.3}})}, {ring}};
    case Glyph::Info:
        return {{line({{12, 11.5}, {12, 16.5}}), line({{12, 7.7}, {12, 7.8}})}, {ring}};
    case Glyph::Missing:
        return {{line({{8, 12}, {16, 12}})}, {ring}};
    case Glyph::Waiting:
        return {{}, {ring}};
    case Glyph::Running:
        return {{line({{10, 8.5}, {15.5, 12}, {10, 15.5}, {10, 8.5}})}, {ring}};
    case Glyph::Tick:
        return {{line({{5, 12.5}, {10, 17.5}, {19, 7}})}};
    case Glyph::Up:
        return {{line({{5, 15.5}, {12, 8.5}, {19, 15.5}})}};
    case Glyph::Down:
        return {{line({{5, 8.5}, {12, 15.5}, {19, 8.5}})}};
    case Glyph::Right:
        return {{line({{8.5, 5}, {15.5, 12}, {8.5, 19}})}};
    case Glyph::Refresh:
        return {{line({{19.5, 3}, {19.5, 8.5}, {14, 8.5}})}, {}, 30, 305};
    case Glyph::Undo:
        return {{line({{4.5, 3}, {4.5, 8.5}, {10, 8.5}})}, {}, 150, -305};
    case Glyph::Plus:
        return {{line({{12, 5}, {12, 19}}), line({{5, 12}, {19, 12}})}};
    case Glyph::Folder:
        return {{line({{3, 5}, {9.5, 5}, {12, 8}, {21, 8}, {21, 19.5}, {3, 19.5}, {3, 5}})}};
    case Glyph::Search:
        return {{line({{15.5, 15.5}, {21, 21}})}, {{3, 3, 14, 14}}};
    case Glyph::Copy:
        return {{line({{9, 9}, {21, 9}, {21, 21}, {9, 21}, {9, 9}}),
                 line({{5, 15}, {3, 15}, {3, 3}, {15, 3}, {15, 5}})}};
    case Glyph::Save:
        return {{line({{3.5, 3.5}, {16.5, 3.5}, {20.5, 7.5}, {20.5, 20.5}, {3.5, 20.5}, {3.5, 3.5}}),
                 line({{8, 20.5}, {8, 13.5}, {16, 13.5}, {16, 20.5}}), line({{8, 8}, {13.5, 8}})}};
    case Glyph::Clock:
        return {{line({{12, 7}, {12, 12}, {15.5, 14}})}, {ring}};
    case Glyph::Sliders:
        return {{line({{3, 7}, {12, 7}}), line({{18, 7}, {21, 7}}), line({{3, 17}, {6, 17}}),
                 line({{12, 17}, {21, 17}})},
                {{12, 4, 6, 6}, {6, 14, 6, 6}}};
    case Glyph::Document:
        return {{line({{5, 2.5}, {14, 2.5}, {19.5, 8}, {19.5, 21.5}, {5, 21.5}, {5, 2.5}}),
                 line({{9, 12}, {15.5, 12}}), line({{9, 16.5}, {15.5, 16.5}})}};
    case Glyph::Follow:
        return {{line({{12, 3}, {12, 16}}), line({{6.5, 11}, {12, 16.5}, {17.5, 11}}),
                 line({{5, 21}, {19, 21}})}};
    }
    return {};
}

// A chip with a tick on it.
void paintLogo(QPainter &painter, const QRectF &rect)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / 32, rect.height() / 32);
    QLinearGradient sky(0, 0, 32, 32);
    sky.setColorAt(0, QColor(0x3b, 0x8b, 0xf5));
    sky.setColorAt(1, QColor(0x24, 0x45, 0xc4));
    painter.setPen(Qt::NoPen);
    painter.setBrush(sky);
    painter.drawRoundedRect(QRectF(0, 0, 32, 32), 7, 7);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const qreal pin : {12.0, 16.0, 20.0}) {
        painter.drawLine(QPointF(pin, 5), QPointF(pin, 27));
        painter.drawLine(QPointF(5, pin), QPointF(27, pin));
    }
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(9, 9, 14, 14), 2, 2);
    painter.setPen(QPen(QColor(0x27, 0x58, 0xd2), 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line({{12, 16.3}, {14.9, 19.2}, {20, 13.2}}));
    painter.restore();
}

class PaintedIcon : public QIconEngine
{
public:
    using Painting = std::function<void(QPainter &, const QRectF &, QIcon::Mode)>;

    explicit PaintedIcon(Painting painting) : m_painting(std::move(painting)) {}

    QIconEngine *clone() const override { return new PaintedIcon(m_painting); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        m_painting(*painter, square, mode);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Painting m_painting;
};

} // namespace

void paintGlyph(QPainter &painter, const QRectF &rect, Glyph glyph, const QColor &colour)
{
    const Drawing drawing = drawingOf(glyph);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / 24, rect.height() / 24);
    painter.setPen(
        QPen(colour, glyph == Glyph::Tick ? 3.2 : 2.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    for (const QPolygonF &points : drawing.lines)
        painter.drawPolyline(points);
    for (const QRectF &circle : drawing.circles)
        painter.drawEllipse(circle);
    if (drawing.arcSpan != 0)
        painter.drawArc(QRectF(4, 4, 16, 16), drawing.arcStart * 16, drawing.arcSpan * 16);
    painter.restore();
}

QIcon glyphIcon(Glyph glyph, Tone tone)
{
    return QIcon(new PaintedIcon([glyph, tone](QPainter &painter, const QRectF &rect, QIcon::Mode mode) {
        const Colours &c = colours();
        paintGlyph(painter, rect, glyph,
                   mode == QIcon::Disabled ? blend(c.window, c.muted, 0.6F) : c.of(tone));
    }));
}

QIcon statusIcon(Tone tone)
{
    constexpr std::array glyphs{Glyph::Info, Glyph::Missing, Glyph::Info,
                                Glyph::Ok,   Glyph::Warning, Glyph::Error};
    return glyphIcon(glyphs.at(size_t(tone)), tone);
}

QIcon applicationIcon()
{
    return QIcon(new PaintedIcon(
        [](QPainter &painter, const QRectF &rect, QIcon::Mode /*mode*/) { paintLogo(painter, rect); }));
}

} // namespace gpuwiz
