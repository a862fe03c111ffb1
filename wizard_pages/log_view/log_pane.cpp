#include "log_view/log_pane.h"

#include "core/tr.h"
#include "log_view/source_link.h"
#include "look/wording.h"
#include "widgets/card.h"
#include "widgets/code_box.h"
#include "widgets/prompts.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QShortcut>

namespace gpuwiz
{
namespace
{

// The index of the nearest of the lines after or before the current one, going round at the ends.
template <class Lines>
qsizetype neighbour(const Lines &lines, qint64 current, bool isForward)
{
    const auto count = qsizetype(lines.size());
    if (isForward)
        return (std::ranges::upper_bound(lines, current) - lines.begin()) % count;
    return (std::ranges::lower_bound(lines, current) - lines.begin() + count - 1) % count;
}

// Shown here rather than by the system, which might run the file.
void showSource(QWidget *parent, const SourceFile &source)
{
    auto *text = new CodeBox(Tr::tr("Source file"), "sourceText");
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->showText(source.text);
    QLabel *place = makeParagraph(
        Tr::tr("%1, line %2").arg(nativePath(source.path), QString::number(source.line)), TextStyle::Muted);
    makeDialog(parent, Tr::tr("Source file"), "sourceDialog", makeColumn({place, text}))->open();
    text->markLine(source.line);
}

} // namespace

LogPane::LogPane(const LogFile &log)
    : m_log(log), m_view(new LogView(log)),
      m_search(makeField(Tr::tr("Search the log"), "logSearch", Tr::tr("Search the log"))),
      m_matchCount(makeLabel({}, TextStyle::Muted, "matchCount")), m_notice(new Banner("logNotice"))
{
    QVBoxLayout *column = makeColumn({m_notice, m_view});
    column->insertLayout(0, makeTools());
    column->setStretchFactor(m_view, 1);
    setLayout(column);
    setFocusProxy(m_view);
    addViewActions();

    m_matchCount->setWordWrap(false);
    m_search->setMinimumWidth(90);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_view->setHighlight(text);
        forgetMatches();
    });
    connect(&log, &LogFile::reopened, this, &LogPane::forgetMatches);
    connect(m_notice->addButton(Tr::tr("Dismiss"), "dismissLogNotice"), &QPushButton::clicked, m_notice,
            &Banner::clear);
    connect(m_view, &LogView::lineActivated, this, &LogPane::openSource);
    connect(m_view, &LogView::copyRefused, this,
            [this](const QString &reason) { m_notice->say(Tone::Warning, reason); });
    new QShortcut(QKeySequence::Find, this, [this] {
        m_search->setFocus(Qt::ShortcutFocusReason);
        m_search->selectAll();
    });
    new QShortcut(Qt::Key_F3, this, [this] { find(Direction::Forward); });
    new QShortcut(Qt::SHIFT | Qt::Key_F3, this, [this] { find(Direction::Backward); });
}

