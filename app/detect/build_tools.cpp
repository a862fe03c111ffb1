#include "core/paths.h"
#include "detect/parsers.h"
#include "detect/probes.h"

namespace gpuwiz::detect
{
namespace
{

// Such a program speaks POSIX paths, which Visual Studio's tools do not understand.
bool needsPosixLayer(const Probe &probe, const QString &program)
{
    return probe.onWindows() &&
           !probe.findFirst(folderOf(program), {"msys-2.0.dll", "cygwin1.dll"}).isEmpty();
}

// Also MSYS2's native programs (mingw64/bin, ucrt64/bin), which need their own folder on PATH.
bool belongsToMsys(const Probe &probe, const QString &program)
{
    return needsPosixLayer(probe, program) ||
           (probe.onWindows() && probe.isFile(program.section('/', 0, -4) + "/usr/bin/msys-2.0.dll"));
}

template <class Examine>
auto examineNativeFirst(const Probe &probe, QStringList programs, const Examine &examine)
{
    std::stable_partition(programs.begin(), programs.end(),
                          [&](const QString &program) { return !belongsToMsys(probe, program); });
    auto tools = probe.examineAll(programs, examine);
    for (Tool &tool : tools) {
        if (tool.works() && needsPosixLayer(probe, tool.path))
            tool.fault = Fault::Foreign;
    }
    return tools;
}

// Examines a program whose --version prints its version after the lead.
auto byVersionAfter(const QString &lead)
{
    return [lead](const Probe &probe, const QString &path) {
        const ProcessResult result = probe.run(path, {"--version"});
        Tool tool{.path = path, .version = versionAfter(result.output, lead)};
        recordOutcome(tool, result, tool.version.isKnown());
        return tool;
    };
}

QStringList foldersWithBundled(const Probe &probe, const QList<VisualStudio> &studios, const QString &bundled)
{
    QStringList folders = probe.locations("programs");
    for (const VisualStudio &studio : studios)
        folders << studio.path + "/Common7/IDE/CommonExtensions/Microsoft/CMake/" + bundled;
    return folders;
}

CMake examineCMake(const Probe &probe, const QString &path)
{
    const ProcessResult result = probe.run(path, {"-E", "capabilities"});
    CMake cmake = parseCMakeCapabilities(result.output);
    cmake.path = path;
    // Before 3.7 there is no such command.
    if (result.ending == Ending::Exited && !cmake.version.isKnown())
        return {byVersionAfter("^cmake3? version ")(probe, path)};
    recordOutcome(cmake, result, cmake.version.isKnown());
    return cmake;
}

Compiler examineCompiler(const Probe &probe, const QString &path)
{
    const ProcessResult result =
        probe.run(path, {"-x", "c++", "-E", "-dM", "-include", "cstddef", "/dev/null"});
    Compiler compiler = parseCompilerMacros(result.output);
    compiler.path = path;
    const QString name = fileNameOf(path);
    if (!compiler.version.isKnown() && name.contains("clang"))
        compiler.family = CompilerFamily::Clang;
    const QString cName = QString(name).replace("clang++", "clang").replace("g++", "gcc");
    compiler.cCompiler = probe.programs({folderOf(path)}, {cName}).value(0);
    recordOutcome(compiler, result, compiler.version.isKnown());
    return compiler;
}

// PEP 514.
QStringList pythonsInRegistry(const Host &host, const QString &hive, RegistryView view)
{
    const QString key = hive + R"(\Software\Python)";
    QStringList paths;
    for (const QString &company : host.registryKeys(key, view)) {
        if (company == "PyLauncher")
            continue;
        QStringList tags = host.registryKeys(key + '\\' + company, view);
        std::stable_sort(tags.begin(), tags.end(), [](const QString &a, const QString &b) {
            return Version::find(a) > Version::find(b);
        });
        for (const QString &tag : tags) {
            const auto values =
                host.registryValues(QStringList{key, company, tag, "InstallPath"}.join('\\'), view);
            paths << tidyPath(values.value("ExecutablePath", values[""] + "/python.exe"));
        }
    }
    return paths;
}

QStringList pythonsOnWindows(const Probe &probe)
{
    QStringList paths = probe.programs(probe.locations("programs"), {"python"});
    paths << pythonsInRegistry(probe.host(), "HKCU", RegistryView::Native)
          << pythonsInRegistry(probe.host(), "HKLM", RegistryView::Native)
          << pythonsInRegistry(probe.host(), "HKLM", RegistryView::Bits32)
          << probe.programs(probe.locations("python"), {"python"});
    // The alias there may be a stub that opens the Store. A real Store Python registers a path of its own.
    paths.removeIf([&](const QString &path) {
        return !probe.isFile(path) || folderOf(path).endsWith("/Microsoft/WindowsApps", Qt::CaseInsensitive);
    });
    return probe.distinct(paths);
}

QStringList pythonsOnLinux(const Probe &probe)
{
    QStringList paths;
    QSet<QString> seen;
    for (const QString &folder : probe.distinct(probe.locations("programs"))) {
        // A virtual environment is a Python of its own, though its programs are links to another.
        const bool isVirtual = probe.isFile(folderOf(folder) + "/pyvenv.cfg");
        QStringList found = probe.programsLike({folder}, R"(python3(?:\.\d+t?)?)");
        if (found.isEmpty())
            found = probe.programs({folder}, {"python"});
        for (const QString &path : found) {
            const QString place = probe.host().canonical(isVirtual ? folder : path);
            if (!seen.contains(place))
                paths << path;
            seen << place;
        }
    }
    // A version manager has a shim for every release that it knows, and only the active one answers.
    paths.removeIf([](const QString &path) { return path.contains("/shims/python3."); });
    return paths;
}

Python examinePython(const Probe &probe, const QString &path)
{
    // It drops the current folder from the search path before importing anything, and suits Python 2 too.
    const QString script = "import sys;sys.path=[p for p in sys.path if p];import os,sysconfig;"
                           "d=sysconfig.get_paths();e=os.path.exists;"
                           "print('python %d.%d.%d'%sys.version_info[:3]+' 64-bit'*(sys.maxsize>2**32)"
                           "+' venv'*(e(d['stdlib']+'/ensurepip') and e(d['stdlib']+'/venv'))"
                           "+' headers'*e(d['include']+'/Python.h'))";
    const ProcessResult result = probe.run(path, {"-E", "-S", "-c", script});
    Python python;
    python.path = path;
    python.version = versionAfter(result.output, "^[Pp]ython ");
    recordOutcome(python, result, python.version.isKnown());
    if (python.works()) {
        python.is64Bit = result.output.contains(" 64-bit");
        python.canMakeVenv = result.output.contains(" venv");
        python.hasHeaders = result.output.contains(" headers");
    }
    return python;
}

} // namespace

QList<Compiler> findCompilers(const Probe &probe)
{
    // On Windows nvcc works with MSVC alone.
    if (probe.onWindows())
        return {};
    QStringList paths = probe.programsLike(probe.locations("compilers"),
                                           R"((?:\w+-conda\w*-linux-gnu-)?(?:g|clang)\+\+(?:-\d[\d.]*)?)");
    paths.removeIf([&](const QString &path) { return probe.isMasquerade(path); });
    return probe.examineAll(paths, examineCompiler);
}

QList<CMake> findCMakes(const Probe &probe, const QList<VisualStudio> &studios)
{
    return examineNativeFirst(
        probe, probe.programs(foldersWithBundled(probe, studios, "CMake/bin"), {"cmake", "cmake3"}),
        examineCMake);
}

QList<Tool> findNinjas(const Probe &probe, const QList<VisualStudio> &studios)
{
    return examineNativeFirst(
        probe, probe.programs(foldersWithBundled(probe, studios, "Ninja"), {"ninja", "ninja-build"}),
        byVersionAfter("^"));
}

QList<Tool> findMakes(const Probe &probe)
{
    return examineNativeFirst(probe, probe.programs(probe.locations("programs"), {"make", "gmake"}),
                              byVersionAfter("^GNU Make "));
}

QList<Tool> findGits(const Probe &probe)
{
    // Git for Windows has the same program in cmd, bin and mingw64/bin; the first needs nothing on PATH.
    QStringList paths;
    for (const QString &path : probe.programs(probe.locations("programs"), {"git"})) {
        const QStringList launchers{path.section('/', 0, -3) + "/cmd", path.section('/', 0, -4) + "/cmd"};
        paths << (probe.onWindows() ? probe.programs(launchers, {"git"}).value(0, path) : path);
    }
    return examineNativeFirst(probe, probe.distinct(paths), byVersionAfter("^git version "));
}

QList<Python> findPythons(const Probe &probe)
{
    return examineNativeFirst(probe, probe.onWindows() ? pythonsOnWindows(probe) : pythonsOnLinux(probe),
                              examinePython);
}

QMap<QString, QString> findHelpers(const Probe &probe)
{
    QStringList names{"micromamba", "mamba", "conda", "ccache", "sccache"};
    names << (probe.onWindows() ? QStringList{"winget", "reg", "setx", "vcpkg"}
                                : QStringList{"apt-get", "dnf", "pacman", "zypper"});
    const QStringList folders = probe.locations("helpers");
    QMap<QString, QString> helpers;
    for (const QString &name : names)
        helpers[name] = probe.programs(folders, {name}).value(0);
    helpers["vs-installer"] = probe.programs(probe.locations("vs-installer"), {"setup"}).value(0);
    helpers.removeIf([](const auto &helper) { return helper.value().isEmpty(); });
    return helpers;
}

} // namespace gpuwiz::detect
