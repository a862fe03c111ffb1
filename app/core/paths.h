#pragma once

#include <QString>

// Paths as text with forward slashes, for any system: a plan may be for another machine.
namespace gpuwiz
{

inline QString folderOf(const QString &path)
{
    return path.section('/', 0, -2);
}

inline QString fileNameOf(const QString &path)
{
    return path.section('/', -1);
}

inline QString withBackslashes(QString path)
{
    return path.replace('/', '\\');
}

} // namespace gpuwiz
