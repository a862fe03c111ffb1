#include "log_view/source_link.h"

#include "core/files.h"
#include "core/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

constexpr qint64 largestSource = 4 << 20;
constexpr int mostWordsInPath = 12;

// A path may hold spaces and follow other words, so every word before the line number may be its start.
QStringList pathsEnding(const QString &text)
{
    QStringList paths;
    for (qsizetype at = text.size() - 1; at >= 0 && paths.size() < mostWordsInPath; --at) {
        if (at == 0 || QStringView(u" \t>\"'").contains(text.at(at - 1)))
            paths.prepend(text.mid(at).replace('\\', '/'));
    }
    return paths;
}

QString fileInside(const QStringList &paths, const QStringList &folders)
{
    for (const QString &path : paths) {
        for (const QString &base : folders) {
            const QString file = QDir::cleanPath(QDir(base).absoluteFilePath(path));
            // The text is checked first, since even looking at a network path contacts its server.
            const auto holdsFile = [&file](const QString &folder) {
                return !folder.isEmpty() && file.startsWith("//") == folder.startsWith("//") &&
                       isInside(file, folder);
            };
            if (std::ranges::any_of(folders, holdsFile) && QFileInfo(file).isFile())
                return file;
        }
    }
    return {};
}

} // namespace

Result<SourceFile> readSourceNamedIn(const QString &logLine, const QStringList &folders)
{
    static const QRegularExpression lineNumber(R"((?<=\w)[:(](\d{1,8})\b)");
    for (const QRegularExpressionMatch &match : lineNumber.globalMatch(logLine)) {
        const QString file = fileInside(pathsEnding(logLine.left(match.capturedStart())), folders);
        if (file.isEmpty())
            continue;
        const Result<QByteArray> bytes = readFile(file, largestSource);
        if (!bytes)
            return bytes.failure();
        return SourceFile{file, match.captured(1).toInt(), decodeText(*bytes)};
    }
    return Failure{Tr::tr("This line names no file in the source folder or the build folder.")};
}

} // namespace gpuwiz
