#pragma once

#include "controller/wizard_controller.h"
#include "widgets/card.h"

namespace gpuwiz
{

// One step of the wizard: a heading with its buttons, and a body below.
class Page : public QWidget
{
public:
    // What has the focus when the page opens; null for the Next button.
    virtual QWidget *firstControl() const { return nullptr; }

protected:
    Page(WizardController &controller, const QString &name, const QString &title, const QString &subtitle);

    WizardController &controller() const { return m_controller; }
    Planner &planner() const { return m_controller.planner(); }
    QVBoxLayout *body() const { return m_body; }
    void setTitle(const QString &title);
    QPushButton *addHeadingButton(const QString &text, const QString &name, const QIcon &icon = {});

private:
    WizardController &m_controller;
    QLabel *m_title;
    QHBoxLayout *m_heading;
    QVBoxLayout *m_body;
};

} // namespace gpuwiz
