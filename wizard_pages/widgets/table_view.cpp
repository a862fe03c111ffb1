#include "widgets/table_view.h"

#include "models/table_model.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gpuwiz
{
namespace
{

class DetailDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const bool hasBox = item.features.testFlag(QStyleOptionViewItem::HasCheckIndicator);
        const QStyle *style = QApplication::style();
        const QRect area = style->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget)
                               .adjusted(item.icon.isNull() && !hasBox ? 10 : 2, 0, -8, 0);
        const QString text = std::exchange(item.text, {});
        const QString detail = index.data(DetailRole).toString();
        style->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

        const int height = item.fontMetrics.height();
        QRect line(area.left(), area.center().y() + 1 - (detail.isEmpty() ? height / 2 : height),
                   area.width(), height);
        const bool isName = index.column() == 0 && !hasBox;
        painter->save();
        drawLine(*painter, line, text, scaledFont(1, isName ? QFont::DemiBold : QFont::Normal),
                 item.palette.color(QPalette::Text));
        drawLine(*painter, line.translated(0, height + 1), detail, scaledFont(0.92), colours().muted);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int lines = index.data(DetailRole).toString().isEmpty() ? 1 : 2;
        return {QStyledItemDelegate::sizeHint(option, index).width(),
                lines * option.fontMetrics.height() + 13};
    }

private:
    static void drawLine(QPainter &painter, const QRect &rect, const QString &text, const QFont &font,
                         const QColor &colour)
    {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(rect, Qt::AlignVCenter | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
    }
};

// Widens the box's hit area to the whole cell.
class TickingDelegate : public DetailDelegate
{
public:
    using DetailDelegate::DetailDelegate;

protected:
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override
    {
        if (event->type() != QEvent::MouseButtonRelease)
            return DetailDelegate::editorEvent(event, model, option, index);
        const bool isTicked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        return model->setData(index, isTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }
};

} // namespace

TableView::TableView(QAbstractItemModel *model, const QString &description, const QString &name)
{
    setObjectName(name);
    setAccessibleName(description);
    setModel(model);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({16, 16});
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 42);
    header()->setSectionResizeMode(model->columnCount() - 1, QHeaderView::Stretch);
}

void TableView::showDetails()
{
    setHeaderHidden(true);
    header()->setMaximumSectionSize(-1);
    setItemDelegate(new DetailDelegate(this));
}

void TableView::tickOnClick()
{
    showDetails();
    setItemDelegate(new TickingDelegate(this));
}

void TableView::blendIn(QPalette::ColorRole background)
{
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setTextElideMode(Qt::ElideRight);
    setFont(scaledFont(0.92));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    viewport()->setBackgroundRole(background);
}

QSize TableView::sizeHint() const
{
    if (frameShape() != NoFrame)
        return QTreeView::sizeHint();
    return {0, model()->rowCount() * sizeHintForRow(0)};
}

QSize TableView::minimumSizeHint() const
{
    return QTreeView::minimumSizeHint().boundedTo(sizeHint());
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    // The first row has the cursor without being selected, so moving on would pass it over.
    if ((event->key() == Qt::Key_Down || event->key() == Qt::Key_Home) && selectionMode() != NoSelection &&
        !selectionModel()->hasSelection()) {
        setCurrentIndex(model()->index(0, 0));
        return;
    }
    QTreeView::keyPressEvent(event);
    // Enter has activated a row, and must not also press a dialog's default button.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        event->accept();
}

} // namespace gpuwiz
