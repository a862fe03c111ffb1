#include "cli/commands.h"
#include "cli/log_printer.h"
#include "cli/problems.h"
#include "core/json_fields.h"
#include "core/tr.h"
#include "run/build_folder.h"

namespace gpuwiz::cli
{
namespace
{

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

} // namespace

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
