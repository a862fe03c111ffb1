#include "core/digest.h"
#include "core/files.h"
#include "core/paths.h"
#include "fix/offer/install_catalog.h"
#include "fix/offer/strategies.h"
#include "plan/cmake_definitions.h"
#include "plan/step_environment.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

// The folders of the detected GPU software, those of the plan's own tools first.
QStringList toolFolders(const FixContext &context, SoughtFile sought)
{
    const Machine &machine = context.input.machine;
    const Toolchain &toolchain = context.plan.toolchain;
    // Another toolkit's headers or link libraries would be a new mismatch. Run-time libraries carry their
    // version.
    QList<CudaToolkit> toolkits =
        sought == SoughtFile::RuntimeLibrary ? machine.cudaToolkits : QList<CudaToolkit>();
    if (toolchain.cuda)
        toolkits.prepend(*toolchain.cuda);
    QList<GpuLibrary> libraries = machine.cudnns + machine.tensorRts;
    libraries.removeIf([&](const GpuLibrary &library) {
        return sought != SoughtFile::RuntimeLibrary && toolchain.cuda && library.cudaMajor != 0 &&
               library.cudaMajor != toolchain.cuda->version.part(0);
    });
    QStringList folders;
    for (const CudaToolkit &toolkit : toolkits)
        folders << toolkit.includeDir << toolkit.includeDir + "/cccl" << toolkit.libraryDir
                << toolkit.runtimeDirs;
    for (const GpuLibrary &library : libraries)
        folders << library.includeDir << folderOf(library.linkLibrary) << library.runtimeDir;
    // The driver's stub links anywhere, and must never be loaded.
    if (sought == SoughtFile::LinkLibrary && toolchain.cuda)
        folders << toolchain.cuda->libraryDir + "/stubs";
    folders.removeAll(QString());
    return folders;
}

QStringList fileNamesSought(const FixContext &context, SoughtFile sought)
{
    static const QRegularExpression relativePath(R"(^\w[\w.+-]*(/\w[\w.+-]*)*\z)");
    const QString name = context.finding.facts.value(sought == SoughtFile::Header ? "header" : "library");
    if (!relativePath.match(name).hasMatch())
        return {};
    if (sought != SoughtFile::LinkLibrary)
        return {name};
    return {name, name + ".lib", "lib" + name + ".so", "lib" + name + ".a"};
}

void addToPathVariable(Choices &choices, const Machine &machine, const QString &name, const QString &folder)
{
    const QString current = choices.environment.value(name, machine.environment.value(name));
    if (!current.split(':').contains(folder))
        choices.environment[name] = current.isEmpty() ? folder : folder + ':' + current;
}

int currentJobs(const FixContext &context)
{
    return context.knowsMachine() ? context.plan.jobs : 2;
}

Proposals withJobs(const FixContext &context, int jobs)
{
    Choices choices = context.input.choices;
    choices.jobs = jobs;
    const bool isChange = jobs < currentJobs(context) || context.origin == Origin::Elsewhere;
    return isChange ? Proposals{{choices, {}, {{"fewer", QString::number(jobs)}}}} : Proposals();
}

Proposals withBuildFolder(const FixContext &context, const QString &folder)
{
    Choices choices = context.input.choices;
    choices.buildDir = folder;
    return context.knowsMachine() ? Proposals{{choices, {}, {{"folder", folder}}}} : Proposals();
}

} // namespace

Proposals halveJobs(const FixContext &context)
{
    return withJobs(context, std::max(currentJobs(context) / 2, 1));
}

Proposals runOneJob(const FixContext &context)
{
    return withJobs(context, 1);
}

Proposals moveBuildFolder(const FixContext &context)
{
    const QString &buildRoot = context.input.machine.buildRoot;
    const QString &root = context.plan.folders.root;
    // Another project may have been moved out of the same folder.
    const QString folder = buildRoot + '/' + digest(root + context.input.project).left(4);
    // Ours are short and plain already, and moving one only loses its objects.
    const bool helps = context.origin == Origin::Elsewhere || folderOf(root) != buildRoot ||
                       context.finding.cannotBeOverruled ||
                       (context.finding.cause == cause::pathTooLong && root.size() > folder.size());
    return helps ? withBuildFolder(context, folder) : Proposals();
}

Proposals buildInSubfolder(const FixContext &context)
{
    const QString &root = context.plan.folders.root;
    return QFileInfo(root).isDir() ? withBuildFolder(context, root + "/gpuwiz-" + context.input.recipe.id)
                                   : Proposals();
}

