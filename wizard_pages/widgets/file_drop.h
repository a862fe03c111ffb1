#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace gpuwiz
{

// Takes the local files that are dropped on the widget or anything in it, while it accepts drops.
void onFilesDropped(QWidget *widget, std::function<void(const QStringList &)> take);

} // namespace gpuwiz
