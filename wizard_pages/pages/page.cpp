#include "pages/page.h"

namespace gpuwiz
{

Page::Page(WizardController &controller, const QString &name, const QString &title, const QString &subtitle)
    : m_controller(controller), m_title(makeLabel({}, TextStyle::Title, "pageTitle")), m_heading(makeRow({})),
      m_body(makeColumn({}))
{
    setObjectName(name);
    setTitle(title);
    m_title->setMinimumHeight(fontMetrics().height() + 15); // the same with or without buttons
    m_heading->addWidget(m_title, 1);
    QVBoxLayout *top = makeColumn({});
    top->setSpacing(2);
    top->addLayout(m_heading);
    if (!subtitle.isEmpty())
        top->addWidget(makeLabel(subtitle, TextStyle::Muted));
    m_body->setSpacing(12);
    m_body->addLayout(top);
    setLayout(m_body);
}

void Page::setTitle(const QString &title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

QPushButton *Page::addHeadingButton(const QString &text, const QString &name, const QIcon &icon)
{
    QPushButton *button = makeButton(text, name, icon);
    m_heading->addWidget(button);
    return button;
}

} // namespace gpuwiz
