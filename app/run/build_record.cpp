#include "run/build_record.h"

#include "core/json_fields.h"
#include "core/tr.h"
#include "project/source_files.h"

namespace gpuwiz
{
namespace
{

constexpr int recordFormat = 1;

} // namespace

template <class Io>
void describe(Io &io, Check &check)
{
    io.required("name", check.kind);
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
    QStringList paths = result.artifacts.keys();
    io("artifacts", paths);
    Artifacts kinds = result.artifacts;
    kinds.removeIf([](const Artifacts::iterator &artifact) { return *artifact == ArtifactKind::Other; });
    io.ifSet("artifact_kinds", kinds);
    for (const QString &path : paths)
        result.artifacts[path] = kinds.value(path, ArtifactKind::Other);
    io.ifSet("wheel", result.wheel);
    io("checks", result.checks);
    io("usage", result.usage);
    io("findings", result.findings);
    io("steps", result.steps);
    io("seconds", result.seconds);
}

template <class Io>
void describe(Io &io, BuildRecord &record)
{
    io.ifSet("id", record.id);
    io.ifSet("folder", record.folder);
    io.required("choices", record.choices);
    io("time", record.time);
    io.ifSet("start_time", record.startTime);
    io.ifSet("source_dir", record.sourceDir);
    io.ifSet("name", record.name);
    io.ifSet("default_ref", record.defaultRef);
    io.ifSet("commit", record.commit);
    io.ifSet("tool_versions", record.toolVersions);
    io("stage", record.stage);
    io.ifSet("fixes", record.fixes);
    io.ifSet("shell", record.shell);
    io("finished_steps", record.finishedSteps);
    io.ifSet("clones", record.clones);
    io("generator", record.fingerprints.generator);
    io("configuration", record.fingerprints.configuration);
    io.ifSet("configure_inputs", record.fingerprints.configure);
    io.ifSet("compile_inputs", record.fingerprints.compile);
    io.ifSet("link_inputs", record.fingerprints.link);
    io("has_compiled", record.hasCompiled);
    io("probe_caches", record.probeCaches);
    io.ifSet("linked_files", record.linkedFiles);
    io.ifSet("installed_files", record.installedFiles);
    io.ifSet("user_folders", record.userFolders);
    io.ifSet("failed_jobs", record.failedJobs);
    io("result", record.result);
}

QString buildRecordPath(const QString &root)
{
    return root + '/' + buildRecordName;
}

Result<BuildRecord> loadBuildRecord(const QString &root)
{
    if (!QFileInfo::exists(buildRecordPath(root)))
        return Failure{Tr::tr("%1 holds no build of this wizard's.").arg(QDir::toNativeSeparators(root))};
    return loadJsonFile<BuildRecord>(buildRecordPath(root), recordFormat, UnknownKeys::Ignore);
}

Result<> saveBuildRecord(const QString &root, const BuildRecord &record)
{
    return replaceJsonFile(buildRecordPath(root), recordFormat, record);
}

QJsonValue jsonOf(const BuildResult &result)
{
    return toJson(result);
}

} // namespace gpuwiz
