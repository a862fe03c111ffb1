#pragma once

#include "widgets/window.h"

class QCheckBox;
class QLineEdit;
class QMimeData;

namespace gpuwiz
{

class Banner;
class LogPane;
class ProblemPanel;
class WizardController;

// Takes a log from anywhere, by paste, drop or file, and shows its problems with their fixes.
class DiagnoseWindow : public Window
{
public:
    DiagnoseWindow(WizardController &controller, QWidget *parent);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeHeading();
    QWidget *makeFindingsColumn();
    void take(const QMimeData *content);
    void refresh();

    WizardController &m_controller;
    Banner *m_status;
    QWidget *m_invitation;
    LogPane *m_log;
    QCheckBox *m_fromHere;
    QLineEdit *m_folder;
    QWidget *m_folderCard = nullptr;
    ProblemPanel *m_panel;
    QWidget *m_findings = nullptr;
};

} // namespace gpuwiz
