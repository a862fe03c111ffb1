#pragma once

#include "controller/wizard_controller.h"
#include "widgets/card.h"
#include "widgets/controls.h"

namespace gpuwiz
{

// The CMake options of the project itself, as a searchable form. Each change is a definition.
class ProjectOptionsCard : public Card
{
public:
    ProjectOptionsCard(WizardController &controller, QWidget *parent);

private:
    void refresh();
    void showRows(const ProjectOptions &options);
    QWidget *makeEditor(const ProjectOption &option);

    WizardController &m_controller;
    QLabel *m_notes;
    QPushButton *m_fetch;
    QLineEdit *m_search;
    QVBoxLayout *m_rows;
    QLabel *m_rest;
    QStringList m_shownNames;
    QWidgetList m_editors; // in the same order
};

} // namespace gpuwiz
