#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace gpuwiz
{

enum class Links { Refused, Taken };

// Takes the local files that are dropped on the widget or anything in it, while it accepts drops. A link
// comes as its address.
void onFilesDropped(QWidget *widget, std::function<void(const QStringList &)> take,
                    Links links = Links::Refused);

} // namespace gpuwiz
