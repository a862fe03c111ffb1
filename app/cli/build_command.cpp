#include "cli/commands.h"
#include "cli/log_printer.h"
#include "core/json_fields.h"
#include "core/tr.h"
#include "engine/settings.h"
#include "fix/history.h"
#include "plan/export.h"
#include "run/build_folder.h"

namespace gpuwiz::cli
{
namespace
{

QJsonObject planToJson(const Assessment &assessment, const QList<Problem> &problems)
{
    const Plan &plan = assessment.plan;
    QJsonArray steps;
    for (const Step &step : plan.steps) {
        QJsonObject object = toJson(step.command).toObject();
        object["name"] = step.name;
        steps << object;
    }
    return {{"steps", steps},
            {"findings", problemsToJson(problems)},
            {"reasons", toJson(plan.reasons)},
            {"variables", toJson(plan.variables)},
            {"build_dir", plan.folders.root}};
}

// The words that name the same build to `fix`.
QStringList choiceWords()
{
    QStringList words = QCoreApplication::arguments().mid(1);
    words.removeOne("plan");
    for (const char *option : {"--export", "--save-choices"}) {
        if (const qsizetype at = words.indexOf(option); at >= 0)
            words.remove(at, std::min<qsizetype>(2, words.size() - at));
    }
    return words;
}

std::optional<Fix> automaticFix(const BuildReport &report)
{
    for (const Problem &problem : report.problems) {
        const auto fix = std::ranges::find_if(problem.fixes, &Fix::isAutomatic);
        if (problem.finding.severity == Severity::Error && fix != problem.fixes.end())
            return *fix;
        // In a log, whatever ranks below the cause may be only its echo.
        if (problem.finding.line > 0)
            break;
    }
    return std::nullopt;
}

Result<> applyUnasked(const Arguments &arguments, const Fix &fix, QStringList &appliedFixes)
{
    say(arguments, '\n' + Tr::tr("Applying the fix: %1").arg(fix.title) + '\n' + previewFix(fix) + '\n');
    const Result<FixRecord> applied = applyFix(fix);
    if (!applied)
        return applied.failure();
    appliedFixes << fix.id;
    return {};
}

// The fault that a patch prevents may show only after hours. Whatever goes wrong here, the build meets and
// reports.
void applyAdvisedPatches(const Arguments &arguments, BuildRequest request, BuildObserver &observer,
                         QStringList &appliedFixes)
{
    const Recipe *recipe = recipeCatalog().find(request.choices.library);
    if (!recipe || recipe->patches.isEmpty())
        return;
    Result<Assessment> assessment = assess(request.machine, request.choices);
    if (!assessment || (hasErrors(assessment->plan.findings) && !request.force))
        return;
    request.fetchOnly = true;
    if (assessment->needsFetch && build(request, observer).result.outcome == Outcome::Built)
        assessment = assess(request.machine, request.choices);
    for (const Problem &problem : assessment ? assessment->problems : QList<Problem>()) {
        if (problem.finding.cause == "source-patch-advised" && !problem.fixes.isEmpty())
            std::ignore = applyUnasked(arguments, problem.fixes.first(), appliedFixes);
    }
}

void printResult(const Arguments &arguments, const BuildReport &report)
{
    const BuildResult &result = report.result;
    printProblems(arguments, report.problems, {"--build-dir", report.buildDir});
    const QStringList verdicts{Tr::tr("Verified: it computed the right answer on the GPU."),
                               Tr::tr("Built, but not run on a GPU."), Tr::tr("The build failed."),
                               Tr::tr("Cancelled. Run the same command to resume.")};
    say(arguments, '\n' + verdicts.at(int(result.outcome)));
    for (const Check &check : result.checks)
        say(arguments, QStringList{"  [x] ", "  [!] ", "  [ ] "}.at(int(check.state)) + check.text);
    if (result.succeeded()) {
        say(arguments, '\n' + Tr::tr("Output folder: %1").arg(result.outputDir));
        for (const QString &artifact : result.artifacts)
            say(arguments, "  " + artifact);
        if (!result.usage.cmake.isEmpty())
            say(arguments, '\n' + Tr::tr("In your CMakeLists.txt:") + "\n  " +
                               QString(result.usage.cmake).replace('\n', "\n  "));
        for (const auto &[property, value] : result.usage.visualStudio)
            say(arguments, property + ": " + value);
        if (!result.usage.note.isEmpty())
            say(arguments, result.usage.note);
    }
    if (!result.logPath.isEmpty())
        say(arguments, Tr::tr("Log: %1").arg(result.logPath));
}

QJsonObject reportToJson(const BuildReport &report, const QStringList &appliedFixes)
{
    QJsonObject object = resultToJson(report.result);
    object["findings"] = problemsToJson(report.problems);
    object["applied_fixes"] = toJson(appliedFixes);
    object["build_dir"] = report.buildDir;
    return object;
}

QList<Problem> unloadedFiles()
{
    QList<Problem> problems;
    for (const Finding &finding : knowledgeFindings())
        problems << Problem{finding};
    return problems;
}

// A recipe that did not load is the likely reason for a library that is not known.
ExitStatus refuseChoices(const Arguments &arguments, const QString &message)
{
    return refuse(arguments, (QStringList{message} + recipeCatalog().problems).join('\n'));
}

} // namespace

ExitStatus runPlan(const Arguments &arguments)
{
    const qsizetype format = QStringList{"sh", "ps1", "preset"}.indexOf(arguments.exportFormat);
    if (!arguments.exportFormat.isEmpty() && (format < 0 || arguments.json))
        return refuse(arguments, Tr::tr("--export takes sh, ps1 or preset, and does not go with --json."));
    const Result<Machine> machine = machineFor(arguments, arguments.choices);
    const Result<Assessment> assessment = machine ? assess(*machine, arguments.choices) : machine.failure();
    if (!assessment)
        return refuseChoices(arguments, assessment.error());
    if (const Result<> saved = arguments.saveChoicesTo.isEmpty()
                                   ? Result<>()
                                   : saveChoices(arguments.saveChoicesTo, assessment->choices);
        !saved)
        return refuse(arguments, saved.error());

    const QList<Problem> problems = assessment->problems + unloadedFiles();
    if (arguments.json) {
        printObject(planToJson(*assessment, problems));
        return statusOf(problems);
    }
    if (format >= 0) {
        // QString would drop a byte order mark at the start, which PowerShell needs.
        const QByteArray bytes = exportPlan(assessment->plan, ExportFormat(format));
        writeToStream(StandardStream::Output, QString::fromUtf8(' ' + bytes).mid(1));
    } else {
        for (const Step &step : assessment->plan.steps)
            say(arguments, "# " + step.title + '\n' + commandLine(step.command, machine->os));
    }
    for (const QString &reason : assessment->plan.reasons)
        say(arguments, '\n' + reason);
    printProblems(arguments, problems, choiceWords());
    return statusOf(problems);
}

ExitStatus runBuild(const Arguments &arguments)
{
    BuildRequest request{.choices = arguments.choices, .force = arguments.force};
    cancelOnInterrupt(request.cancel);
    request.machine = *machineFor(arguments, arguments.choices, request.cancel);

    constexpr int mostAutomaticFixes = 12;
    LogPrinter printer(streamForPeople(arguments));
    QStringList appliedFixes;
    if (arguments.autoFix)
        applyAdvisedPatches(arguments, request, printer, appliedFixes);
    BuildReport report{{.outcome = Outcome::Cancelled}};
    while (!request.cancel.isCancelled()) {
        report = build(request, printer);
        printer.flush();
        if (report.buildDir.isEmpty())
            return refuseChoices(arguments, report.result.findings.first().detail);
        const bool mayFix = arguments.autoFix && report.result.outcome == Outcome::Failed &&
                            appliedFixes.size() < mostAutomaticFixes;
        const std::optional<Fix> fix = mayFix ? automaticFix(report) : std::nullopt;
        if (!fix)
            break;
        if (const Result<> applied = applyUnasked(arguments, *fix, appliedFixes); !applied) {
            report.problems << Problem{{"fix-failed", Severity::Error, applied.error()}};
            break;
        }
    }

    report.problems << unloadedFiles();
    if (arguments.json)
        printObject(reportToJson(report, appliedFixes));
    else
        printResult(arguments, report);
    return report.result.succeeded() ? Fine : FoundError;
}

} // namespace gpuwiz::cli
