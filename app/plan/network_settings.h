#pragma once

#include <QString>

namespace gpuwiz
{

struct NetworkSettings {
    QString proxy;        // for everything that is downloaded, but not for Windows' installers
    QString githubMirror; // replaces https://github.com/
    QString mirrors;      // more of them, as mirrorsOf() reads them
    QString pipIndex;
    QString nvidiaMirror; // the folder that holds cuda/redist and cudnn/redist
    QString condaMirror;  // stands for the channel conda-forge
    QString gitMirror;    // the folder that holds the releases of Git for Windows

    friend bool operator==(const NetworkSettings &, const NetworkSettings &) = default;
};

} // namespace gpuwiz
