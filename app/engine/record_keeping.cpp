#include "engine/record_keeping.h"

#include "actions/build_inputs.h"
#include "actions/output_folder.h"
#include "core/files.h"
#include "engine/credentials.h"
#include "engine/identity.h"

#include <QFileInfo>
#include <QUuid>

namespace gpuwiz
{
namespace
{

QStringList pathsNamedBy(const Choices &choices)
{
    return QStringList{choices.sourceDir,  choices.installDir, choices.downloadsDir,
                       choices.repository, choices.cudaDir,    choices.cudnnDir,
                       choices.compiler,   choices.cmake,      choices.python} +
           choices.prefixPaths + choices.runtimePaths;
}

// Empty when the sources are not the top of a Git checkout.
QString commitOf(const Plan &plan)
{
    if (!QFileInfo::exists(plan.folders.source + "/.git") || plan.toolchain.git.isEmpty())
        return {};
    const ProcessResult head = runProcess(
        {plan.toolchain.git, {"-C", plan.folders.source, "rev-parse", "--verify", "--quiet", "HEAD"}},
        {.timeout = std::chrono::seconds(10)});
    return head.succeeded() ? QString::fromUtf8(head.output).trimmed().section('\n', -1) : QString();
}

} // namespace

void prepareRecord(BuildFolder &folder, const BuildSetup &setup, const Plan &plan)
{
    BuildRecord &record = folder.record();
    if (record.id.isEmpty() && !record.choices.library.isEmpty()) {
        adoptInstalledFiles(folder, plan.folders);
        record.clones = clonesOf(record);
        // Its fixes must stay with its project, even if another now takes over the folder.
        for (const JournalEntry &entry : entriesOf(folder.root(), projectOf(record.choices)))
            std::ignore = saveEntry(entry);
    }
    QStringList paths = pathsNamedBy(setup.input.choices);
    for (const RecentBuild &other : recentBuilds())
        paths << pathsNamedBy(other.choices);
    // The review refuses these, and protecting one would keep it from ever being cleared.
    for (const QString &scratch : plan.folders.scratch())
        paths.removeIf([&](const QString &path) { return isSamePlace(path, scratch); });
    folder.protect(paths);
}

Result<> beginRecord(BuildFolder &folder, const BuildSetup &setup)
{
    BuildRecord &record = folder.record();
    record.id =
        projectOf(record.choices) == projectOf(setup.ownChoices) ? identityOf(folder.root()).id : QString();
    if (record.id.isEmpty())
        record.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    record.folder = folder.root();
    record.choices = setup.ownChoices;
    record.defaultRef = setup.input.recipe.source.ref;
    record.startTime = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    record.shell = shellFingerprint();
    record.stage.reset();
    record.commit.clear();
    record.failedJobs.clear();
    record.result.reset();
    if (Result<> saved = folder.save(); !saved)
        return saved;
    rememberBuild(folder.root());
    return storeCredentials(setup.ownChoices, setup.secrets);
}

void recordWhatIsBuilt(BuildRecord &record, const BuildSetup &setup, const Plan &plan)
{
    record.sourceDir = plan.folders.source;
    record.name = setup.input.source.survey.name;
    record.commit = commitOf(plan);
    record.toolVersions.clear();
    for (const QString tool : {"cuda", "cudnn", "tensorrt", "compiler", "cmake", "python"}) {
        if (const QString version = plan.variables.value(tool + ".version"); !version.isEmpty())
            record.toolVersions[tool] = version;
    }
    record.fixes.clear();
    for (const JournalEntry &entry : setup.fixes)
        record.fixes << entry.record.key;
}

} // namespace gpuwiz
