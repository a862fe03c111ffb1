#pragma once

#include "detect/scan.h"
#include "host/host.h"

#include <QRegularExpression>
#include <QThreadPool>

namespace gpuwiz::detect
{

// What every probe needs: a host, where to look on it, and a way to run tools side by side.
class Probe
{
public:
    Probe(const Host &host, ScanOptions options);

    const Host &host() const { return m_host; }
    bool onWindows() const { return m_host.os() == Os::Windows; }
    const Environment &environment() const { return m_environment; }

    bool isFile(const QString &path) const;
    bool isFolder(const QString &path) const;
    // Empty when it cannot be read.
    QString text(const QString &path) const;
    // What exists at each of the patterns below a folder, in order. A * stands for part of one name.
    QStringList find(const QString &folder, const QStringList &patterns) const;
    QString findFirst(const QString &folder, const QStringList &patterns) const;
    // The first of the folders that holds something matching one of the patterns.
    QString folderWith(const QStringList &folders, const QStringList &patterns) const;
    // Without those that lead to the same place as an earlier one.
    QStringList distinct(const QStringList &paths) const;

    // The folders that exist of a list in compat/locations.json.
    QStringList locations(const QString &list) const;
    // "cmake.exe" for "cmake" on Windows.
    QString programName(const QString &name) const;
    // The distinct programs in the folders that have one of the names, or whose whole name fits the pattern.
    QStringList programs(const QStringList &folders, const QStringList &names) const;
    QStringList programsLike(const QStringList &folders, const QString &pattern) const;
    // True for a link that only borrows a compiler's name for a cache such as ccache.
    bool isMasquerade(const QString &program) const;

    ProcessResult run(const QString &program, const QStringList &arguments) const;
    void runTogether(const QList<std::function<void()>> &tasks) const;

    // Examines every path at the same time; the results keep their order.
    template <class Examine>
    auto examineAll(const QStringList &paths, const Examine &examine) const
    {
        QList<decltype(examine(*this, QString()))> results(paths.size());
        QList<std::function<void()>> tasks;
        for (qsizetype index = 0; index < paths.size(); ++index)
            tasks.append([&, index, result = &results[index]] { *result = examine(*this, paths[index]); });
        runTogether(tasks);
        return results;
    }

private:
    QStringList startsOf(const QString &name) const;
    QStringList matchesIn(const QString &folder, const QString &part) const;

    const Host &m_host;
    ScanOptions m_options;
    Environment m_environment;
    mutable QThreadPool m_pool;
};

// Marks the tool as faulty unless it ended well and its answer was understood.
void recordOutcome(Tool &tool, const ProcessResult &result, bool understood);
void markIncomplete(Tool &tool, const QString &missingPart);

// A path from a variable or the registry, with forward slashes; empty unless it is absolute.
QString tidyPath(const QString &text);

template <class T>
void sortNewestFirst(QList<T> &tools)
{
    std::stable_sort(tools.begin(), tools.end(),
                     [](const T &a, const T &b) { return a.version > b.version; });
}

} // namespace gpuwiz::detect
