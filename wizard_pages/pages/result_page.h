#pragma once

#include "pages/page.h"

namespace gpuwiz
{

class ProblemPanel;

class ResultPage : public Page
{
public:
    explicit ResultPage(WizardController &controller);

private:
    void refresh();

    Banner *m_outcome;
    QVBoxLayout *m_cards;
    ProblemPanel *m_panel;
};

} // namespace gpuwiz
