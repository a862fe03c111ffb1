#include "widgets/layouts.h"

#include <QFormLayout>
#include <QScrollArea>
#include <QSplitter>

namespace gpuwiz
{
namespace
{

template <class Layout>
Layout *makeBox(std::initializer_list<QWidget *> widgets)
{
    auto *layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (QWidget *widget : widgets) {
        if (widget != nullptr)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

// Qt's form remembers its last width, but keeps the row heights of its preferred width if it was asked for
// that since. Wrapped text is then cut off. Asking for a third width makes it measure again.
class Form : public QFormLayout
{
public:
    void setGeometry(const QRect &rect) override
    {
        heightForWidth(rect.width() + 1);
        QFormLayout::setGeometry(rect);
    }
};

} // namespace

QHBoxLayout *makeRow(std::initializer_list<QWidget *> widgets)
{
    return makeBox<QHBoxLayout>(widgets);
}

QVBoxLayout *makeColumn(std::initializer_list<QWidget *> widgets)
{
    return makeBox<QVBoxLayout>(widgets);
}

QFormLayout *makeForm()
{
    auto *form = new Form;
    form->setContentsMargins({});
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QWidget *makeHolder(QLayout *layout)
{
    auto *holder = new QWidget;
    holder->setLayout(layout);
    return holder;
}

QScrollArea *makeScrollArea(QLayout *contents)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    // A bar that came and went would rewrap the contents, and so call itself back. The style hides an idle
    // one.
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    area->setWidget(makeHolder(contents));
    return area;
}

QSplitter *makeSplitter(QWidget *left, int leftShare, QWidget *right, int rightShare)
{
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(left);
    splitter->addWidget(right);
    // Sizes beyond any screen are scaled down in proportion.
    splitter->setSizes({leftShare * 1000, rightShare * 1000});
    return splitter;
}

void clearLayout(QLayout *layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout *inner = item->layout()) {
            clearLayout(inner);
        }
    }
}

} // namespace gpuwiz
