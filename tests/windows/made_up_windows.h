#pragma once

#include <QStringList>

namespace gpuwiz::test
{

// Installs into the Wine prefix, for as long as it lives, what a user has who installed CUDA first: Visual
// Studio 2019 Build Tools, a Windows SDK, and CUDA 11.8 without its Visual Studio integration. All of these
// are stand-ins. The cmake.exe that it puts on PATH is real.
class MadeUpWindows
{
public:
    // False without a throwaway prefix and a cmake.exe, which installer/windows/with-wine.sh provides.
    static bool isPossible();

    MadeUpWindows();
    ~MadeUpWindows();
    Q_DISABLE_COPY_MOVE(MadeUpWindows)

    // Moves CUDA off the machine, into zip files in NVIDIA's layout. Returns the mirror's address.
    static QString moveCudaToMirror(const QString &folder);

    // Among Visual Studio's own tools.
    static void addNinja();

    static QString toolkit();
    static QString customizations();
    // The names of the files in customizations().
    static QStringList integrationFiles();
    // True once CMake has had MSBuild load a CUDA toolset from within the folder.
    static bool importedFrom(const QString &folder);

private:
    QString m_path;
};

} // namespace gpuwiz::test
