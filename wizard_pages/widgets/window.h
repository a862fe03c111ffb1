#pragma once

#include <QWidget>

namespace gpuwiz
{

// A window whose contents come and go. Tab follows their layout, not the order in which they were made.
class Window : public QWidget
{
public:
    explicit Window(QWidget *parent = nullptr) : QWidget(parent, Qt::Window) {}

protected:
    bool focusNextPrevChild(bool next) override;
};

} // namespace gpuwiz
