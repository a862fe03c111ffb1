#include "project/option_files.h"

#include "core/files.h"
#include "core/json.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

QString presetValue(const QJsonValue &json)
{
    const QJsonValue value = json.isObject() ? json["value"] : json;
    if (value.isBool())
        return value.toBool() ? "ON" : "OFF";
    return value.toString();
}

} // namespace

ProjectOptions optionsInPresets(const QString &folder)
{
    static const QRegularExpression onOrOff("^(ON|OFF|TRUE|FALSE)$",
                                            QRegularExpression::CaseInsensitiveOption);
    QMap<QString, ProjectOption> options;
    const QJsonValue file = readJsonFile(folder + "/CMakePresets.json").valueOr({});
    for (const QJsonValue preset : file["configurePresets"].toArray()) {
        const QJsonObject variables = preset["cacheVariables"].toObject();
        for (const QString &name : variables.keys()) {
            const QString value = presetValue(variables[name]);
            if (name.startsWith("CMAKE_") || value.isEmpty())
                continue;
            ProjectOption &option = options[name];
            option.name = name;
            option.testedValues << value;
            option.type = option.testedValues.filter(onOrOff) == option.testedValues ? "BOOL" : "STRING";
        }
    }
    return options.values();
}

ProjectOptions optionsInCache(const QString &binaryDir)
{
    static const QRegularExpression entry(R"(^([A-Za-z][\w.+-]*):(BOOL|STRING|PATH|FILEPATH)=(.*)$)");
    static const QRegularExpression property(R"(^(.+)-(ADVANCED|STRINGS):INTERNAL=(.*)$)");
    QMap<QString, ProjectOption> options;
    QString help;
    for (const QString &line :
         decodeText(readFile(binaryDir + "/CMakeCache.txt", 64 << 20).valueOr({})).remove('\r').split('\n')) {
        if (line.startsWith("//")) {
            help += line.mid(2);
            continue;
        }
        if (const QRegularExpressionMatch match = entry.match(line);
            match.hasMatch() && !line.startsWith("CMAKE_"))
            options[match.captured(1)] = {match.captured(1), match.captured(2), match.captured(3),
                                          help.replace("\\n", " ").simplified()};
        const QRegularExpressionMatch match = property.match(line);
        if (match.captured(2) == "ADVANCED" && match.captured(3) == "1")
            options.remove(match.captured(1));
        else if (match.captured(2) == "STRINGS" && options.contains(match.captured(1)))
            options[match.captured(1)].values = match.captured(3).split(';', Qt::SkipEmptyParts);
        help.clear();
    }
    return options.values();
}

void mergeOptions(ProjectOptions &options, const ProjectOptions &more)
{
    for (const ProjectOption &option : more) {
        const auto known = std::ranges::find(options, option.name, &ProjectOption::name);
        if (known == options.end()) {
            options << option;
        } else if (!known->isDeclared) {
            const QStringList tested = known->testedValues;
            *known = option;
            known->testedValues << tested;
        }
    }
}

} // namespace gpuwiz
