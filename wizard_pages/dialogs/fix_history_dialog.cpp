#include "controller/wizard_controller.h"
#include "core/tr.h"
#include "dialogs/dialogs.h"
#include "problems/problem_panel.h"
#include "widgets/controls.h"
#include "widgets/prompts.h"

#include <QDialog>

namespace gpuwiz
{

void openFixHistory(QWidget *parent, WizardController &controller)
{
    auto *panel = new ProblemPanel(controller, [](const FixRecord & /*record*/) { return true; });
    QLabel *hint = makeLabel(panel->isEmpty() ? Tr::tr("No fix has been applied yet.")
                                              : Tr::tr("Undo puts back exactly what a fix changed."),
                             TextStyle::Muted);
    controller.fixer().reloadHistory();
    makeDialog(parent, Tr::tr("Fix history"), "historyDialog", makeColumn({hint, panel}))->open();
}

} // namespace gpuwiz
