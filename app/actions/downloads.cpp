#include "actions/downloads.h"

#include "core/application.h"
#include "core/files.h"
#include "core/tr.h"
#include "plan/mirrors.h"
#include "project/project_files.h"

#include <QDir>

#include <algorithm>

namespace gpuwiz
{
namespace
{

QString hookOf(const Folders &folders)
{
    return folders.hooks() + "/hook.cmake";
}

struct Trouble {
    WantedDownload download;
    bool isMissing = false;
    QStringList refused; // files and addresses that gave something else
};

// By destination, since a project may try several addresses for one file.
QMap<QString, Trouble> readReport(const Folders &folders)
{
    enum Field { State, Destination, Address, Ref, Hash, Culprit };
    QMap<QString, Trouble> troubles;
    const QString report = decodeText(readFile(folders.downloadReport(), 16 << 20).valueOr({})).remove('\r');
    for (const QString &line : report.split('\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split('\t');
        Trouble &trouble = troubles[fields.value(Destination)];
        if (trouble.download.address.isEmpty())
            trouble.download = {fields.value(Address), fields.value(Ref), fields.value(Hash)};
        if (fields[State] == "wrong")
            trouble.refused << fields.value(Culprit);
        else
            trouble.isMissing = fields[State] == "missing";
    }
    troubles.removeIf([](const QMap<QString, Trouble>::iterator &entry) { return !entry->isMissing; });
    return troubles;
}

Finding findingOf(Trouble trouble, Severity severity)
{
    const WantedDownload &download = trouble.download;
    QStringList sentences{
        Tr::tr("%1 could not be fetched from %2").arg(download.fileName(), download.browserAddress())};
    trouble.refused.removeDuplicates();
    for (const QString &refused : trouble.refused)
        sentences << refusalOf(refused.contains("://") ? refused : QDir::toNativeSeparators(refused),
                               download);
    return {trouble.refused.isEmpty() ? cause::downloadFailed : cause::downloadHashMismatch, severity,
            sentences.join('\n'), download.facts()};
}

bool isAboutADownload(const Finding &finding)
{
    return finding.cause == cause::downloadFailed || finding.cause == cause::downloadHashMismatch;
}

// How a build that went on without a file ends.
bool mayFollowFromIt(const Finding &finding)
{
    static const QStringList causes{cause::unknown,       "header-not-found",   "library-not-found",
                                    "cmakelists-missing", "submodules-missing", "custom-build-failed"};
    return isAboutADownload(finding) || causes.contains(finding.cause);
}

} // namespace

Result<> prepareDownloadHook(const StepContext &context)
{
    const Folders &folders = context.plan.folders;
    context.folder.remove(folders.downloadReport());
    // The hook reaches the projects that a build configures by itself through a variable of CMake 3.21.
    if (context.plan.toolchain.cmake.value_or(CMake()).version < "3.21"_v) {
        context.folder.remove(hookOf(folders));
        return {};
    }
    // It slows configure a little and shows in CMake's call stacks, so a project without downloads is spared.
    const bool isNeeded = QFileInfo::exists(hookOf(folders)) || mentionsDownloads(folders.source);
    return isNeeded ? writeDownloadHook(folders.hooks()) : Result<>();
}

Step withDownloadHook(const StepContext &context)
{
    const Folders &folders = context.plan.folders;
    Step step = context.step;
    if (!QFileInfo::exists(hookOf(folders)))
        return step;
    Environment &environment = step.command.environment;
    environment.insert({{"GPUWIZ_DOWNLOAD_CACHE", downloadCacheFolder()},
                        {"GPUWIZ_DOWNLOADS", context.input.choices.downloadsDir},
                        {"GPUWIZ_DOWNLOAD_REPORT", folders.downloadReport()},
                        {"GPUWIZ_BINARY_DIR", folders.binary()},
                        {"GPUWIZ_PROJECT_INCLUDE", context.plan.definitions.value("CMAKE_PROJECT_INCLUDE")}});
    const QList<Mirror> mirrors = mirrorsOf(context.input.network);
    for (qsizetype index = 0; index < mirrors.size(); ++index) {
        environment[QString("GPUWIZ_MIRROR_FROM_%1").arg(index)] = mirrors[index].from;
        environment[QString("GPUWIZ_MIRROR_TO_%1").arg(index)] = mirrors[index].to;
    }
    if (step.stage == Stage::Configure)
        step.command.arguments << "-DCMAKE_PROJECT_INCLUDE=" + hookOf(folders);
    else if (!wholeEnvironment(step.command).contains("CMAKE_TOOLCHAIN_FILE"))
        environment["CMAKE_TOOLCHAIN_FILE"] = hookOf(folders);
    return step;
}

StepOutcome withMissingDownloads(StepOutcome outcome, const Folders &folders)
{
    const QMap<QString, Trouble> troubles = readReport(folders);
    if (troubles.isEmpty() || outcome.state == StepState::Cancelled)
        return outcome;
    const bool isTheCause = outcome.state == StepState::Failed && mayFollowFromIt(outcome.findings.first());
    QList<Finding> missing;
    for (const Trouble &trouble : troubles)
        missing << findingOf(trouble, isTheCause ? Severity::Error : Severity::Warning);
    if (isTheCause) {
        missing.first().line = outcome.findings.first().line;
        missing.first().evidence = outcome.findings.first().evidence;
        outcome.findings.removeIf([](const Finding &finding) { return finding.isUnknown(); });
    }
    outcome.findings.removeIf(isAboutADownload);
    outcome.findings = isTheCause ? missing + outcome.findings : outcome.findings + missing;
    return outcome;
}

bool hasMissingDownloads(const Folders &folders)
{
    return !readReport(folders).isEmpty();
}

QString downloadCacheFolder()
{
    return dataFolder() + "/downloads";
}

} // namespace gpuwiz
