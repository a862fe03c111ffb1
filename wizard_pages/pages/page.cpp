#include "pages/page.h"

#include "core/tr.h"

namespace gpuwiz
{

Page::Page(WizardController &controller, const QString &name, const QString &title, const QString &subtitle)
    : m_controller(controller), m_title(makeLabel({}, TextStyle::Title, "pageTitle")), m_heading(makeRow({})),
      m_body(makeColumn({}))
{
    setObjectName(name);
    setTitle(title);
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

void Page::addCarriedFixesBanner()
{
    auto *banner = new Banner("carriedFixes");
    m_body->addWidget(banner);
    connect(banner->addButton(Tr::tr("Discard"), "discardCarriedFixes"), &QPushButton::clicked, &planner(),
            &Planner::dropCarriedFixes);
    const auto refresh = [this, banner] {
        const QStringList titles = planner().carriedFixTitles();
        banner->say(
            Tone::Accent,
            titles.isEmpty()
                ? QString()
                : Tr::tr("The library that you pick will be built with this fix: %1").arg(titles.join("; ")));
    };
    connect(&planner(), &Planner::choicesChanged, banner, refresh);
    refresh();
}

} // namespace gpuwiz
