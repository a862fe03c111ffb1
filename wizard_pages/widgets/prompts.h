#pragma once

#include <QString>

#include <functional>

class QDialog;
class QLayout;
class QWidget;

// Questions that return at once. The function is called later, and only if the user says yes.

namespace gpuwiz
{

using PathHandler = std::function<void(const QString &)>;

void askForFolder(QWidget *parent, const QString &title, const PathHandler &use);
void askForFile(QWidget *parent, const QString &title, const QString &filter, const PathHandler &use);
void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestedName,
                    const PathHandler &use);

struct Question {
    QString text;
    QString detail;
    QString yes;
    QString no;
};
void ask(QWidget *parent, const Question &question, const std::function<void()> &onYes);

// A dialog that deletes itself when closed: the body, and below it these buttons and Close.
QDialog *makeDialog(QWidget *parent, const QString &title, const QString &name, QLayout *body,
                    std::initializer_list<QWidget *> buttons = {});
// The wanted size, or as much of it as the screen has.
void resizeWithinScreen(QWidget *window, int width, int height);

} // namespace gpuwiz
