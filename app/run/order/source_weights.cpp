#include "run/order/source_weights.h"

#include "core/files.h"
#include "core/paths.h"
#include "project/source_files.h"
#include "run/order/template_uses.h"

#include <QDir>

#include <algorithm>
#include <cmath>

namespace gpuwiz
{
namespace
{

QByteArray startOfFile(const QString &path)
{
    return readFile(path, 4 << 20).valueOr({});
}

} // namespace

SourceWeights::Guess SourceWeights::guessFor(const QString &source, bool isGpuCode)
{
    const Contents own = contentsOf(source);
    if (!isGpuCode && source.endsWith(".c"))
        return {0.2 + own.kilobytes / 40};
    Contents all;
    QSet<QString> seen{source};
    for (QStringList unread{source}; !unread.isEmpty();) {
        const Contents one = contentsOf(unread.takeLast());
        all.kilobytes += one.kilobytes;
        all.templates += one.templates;
        all.unrolledLoops += one.unrolledLoops;
        all.libraries += one.libraries;
        for (const QString &path : one.included) {
            if (!seen.contains(path))
                unread << *seen.insert(path);
        }
    }
    const TemplateUses uses = templateUsesIn(startOfFile(source));
    // The file's own code is compiled once for each class that it asks for by name.
    const double host = std::max(uses.classes, 1) * (0.5 + own.kilobytes / 40) +
                        std::sqrt(all.kilobytes) / 40 + std::sqrt(all.templates) / 16;
    double libraries = 0;
    for (const QString &library : std::as_const(all.libraries))
        libraries += m_libraries.value(library);
    // Most calls of a template repeat another and cost nothing, but in some files each is compiled anew.
    const double risk = uses.calls / 2.0;
    if (!isGpuCode)
        return {host + libraries + std::sqrt(uses.calls) / 4, risk};
    // nvcc reads every header several times.
    return {2 + host + 4 * libraries + own.templates / 4 + std::sqrt(uses.calls) + all.unrolledLoops / 8,
            risk};
}

SourceWeights::Contents SourceWeights::contentsOf(const QString &path)
{
    if (const auto known = m_contents.constFind(path); known != m_contents.constEnd())
        return *known;
    const QByteArray text = startOfFile(path);
    Contents contents{.kilobytes = double(text.size()) / 1000,
                      .templates = double(text.count("template <") + text.count("template<")),
                      .unrolledLoops = double(text.count("pragma unroll"))};
    for (const QString &name : includedNames(QString::fromLatin1(text))) {
        if (const QString found = find(name, path); found.isEmpty())
            contents.libraries << name.section('/', 0, 0);
        else
            contents.included << found;
    }
    return *m_contents.insert(path, contents);
}

// Empty for a header from outside the project.
QString SourceWeights::find(const QString &name, const QString &includer)
{
    for (const QString &path : m_pathsByName.isEmpty() ? listSourceFiles(m_sourceDir) : QStringList())
        m_pathsByName.insert(fileNameOf(path), path);
    const QStringList candidates = m_pathsByName.values(fileNameOf(name));
    const QString beside = QDir::cleanPath(QDir(folderOf(includer)).absoluteFilePath(name));
    if (candidates.contains(beside))
        return beside;
    const auto found =
        std::ranges::find_if(candidates, [&](const QString &path) { return path.endsWith('/' + name); });
    return found == candidates.end() ? QString() : *found;
}

} // namespace gpuwiz
