#pragma once

#include <QString>

namespace gpuwiz
{

struct NetworkSettings {
    QString proxy;        // for Git, pip and CMake's downloads
    QString githubMirror; // replaces https://github.com/
    QString pipIndex;
};

} // namespace gpuwiz
