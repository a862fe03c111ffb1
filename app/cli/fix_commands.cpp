#include "cli/commands.h"
#include "core/json_fields.h"
#include "core/tr.h"
#include "diagnose/bug_report.h"
#include "diagnose/diagnoser.h"
#include "fix/history.h"
#include "host/standard_input.h"
#include "plan/export.h"

#include <cstdio>

namespace gpuwiz::cli
{
namespace
{

Result<QList<Finding>> diagnoseFile(const QString &name, const Machine *machine)
{
    if (name == "-") {
        StandardInput input;
        return diagnoseLog(input, machine);
    }
    QFile log(cleanUserPath(name));
    if (const Result<> opened = openToRead(log); !opened)
        return opened.failure();
    return diagnoseLog(log, machine);
}

// The diagnosis uses a machine only when the user names one. Fixes are for this one, once there are sources
// here.
Result<QList<Problem>> problemsInLog(const Arguments &arguments, const QString &name)
{
    const QString &source = arguments.choices.sourceDir;
    if (!source.isEmpty() && !QFileInfo(source).isDir())
        return Failure{Tr::tr("There is no folder %1.").arg(QDir::toNativeSeparators(source))};
    const bool isNamed = !arguments.machineFile.isEmpty();
    const bool hasMachine = isNamed || !source.isEmpty();
    const Result<Machine> machine = hasMachine ? machineFor(arguments, arguments.choices) : Machine();
    if (!machine)
        return machine.failure();
    const Result<QList<Finding>> findings = diagnoseFile(name, isNamed ? &*machine : nullptr);
    if (!findings)
        return findings.failure();
    return problemsFor(*findings, hasMachine ? &*machine : nullptr, arguments.choices);
}

Result<QList<Problem>> problemsInBuild(const Arguments &arguments, const RecentBuild &build)
{
    const Machine machine = *machineFor({}, build.choices);
    const Result<Assessment> assessment = assess(machine, build.choices);
    if (!assessment)
        return assessment.failure();
    return problemsOfLastRun(machine, build) + assessment->problems +
           (arguments.choices.buildDir.isEmpty() ? healthProblems(machine) : QList<Problem>());
}

Result<QList<Problem>> problemsToFix(const Arguments &arguments)
{
    const Choices &choices = arguments.choices;
    if (!arguments.logFile.isEmpty()) {
        if (choices.sourceDir.isEmpty())
            return Failure{Tr::tr("A fix from a log needs --source DIR, the project to apply it to.")};
        return problemsInLog(arguments, arguments.logFile);
    }
    if (!choices.library.isEmpty()) {
        const Result<Machine> machine = machineFor(arguments, choices);
        const Result<Assessment> assessment = machine ? assess(*machine, choices) : machine.failure();
        return assessment ? Result(assessment->problems) : assessment.failure();
    }
    if (!choices.buildDir.isEmpty()) {
        const Result<RecentBuild> build = buildIn(choices.buildDir);
        return build ? problemsInBuild(arguments, *build) : build.failure();
    }
    const QList<RecentBuild> recent = recentBuilds();
    return recent.isEmpty() ? healthProblems(*machineFor({}, {}))
                            : problemsInBuild(arguments, recent.first());
}

ExitStatus reportFix(const Arguments &arguments, const QString &sentence, const QStringList &applied,
                     const QString &preview)
{
    if (arguments.json)
        printObject({{"applied_fixes", toJson(applied)},
                     {"preview", preview},
                     {"message", sentence},
                     {"findings", QJsonArray()}});
    else if (!sentence.isEmpty())
        say(arguments, sentence);
    return Fine;
}

ExitStatus explainAbsentFix(const Arguments &arguments, const QList<Problem> &problems)
{
    const QString id = arguments.operands.first();
    const QString &source = arguments.choices.sourceDir;
    const Result<Assessment> own =
        source.isEmpty() ? Failure{} : assess(*machineFor({}, {}), choicesFor(source));
    for (const FixRecord &record :
         fixHistory(arguments.choices.buildDir.isEmpty() && own ? own->plan.folders.root
                                                                : arguments.choices.buildDir)) {
        if (record.id == id && record.state == FixState::Applied)
            return reportFix(arguments, Tr::tr("This fix is already applied. Nothing was changed."), {}, {});
    }
    QStringList offered;
    for (const Problem &problem : problems) {
        for (const Fix &fix : problem.fixes)
            offered << fix.id;
    }
    offered.removeDuplicates();
    return refuse(
        arguments,
        offered.isEmpty()
            ? Tr::tr("The fix \"%1\" is not on offer here, and neither is any other.").arg(id)
            : Tr::tr("The fix \"%1\" is not on offer here. These are: %2.").arg(id, offered.join(", ")));
}

FixOptions interactiveOptions(const Arguments &arguments)
{
    FixOptions options{.onLine = [&arguments](const QString &line) { say(arguments, line); }};
    cancelOnInterrupt(options.cancel);
    return options;
}

ExitStatus carryOut(const Arguments &arguments, const Fix &fix)
{
    const QString preview = previewFix(fix);
    say(arguments, fix.title + (fix.note.isEmpty() ? "" : '\n' + fix.note) + "\n\n" + preview + '\n');
    if (arguments.preview)
        return reportFix(arguments, {}, {}, preview);
    if (const Result<FixRecord> applied = applyFix(fix, interactiveOptions(arguments)); !applied)
        return refuse(arguments, applied.error(), FoundError);
    QString sentence = Tr::tr("Applied. Build again to go on.");
    if (!arguments.logFile.isEmpty() && !fix.choiceEdits.isEmpty()) {
        const QString &source = arguments.choices.sourceDir;
        const QString library =
            arguments.choices.library.isEmpty() ? choicesFor(source).library : arguments.choices.library;
        sentence = Tr::tr("Applied. Start the corrected build with: %1")
                       .arg(commandLine({"gpuwiz-cli", {"build", library, "--source", source}}, currentOs()));
    }
    return reportFix(arguments, sentence, {fix.id}, preview);
}

} // namespace

ExitStatus runDiagnose(const Arguments &arguments)
{
    const QString log = arguments.operands.value(0);
    const Result<QList<Problem>> problems = problemsInLog(arguments, log);
    if (!problems)
        return refuse(arguments, problems.error());
    for (const QString &problem : ruleProblems())
        say({.json = true}, problem);

    const bool isUnknown = !problems->isEmpty() && problems->first().finding.cause == "unknown" && log != "-";
    const QString report =
        isUnknown ? makeBugReport(problems->first().finding, cleanUserPath(log), nullptr) : QString();
    if (arguments.json) {
        QJsonObject object{{"findings", problemsToJson(*problems)}};
        if (isUnknown)
            object["report"] = report;
        printObject(object);
    } else if (problems->isEmpty()) {
        say(arguments, Tr::tr("This log shows no error."));
    } else {
        const QString &source = arguments.choices.sourceDir;
        printProblems(arguments, *problems, {"--log", log, "--source", source.isEmpty() ? "DIR" : source});
        if (isUnknown)
            say(arguments,
                '\n' + Tr::tr("A report for a bug tracker, with private details removed:") + "\n\n" + report);
    }
    return statusOf(*problems);
}

ExitStatus runFix(const Arguments &arguments)
{
    if (arguments.operands.isEmpty())
        return refuse(arguments, Tr::tr("The command \"%1\" needs an argument.").arg(arguments.command));
    if (!arguments.machineFile.isEmpty() && !arguments.preview)
        return refuse(arguments, Tr::tr("A fix for another machine can only be previewed."));
    const Result<QList<Problem>> problems = problemsToFix(arguments);
    if (!problems)
        return refuse(arguments, problems.error());
    for (const Problem &problem : *problems) {
        const auto fix = std::ranges::find(problem.fixes, arguments.operands.first(), &Fix::id);
        if (fix != problem.fixes.end())
            return carryOut(arguments, *fix);
    }
    return explainAbsentFix(arguments, *problems);
}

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
