#include "core/application.h"
#include "core/json_fields.h"
#include "engine/build_setup.h"
#include "engine/identity.h"

namespace gpuwiz
{
namespace
{

constexpr int recentFormat = 1;
constexpr int buildsRemembered = 20;

struct RecentFile {
    QStringList buildDirs;
};

template <class Io>
void describe(Io &io, RecentFile &file)
{
    io("build_dirs", file.buildDirs);
}

QString recentPath()
{
    return dataFolder() + "/recent.json";
}

QStringList recentDirs()
{
    return loadJsonFile<RecentFile>(recentPath(), recentFormat, UnknownKeys::Ignore).valueOr({}).buildDirs;
}

} // namespace

void rememberBuild(const QString &buildDir)
{
    // The list is a convenience; each build's own folder has all that matters.
    std::ignore = updateJsonFile<RecentFile>(recentPath(), recentFormat, [&](RecentFile &file) {
        file.buildDirs.removeIf([&](const QString &dir) { return isSamePlace(dir, buildDir); });
        file.buildDirs = QStringList{buildDir} + file.buildDirs.mid(0, buildsRemembered - 1);
    });
}

Result<RecentBuild> buildIn(const QString &buildDir)
{
    const Result<BuildRecord> record = loadBuildRecord(buildDir);
    if (!record)
        return record.failure();
    Choices choices = record->choices;
    // Building it again must go on here, even if the folder has been moved.
    if (!record->folder.isEmpty() && !isSamePlace(record->folder, buildDir))
        choices.buildDir = buildDir;
    const Recipe *recipe = recipeCatalog().find(choices.library);
    const QString name =
        recipe ? nameOfProject({.recipe = *recipe, .choices = choices, .source = {.survey = {record->name}}})
               : choices.library;
    return RecentBuild{choices,
                       buildDir,
                       projectOf(choices),
                       QDateTime::fromString(record->time, Qt::ISODateWithMs).toLocalTime(),
                       name,
                       record->result};
}

QList<RecentBuild> recentBuilds()
{
    QList<RecentBuild> builds;
    for (const QString &dir : recentDirs()) {
        if (const Result<RecentBuild> build = buildIn(dir))
            builds << *build;
    }
    return builds;
}

} // namespace gpuwiz