Proposals moveTemporaryFolder(const FixContext &context)
{
    const Machine &machine = context.input.machine;
    const qint64 buildFree =
        context.input.folder.free >= 0 ? context.input.folder.free : machine.buildRootFree;
    // Equal figures mean one disk, where moving gains nothing.
    constexpr qint64 sameDiskSlack = 256 << 20;
    const bool helps = context.finding.cause == cause::diskFull
                           ? machine.tempFree >= 0 && buildFree > machine.tempFree + sameDiskSlack
                           : !isPlainPath(machine.tempDir);
    if (!helps)
        return {};
    Choices choices = context.input.choices;
    choices.environment.insert(temporaryFolderAt(context.plan.folders.temporary()));
    return {{choices}};
}

Proposals findInToolFolders(const FixContext &context, SoughtFile sought)
{
    const Machine &machine = context.input.machine;
    const QStringList names = fileNamesSought(context, sought);
    for (const QString &folder : toolFolders(context, sought)) {
        if (std::ranges::none_of(
                names, [&](const QString &name) { return QFileInfo(folder + '/' + name).isFile(); }))
            continue;
        Choices choices = context.input.choices;
        const bool isHeader = sought == SoughtFile::Header;
        if (sought == SoughtFile::RuntimeLibrary)
            choices.runtimePaths << folder;
        else if (machine.os == Os::Linux)
            addToPathVariable(choices, machine, isHeader ? "CPATH" : "LIBRARY_PATH", folder);
        else if (isHeader)
            choices.compilerFlags << "/I\"" + folder + '"';
        else
            choices.linkerFlags << "/LIBPATH:\"" + folder + '"';
        return {{choices, {}, {{"folder", folder}}}};
    }
    return {};
}

Proposals linkSystemLibrary(const FixContext &context)
{
    const bool isMsvc = context.variables["compiler"] == "msvc";
    for (const SystemSymbol &symbol : installCatalog().systemSymbols) {
        const QString library = isMsvc ? symbol.msvc : symbol.gcc;
        const QRegularExpression pattern("^(?:__imp_)?(?:" + symbol.pattern + ')');
        if (library.isEmpty() || !pattern.match(context.finding.facts["symbol"]).hasMatch())
            continue;
        Choices choices = context.input.choices;
        if (isMsvc) {
            choices.linkerFlags << library;
            return {{choices, {}, {{"library", library}}}};
        }
        // GNU linkers need a library after the objects that use it, which is where CMake puts these.
        for (const char *name : {"CMAKE_C_STANDARD_LIBRARIES", "CMAKE_CXX_STANDARD_LIBRARIES"}) {
            if (QString &libraries = choices.definitions[name]; !libraries.split(' ').contains(library))
                libraries = (libraries + ' ' + library).trimmed();
        }
        return {{choices, {}, {{"library", library}}}};
    }
    return {};
}

Proposals installInBuildFolder(const FixContext &context)
{
    Choices choices = context.input.choices;
    choices.installDir.clear();
    choices.definitions.remove("CMAKE_INSTALL_PREFIX");
    return {{choices}};
}

Proposals fetchSubmodules(const FixContext &context)
{
    const Checkout &source = context.input.source;
    if (!source.isGitCheckout || source.missingSubmodules.isEmpty())
        return {};
    Choices choices = context.input.choices;
    choices.fetchSubmodules = true;
    return {{choices}};
}

Proposals restoreRecipeSettings(const FixContext &context)
{
    Choices choices = context.input.choices;
    if (choices.options.value("backend") == "cpu")
        choices.options.remove("backend");
    const Variables own = settingsFor(context.input.recipe, context.plan.variables).definitions;
    for (const QString &name : choices.definitions.keys()) {
        const QString bare = name.section(':', 0, 0);
        if (own.contains(bare) && isOn(own[bare]) &&
            (!isOn(choices.definitions[name]) || own[bare].contains('/')))
            choices.definitions.remove(name);
    }
    return {{choices}};
}

Proposals switchOptionOff(const FixContext &context)
{
    if (!isOn(context.variables.value("option." + context.argument)))
        return {};
    Choices choices = context.input.choices;
    choices.options[context.argument] = "OFF";
    return {{choices}};
}

Proposals useNearestRef(const FixContext &context)
{
    Choices choices = context.input.choices;
    // It must be the wizard's own finding about the remote, never a log's text.
    choices.ref = context.finding.line == 0 ? context.finding.facts.value("nearest") : QString();
    return choices.ref.isEmpty() ? Proposals() : Proposals{{choices, {}, {{"suggestion", choices.ref}}}};
}

} // namespace gpuwiz
