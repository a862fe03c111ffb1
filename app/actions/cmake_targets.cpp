#include "actions/cmake_targets.h"

#include "core/files.h"
#include "core/json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

namespace gpuwiz
{
namespace
{

QString apiFolder(const QString &binaryDir)
{
    return binaryDir + "/.cmake/api/v1";
}

QString joinedFragments(const QJsonValue &fragments)
{
    QStringList texts;
    for (const QJsonValue fragment : fragments.toArray())
        texts << fragment["fragment"].toString();
    return texts.join(' ');
}

CMakeTarget targetFrom(const QJsonValue &json, const QDir &binaryDir)
{
    CMakeTarget target{.id = json["id"].toString(),
                       .isProgram = json["type"] == "EXECUTABLE",
                       .isObjects = json["type"] == "OBJECT_LIBRARY",
                       .name = json["name"].toString(),
                       .folder = binaryDir.absoluteFilePath(json["paths"]["build"].toString()),
                       .linksNvrtc = joinedFragments(json["link"]["commandFragments"]).contains("nvrtc")};
    for (const QJsonValue artifact : json["artifacts"].toArray())
        target.artifacts << QDir::cleanPath(binaryDir.absoluteFilePath(artifact["path"].toString()));
    for (const QJsonValue dependency : json["dependencies"].toArray())
        target.dependencies << dependency["id"].toString();
    for (const QJsonValue group : json["compileGroups"].toArray()) {
        if (group["language"] == "CUDA")
            target.cudaFlags << joinedFragments(group["compileCommandFragments"]);
    }
    target.compilesCuda = !target.cudaFlags.isEmpty();
    for (const QJsonValue source : json["sources"].toArray()) {
        const QString name = source["path"].toString().section('/', -1);
        // FindCUDA compiles through custom commands, whose objects it names like this.
        target.compilesCuda = target.compilesCuda || name.contains(".cu.o");
        target.drivesAnotherBuild = target.drivesAnotherBuild || name.endsWith("-configure.rule");
    }
    return target;
}

} // namespace

Result<> askForTargets(const QString &binaryDir)
{
    return writeFile(apiFolder(binaryDir) + "/query/client-gpuwiz/codemodel-v2", {});
}

Result<QList<CMakeTarget>> readTargets(const QString &binaryDir)
{
    const QDir reply(apiFolder(binaryDir) + "/reply");
    const auto read = [&](const QJsonValue &name) { return readJsonFile(reply.filePath(name.toString())); };
    const Result<QJsonValue> index = read(
        reply.entryList({"index-*.json"}, QDir::Files, QDir::Name | QDir::Reversed).value(0, "index.json"));
    const Result<QJsonValue> model =
        index ? read((*index)["reply"]["client-gpuwiz"]["codemodel-v2"]["jsonFile"]) : index;
    if (!model)
        return model.failure();
    QList<CMakeTarget> targets;
    for (const QJsonValue configuration : (*model)["configurations"].toArray()) {
        for (const QJsonValue entry : configuration["targets"].toArray()) {
            const Result<QJsonValue> target = read(entry["jsonFile"]);
            if (!target)
                return target.failure();
            targets << targetFrom(*target, binaryDir);
        }
    }
    return targets;
}

QStringList linkedFilesOf(const QList<CMakeTarget> &targets)
{
    QStringList files;
    for (const CMakeTarget &target : targets) {
        if (!target.isObjects)
            files << target.artifacts;
    }
    return files;
}

QList<CMakeTarget> buildTimeTools(const QList<CMakeTarget> &targets)
{
    QHash<QString, CMakeTarget> byId;
    QSet<QString> needed;
    for (const CMakeTarget &target : targets) {
        byId[target.id] = target;
        // Visual Studio's ALL_BUILD depends on every target.
        if (!target.id.startsWith("ALL_BUILD::"))
            needed.unite({target.dependencies.begin(), target.dependencies.end()});
    }
    QList<CMakeTarget> tools;
    for (const CMakeTarget &target : targets) {
        if (target.isProgram && needed.contains(target.id))
            tools << byId.take(target.id);
    }
    for (qsizetype next = 0; next < tools.size(); ++next) {
        for (const QString &id : QStringList(tools[next].dependencies)) {
            if (byId.contains(id))
                tools << byId.take(id);
        }
    }
    return tools;
}

QStringList withLinkTargets(const QString &path)
{
    constexpr int longestChain = 8;
    QStringList chain{path};
    while (chain.size() < longestChain && QFileInfo(chain.last()).isSymbolicLink())
        chain << QFileInfo(chain.last()).symLinkTarget();
    return chain;
}

} // namespace gpuwiz
