#pragma once

#include <QString>

namespace gpuwiz
{

// Names the application to Qt. Call it first in every main().
void setUpApplication();

// Settings, and the user's own recipes and rules. GPUWIZ_HOME moves this and the data folder together.
QString configFolder();
// Fix journals, backups, the list of recent builds, and toolkits that the wizard installed.
QString dataFolder();

} // namespace gpuwiz
