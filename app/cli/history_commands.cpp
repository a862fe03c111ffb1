#include "cli/commands.h"
#include "core/json_fields.h"
#include "core/tr.h"

namespace gpuwiz::cli
{

ExitStatus runUndo(const Arguments &arguments)
{
    QList<FixRecord> open = fixHistory(arguments.choices.buildDir);
    open.removeIf(
        [](const FixRecord &record) { return record.state == FixState::Undone || !record.canBeUndone; });
    std::ranges::reverse(open);
    const FixOptions options = interactiveOptions(arguments);
    QStringList undone;
    for (const FixRecord &record : open.mid(0, arguments.all ? -1 : 1)) {
        if (const Result<> result = undoFix(record.key, options); !result)
            return refuse(arguments, result.error(), FoundError);
        say(arguments, Tr::tr("Undone: %1").arg(record.title));
        undone << record.id;
    }
    if (undone.isEmpty())
        say(arguments, Tr::tr("There is no fix to undo."));
    if (arguments.json)
        printObject({{"undone_fixes", toJson(undone)}, {"findings", QJsonArray()}});
    return Fine;
}

ExitStatus runHistory(const Arguments &arguments)
{
    QJsonArray fixes;
    for (const FixRecord &record : fixHistory(arguments.choices.buildDir)) {
        const QString time = record.time.toString(Qt::ISODate);
        fixes << QJsonObject{{"id", record.id},
                             {"title", record.title},
                             {"cause", record.cause},
                             {"build_dir", record.buildDir},
                             {"time", time},
                             {"state", toJson(record.state)},
                             {"verdict", toJson(record.verdict)}};
        const QStringList states{Tr::tr("interrupted"), Tr::tr("applied"), Tr::tr("undone")};
        const QStringList verdicts{Tr::tr("not tested yet"), Tr::tr("worked"), Tr::tr("did not work")};
        if (!arguments.json)
            say(arguments, QString("%1  %2 (%3, %4)  %5")
                               .arg(time, record.title, states.at(int(record.state)),
                                    verdicts.at(int(record.verdict)), record.buildDir));
    }
    if (arguments.json)
        printObject({{"fixes", fixes}});
    return Fine;
}

} // namespace gpuwiz::cli
