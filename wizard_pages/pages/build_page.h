#pragma once

#include "pages/page.h"

namespace gpuwiz
{

class LogPane;
class ProblemPanel;
class Sparkline;

class BuildPage : public Page
{
public:
    explicit BuildPage(WizardController &controller);

    QWidget *firstControl() const override;

private:
    QWidget *makeMonitor();
    void showState();
    void showProgress();
    void showCause();
    void showLoad();

    BuildSession &m_session;
    QPushButton *m_cancel;
    QPushButton *m_again;
    Banner *m_notice;
    QLabel *m_activity;
    QLabel *m_figures;
    QProgressBar *m_bar;
    Sparkline *m_processor;
    Sparkline *m_memory;
    LogPane *m_log;
    ProblemPanel *m_panel;
};

} // namespace gpuwiz
