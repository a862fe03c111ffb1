#include "project/dependencies.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

QList<Demand> demandsFor(const QString &name, const Walk &walk)
{
    // Python also stands for Python3 and PythonLibs, and FFTW for "FFTW 3".
    const QRegularExpression named(R"((?<![a-z\d]))" + QRegularExpression::escape(name) +
                                       R"((\d*|Libs|Interp)(?![a-z]))",
                                   QRegularExpression::CaseInsensitiveOption);
    QList<Demand> demands = walk.demands;
    demands.removeIf([&](const Demand &demand) { return !named.match(demand.text).hasMatch(); });
    // A search that may fail is not what stopped it, unless there is no other.
    if (std::ranges::any_of(demands, &Demand::isRequired))
        demands.removeIf([](const Demand &demand) { return !demand.isRequired; });
    return demands;
}

QStringList otherValuesOf(const ProjectOption &option, const QString &current)
{
    if (option.isSwitch())
        return {isOn(current) ? "OFF" : "ON"};
    QStringList values = option.values;
    values.removeIf([&](const QString &value) { return value.compare(current, Qt::CaseInsensitive) == 0; });
    return values;
}

bool isWayAround(const Walk &after, const Walk &before, const QList<Demand> &demands)
{
    const auto isAmong = [](const Demand &demand, const QList<Demand> &list) {
        return std::ranges::find(list, demand.text, &Demand::text) != list.end();
    };
    return after.reach >= before.reach && after.refusals <= before.refusals &&
           std::ranges::none_of(after.demands, [&](const Demand &demand) {
               return isAmong(demand, demands) || (demand.isRequired && !isAmong(demand, before.demands));
           });
}

} // namespace

bool WayAround::onlyLeavesOut() const
{
    static const QRegularExpression negative("^(NO|DISABLE|WITHOUT|SKIP)$");
    return value == (option.words().indexOf(negative) >= 0 ? "ON" : "OFF");
}

QList<WayAround> waysAround(const QString &name, const Walker &walker, const Variables &definitions)
{
    constexpr int mostWalks = 12;
    const std::shared_ptr<const Walk> before = walker(definitions);
    const QList<Demand> demands = name.isEmpty() ? QList<Demand>() : demandsFor(name, *before);
    QStringList guards;
    for (const Demand &demand : demands)
        guards << demand.guards;
    // The innermost gives up the least.
    std::ranges::reverse(guards);
    for (const ProjectOption &option : demands.isEmpty() ? ProjectOptions() : before->options) {
        if (option.name.contains(name, Qt::CaseInsensitive) ||
            option.values.join(' ').contains(name, Qt::CaseInsensitive))
            guards << option.name;
    }
    guards.removeDuplicates();
    QList<WayAround> ways;
    int walks = 0;
    for (const QString &guard : guards) {
        const ProjectOption *option = before->find(guard);
        if (option == nullptr || !option->isDeclared)
            continue;
        for (const QString &value : otherValuesOf(*option, definitions.value(guard, option->defaultValue))) {
            Variables changed = definitions;
            changed[guard] = value;
            if (++walks <= mostWalks && isWayAround(*walker(changed), *before, demands))
                ways << WayAround{*option, value};
        }
    }
    return ways;
}

QString findPackageFolder(const QString &package, const QString &prefix)
{
    constexpr int deepest = 4;
    const QStringList files{package + "Config.cmake", package + "-config.cmake"};
    // The places that find_package() knows, such as lib/cmake/<name>4.
    const QStringList steps{package + '*', "lib*", "share", "cmake", "*-linux-gnu"};
    QStringList level{prefix};
    for (int depth = 0; depth <= deepest; ++depth) {
        for (const QString &folder : std::exchange(level, {})) {
            if (!QDir(folder).entryList(files, QDir::Files).isEmpty())
                return folder;
            for (const QFileInfo &child : QDir(folder).entryInfoList(steps, QDir::Dirs))
                level << child.filePath();
        }
    }
    return {};
}

} // namespace gpuwiz
