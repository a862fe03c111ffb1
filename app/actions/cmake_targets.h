#pragma once

#include "core/result.h"

#include <QStringList>

namespace gpuwiz
{

struct CMakeTarget {
    QString id;
    QStringList artifacts;    // absolute
    QStringList dependencies; // ids
    bool isProgram = false;
    bool isObjects = false; // its artifacts are object files
    bool compilesCuda = false;
    QString name;
    QString folder;                  // where it is built
    QStringList cudaFlags;           // for each group of files that CMake itself compiles as CUDA
    bool drivesAnotherBuild = false; // through ExternalProject
    bool linksNvrtc = false;         // and so can compile CUDA files as it runs
};

// Makes the next configure describe its targets, through CMake's File API.
Result<> askForTargets(const QString &binaryDir);
// Those of the last configure that passed.
Result<QList<CMakeTarget>> readTargets(const QString &binaryDir);

// The programs and libraries that the targets link, whether or not they are there yet.
QStringList linkedFilesOf(const QList<CMakeTarget> &targets);
// The programs that other targets run, and all that those need. Linking one again regenerates sources.
QList<CMakeTarget> buildTimeTools(const QList<CMakeTarget> &targets);
// The path and, while it is a link, what it leads to: libx.so, libx.so.1, libx.so.1.2.
QStringList withLinkTargets(const QString &path);

} // namespace gpuwiz
