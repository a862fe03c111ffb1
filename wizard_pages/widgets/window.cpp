#include "widgets/window.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>

namespace gpuwiz
{
namespace
{

void collectStops(QWidget *widget, QWidgetList &stops);

void collectStops(const QLayout &layout, QWidgetList &stops)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem *item = layout.itemAt(index);
        if (item->layout() != nullptr)
            collectStops(*item->layout(), stops);
        else
            collectStops(item->widget(), stops);
    }
}

void collectStops(QWidget *widget, QWidgetList &stops)
{
    if (widget == nullptr || !widget->isVisible())
        return;
    if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
        stops << widget;
    } else if (const auto *area = qobject_cast<QScrollArea *>(widget)) {
        collectStops(area->widget(), stops);
    } else if (const auto *splitter = qobject_cast<QSplitter *>(widget)) {
        for (int index = 0; index < splitter->count(); ++index)
            collectStops(splitter->widget(index), stops);
    } else if (widget->layout() != nullptr) {
        collectStops(*widget->layout(), stops);
    }
}

} // namespace

bool Window::focusNextPrevChild(bool next)
{
    QWidgetList stops;
    collectStops(this, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        setTabOrder(stops.at(index - 1), stops.at(index));
    return QWidget::focusNextPrevChild(next);
}

} // namespace gpuwiz
