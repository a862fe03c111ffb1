#include "controller/wizard_controller.h"
#include "core/tr.h"
#include "dialogs/dialogs.h"
#include "models/list_models.h"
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

} // namespace gpuwiz
