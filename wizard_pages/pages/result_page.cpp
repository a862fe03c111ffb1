#include "pages/result_page.h"

#include "core/tr.h"
#include "look/wording.h"
#include "problems/problem_panel.h"
#include "widgets/code_box.h"

#include <QDesktopServices>
#include <QDir>
#include <QScrollArea>
#include <QSplitter>
#include <QUrl>

namespace gpuwiz
{
namespace
{

QWidget *makeChecksCard(const QList<Check> &checks)
{
    const std::array words{Tr::tr("Passed"), Tr::tr("Failed"), Tr::tr("Not checked")};
    constexpr std::array tones{Tone::Good, Tone::Error, Tone::Muted};
    auto *card = new Card(Tr::tr("What was proved"));
    for (const Check &check : checks) {
        const QString name = "check." + namesOf(check.kind).at(int(check.kind));
        if (check.kind == CheckKind::CompilerCache) {
            card->body()->addWidget(makeParagraph(check.text, TextStyle::Muted, name));
            continue;
        }
        const auto state = size_t(check.state);
        QHBoxLayout *row = makeRow({});
        row->addWidget(makeIconLabel(statusIcon(tones.at(state))), 0, Qt::AlignTop);
        row->addWidget(
            makeParagraph(Tr::tr("%1: %2").arg(words.at(state), check.text), TextStyle::Body, name), 1);
        card->body()->addLayout(row);
    }
    return card;
}

Card *makeCodeCard(const QString &heading, const QString &name, const QString &text, int maxLines)
{
    auto *box = new CodeBox(heading, name);
    box->showText(text);
    box->fitToText(maxLines);
    auto *card = new Card;
    QHBoxLayout *row =
        makeRow({makeCopyButton(Tr::tr("Copy: %1").arg(heading), name + "Copy", [text] { return text; })});
    row->insertWidget(0, makeLabel(heading, TextStyle::Heading), 1);
    card->body()->addLayout(row);
    card->body()->addWidget(box);
    return card;
}

QWidget *makeFilesCard(const BuildResult &result)
{
    QStringList names;
    for (const QString &path : result.artifacts.keys())
        names << nativePath(
            path.startsWith(result.outputDir + '/') ? QDir(result.outputDir).relativeFilePath(path) : path);
    Card *card = makeCodeCard(Tr::tr("Files"), "artifacts", names.join('\n'), 6);
    card->body()->insertWidget(1,
                               makeParagraph(nativePath(result.outputDir), TextStyle::Muted, "outputFolder"));
    return card;
}

QList<QWidget *> makeUsageCards(const Usage &usage)
{
    QList<QWidget *> cards;
    if (!usage.cmake.isEmpty())
        cards << makeCodeCard(Tr::tr("Use it from CMake"), "cmakeSnippet", usage.cmake.trimmed(), 14);
    QStringList settings;
    for (const auto &[property, value] : usage.visualStudio)
        settings << property + "\n    " + value;
    if (!settings.isEmpty())
        cards << makeCodeCard(Tr::tr("Use it from Visual Studio"), "visualStudioSettings",
                              settings.join('\n'), 18);
    if (!usage.runtimeDirs.isEmpty()) {
        const QString variable = currentOs() == Os::Windows ? "PATH" : "LD_LIBRARY_PATH";
        cards << makeCodeCard(Tr::tr("To run, add these to %1").arg(variable), "runtimeFolders",
                              nativePath(usage.runtimeDirs.join(QDir::listSeparator())), 4);
    }
    if (!usage.note.isEmpty()) {
        auto *note = new Card;
        note->body()->addWidget(makeParagraph(usage.note));
        cards << note;
    }
    return cards;
}

} // namespace

ResultPage::ResultPage(WizardController &controller)
    : Page(controller, "resultPage", {}, {}), m_outcome(new Banner("outcome")), m_cards(makeColumn({})),
      m_panel(new ProblemPanel(controller))
{
    m_cards->setSpacing(12);
    body()->addWidget(m_outcome);
    body()->addWidget(makeSplitter(makeScrollArea(m_cards), 3, m_panel, 2), 1);
    QPushButton *open = addHeadingButton(Tr::tr("&Open the folder"), "openFolder", glyphIcon(Glyph::Folder));
    connect(open, &QPushButton::clicked, this, [this] {
        const BuildResult *result = this->controller().buildSession().result();
        // Only a folder: the system would run a file.
        if (result != nullptr && QFileInfo(result->outputDir).isDir())
            QDesktopServices::openUrl(QUrl::fromLocalFile(result->outputDir));
        else
            m_outcome->say(Tone::Error, Tr::tr("The output folder is no longer there."));
    });
    connect(m_panel, &ProblemPanel::fixChosen, &controller, &WizardController::applyFix);
    connect(m_panel, &ProblemPanel::emptinessChanged, this,
            [this] { m_panel->setVisible(!m_panel->isEmpty()); });
    connect(&controller.buildSession(), &BuildSession::changed, this, &ResultPage::refresh);
    refresh();
}

void ResultPage::refresh()
{
    const BuildSession &session = controller().buildSession();
    if (!session.succeeded())
        return;
    const BuildResult &result = *session.result();
    setTitle(Tr::tr("Result: %1").arg(planner().name()));
    if (result.artifacts.isEmpty())
        m_outcome->say(Tone::Warning, Tr::tr("The build ended without an error, but made no files."));
    else
        m_outcome->say(
            toneOf(result.outcome),
            result.outcome == Outcome::Verified
                ? Tr::tr("Verified. A computation ran on the GPU and gave the right answer.")
                : Tr::tr("Built. The files are there, but they have not been shown to run on a GPU."));
    clearLayout(m_cards);
    if (!result.checks.isEmpty())
        m_cards->addWidget(makeChecksCard(result.checks));
    if (!result.artifacts.isEmpty())
        m_cards->addWidget(makeFilesCard(result));
    for (QWidget *card : makeUsageCards(result.usage))
        m_cards->addWidget(card);
    m_cards->addStretch(1);
    m_panel->showProblems(session.problems(), {Tr::tr("Apply"), result.logPath});
}

} // namespace gpuwiz
