#pragma once

#include <QBoxLayout>

class QFormLayout;
class QScrollArea;
class QSplitter;

namespace gpuwiz
{

// Layouts without margins. In a row or column, nullptr is a stretch.
QHBoxLayout *makeRow(std::initializer_list<QWidget *> widgets);
QVBoxLayout *makeColumn(std::initializer_list<QWidget *> widgets);
QFormLayout *makeForm();
QWidget *makeHolder(QLayout *layout);
QScrollArea *makeScrollArea(QLayout *contents);
QSplitter *makeSplitter(QWidget *left, int leftShare, QWidget *right, int rightShare);
// Removes the widgets. They are deleted later, since one of them may have asked for this.
void clearLayout(QLayout *layout);

} // namespace gpuwiz
