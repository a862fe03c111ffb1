#include "pages/project_options_card.h"

#include "core/tr.h"
#include "look/wording.h"
#include "pages/option_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace gpuwiz
{
namespace
{

constexpr int mostRows = 8;

ProjectOptions matching(ProjectOptions options, const QString &search)
{
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    options.removeIf([&](const ProjectOption &option) {
        const QString text = option.name + ' ' + option.help + ' ' + option.values.join(' ');
        return std::ranges::any_of(
            words, [&](const QString &word) { return !text.contains(word, Qt::CaseInsensitive); });
    });
    return options;
}

void showValue(QWidget *editor, const ProjectOption &option, const Assessment &assessment)
{
    const QString value = assessment.plan.definitions.value(option.name, option.defaultValue);
    if (auto *tick = qobject_cast<QCheckBox *>(editor)) {
        tick->setChecked(isOn(value));
    } else if (auto *box = qobject_cast<QComboBox *>(editor)) {
        if (box->findText(value, Qt::MatchFixedString) < 0)
            box->addItem(value);
        box->setCurrentIndex(box->findText(value, Qt::MatchFixedString));
    } else if (auto *field = qobject_cast<QLineEdit *>(editor)) {
        field->setPlaceholderText(value);
        showInField(field, assessment.choices.definitions.value(option.name));
    }
}

} // namespace

ProjectOptionsCard::ProjectOptionsCard(WizardController &controller, QWidget *parent)
    : Card(Tr::tr("The project's own options")), m_controller(controller),
      m_notes(makeLabel({}, TextStyle::Body, "projectNotes")),
      m_fetch(makeButton(Tr::tr("Fetch the source to see them"), "fetchForOptions")),
      m_search(
          makeSearchField(Tr::tr("Find an option"), "optionSearch", Tr::tr("Part of a name or of its help"))),
      m_rows(makeColumn({})), m_rest(makeLabel({}, TextStyle::Muted, "moreOptions"))
{
    setParent(parent);
    m_rows->setSpacing(10);
    body()->addWidget(m_notes);
    body()->addWidget(m_fetch, 0, Qt::AlignLeft);
    body()->addWidget(m_search);
    body()->addLayout(m_rows);
    body()->addWidget(m_rest);
    connect(m_fetch, &QPushButton::clicked, &controller, &WizardController::fetchSources);
    connect(m_search, &QLineEdit::textChanged, this, &ProjectOptionsCard::refresh);
    connect(&controller.planner(), &Planner::libraryChanged, this, [this] {
        showRows({});
        m_search->clear();
    });
    connect(&controller.planner(), &Planner::assessmentChanged, this, &ProjectOptionsCard::refresh);
    connect(&controller, &WizardController::stateChanged, this,
            [this] { m_fetch->setEnabled(m_controller.canBuild()); });
    refresh();
}

void ProjectOptionsCard::refresh()
{
    const Planner &planner = m_controller.planner();
    const Assessment *assessment = planner.assessment();
    if (assessment == nullptr)
        hide();
    if (assessment == nullptr || planner.isAssessing())
        return;
    const bool awaitsSource = assessment->needsFetch && planner.recipe()->takesAnySource();
    setVisible(awaitsSource || !assessment->options.isEmpty() || !assessment->plan.notes.isEmpty());
    m_fetch->setVisible(awaitsSource);
    m_search->setVisible(!assessment->options.isEmpty());
    setOptionalText(m_notes, assessment->plan.notes.join('\n'));

    const ProjectOptions found = matching(assessment->options, m_search->text());
    showRows(found.mid(0, mostRows));
    for (qsizetype index = 0; index < m_editors.size(); ++index)
        showValue(m_editors[index], found[index], *assessment);
    QString rest;
    if (found.size() > mostRows)
        rest = Tr::tr("Search to see the others: %1 more.").arg(found.size() - mostRows);
    else if (found.isEmpty() && !assessment->options.isEmpty())
        rest = Tr::tr("No option has those words.");
    else if (const BuildResult *fetch = m_controller.fetchSession().result();
             awaitsSource && fetch != nullptr)
        rest = Tr::tr("The source could not be fetched. The next page says why.");
    setOptionalText(m_rest, rest);
}

// Rows that stay the same keep the user's focus.
void ProjectOptionsCard::showRows(const ProjectOptions &options)
{
    QStringList names;
    for (const ProjectOption &option : options)
        names << option.name;
    if (std::exchange(m_shownNames, names) == names)
        return;
    clearLayout(m_rows);
    m_editors.clear();
    for (const ProjectOption &option : options) {
        m_editors << makeEditor(option);
        m_rows->addWidget(makeOptionRow(option.name, option.help, m_editors.last()));
    }
}

QWidget *ProjectOptionsCard::makeEditor(const ProjectOption &option)
{
    const QString name = "definition." + option.name;
    const auto define = [this, key = option.name](const QString &value) {
        m_controller.planner().edit([&](Choices &choices) {
            if (value.isEmpty())
                choices.definitions.remove(key);
            else
                choices.definitions[key] = value;
        });
    };
    if (option.isSwitch()) {
        auto *box = new QCheckBox(withoutShortcut(option.name));
        box->setObjectName(name);
        connect(box, &QCheckBox::clicked, this, [define](bool isTicked) { define(isTicked ? "ON" : "OFF"); });
        return box;
    }
    if (option.values.isEmpty()) {
        QLineEdit *field = makeField(option.name, name);
        connect(field, &QLineEdit::textEdited, this,
                [define](const QString &text) { define(text.trimmed()); });
        return field;
    }
    QComboBox *box = makeComboBox(option.name, name);
    box->addItems(option.values);
    connect(box, &QComboBox::textActivated, this, define);
    return box;
}

} // namespace gpuwiz
