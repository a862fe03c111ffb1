#include "project/source_files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{

QStringList listSourceFiles(const QString &folder)
{
    // Someone may pick their home folder or a whole drive.
    constexpr int mostFoldersSearched = 50000;
    QStringList files;
    QStringList folders = folder.isEmpty() ? QStringList() : QStringList{folder};
    for (qsizetype next = 0; next < folders.size() && next < mostFoldersSearched; ++next) {
        const QDir dir(folders[next]);
        if (next > 0 && (dir.exists("CMakeCache.txt") || dir.exists(buildRecordName)))
            continue;
        for (QDirIterator entries(dir.path(), QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
             entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            if (!entry.isDir())
                files << entry.filePath();
            else if (!entry.isSymLink())
                folders << entry.filePath();
        }
    }
    files.sort();
    return files;
}

QStringList findSourceFiles(const QString &folder, const QStringList &endings)
{
    QStringList files = listSourceFiles(folder);
    files.removeIf([&](const QString &path) {
        return std::ranges::none_of(
            endings, [&](const QString &ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
    });
    return files;
}

QStringList filesMatching(const QString &pattern, const QStringList &sortedFiles)
{
    QStringList parts = pattern.split("**/");
    for (QString &part : parts)
        part = QRegularExpression::wildcardToRegularExpression(
            part, QRegularExpression::UnanchoredWildcardConversion);
    const QRegularExpression whole(QRegularExpression::anchoredPattern(parts.join("(?:.*/)?")));
    static const QRegularExpression wildcard(R"([*?\[])");
    const QString start = pattern.left(pattern.indexOf(wildcard));
    QStringList matches;
    for (auto file = std::ranges::lower_bound(sortedFiles, start);
         whole.isValid() && file != sortedFiles.end() && file->startsWith(start); ++file) {
        if (whole.match(*file).hasMatch())
            matches << *file;
    }
    return matches;
}

bool isSideFolder(const QString &name)
{
    static const QRegularExpression side("^((unit_?)?test(s|ing)?|examples?|samples?|demos?|tutorials?|bench("
                                         "marks?)?|docs?|(third|3rd)[_-]?party|"
                                         "extern(als?)?|vendor|deps|dependencies|submodules)$",
                                         QRegularExpression::CaseInsensitiveOption);
    return side.match(name).hasMatch();
}

bool isCompiledFile(const QString &path)
{
    static const QRegularExpression code(R"(\.(c|cc|cpp|cxx|cu|hip)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return code.match(path).hasMatch();
}

bool isCMakeFile(const QString &path)
{
    return path.endsWith("/CMakeLists.txt", Qt::CaseInsensitive) ||
           path.endsWith(".cmake", Qt::CaseInsensitive);
}

QStringList includedNames(const QString &source)
{
    static const QRegularExpression include(R"re(#\s*include\s*["<]([^">\n]+))re");
    QStringList names;
    for (const QRegularExpressionMatch &match : include.globalMatch(source))
        names << match.captured(1).replace('\\', '/');
    return names;
}

} // namespace gpuwiz
