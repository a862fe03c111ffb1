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

// The setting has the name that it has in the file.
void addField(QFormLayout *form, Preferences &preferences, const QString &setting, QLineEdit *field)
{
    const auto show = [&preferences, setting, field] {
        Settings settings = preferences.settings();
        if (const QString text = *textFieldsOf(settings)[setting]; text != field->text().trimmed())
            field->setText(text);
    };
    show();
    QObject::connect(&preferences, &Preferences::changed, field, show);
    QObject::connect(field, &QLineEdit::textEdited, field, [&preferences, setting](const QString &text) {
        change(preferences, [&](Settings &settings) { *textFieldsOf(settings)[setting] = text.trimmed(); });
    });
    form->addRow(field->accessibleName(), field);
}

QWidget *makeNetworkCard(Preferences &preferences)
{
    QComboBox *region = makeComboBox(Tr::tr("Download from"), "region");
    region->addItems({Tr::tr("The makers' own servers"), Tr::tr("Mirrors in mainland China")});
    region->setCurrentIndex(int(regionOf(preferences.settings())));
    QObject::connect(region, &QComboBox::activated, region, [&preferences](int index) {
        change(preferences, [index](Settings &settings) { useMirrorsOf(Region(index), settings); });
    });
    QFormLayout *form = makeForm();
    form->addRow(region->accessibleName(), region);
    const QList<std::pair<QString, QLineEdit *>> fields{
        {"proxy", makeField(Tr::tr("Proxy"), "proxy", Tr::tr("http://host:port"))},
        {"nvidia_mirror",
         makeField(Tr::tr("NVIDIA mirror"), "nvidiaMirror", Tr::tr("Holds cuda/redist and cudnn/redist"))},
        {"github_mirror",
         makeField(Tr::tr("GitHub mirror"), "githubMirror", Tr::tr("Replaces https://github.com/"))},
        {"mirrors", makeField(Tr::tr("More mirrors"), "mirrors",
                              Tr::tr("https://site/=https://mirror/, or a relay for GitHub"))},
        {"git_mirror",
         makeField(Tr::tr("Git for Windows mirror"), "gitMirror", Tr::tr("Holds a folder for each release"))},
        {"conda_mirror",
         makeField(Tr::tr("conda-forge mirror"), "condaMirror", Tr::tr("The address of the channel"))},
        {"pip_index", makeField(Tr::tr("pip index"), "pipIndex", Tr::tr("The address of a package index"))},
        {"tools_folder",
         makeFolderField(Tr::tr("Folder for tools"), "toolsFolder", Tr::tr("Where a downloaded CUDA goes"))}};
    for (const auto &[setting, field] : fields)
        addField(form, preferences, setting, field);
    auto *card = new Card;
    card->body()->addWidget(
        makeLabel(Tr::tr("For downloads. Leave empty what you do not need."), TextStyle::Muted));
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
