#pragma once

#include "project/walk/walk.h"

namespace gpuwiz
{

// A value for an option with which the project no longer asks for something.
struct WayAround {
    ProjectOption option;
    QString value;

    // Otherwise it puts something else in the place of what is missing.
    bool onlyLeavesOut() const;
};

// The name is a package's, a program's or a download's. Each way is confirmed by a walk, and keeps the GPU
// in.
QList<WayAround> waysAround(const QString &name, const Walker &walker, const Variables &definitions);
// The folder with a package's CMake configuration file, where it is installed under a prefix; else empty.
QString findPackageFolder(const QString &package, const QString &prefix);

} // namespace gpuwiz
