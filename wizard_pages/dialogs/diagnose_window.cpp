#include "dialogs/diagnose_window.h"

#include "controller/wizard_controller.h"
#include "core/tr.h"
#include "log_view/log_pane.h"
#include "look/wording.h"
#include "problems/problem_panel.h"
#include "widgets/card.h"
#include "widgets/prompts.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QSplitter>

namespace gpuwiz
{
namespace
{

QWidget *makeInvitation()
{
    auto *card = new Card;
    card->body()->addStretch(1);
    card->body()->addWidget(makeIconLabel(glyphIcon(Glyph::Document, Tone::Muted), 44), 0, Qt::AlignHCenter);
    for (QLabel *label :
         {makeLabel(Tr::tr("Paste a log, or drop its file here"), TextStyle::Heading),
          makeLabel(Tr::tr("From CMake, Visual Studio, pip, vcpkg or a program that would not run. "
                           "It stays on this machine."),
                    TextStyle::Muted)}) {
        label->setAlignment(Qt::AlignHCenter);
        card->body()->addWidget(label);
    }
    card->body()->addStretch(1);
    return card;
}

std::pair<Tone, QString> statusOf(const LogDiagnosis &diagnosis)
{
    if (diagnosis.isBusy() && diagnosis.problems().isEmpty())
        return {Tone::Accent, Tr::tr("Reading the log…")};
    if (!diagnosis.failure().isEmpty())
        return {Tone::Error, diagnosis.failure()};
    if (!diagnosis.isBusy() && !diagnosis.sourceFolder().isEmpty() && diagnosis.choices().library.isEmpty())
        return {Tone::Warning, Tr::tr("There is no folder at %1.").arg(nativePath(diagnosis.sourceFolder()))};
    if (diagnosis.problems().isEmpty() && !diagnosis.caveat().isEmpty())
        return {Tone::Warning, diagnosis.caveat()};
    if (diagnosis.hasLog() && diagnosis.problems().isEmpty())
        return {Tone::Good, Tr::tr("No sign of a failure was found in this log.")};
    return {};
}

} // namespace

DiagnoseWindow::DiagnoseWindow(WizardController &controller, QWidget *parent)
    : Window(parent), m_controller(controller), m_status(new Banner("diagnosisStatus")),
      m_invitation(makeInvitation()), m_log(new LogPane(controller.diagnosis().log())),
      m_fromHere(new QCheckBox(Tr::tr("The log is from this &machine"))),
      m_folder(
          makeFolderField(Tr::tr("Source folder"), "logSourceFolder", Tr::tr("The folder with the source"))),
      m_panel(new ProblemPanel(controller, [&controller](const FixRecord &record) {
          return controller.diagnosis().hasApplied(record.key);
      }))
{
    setObjectName("diagnoseWindow");
    setWindowTitle(Tr::tr("Diagnose a log"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    m_findings = makeSplitter(m_log, 1, makeFindingsColumn(), 1);
    QVBoxLayout *column = makeColumn({m_status});
    column->insertLayout(0, makeHeading());
    column->addWidget(m_invitation, 1);
    column->addWidget(m_findings, 1);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    setLayout(column);
    resizeWithinScreen(this, 1100, 640);

    connect(m_panel, &ProblemPanel::fixChosen, &controller, &WizardController::applyFixFromLog);
    connect(m_panel, &ProblemPanel::lineRequested, m_log, &LogPane::showLineNumber);
    connect(&controller, &WizardController::attentionNeeded, this, &QWidget::close);
    connect(&controller.diagnosis(), &LogDiagnosis::changed, this, &DiagnoseWindow::refresh);
    connect(&controller.diagnosis(), &LogDiagnosis::diagnosed, m_log, &LogPane::showLineNumber);
    refresh();
}

QLayout *DiagnoseWindow::makeHeading()
{
    QPushButton *paste = makeButton(Tr::tr("&Paste"), "pasteLog", glyphIcon(Glyph::Copy));
    connect(paste, &QPushButton::clicked, this, [this] { take(QGuiApplication::clipboard()->mimeData()); });
    QPushButton *open = makeButton(Tr::tr("&Open a file…"), "openLog", glyphIcon(Glyph::Folder));
    connect(open, &QPushButton::clicked, this, [this] {
        askForFile(this, Tr::tr("Open a log"), Tr::tr("Logs (*.log *.txt)"),
                   [this](const QString &path) { m_controller.diagnosis().openFile(path); });
    });
    m_fromHere->setObjectName("fromThisMachine");
    m_fromHere->setToolTip(Tr::tr("Lets what is installed here decide between causes that look alike"));
    connect(m_fromHere, &QCheckBox::clicked, &m_controller.diagnosis(), &LogDiagnosis::setFromThisMachine);
    QHBoxLayout *row = makeRow({m_fromHere, paste, open});
    row->insertWidget(0, makeLabel(windowTitle(), TextStyle::Title), 1);
    return row;
}

QWidget *DiagnoseWindow::makeFindingsColumn()
{
    auto *card = new Card;
    card->setTone(Tone::Accent);
    card->body()->setContentsMargins(12, 10, 12, 10);
    card->body()->addWidget(makeLabel(Tr::tr(
        "Where is the source that was being built? If you have it, the wizard can fix and rebuild it.")));
    card->body()->addWidget(m_folder);
    m_folderCard = card;
    m_folder->setText(nativePath(m_controller.diagnosis().sourceFolder()));
    connect(m_folder, &QLineEdit::textEdited, &m_controller.diagnosis(), &LogDiagnosis::setSourceFolder);
    QVBoxLayout *column = makeColumn({card, m_panel});
    column->setStretchFactor(m_panel, 1);
    return makeHolder(column);
}

void DiagnoseWindow::take(const QMimeData *content)
{
    const QUrl file = content != nullptr ? content->urls().value(0) : QUrl();
    if (file.isLocalFile())
        m_controller.diagnosis().openFile(file.toLocalFile());
    else
        m_controller.diagnosis().openText(content != nullptr ? content->text() : QString());
}

void DiagnoseWindow::refresh()
{
    const LogDiagnosis &diagnosis = m_controller.diagnosis();
    const auto [tone, text] = statusOf(diagnosis);
    m_status->say(tone, text);
    m_invitation->setVisible(!diagnosis.hasLog());
    m_findings->setVisible(diagnosis.hasLog());
    m_fromHere->setChecked(diagnosis.isFromThisMachine());
    m_folderCard->setVisible(diagnosis.needsSource() || !diagnosis.sourceFolder().isEmpty() ||
                             m_folder->hasFocus());
    m_log->setSourceFolders({diagnosis.sourceFolder()});
    m_panel->showProblems(diagnosis.problems(),
                          {Tr::tr("Apply"), diagnosis.log().path(), true, diagnosis.isFromThisMachine()});
}

void DiagnoseWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction); // a move would have the sender delete its file
        event->accept();
    }
}

void DiagnoseWindow::dropEvent(QDropEvent *event)
{
    take(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void DiagnoseWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Paste))
        take(QGuiApplication::clipboard()->mimeData());
    else if (event->matches(QKeySequence::Cancel))
        close();
    else
        Window::keyPressEvent(event);
}

} // namespace gpuwiz
