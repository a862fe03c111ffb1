#include "host/environment_refresh.h"

#include <ranges>

namespace gpuwiz
{
namespace
{

QStringList foldersOnPath(const Environment &environment)
{
    return environment.value("PATH").split(';', Qt::SkipEmptyParts);
}

QString refreshedPath(const Environment &process, const Environment &before, const Environment &now)
{
    const QStringList old = foldersOnPath(before);
    const QStringList current = foldersOnPath(now);
    QStringList folders = foldersOnPath(process);
    folders.removeIf([&](const QString &folder) {
        return old.contains(folder, Qt::CaseInsensitive) && !current.contains(folder, Qt::CaseInsensitive);
    });
    // A new folder goes before the one that follows it at login: CUDA's installer puts its own first.
    qsizetype place = folders.size();
    for (const QString &folder : std::views::reverse(current)) {
        const qsizetype index = folders.indexOf(folder);
        if (index >= 0)
            place = index;
        else if (!old.contains(folder, Qt::CaseInsensitive) && !folders.contains(folder, Qt::CaseInsensitive))
            folders.insert(place, folder);
    }
    return folders.join(';');
}

} // namespace

Environment refreshedEnvironment(Environment process, const Environment &before, const Environment &now)
{
    if (before.value("PATH") != now.value("PATH"))
        process.insert("PATH", refreshedPath(process, before, now));
    for (const QString &name : before.keys() + now.keys()) {
        const bool changed = before.value(name) != now.value(name);
        if (name == "PATH" || !changed || process.value(name) != before.value(name))
            continue;
        if (now.contains(name))
            process.insert(name, now.value(name));
        else
            process.remove(name);
    }
    return process;
}

} // namespace gpuwiz
