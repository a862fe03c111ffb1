#include "project/include_graph.h"

#include "core/files.h"
#include "core/paths.h"
#include "project/add_include.h"
#include "project/source_files.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

QString codeIn(const QString &path)
{
    return decodeText(readFile(path, 16 << 20).valueOr({}));
}

} // namespace

QList<IncludePlace> IncludeGraph::placesFor(const QString &path)
{
    QSet<QString> visited;
    const QList<IncludePlace> outer = outerPlaces(path, visited);
    return outer.isEmpty() ? QList<IncludePlace>{{path}} : outer;
}

// Empty when the top of the file is always at file scope.
QList<IncludePlace> IncludeGraph::outerPlaces(const QString &path, QSet<QString> &visited)
{
    if (visited.contains(path))
        return {};
    visited << path;
    QList<IncludePlace> places;
    bool isEnclosed = false;
    for (const QString &includer : possibleIncluders(path)) {
        const Inclusion inclusion = howIncluded(codeIn(includer), path);
        if (inclusion == Inclusion::None)
            continue;
        const QList<IncludePlace> further = outerPlaces(includer, visited);
        isEnclosed = isEnclosed || inclusion == Inclusion::Enclosed || !further.isEmpty();
        places << (further.isEmpty() ? QList<IncludePlace>{{includer, path}} : further);
    }
    return isEnclosed ? places : QList<IncludePlace>();
}

QStringList IncludeGraph::possibleIncluders(const QString &path)
{
    // A file that is meant to be compiled is included, if ever, by a neighbour.
    if (!isCompiledFile(path) && !std::exchange(m_hasIndexedAll, true))
        index(listSourceFiles(m_sourceDir));
    for (const QString &folder : {folderOf(path), folderOf(folderOf(path))}) {
        if (m_hasIndexedAll || m_searchedFolders.contains(folder) || !isInside(folder, m_sourceDir))
            continue;
        m_searchedFolders << folder;
        for (const QString &name : QDir(folder).entryList(QDir::Files, QDir::NoSort))
            index({folder + '/' + name});
    }
    QStringList includers = m_includers.values(fileNameOf(path).toLower());
    includers.removeIf([&](const QString &includer) { return !isInside(includer, m_sourceDir); });
    includers.sort();
    includers.removeDuplicates();
    return includers;
}

void IncludeGraph::index(const QStringList &paths)
{
    static const QRegularExpression code(R"(\.(c|cc|cpp|cxx|cu|cuh|h|hh|hpp|hxx|inl|inc|ipp|tcc|def)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    for (const QString &path : paths) {
        if (m_indexed.contains(path) || !code.match(path).hasMatch())
            continue;
        m_indexed << path;
        for (const QString &name : includedNames(codeIn(path)))
            m_includers.insert(fileNameOf(name).toLower(), path);
    }
}

} // namespace gpuwiz
