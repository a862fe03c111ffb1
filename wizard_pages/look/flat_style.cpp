#include "look/flat_style.h"

#include "look/icons.h"

#include <QFrame>
#include <QPainter>
#include <QStyleOption>

namespace gpuwiz
{
namespace
{

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool isFlatButton(const QStyleOption &option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::Flat);
}

bool isPrimary(const QStyleOption &option)
{
    return option.styleObject != nullptr && option.styleObject->property(primaryProperty).toBool() &&
           has(option, QStyle::State_Enabled);
}

QColor borderOf(const QStyleOption &option)
{
    return has(option, QStyle::State_HasFocus) ? colours().accent : colours().border;
}

// True for the bar of a list or a text box; false for that of a scrolling page.
bool scrollsOwnSurface(const QWidget *bar)
{
    const QWidget *container = bar != nullptr ? bar->parentWidget() : nullptr;
    const auto *area =
        qobject_cast<const QFrame *>(container != nullptr ? container->parentWidget() : nullptr);
    return area != nullptr && area->frameShape() != QFrame::NoFrame;
}

void paintButton(QPainter &painter, const QStyleOption &option)
{
    const Colours &c = colours();
    const bool isDown = has(option, QStyle::State_Sunken) || has(option, QStyle::State_On);
    const bool isHovered = has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
    const bool isFlat = isFlatButton(option);
    QColor fill = has(option, QStyle::State_Enabled) ? c.control : c.window;
    if (isPrimary(option))
        fill = c.accent;
    if (isDown || isHovered)
        fill = blend(fill, c.text, isDown ? 0.14F : 0.07F);
    else if (isFlat)
        fill = Qt::transparent;
    paintBox(painter, option.rect, fill, isFlat || isPrimary(option) ? fill : c.border, 5);
    if (has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange)) {
        paintBox(painter, option.rect, Qt::transparent, c.accent, 5);
        const int inset = isPrimary(option) ? 2 : 1;
        paintBox(painter, option.rect.adjusted(inset, inset, -inset, -inset), Qt::transparent,
                 isPrimary(option) ? c.onAccent : c.accent, 4);
    }
}

void paintIndicator(QPainter &painter, const QStyleOption &option, bool isRound)
{
    const Colours &c = colours();
    const bool isTicked = has(option, QStyle::State_On);
    const QColor strong = has(option, QStyle::State_Enabled) ? c.accent : c.border;
    const QRectF rect = option.rect;
    paintBox(painter, rect, isTicked ? strong : c.surface, isTicked ? strong : c.muted,
             isRound ? rect.width() / 2 : 3);
    if (isTicked && isRound)
        paintBox(painter, rect.adjusted(5, 5, -5, -5), c.onAccent, c.onAccent, rect.width() / 2);
    else if (isTicked)
        paintGlyph(painter, rect.adjusted(1, 1, -1, -1), Glyph::Tick, c.onAccent);
}

void paintProgress(QPainter &painter, const QStyleOptionProgressBar &bar)
{
    QRectF rect = bar.rect;
    paintBox(painter, rect, colours().border, Qt::transparent, rect.height() / 2);
    if (bar.progress <= bar.minimum || bar.maximum <= bar.minimum)
        return;
    rect.setWidth(rect.width() * (bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
    paintBox(painter, rect, colours().accent, Qt::transparent, rect.height() / 2);
}

} // namespace

void paintBox(QPainter &painter, const QRectF &rect, const QColor &fill, const QColor &border, qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (element == PE_PanelButtonCommand) {
        paintButton(*painter, *option);
    } else if (element == PE_PanelLineEdit) {
        if (frame != nullptr && frame->lineWidth > 0)
            paintBox(*painter, option->rect,
                     has(*option, State_Enabled) ? colours().surface : colours().window, borderOf(*option),
                     5);
    } else if (element == PE_Frame) {
        // A large view is outlined only for those who find their way by keyboard.
        paintBox(*painter, option->rect, Qt::transparent,
                 has(*option, State_KeyboardFocusChange) ? borderOf(*option) : colours().border, 2);
    } else if (element == PE_PanelScrollAreaCorner) {
        painter->fillRect(option->rect, colours().surface);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck ||
               element == PE_IndicatorRadioButton) {
        paintIndicator(*painter, *option, element == PE_IndicatorRadioButton);
    } else if (element == PE_FrameFocusRect) {
        // A push button has drawn its own ring.
        if (has(*option, State_KeyboardFocusChange) &&
            (widget == nullptr || !widget->inherits("QPushButton")))
            paintBox(*painter, option->rect, Qt::transparent, colours().accent, 3);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
    if (element == CE_PushButtonLabel && button != nullptr) {
        QStyleOptionButton label = *button;
        if (isPrimary(label))
            label.palette.setColor(QPalette::ButtonText, colours().onAccent);
        if (!label.icon.isNull() && !label.text.isEmpty())
            label.text.prepend(' ');
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ProgressBar && bar != nullptr) {
        paintProgress(*painter, *bar);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        const QRect rect = option->rect;
        painter->fillRect(rect, colours().surface);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colours().border);
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const auto paintArrow = [&](SubControl part, Glyph glyph) {
        QRectF arrow(0, 0, 13, 13);
        arrow.moveCenter(QRectF(subControlRect(control, option, part, widget)).center());
        paintGlyph(*painter, arrow, glyph, colours().muted);
    };
    if (control == CC_ComboBox) {
        paintBox(*painter, option->rect, has(*option, State_Enabled) ? colours().control : colours().window,
                 borderOf(*option), 5);
        paintArrow(SC_ComboBoxArrow, Glyph::Down);
    } else if (control == CC_SpinBox) {
        paintBox(*painter, option->rect, colours().surface, borderOf(*option), 5);
        paintArrow(SC_SpinBoxUp, Glyph::Up);
        paintArrow(SC_SpinBoxDown, Glyph::Down);
    } else if (control == CC_ScrollBar) {
        if (scrollsOwnSurface(widget))
            painter->fillRect(option->rect, colours().surface);
        const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
        if (bar != nullptr && bar->minimum == bar->maximum)
            return;
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
        const float strength = has(*option, State_MouseOver) ? 0.8F : 0.45F;
        paintBox(*painter, slider.adjusted(2, 2, -2, -2), blend(colours().surface, colours().muted, strength),
                 Qt::transparent, 3.5);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    if (type == CT_PushButton && button != nullptr)
        size.setWidth(contents.width() + (button->text.isEmpty() ? 12 : 26));
    if (type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox ||
        type == CT_HeaderSection)
        size.setHeight(std::max(option->fontMetrics.height(), 16) + 13);
    if (type == CT_ItemViewItem)
        size += QSize(6, 9);
    return size;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(4, 0, 0, 0) : rect;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_ButtonIconSize:
        return 16;
    case PM_ScrollBarExtent:
    case PM_SplitterWidth:
        return 12;
    case PM_FocusFrameHMargin: // which is what pads a table's cells
        return widget != nullptr && widget->inherits("QTreeView") ? 6 : 2;
    case PM_HeaderMargin:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return 8;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *result) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_ComboBox_AllowWheelScrolling: // scrolling a page must not change a choice
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace gpuwiz
