#include "project/checkout.h"

#include "core/files.h"
#include "project/nearby_projects.h"
#include "project/patches.h"
#include "project/source_files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

QString textOf(const QString &path)
{
    return QFileInfo(path).isFile() ? decodeText(readFile(path, 4 << 20).valueOr({})) : QString();
}

QString withoutComments(QString cmake)
{
    static const QRegularExpression comment(R"(#\[\[[\s\S]*?\]\]|#[^\n]*)");
    return cmake.remove(comment);
}

QString listsFileOf(const Recipe &recipe, const QString &folder)
{
    return QDir::cleanPath(folder + '/' + recipe.source.subdirectory + "/CMakeLists.txt");
}

FolderKind kindOf(const QString &folder)
{
    for (const FolderKind &kind : projectCatalog().kinds) {
        if (!QDir(folder).entryList(kind.files, QDir::Files).isEmpty())
            return kind;
    }
    return {};
}

QStringList missingSubmodules(const QString &folder)
{
    static const QRegularExpression pathLine(R"re(^\s*path\s*=\s*"?([^"\r\n]*[^"\s]))re",
                                             QRegularExpression::MultilineOption);
    QStringList missing;
    for (const QRegularExpressionMatch &match : pathLine.globalMatch(textOf(folder + "/.gitmodules"))) {
        // Git makes an empty folder for each; an entry without one is left over, and Git would refuse it.
        const QDir submodule(folder + '/' + match.captured(1));
        if (submodule.exists() && submodule.isEmpty() && isInside(submodule.path(), folder))
            missing << match.captured(1);
    }
    return missing;
}

bool mentionsCuda(const QString &folder)
{
    static const QRegularExpression cuda("cuda|cudnn|nvcc", QRegularExpression::CaseInsensitiveOption);
    // A project's own name and its messages say nothing about what it compiles.
    static const QRegularExpression talk(R"(\bproject\s*\(\s*[^\s)]+|\bmessage\s*\([^)]*)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto saysIt = [&](const QString &path) {
        return path.endsWith(".cu") || cuda.match(withoutComments(textOf(path)).remove(talk)).hasMatch();
    };
    return saysIt(folder + "/CMakeLists.txt") ||
           std::ranges::any_of(findSourceFiles(folder, {".cu", "/CMakeLists.txt", ".cmake"}), saysIt);
}

void readCMakeMinimum(const QString &listsFile, Checkout &facts)
{
    static const QRegularExpression minimum(
        R"re(cmake_minimum_required\s*\(\s*VERSION\s+"?(\d+(?:\.\d+)*)(?:\.\.\.(\d+(?:\.\d+)*))?)re",
        QRegularExpression::CaseInsensitiveOption);
    // A project that asks for several does so under conditions, and any of them may be the one.
    for (const QRegularExpressionMatch &match : minimum.globalMatch(withoutComments(textOf(listsFile)))) {
        const Version oldest = Version::find(match.captured(1));
        facts.oldestCMake = facts.oldestCMake.isKnown() ? std::min(facts.oldestCMake, oldest) : oldest;
        facts.policyVersion = std::max({facts.policyVersion, oldest, Version::find(match.captured(2))});
    }
}

QString valueOf(const Trait &trait, const QString &folder)
{
    const QRegularExpression pattern(trait.pattern, QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = pattern.match(textOf(folder + '/' + trait.file));
    if (pattern.captureCount() > 0)
        return match.captured(1);
    return match.hasMatch() ? "ON" : "OFF";
}

QString companionBeside(const Companion &companion, const QString &folder)
{
    const QDir parent = QFileInfo(folder).dir();
    for (const QDir &place : {QDir(folder), parent}) {
        const QStringList found = place.entryList(companion.besideSource, QDir::Dirs | QDir::NoDotAndDotDot);
        if (!companion.besideSource.isEmpty() && found.size() == 1)
            return place.filePath(found.first());
    }
    return {};
}

Checkout inspectOtherFolder(const Recipe &recipe, const QString &folder, bool isUsersOwn, Os os)
{
    // People pick the CMakeLists.txt itself.
    if (const QFileInfo file(folder); isUsersOwn && file.isFile() && isProject(recipe, file.path()))
        return {CheckoutState::Missing, {file.path()}};
    if (!QFileInfo(folder).isDir())
        return {.state = isUsersOwn ? CheckoutState::Missing : CheckoutState::NotFetched};
    // Ours is empty until its commit is checked out.
    if (!isUsersOwn && (QDir(folder).isEmpty() || !recipe.source.bundled.isEmpty()))
        return {};
    const bool hasLists = !recipe.takesAnySource() && (QFileInfo::exists(folder + "/CMakeLists.txt") ||
                                                       QFileInfo::exists(listsFileOf(recipe, folder)));
    return {hasLists ? CheckoutState::OtherLibrary : CheckoutState::NoCMakeLists,
            nearbyProjects(recipe, folder, os), kindOf(folder)};
}

} // namespace

bool hasMarkersOf(const Recipe &recipe, const QString &folder)
{
    return std::ranges::all_of(recipe.source.markers, [&](const QString &marker) {
        return QFileInfo::exists(folder + '/' + marker);
    });
}

bool mentionsDownloads(const QString &folder)
{
    static const QRegularExpression download(R"(FetchContent|ExternalProject|CPMAddPackage|\(\s*DOWNLOAD\b)",
                                             QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(findSourceFiles(folder, {"/CMakeLists.txt", ".cmake", ".cmake.in", ".txt.in"}),
                               [](const QString &path) { return download.match(textOf(path)).hasMatch(); });
}

Checkout inspectCheckout(const Recipe &recipe, const QString &folder, bool isUsersOwn, Os os)
{
    if (!QFileInfo(folder).isDir() || !isProject(recipe, folder))
        return inspectOtherFolder(recipe, folder, isUsersOwn, os);

    Checkout facts{.state = CheckoutState::Present,
                   .mentionsCuda = !recipe.takesAnySource() || mentionsCuda(folder),
                   .isGitCheckout = QFileInfo::exists(folder + "/.git"),
                   .missingSubmodules = missingSubmodules(folder)};
    for (const QString &skipped : recipe.source.skippedSubmodules)
        facts.missingSubmodules.removeAll(skipped);
    readCMakeMinimum(listsFileOf(recipe, folder), facts);
    for (const Trait &trait : recipe.traits)
        facts.traits[trait.name] = valueOf(trait, folder);
    for (const Companion &companion : recipe.source.companions) {
        if (const QString beside = isUsersOwn ? companionBeside(companion, folder) : QString();
            !beside.isEmpty())
            facts.companions[companion.name] = beside;
    }
    for (const Patch &patch : recipe.patches) {
        if (!patch.isOnlyAfterFailure && !editsOf(patch, folder, {}).isEmpty())
            facts.unappliedPatches << patch.id;
    }
    return facts;
}

} // namespace gpuwiz
