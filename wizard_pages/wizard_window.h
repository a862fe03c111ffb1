#pragma once

#include "controller/wizard_controller.h"
#include "widgets/window.h"

#include <QPointer>

class QPushButton;
class QVBoxLayout;

namespace gpuwiz
{

class Banner;
class Page;

// The main window. It holds no state of its own, so a new language simply builds its contents again.
class WizardWindow : public Window
{
public:
    explicit WizardWindow(WizardController &controller);

protected:
    void paintEvent(QPaintEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void buildContents();
    QLayout *makeFooter();
    void changeLanguage();
    void showPage();
    void showState();
    void showTitle();
    void openDiagnosis();

    WizardController &m_controller;
    Theme m_theme;
    std::array<Page *, pageCount> m_pages{}; // each is made when it first opens
    QVBoxLayout *m_pageColumn = nullptr;
    Banner *m_foreign = nullptr;
    Banner *m_failure = nullptr;
    QPushButton *m_back = nullptr;
    QPushButton *m_next = nullptr;
    QPointer<QWidget> m_diagnoseWindow;
    bool m_nextAwaitsFocus = false;
    bool m_isClosing = false;
};

} // namespace gpuwiz
