#include "dialogs/dialogs.h"

#include "controller/wizard_controller.h"
#include "core/tr.h"
#include "diagnose/bug_report.h"
#include "models/list_models.h"
#include "problems/problem_panel.h"
#include "widgets/code_box.h"
#include "widgets/controls.h"
#include "widgets/prompts.h"
#include "widgets/table_view.h"

#include <QDialog>

namespace gpuwiz
{

void openRecentBuilds(QWidget *parent, WizardController &controller)
{
    auto *model = new RecentBuildModel(controller, nullptr);
    auto *table = new TableView(model, Tr::tr("Recent builds"), "recentTable");
    model->setParent(table);
    QLabel *hint =
        makeLabel(controller.recent().isEmpty()
                      ? Tr::tr("Nothing has been built yet.")
                      : Tr::tr("A build opens with its log and its fixes. An unfinished one resumes."),
                  TextStyle::Muted);
    QPushButton *open = makePrimary(makeButton(Tr::tr("Open"), "openRecent"));
    open->setEnabled(false);
    QDialog *dialog =
        makeDialog(parent, Tr::tr("Recent builds"), "recentDialog", makeColumn({hint, table}), {open});

    const auto chosen = [&controller, table] {
        return controller.recent().value(table->currentIndex().row());
    };
    const auto reopen = [&controller, chosen, dialog] {
        dialog->accept();
        controller.openRecent(chosen());
    };
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, open, [open, chosen] {
        open->setEnabled(!chosen().buildDir.isEmpty());
        open->setText(chosen().result ? Tr::tr("Open") : Tr::tr("Resume"));
    });
    QObject::connect(open, &QPushButton::clicked, dialog, reopen);
    QObject::connect(table, &TableView::activated, dialog, reopen);
    table->setCurrentIndex(model->index(0, 0));
    table->setFocus();
    dialog->open();
}

void openFixHistory(QWidget *parent, WizardController &controller)
{
    auto *panel = new ProblemPanel(controller, [](const FixRecord & /*record*/) { return true; });
    QLabel *hint = makeLabel(panel->isEmpty() ? Tr::tr("No fix has been applied yet.")
                                              : Tr::tr("Undo puts back exactly what a fix changed."),
                             TextStyle::Muted);
    controller.fixer().reloadHistory();
    makeDialog(parent, Tr::tr("Fix history"), "historyDialog", makeColumn({hint, panel}))->open();
}

void openBugReport(QWidget *parent, const Finding &finding, const QString &logPath, const Machine *machine)
{
    auto *text = new CodeBox(Tr::tr("Bug report"), "reportText");
    text->setPlaceholderText(Tr::tr("Preparing…"));
    QLabel *hint =
        makeLabel(Tr::tr("Nothing is sent anywhere. User names, home folders and tokens are taken out, "
                         "but read it through before you post it."),
                  TextStyle::Muted);
    QPushButton *copy =
        makeCopyButton(Tr::tr("Copy the report"), "copyReport", [text] { return text->toPlainText(); });
    QDialog *dialog =
        makeDialog(parent, Tr::tr("Bug report"), "reportDialog", makeColumn({hint, text}), {copy});
    auto *writing = new Task;
    writing->setParent(dialog);
    writing->start(
        [finding, logPath, known = machine != nullptr ? std::optional(*machine) : std::nullopt] {
            return makeBugReport(finding, logPath, known ? &*known : nullptr);
        },
        [text](const QString &report) { text->showText(report); });
    dialog->open();
}

} // namespace gpuwiz
