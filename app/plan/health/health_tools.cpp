#include "plan/health/health_rows.h"

namespace gpuwiz::health
{
namespace
{

bool hasMsvc(const Machine &machine)
{
    return std::ranges::any_of(machine.visualStudios,
                               [](const VisualStudio &studio) { return anyWorks(studio.toolsets); });
}

ToolRow studioRow(const Machine &machine, const VisualStudio &studio)
{
    const QString note = studio.isPreview ? Tr::tr("A preview release, with the C++ tools installed.")
                                          : Tr::tr("The C++ tools are installed.");
    ToolRow row = toolRow("visual-studio", studio, note, hasMsvc(machine));
    if (!studio.name.isEmpty())
        row.name = studio.name;
    const Variables facts{{"visual_studio", studio.path}};
    if (studio.toolsets.isEmpty()) {
        flag(row, hasMsvc(machine) ? Severity::Warning : Severity::Error, "visual-studio-not-found",
             Tr::tr("%1 lacks the workload \"Desktop development with C++\".").arg(row.name), facts);
    }
    // An installation that awaits a restart counts as incomplete until then.
    if (studio.awaitsRestart) {
        flag(row, Severity::Warning, "restart-pending", Tr::tr("%1 needs Windows to restart.").arg(row.name),
             facts);
    } else if (!studio.isComplete) {
        flag(row, Severity::Warning, "visual-studio-incomplete",
             Tr::tr("The installation of %1 did not finish.").arg(row.name), facts);
    }
    return row;
}

ToolRow toolsetRow(const Machine &machine, const VisualStudio &studio, const MsvcToolset &toolset)
{
    QStringList notes{(toolset.isDefault ? Tr::tr("The default toolset of %1.") : Tr::tr("A toolset of %1."))
                          .arg(studio.name)};
    if (toolset.oldestCuda.isKnown())
        notes << Tr::tr("It needs CUDA %1 or later.").arg(toolset.oldestCuda.toString());
    if (toolset.lacksEnglish())
        notes << Tr::tr("It lacks the English language pack, which some libraries need.");
    return toolRow("msvc", toolset, notes.join(' '), hasMsvc(machine));
}

QList<ToolRow> sdkRows(const Machine &machine)
{
    const Version oldestUsable = "10.0.18362"_v;
    if (machine.windowsSdks.isEmpty())
        return {missingRow("windows-sdk", Tr::tr("Every Windows program is built against it."),
                           "windows-sdk-missing",
                           // Installing the C++ workload brings one.
                           hasMsvc(machine) ? Severity::Error : Severity::Warning)};
    QList<ToolRow> rows;
    for (const Tool &sdk : machine.windowsSdks)
        rows << toolRow("windows-sdk", sdk, Tr::tr("The headers and libraries of Windows."),
                        anyWorks(machine.windowsSdks));
    if (std::ranges::all_of(machine.windowsSdks,
                            [&](const Tool &sdk) { return sdk.version < oldestUsable; })) {
        flag(rows.first(), Severity::Warning, "windows-sdk-missing",
             Tr::tr("This SDK is too old for current compilers and libraries; install %1 or later.")
                 .arg(oldestUsable.toString()));
    }
    return rows;
}

QList<ToolRow> windowsCompilerRows(const Machine &machine)
{
    QList<ToolRow> studios;
    QList<ToolRow> toolsets;
    for (const VisualStudio &studio : machine.visualStudios) {
        studios << studioRow(machine, studio);
        for (const MsvcToolset &toolset : studio.toolsets)
            toolsets << toolsetRow(machine, studio, toolset);
    }
    if (studios.isEmpty()) {
        studios << missingRow(
            "visual-studio",
            Tr::tr("Its C++ compiler is needed for every build. The free Build Tools are enough."),
            "visual-studio-not-found", Severity::Error);
    }
    if (toolsets.isEmpty())
        toolsets << missingRow("msvc", Tr::tr("It comes with the C++ workload of Visual Studio."));
    return studios + toolsets + sdkRows(machine);
}

QList<ToolRow> compilerRows(const Machine &machine, CompilerFamily family)
{
    const QString kind = family == CompilerFamily::Gcc ? "gcc" : "clang";
    QList<ToolRow> rows;
    for (const Compiler &compiler : machine.compilers) {
        const QString note = compiler.libstdcxx > 0 && compiler.glibc.isKnown()
                                 ? Tr::tr("It compiles against libstdc++ %1 and glibc %2.")
                                       .arg(compiler.libstdcxx)
                                       .arg(compiler.glibc.toString())
                                 : Tr::tr("A C++ compiler.");
        if (compiler.family == family)
            rows << toolRow(kind, compiler, note, anyWorks(machine.compilers));
    }
    if (machine.compilers.isEmpty() && family == CompilerFamily::Gcc)
        return {missingRow(kind, Tr::tr("Every build needs a C++ compiler."), "cxx-compiler-not-found",
                           Severity::Error)};
    if (rows.isEmpty())
        return {missingRow(kind, Tr::tr("Optional: either GCC or Clang is enough."))};
    return rows;
}

// A program that builds run. Builds of it for another shell do not count as having it.
template <class T>
QList<ToolRow> programRows(const QString &kind, const QList<T> &tools, const QString &note,
                           Severity whenAbsent)
{
    QList<ToolRow> rows;
    for (const T &tool : tools)
        rows << toolRow(kind, tool, note,
                        anyWorks(tools) || whenAbsent == Severity::Warning || tool.fault == Fault::Foreign);
    if (std::ranges::all_of(tools, [](const T &tool) { return tool.fault == Fault::Foreign; }))
        rows << missingRow(kind, note, "build-tool-not-found", whenAbsent, {{"program", kind}});
    return rows;
}

} // namespace

QList<ToolRow> judgeBuildTools(const Machine &machine)
{
    const bool onWindows = machine.os == Os::Windows;
    QList<ToolRow> rows =
        onWindows ? windowsCompilerRows(machine)
                  : compilerRows(machine, CompilerFamily::Gcc) + compilerRows(machine, CompilerFamily::Clang);
    rows << programRows("cmake", machine.cmakes, Tr::tr("It configures every build."), Severity::Error);
    // On Windows MSBuild comes with the compiler.
    const bool hasOtherRunner = onWindows || anyWorks(machine.makes);
    rows << programRows("ninja", machine.ninjas,
                        hasOtherRunner ? Tr::tr("Optional: it runs builds faster than Make or MSBuild.")
                                       : Tr::tr("Builds need Ninja or Make to run them."),
                        hasOtherRunner ? Severity::Warning : Severity::Error);
    rows << programRows("git", machine.gits, Tr::tr("It downloads a library's sources."), Severity::Warning);
    return rows;
}

} // namespace gpuwiz::health
