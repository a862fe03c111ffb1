#include "project/walk/walk.h"

#include "project/walk/interpreter.h"
#include "project/walk/script.h"

#include <QCache>
#include <QMutex>

#include <algorithm>

namespace gpuwiz
{

const ProjectOption *Walk::find(const QString &optionName) const
{
    const auto found = std::ranges::find(options, optionName, &ProjectOption::name);
    return found == options.end() ? nullptr : &*found;
}

std::shared_ptr<const Walk> Walker::operator()(const Variables &definitions) const
{
    using Shared = std::shared_ptr<const Walk>;
    constexpr int mostWalksKept = 300;
    static QMutex mutex;
    static QCache<QStringList, Shared> kept(mostWalksKept);
    const QStringList key =
        QStringList{folder, QString::number(int(os))} + definitions.keys() + definitions.values();
    const QMutexLocker lock(&mutex);
    if (const Shared *earlier = kept[key]) {
        const Variables &files = (*earlier)->files;
        if (std::ranges::all_of(files.keys(),
                                [&](const QString &path) { return stampOf(path) == files[path]; }))
            return *earlier;
    }
    Shared walk = std::make_shared<const Walk>(interpretProject(folder, os, definitions));
    kept.insert(key, new Shared(walk));
    return walk;
}

} // namespace gpuwiz
