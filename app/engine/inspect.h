#pragma once

#include "plan/situation.h"

namespace gpuwiz
{

// These read the disk and change nothing.
SourceFacts inspectSource(const Recipe &recipe, const QString &folder, bool isUsersOwn);
FolderFacts inspectFolders(const Folders &folders, const QString &temporary);

bool hasMarkersOf(const Recipe &recipe, const QString &folder);

} // namespace gpuwiz
