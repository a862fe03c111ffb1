#pragma once

#include <QString>

namespace gpuwiz
{

// "en" or "zh_CN"; empty follows GPUWIZ_LANGUAGE, else the system.
// Text that was made earlier stays as it is.
void installLanguage(const QString &language);

} // namespace gpuwiz
