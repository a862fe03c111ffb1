#include "widgets/prompts.h"

#include "core/tr.h"
#include "widgets/controls.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QScreen>

namespace gpuwiz
{
namespace
{

QFileDialog *makeFileDialog(QWidget *parent, const QString &title, const PathHandler &use)
{
    auto *dialog = new QFileDialog(parent, title, QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
    return dialog;
}

} // namespace

void askForFolder(QWidget *parent, const QString &title, const PathHandler &use)
{
    QFileDialog *dialog = makeFileDialog(parent, title, use);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void askForFile(QWidget *parent, const QString &title, const QString &filter, const PathHandler &use)
{
    QFileDialog *dialog = makeFileDialog(parent, title, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, Tr::tr("All files (*)")});
    dialog->open();
}

void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestedName,
                    const PathHandler &use)
{
    QFileDialog *dialog = makeFileDialog(parent, title, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    dialog->open();
}

void ask(QWidget *parent, const Question &question, const std::function<void()> &onYes)
{
    auto *box = new QMessageBox(parent);
    box->setObjectName("question");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(QGuiApplication::applicationDisplayName());
    box->setIconPixmap(statusIcon(Tone::Warning).pixmap(QSize(32, 32), parent->devicePixelRatioF()));
    box->setTextFormat(Qt::PlainText);
    box->setText(question.text + "\n\n" + question.detail);
    QPushButton *yes = box->addButton(question.yes, QMessageBox::AcceptRole);
    QPushButton *no = box->addButton(question.no, QMessageBox::RejectRole);
    yes->setObjectName("yes");
    no->setObjectName("no");
    box->setDefaultButton(no);
    QObject::connect(yes, &QPushButton::clicked, parent, onYes, Qt::QueuedConnection);
    box->open();
}

QDialog *makeDialog(QWidget *parent, const QString &title, const QString &name, QLayout *body,
                    std::initializer_list<QWidget *> buttons)
{
    auto *dialog = new QDialog(parent->window());
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QPushButton *close = makeButton(Tr::tr("Close"), "close");
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QHBoxLayout *footer = makeRow(buttons);
    footer->insertStretch(0, 1);
    footer->addWidget(close);

    QVBoxLayout *column = makeColumn({makeLabel(title, TextStyle::Heading)});
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addLayout(body, 1);
    column->addLayout(footer);
    dialog->setLayout(column);
    resizeWithinScreen(dialog, 760, 500);
    return dialog;
}

void resizeWithinScreen(QWidget *window, int width, int height)
{
    const QSize frame(16, 48);
    window->resize(QSize(width, height).boundedTo(window->screen()->availableSize() - frame));
}

} // namespace gpuwiz
