#include "support/real_builds.h"

#include "core/application.h"
#include "detect/scan.h"
#include "host/host.h"
#include "support/suite.h"

#include <QDirIterator>

namespace gpuwiz::test
{

const Machine &realMachine()
{
    static const Machine machine = [] {
        ScanOptions options{.toolTimeout = std::chrono::seconds(60)};
        if (const QString tools = qEnvironmentVariable("GPUWIZ_TEST_TOOLS"); !tools.isEmpty()) {
            for (const QFileInfo &prefix :
                 QDir(tools).entryInfoList({"cuda-*", "gcc-*", "cmake-*"}, QDir::Dirs))
                options.extraLocations << prefix.filePath();
        }
        Machine scanned = scanMachine(realHost(), options);
        // The extra ones go last, so that a test gets them only by asking.
        const auto isExtra = [&](const Tool &tool) {
            return std::ranges::any_of(options.extraLocations,
                                       [&](const QString &prefix) { return tool.path.startsWith(prefix); });
        };
        std::ranges::stable_sort(scanned.compilers, {}, isExtra);
        std::ranges::stable_sort(scanned.cmakes, {}, isExtra);
        // A test that wants the compiler cache gives it a folder of its own.
        scanned.helpers.remove("ccache");
        scanned.helpers.remove("sccache");
        return scanned;
    }();
    return machine;
}

Workshop::Workshop(const Files &files, const QString &library) : request{realMachine(), {.library = library}}
{
    request.choices.buildDir = path("work");
    if (!files.isEmpty())
        request.choices.sourceDir = source();
    for (const auto &[name, bytes] : files.asKeyValueRange())
        putFile(source(name), bytes);
}

BuildReport Workshop::build()
{
    steps.clear();
    log.clear();
    request.cancel = {};
    return gpuwiz::build(request, *this);
}

QByteArray Workshop::run(const QString &relative) const
{
    return runProcess({path(relative)}).output;
}

QStringList Workshop::filesIn(const QString &relative) const
{
    const QDir folder(path(relative));
    QStringList files;
    for (QDirIterator file(folder.path(), QDir::Files | QDir::Hidden | QDir::System,
                           QDirIterator::Subdirectories);
         file.hasNext();)
        files << folder.relativeFilePath(file.next());
    files.sort();
    return files;
}

Fix Workshop::fixThat(const std::function<void(Choices &)> &edit) const
{
    static int number = 0;
    const Assessment assessment = *assess(request.machine, request.choices);
    Choices edited = assessment.choices;
    edit(edited);
    const QString id = QString("test-%1").arg(++number);
    return {.id = id,
            .title = id,
            .choiceEdits = editsBetween(assessment.choices, edited),
            .buildDir = assessment.plan.folders.root,
            .project = assessment.project};
}

void Workshop::git(const QString &folder, const QStringList &arguments) const
{
    const QStringList settings{
        "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "protocol.file.allow=always"};
    const ProcessResult result =
        runProcess({request.machine.gits.value(0).path, settings + arguments, {}, folder});
    if (!result.succeeded())
        qFatal("git %s: %s", qPrintable(arguments.join(' ')), result.output.constData());
}

void Workshop::commitAll(const QString &folder) const
{
    git(folder, {"init", "--initial-branch=main"});
    git(folder, {"add", "--all"});
    git(folder, {"commit", "--message=Files"});
}

void Workshop::lineLogged(std::string_view line)
{
    log.append(line.data(), qsizetype(line.size())).append('\n');
    if (!cancelAt.isEmpty() && QByteArrayView(line.data(), qsizetype(line.size())).contains(cancelAt))
        request.cancel.cancel();
}

std::shared_ptr<void> exported(const char *name, const QByteArray &value)
{
    const QByteArray before = qgetenv(name);
    qputenv(name, value);
    return {nullptr, [name, before](void * /*nothing*/) {
                before.isNull() ? qunsetenv(name) : qputenv(name, before);
            }};
}

std::shared_ptr<void> configured(const QString &relative, const QByteArray &bytes)
{
    const QString path = configFolder() + '/' + relative;
    putFile(path, bytes);
    return {nullptr, [path](void * /*nothing*/) { QFile::remove(path); }};
}

QStringList fixIdsOf(const QList<Problem> &problems)
{
    QStringList ids;
    for (const Fix &fix : problems.value(0).fixes)
        ids << fix.id;
    return ids;
}

Result<> undo(const QString &key)
{
    const UndoReport report = undoFixes({.name = key});
    return report.closed.isEmpty() ? Failure{report.refused.value(0).second} : Result<>();
}

QByteArray cmakeLists(const QByteArray &languages, const QByteArray &body)
{
    return "cmake_minimum_required(VERSION 3.18)\nproject(demo " + languages + ")\n" + body + '\n';
}

} // namespace gpuwiz::test