QLayout *LogPane::makeTools()
{
    QComboBox *filter = makeComboBox(Tr::tr("Lines to show"), "logFilter");
    filter->setMinimumContentsLength(7);
    filter->addItems({Tr::tr("All lines"), Tr::tr("Warnings and errors"), Tr::tr("Errors only")});
    connect(filter, &QComboBox::activated, this, [this](int index) { m_view->setFilter(LogFilter(index)); });
    connect(m_view, &LogView::filterChanged, filter,
            [this, filter] { filter->setCurrentIndex(int(m_view->filter())); });

    QPushButton *previous = makeIconButton(Glyph::Up, Tr::tr("Previous error (Shift+F8)"), "previousError");
    QPushButton *next = makeIconButton(Glyph::Down, Tr::tr("Next error (F8)"), "nextError");
    previous->setIcon(glyphIcon(Glyph::Up, Tone::Error));
    next->setIcon(glyphIcon(Glyph::Down, Tone::Error));
    previous->setShortcut(Qt::SHIFT | Qt::Key_F8);
    next->setShortcut(Qt::Key_F8);
    connect(previous, &QPushButton::clicked, this, [this] { showError(Direction::Backward); });
    connect(next, &QPushButton::clicked, this, [this] { showError(Direction::Forward); });

    QPushButton *follow = makeIconButton(Glyph::Follow, Tr::tr("Follow new lines"), "followLog");
    follow->setCheckable(true);
    follow->setChecked(m_view->isFollowing());
    connect(follow, &QPushButton::clicked, m_view, &LogView::setFollowing);
    connect(m_view, &LogView::followingChanged, follow, &QPushButton::setChecked);

    QPushButton *saveButton = makeIconButton(Glyph::Save, Tr::tr("Save the log…"), "saveLog");
    connect(saveButton, &QPushButton::clicked, this, &LogPane::save);

    const auto enableTools = [this, previous, next, saveButton] {
        previous->setEnabled(m_log.errorCount() > 0);
        next->setEnabled(m_log.errorCount() > 0);
        saveButton->setEnabled(m_log.lineCount() > 0);
    };
    connect(&m_log, &LogFile::grew, this, enableTools);
    connect(&m_log, &LogFile::reopened, this, enableTools);
    enableTools();

    QHBoxLayout *tools = makeRow({m_search, m_matchCount, filter, previous, next, follow, saveButton});
    tools->setSpacing(4);
    tools->setStretchFactor(m_search, 2);
    tools->setStretchFactor(filter, 1);
    return tools;
}

void LogPane::addViewActions()
{
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addAction(Tr::tr("Copy"), m_view, &LogView::copySelection);
    m_view->addAction(Tr::tr("Select all"), m_view, &LogView::selectAll);
    m_view->addAction(Tr::tr("Show the source file"), this, &LogPane::openSource);
}

bool LogPane::eventFilter(QObject *watched, QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (key == nullptr || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
        return QWidget::eventFilter(watched, event);
    find(key->modifiers().testFlag(Qt::ShiftModifier) ? Direction::Backward : Direction::Forward);
    return true;
}

void LogPane::forgetMatches()
{
    m_searching.abandon();
    m_linesSearched = -1;
    m_matchCount->clear();
    m_notice->clear();
}

void LogPane::find(Direction direction)
{
    if (m_search->text().isEmpty())
        return;
    if (m_linesSearched == m_log.lineCount()) {
        showMatch(direction);
        return;
    }
    m_matchCount->setText(Tr::tr("Searching…"));
    m_log.search(m_searching, m_search->text(),
                 [this, direction, count = m_log.lineCount()](const QList<qint64> &matches) {
                     m_matches = matches;
                     m_linesSearched = count;
                     showMatch(direction);
                 });
}

void LogPane::showMatch(Direction direction)
{
    if (m_matches.isEmpty()) {
        m_matchCount->setText(Tr::tr("No match"));
        return;
    }
    const qsizetype index = neighbour(m_matches, m_view->currentLine(), direction == Direction::Forward);
    m_matchCount->setText(Tr::tr("%1 of %2").arg(index + 1).arg(m_matches.size()));
    m_view->showLine(m_matches.at(index));
}

void LogPane::showError(Direction direction)
{
    const std::deque<qint64> &errors = m_log.linesPassing(LogFilter::Errors);
    if (!errors.empty())
        m_view->showLine(
            errors.at(size_t(neighbour(errors, m_view->currentLine(), direction == Direction::Forward))));
}

void LogPane::save()
{
    askWhereToSave(this, Tr::tr("Save the log"), "build.log", [this](const QString &path) {
        m_log.saveAs(m_saving, path, m_notice->reporterOfSaving(path));
    });
}

void LogPane::openSource()
{
    if (m_view->currentLine() < 0)
        return;
    m_opening.start([line = m_log.read({m_view->currentLine()}).first().text,
                     folders = m_sourceFolders] { return readSourceNamedIn(line, folders); },
                    [this](const Result<SourceFile> &source) {
                        m_notice->say(Tone::Accent, source.error());
                        if (source)
                            showSource(this, *source);
                    });
}

} // namespace gpuwiz
