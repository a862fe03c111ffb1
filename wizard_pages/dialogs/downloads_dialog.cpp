#include "controller/wizard_controller.h"
#include "core/tr.h"
#include "dialogs/dialogs.h"
#include "look/wording.h"
#include "widgets/card.h"
#include "widgets/file_drop.h"
#include "widgets/prompts.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace gpuwiz
{
namespace
{

QWidget *makeDownloadRow(const WantedDownload &download, bool isCached)
{
    QVBoxLayout *text = makeColumn(
        {makeLabel(download.fileName()), makeParagraph(download.browserAddress(), TextStyle::Muted)});
    text->setSpacing(1);
    QHBoxLayout *row = makeRow({isCached ? makeTag(Tr::tr("In the cache"), Tone::Good)
                                         : makeCopyButton(Tr::tr("Copy the address"), "copyAddress",
                                                          [download] { return download.browserAddress(); })});
    row->insertLayout(0, text, 1);
    QWidget *holder = makeHolder(row);
    holder->setObjectName((isCached ? "cached." : "wanted.") + download.fileName());
    return holder;
}

class DownloadList : public Card
{
public:
    DownloadList(QList<WantedDownload> downloads, Banner *refusal)
        : m_downloads(std::move(downloads)), m_refusal(refusal)
    {
        take({});
    }

    void take(const QStringList &files)
    {
        m_taking.start(
            [downloads = m_downloads, files] {
                const QString refusal = supplyDownloads(downloads, files).error();
                QList<bool> areCached;
                std::ranges::transform(downloads, std::back_inserter(areCached), isInDownloadCache);
                return std::pair(refusal, areCached);
            },
            [this](const std::pair<QString, QList<bool>> &answer) {
                m_refusal->say(Tone::Error, answer.first);
                clearLayout(body());
                for (qsizetype index = 0; index < m_downloads.size(); ++index)
                    body()->addWidget(makeDownloadRow(m_downloads[index], answer.second[index]));
                setVisible(!m_downloads.isEmpty());
            });
    }

private:
    QList<WantedDownload> m_downloads;
    Banner *m_refusal;
    Task m_taking;
};

} // namespace

void openDownloads(QWidget *parent, WizardController &controller)
{
    Planner &planner = controller.planner();
    const QList<WantedDownload> downloads =
        planner.assessment() != nullptr ? planner.assessment()->plan.downloads : QList<WantedDownload>();
    QLineEdit *folder =
        makeFolderField(Tr::tr("Folder with your copies"), "downloadsFolder",
                        Tr::tr("Each file there is used in place of the download with its name"));
    folder->setText(nativePath(planner.choices().downloadsDir));
    QObject::connect(folder, &QLineEdit::textEdited, &planner,
                     [&planner](const QString &text) { planner.setFolder(&Choices::downloadsDir, text); });
    QFormLayout *form = makeForm();
    form->addRow(folder->accessibleName(), folder);

    auto *refusal = new Banner("downloadRefused");
    auto *list = new DownloadList(downloads, refusal);
    QLabel *hint =
        makeLabel(downloads.isEmpty() ? Tr::tr("The recipe lists no downloads. If the build makes one that "
                                               "fails, it names the file and asks for a copy.")
                                      : Tr::tr("The build fetches these by itself. Where that is blocked, "
                                               "get them some other way and drop them here."));
    QVBoxLayout *body =
        makeColumn({hint, refusal, makeScrollArea(makeColumn({list, nullptr})), makeHolder(form)});
    QDialog *dialog = makeDialog(parent, Tr::tr("Downloads"), "downloadsDialog", body,
                                 {makeCopyButton(Tr::tr("Copy all addresses"), "copyAddresses", [downloads] {
                                     QStringList addresses;
                                     for (const WantedDownload &download : downloads)
                                         addresses << download.browserAddress();
                                     return addresses.join('\n');
                                 })});
    dialog->setAcceptDrops(!downloads.isEmpty());
    onFilesDropped(dialog, [list](const QStringList &files) { list->take(files); });
    resizeWithinScreen(dialog, 900, downloads.isEmpty() ? 200 : 620);
    dialog->open();
}

} // namespace gpuwiz
