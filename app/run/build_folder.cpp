#include "run/build_folder.h"

#include "core/json_fields.h"
#include "core/tr.h"

#include <QLockFile>
#include <QTemporaryFile>

namespace gpuwiz
{

template <class Io>
void describe(Io &io, Check &check)
{
    io.required("name", check.name);
    io("state", check.state);
    io("text", check.text);
}

template <class Io>
void describe(Io &io, std::pair<QString, QString> &setting)
{
    io("property", setting.first);
    io("value", setting.second);
}

template <class Io>
void describe(Io &io, Usage &usage)
{
    io("cmake", usage.cmake);
    io("visual_studio", usage.visualStudio);
    io("runtime_dirs", usage.runtimeDirs);
    io("note", usage.note);
}

template <class Io>
void describe(Io &io, StepStatus &step)
{
    io.required("name", step.name);
    io("title", step.title);
    io("state", step.state);
}

template <class Io>
void describe(Io &io, BuildResult &result)
{
    io.required("outcome", result.outcome);
    io("failed_step", result.failedStep);
    io("log", result.logPath);
    io("output_dir", result.outputDir);
    io("artifacts", result.artifacts);
    io("checks", result.checks);
    io("usage", result.usage);
    io("findings", result.findings);
    io("steps", result.steps);
    io("seconds", result.seconds);
}

template <class Io>
void describe(Io &io, BuildState &state)
{
    io.required("choices", state.choices);
    io("time", state.time);
    io("finished_steps", state.finishedSteps);
    io("configuration", state.configuration);
    io("generator", state.generator);
    io("has_compiled", state.hasCompiled);
    io("probe_caches", state.probeCaches);
    io("result", state.result);
}

namespace
{

constexpr int stateFormat = 1;
const char *const stateName = "gpuwiz-build.json";
const char *const lockName = "gpuwiz-build.lock";

QString statePath(const QString &root)
{
    return root + '/' + stateName;
}

} // namespace

QJsonObject resultToJson(const BuildResult &result)
{
    return toJson(result).toObject();
}

bool canWriteTo(const QString &folder)
{
    QFileInfo nearest(folder);
    while (!nearest.exists() && !nearest.isSymLink() && !nearest.isRoot() &&
           nearest.path() != nearest.filePath())
        nearest = QFileInfo(nearest.path());
    if (!nearest.isDir())
        return false;
    // A drive's root on Windows takes folders from anyone, but no files.
    if (nearest.isRoot() && nearest.filePath().contains(':'))
        return true;
    // Permission bits miss read-only mounts and access lists. On Linux this file never gets a name.
    return QTemporaryFile(nearest.filePath() + "/gpuwiz-build.XXXXXX").open();
}

FolderState stateOfFolder(const QString &root)
{
    if (!QFileInfo::exists(statePath(root))) {
        QStringList entries =
            QDir(root).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
        // A kill during the very first write leaves these behind.
        entries.removeIf([](const QString &name) { return name.startsWith("gpuwiz-build."); });
        if (!entries.isEmpty())
            return FolderState::Foreign;
    }
    return canWriteTo(root) ? FolderState::Usable : FolderState::Unwritable;
}

Result<BuildState> loadBuildState(const QString &root)
{
    if (!QFileInfo::exists(statePath(root)))
        return Failure{Tr::tr("%1 holds no build of this wizard's.").arg(QDir::toNativeSeparators(root))};
    return loadJsonFile<BuildState>(statePath(root), stateFormat, UnknownKeys::Ignore);
}

Result<> saveBuildState(const QString &root, const BuildState &state)
{
    return saveJsonFile(statePath(root), stateFormat, state);
}

Result<std::shared_ptr<void>> claimBuildFolder(const QString &root)
{
    const QString shown = QDir::toNativeSeparators(root);
    if (stateOfFolder(root) != FolderState::Usable || !QDir().mkpath(root))
        return Failure{Tr::tr("The folder %1 cannot be made or written to.").arg(shown)};
    const auto lock = std::make_shared<QLockFile>(root + '/' + lockName);
    lock->setStaleLockTime(0); // a lock is stale when its process is gone, never by age
    if (!lock->tryLock()) {
        return Failure{lock->error() == QLockFile::LockFailedError
                           ? Tr::tr("Another wizard is building in %1.").arg(shown)
                           : Tr::tr("The folder %1 cannot be written to. Its disk may be full.").arg(shown)};
    }
    if (!loadBuildState(root)) {
        if (const Result<> saved = replaceJsonFile(statePath(root), stateFormat, BuildState()); !saved)
            return saved.failure();
    }
    return std::shared_ptr<void>(lock);
}

void removeOwnFolder(const QString &root, const QString &folder)
{
    if (QFileInfo::exists(statePath(root)) && isInside(folder, root) && !isInside(root, folder))
        QDir(folder).removeRecursively();
}

} // namespace gpuwiz
