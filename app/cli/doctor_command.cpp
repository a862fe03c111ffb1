#include "cli/commands.h"
#include "cli/problems.h"
#include "core/json_fields.h"
#include "core/tr.h"
#include "engine/engine.h"

namespace gpuwiz::cli
{

ExitStatus runDoctor(const Arguments &arguments)
{
    const Result<Machine> machine = machineFor(arguments, {});
    if (!machine)
        return refuse(arguments, machine.error());
    const QList<Problem> problems = healthProblems(*machine);
    const QList<ToolRow> rows = judgeMachine(*machine);
    if (!arguments.json) {
        QList<Plan> plans;
        for (const Recipe &recipe : recipeCatalog().recipes)
            plans << planDefaults(*machine, recipe);
        say(arguments, verdictOn(*machine, plans).sentence + '\n');
        const QStringList words{Tr::tr("OK"), Tr::tr("Warning"), Tr::tr("Error"), Tr::tr("Missing")};
        for (const ToolRow &row : rows) {
            say(arguments, QString("%1 %2 %3 %4")
                               .arg(padded(words.at(int(row.health)), 8), padded(row.name, 26),
                                    padded(row.version, 14), row.path.isEmpty() ? row.note : row.path));
            if (row.health != Health::Ok && !row.path.isEmpty() && !row.note.isEmpty())
                say(arguments, padded({}, 9) + row.note);
            if (!row.lacks.isEmpty())
                say(arguments, padded({}, 9) + Tr::tr("Lacks %1").arg(row.lacks.join(", ")));
        }
        printProblems(arguments, problems, {});
        return statusOf(problems);
    }

    QJsonArray tools;
    for (const ToolRow &row : rows) {
        // These three are no tools; "gpus" and "machine" have them.
        if (row.kind != "gpu" && row.kind != "memory" && row.kind != "disk") {
            tools << QJsonObject{{"kind", row.kind},
                                 {"name", row.name},
                                 {"version", row.version},
                                 {"path", row.path},
                                 {"health", toJson(row.health)},
                                 {"note", row.note}};
        }
    }
    QJsonArray gpus;
    for (const Gpu &gpu : machine->gpus)
        gpus << QJsonObject{{"name", gpu.name},
                            {"arch", gpu.arch == 0 ? QString() : QString::number(gpu.arch)},
                            {"vendor", toJson(gpu.vendor)}};
    printObject({{"tools", tools},
                 {"gpus", gpus},
                 {"findings", problemsToJson(problems)},
                 {"machine", machineToJson(*machine)}});
    return statusOf(problems);
}

} // namespace gpuwiz::cli
