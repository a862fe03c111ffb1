#include "cli/commands.h"
#include "core/files.h"
#include "core/tr.h"
#include "engine/engine.h"

namespace gpuwiz::cli
{
namespace
{

Result<> change(Settings &settings, const QString &pair)
{
    const QString name = pair.section('=', 0, 0).trimmed();
    const QString value = pair.section('=', 1).trimmed();
    const QMap<QString, QString *> fields = textFieldsOf(settings);
    if (!pair.contains('='))
        return Failure{Tr::tr("\"%1\" should have the form NAME=VALUE.").arg(pair)};
    if (name == "mirrors" && !mirrorsProblem(value).isEmpty())
        return Failure{mirrorsProblem(value)};
    if (name == "region" && (value == "china" || value == "world"))
        useMirrorsOf(value == "china" ? Region::MainlandChina : Region::World, settings);
    else if (fields.contains(name))
        *fields[name] = fields[name] == &settings.toolsFolder ? cleanUserPath(value) : value;
    else
        return Failure{Tr::tr("\"%1\" is not a setting. These are: %2.")
                           .arg(pair, "region=china, region=world, " + fields.keys().join(", "))};
    return {};
}

} // namespace

ExitStatus runSettings(const Arguments &arguments)
{
    Result<Settings> settings = loadSettings();
    if (!settings)
        return refuse(arguments, settings.error());
    for (const QString &pair : arguments.operands) {
        if (const Result<> changed = change(*settings, pair); !changed)
            return refuse(arguments, changed.error());
    }
    if (const Result<> saved = arguments.operands.isEmpty() ? Result<>() : saveSettings(*settings); !saved)
        return refuse(arguments, saved.error(), FoundError);

    QJsonObject shown{{"region", regionOf(*settings) == Region::MainlandChina ? "china" : "world"}};
    const QMap<QString, QString *> fields = textFieldsOf(*settings);
    for (const auto &[name, text] : fields.asKeyValueRange())
        shown[name] = text == &settings->toolsFolder ? *text : maskAddress(*text);
    shown["mirrors"] = maskCredentials(settings->network.mirrors);
    if (arguments.json)
        printObject({{"settings", shown}});
    for (const QString &name : arguments.json ? QStringList() : shown.keys())
        say(arguments, name + '=' + shown[name].toString());
    return Fine;
}

} // namespace gpuwiz::cli
