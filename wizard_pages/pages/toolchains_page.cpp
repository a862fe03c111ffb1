#include "pages/toolchains_page.h"

#include "core/causes.h"
#include "core/tr.h"
#include "look/wording.h"
#include "models/list_models.h"
#include "problems/problem_panel.h"
#include "widgets/prompts.h"
#include "widgets/table_view.h"

#include <QMenu>
#include <QScopedValueRollback>
#include <QSplitter>

namespace gpuwiz
{
namespace
{

int rowMostInNeed(const QList<ScanRow> &rows)
{
    const auto need = [](const ScanRow &row) {
        return (hasErrors(row.findings) ? 2 : 0) + (row.findings.isEmpty() ? 0 : 1);
    };
    return int(std::ranges::max_element(rows, {}, need) - rows.begin());
}

QString summaryOf(const MachineScan &machineScan)
{
    if (machineScan.isScanning())
        return Tr::tr("Looking for GPUs, compilers and tools…");
    const auto count =
        std::ranges::count_if(machineScan.rows(), [](const ScanRow &row) { return !row.findings.isEmpty(); });
    return count == 0
               ? Tr::tr("Nothing needs attention. No library needs everything in this list.")
               : Tr::tr("Components that need attention: %1. No library needs everything in this list.")
                     .arg(count);
}

} // namespace

ToolchainsPage::ToolchainsPage(WizardController &controller)
    : Page(controller, "toolchainsPage", Tr::tr("Toolchains"),
           Tr::tr("What this machine has for building. Select a row to see why, and what to do.")),
      m_table(
          new TableView(new ToolModel(controller.machineScan(), this), Tr::tr("Toolchains"), "toolTable")),
      m_summary(makeLabel({}, TextStyle::Muted, "scanSummary")), m_rowName(makeLabel({}, TextStyle::Heading)),
      m_rowPath(makeParagraph({}, TextStyle::Code)), m_rowNote(makeLabel({}, TextStyle::Body, "toolNote")),
      m_panel(new ProblemPanel(
          controller, [this](const FixRecord &record) { return m_fixedFailures.contains(record.failure); })),
      m_files(new Banner("fileProblems")), m_unfinished(new Banner("unfinishedBuild"))
{
    addHeadingButtons();
    addBanners();
    auto *about = new Card;
    for (QLabel *label : {m_rowName, m_rowPath, m_rowNote})
        about->body()->addWidget(label);
    QVBoxLayout *details = makeColumn({about, m_panel});
    details->setStretchFactor(m_panel, 1);
    body()->addWidget(makeSplitter(makeHolder(makeColumn({m_table, m_summary})), 6, makeHolder(details), 4),
                      1);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &row) {
                if (!m_isSelecting && !this->controller().machineScan().isScanning())
                    m_chosenKey = row.data(KeyRole).toString();
                showSelectedRow();
            });
    connect(m_panel, &ProblemPanel::fixChosen, this, [this](const Fix &fix) {
        m_fixedFailures << fix.failure;
        this->controller().applyFix(fix);
    });
    connect(&controller.machineScan(), &MachineScan::changed, this, &ToolchainsPage::showScan);
    showScan();
}

QWidget *ToolchainsPage::firstControl() const
{
    return m_table;
}

void ToolchainsPage::addHeadingButtons()
{
    WizardController *wizard = &controller();
    QPushButton *rescan = addHeadingButton(Tr::tr("&Rescan"), "rescan", glyphIcon(Glyph::Refresh));
    connect(rescan, &QPushButton::clicked, wizard, &WizardController::rescan);
    QPushButton *add = addHeadingButton(Tr::tr("&Add a location…"), "addLocation", glyphIcon(Glyph::Plus));
    add->setToolTip(Tr::tr("Point to a toolkit, compiler or library that was not found"));
    connect(add, &QPushButton::clicked, this, [this, wizard] {
        askForFolder(this, Tr::tr("Add a location"),
                     [wizard](const QString &folder) { wizard->addLocation(folder); });
    });

    auto *menu = new QMenu(this);
    const QString json = Tr::tr("JSON files (*.json)");
    menu->addAction(Tr::tr("Saved choices…"), this, [this, wizard, json] {
        askForFile(this, Tr::tr("Open saved choices"), json,
                   [wizard](const QString &path) { wizard->openChoices(path); });
    });
    menu->addAction(Tr::tr("Another machine's report (doctor --json)…"), this, [this, wizard, json] {
        askForFile(this, Tr::tr("Open another machine's report"), json,
                   [wizard](const QString &path) { wizard->machineScan().openMachineFile(path); });
    });
    attachMenu(addHeadingButton(Tr::tr("&Open"), "openMenu", glyphIcon(Glyph::Folder)), menu);
}

void ToolchainsPage::addBanners()
{
    body()->addWidget(m_files);
    body()->addWidget(m_unfinished);

    connect(m_unfinished->addButton(Tr::tr("Resume"), "resume"), &QPushButton::clicked, this,
            [this] { controller().openRecent(controller().recent().value(0)); });
    connect(&controller(), &WizardController::recentChanged, this, &ToolchainsPage::showBanners);
    connect(&controller().preferences(), &Preferences::saved, this, &ToolchainsPage::showBanners);
}

void ToolchainsPage::showBanners()
{
    QStringList problems{controller().preferences().problem()};
    for (const Finding &finding : controller().machineScan().fileFindings())
        problems << (finding.detail.isEmpty() ? titleOf(finding)
                                              : Tr::tr("%1: %2").arg(titleOf(finding), finding.detail));
    problems.removeAll(QString());
    m_files->say(Tone::Warning, problems.join('\n'));

    const QList<RecentBuild> &recent = controller().recent();
    const bool isUnfinished = !recent.isEmpty() && !recent.first().result;
    m_unfinished->say(Tone::Accent,
                      isUnfinished
                          ? Tr::tr("The last build, of %1, never ended. What it had compiled is kept.")
                                .arg(recent.first().name)
                          : QString());
}

void ToolchainsPage::showScan()
{
    const MachineScan &machineScan = controller().machineScan();
    m_summary->setText(summaryOf(machineScan));
    if (!machineScan.isScanning() && !machineScan.rows().isEmpty()) {
        const auto *model = static_cast<const TableModel *>(m_table->model());
        const QModelIndex chosen = model->indexOf(m_chosenKey);
        const QScopedValueRollback selecting(m_isSelecting, true);
        m_table->setCurrentIndex(chosen.isValid() ? chosen
                                                  : model->index(rowMostInNeed(machineScan.rows()), 0));
    }
    showSelectedRow();
    showBanners();
}

void ToolchainsPage::showSelectedRow()
{
    const MachineScan &machineScan = controller().machineScan();
    const ScanRow row =
        machineScan.rows().value(m_table->currentIndex().row(), {{.name = Tr::tr("Checking…")}});
    m_rowName->setText((row.name + ' ' + row.version).trimmed());
    setOptionalText(m_rowPath, nativePath(row.path));
    setOptionalText(m_rowNote, row.problems.isEmpty() ? row.note : QString());
    m_panel->showProblems(row.problems, {.applyText = machineScan.isForeign() ? QString() : Tr::tr("Apply")});
}

} // namespace gpuwiz
