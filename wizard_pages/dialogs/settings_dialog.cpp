#include "controller/preferences.h"
#include "core/tr.h"
#include "dialogs/dialogs.h"
#include "look/wording.h"
#include "widgets/card.h"
#include "widgets/prompts.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace gpuwiz
{
namespace
{

void change(Preferences &preferences, const std::function<void(Settings &)> &edit)
{
    Settings settings = preferences.settings();
    edit(settings);
    preferences.change(settings);
}

QWidget *makeAppearanceCard(Preferences &preferences)
{
    QComboBox *language = makeComboBox(Tr::tr("Language"), "language");
    language->addItem(Tr::tr("System"), QString());
    language->addItem("English", "en");
    language->addItem("简体中文", "zh_CN");
    language->setCurrentIndex(std::max(0, language->findData(preferences.settings().language)));
    QObject::connect(language, &QComboBox::activated, language, [&preferences, language] {
        change(preferences,
               [language](Settings &settings) { settings.language = language->currentData().toString(); });
    });

    QComboBox *theme = makeComboBox(Tr::tr("Theme"), "theme");
    theme->addItems({Tr::tr("System"), Tr::tr("Light"), Tr::tr("Dark")});
    theme->setCurrentIndex(int(preferences.settings().theme));
    QObject::connect(theme, &QComboBox::activated, theme, [&preferences](int index) {
        change(preferences, [index](Settings &settings) { settings.theme = Theme(index); });
    });

    QFormLayout *form = makeForm();
    for (QComboBox *box : {language, theme})
        form->addRow(box->accessibleName(), box);
    auto *card = new Card;
    card->body()->addLayout(form);
    return card;
}

QWidget *makeNetworkCard(Preferences &preferences)
{
    QFormLayout *form = makeForm();
    const auto addField = [&preferences, form](QLineEdit *field, QString NetworkSettings::*member) {
        field->setText(preferences.settings().network.*member);
        QObject::connect(field, &QLineEdit::textEdited, field, [&preferences, member](const QString &text) {
            change(preferences, [&](Settings &settings) { settings.network.*member = text.trimmed(); });
        });
        form->addRow(field->accessibleName(), field);
    };
    addField(makeField(Tr::tr("Proxy"), "proxy", Tr::tr("http://host:port")), &NetworkSettings::proxy);
    addField(makeField(Tr::tr("GitHub mirror"), "githubMirror", Tr::tr("Replaces https://github.com/")),
             &NetworkSettings::githubMirror);
    addField(makeField(Tr::tr("pip index"), "pipIndex", Tr::tr("The address of a package index")),
             &NetworkSettings::pipIndex);
    auto *card = new Card;
    card->body()->addWidget(makeLabel(
        Tr::tr("For Git, pip and CMake's downloads. Leave empty what you do not need."), TextStyle::Muted));
    card->body()->addLayout(form);
    return card;
}

QWidget *makeLocationsCard(Preferences &preferences)
{
    auto *card = new Card;
    card->body()->addWidget(makeLabel(Tr::tr("Locations that you added to the scan"), TextStyle::Muted));
    for (const QString &location : preferences.settings().extraLocations) {
        QPushButton *remove = makeButton(Tr::tr("Remove"), "removeLocation");
        QHBoxLayout *row = makeRow({remove});
        row->insertWidget(0, makeLabel(nativePath(location)), 1);
        QWidget *holder = makeHolder(row);
        QObject::connect(remove, &QPushButton::clicked, holder, [&preferences, location, holder] {
            change(preferences,
                   [&location](Settings &settings) { settings.extraLocations.removeAll(location); });
            holder->hide();
        });
        card->body()->addWidget(holder);
    }
    return card;
}

} // namespace

void openSettings(QWidget *parent, Preferences &preferences)
{
    auto *problem = new Banner("settingsProblem");
    QVBoxLayout *body = makeColumn({problem, makeAppearanceCard(preferences), makeNetworkCard(preferences)});
    if (!preferences.settings().extraLocations.isEmpty())
        body->addWidget(makeLocationsCard(preferences));
    body->addStretch(1);
    QDialog *dialog = makeDialog(parent, Tr::tr("Settings"), "settingsDialog", body);
    const auto showProblem = [&preferences, problem] { problem->say(Tone::Warning, preferences.problem()); };
    QObject::connect(&preferences, &Preferences::saved, problem, showProblem);
    showProblem();
    dialog->resize(560, dialog->heightForWidth(560));
    dialog->open();
}

} // namespace gpuwiz
