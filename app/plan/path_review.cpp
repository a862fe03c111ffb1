#include "plan/path_review.h"

#include "core/tr.h"

#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

// Characters that a tool acts on. A warning is for those that only some projects trip over.
struct Hazard {
    bool applies = false;
    QString pattern;
    QString tool;
    Severity severity = Severity::Warning;
};

QList<Hazard> hazardsFor(Os os, const Toolchain &toolchain, bool isSource)
{
    const bool isLinux = os == Os::Linux;
    const bool usesNvcc = toolchain.cuda.has_value();
    return {// The end of a list entry.
            {true, ";", "CMake", Severity::Error},
            // It hands paths to a shell in double quotes, which would run what they enclose.
            {usesNvcc && isLinux, R"([`"]|\$(?=[^/\s]))", "nvcc", Severity::Error},
            // It writes paths into its own scripts as they are.
            {true, R"("|\$\w*\{)", "CMake", isSource ? Severity::Warning : Severity::Error},
            // In -I.
            {usesNvcc, "[,']", "nvcc"},
            // In -Wl,-rpath.
            {isLinux && !isSource, ",", "ld"},
            // An installed package finds its own files with a wildcard.
            {!isSource, R"(\[(?=.*\]))", "CMake"},
            {toolchain.usesMake(), "[#:|]", "Make"},
            {isSource && toolchain.usesNinja(), R"(\|)", "Ninja"}};
}

QList<Finding> reviewCharacters(const QString &path, const QList<Hazard> &hazards)
{
    for (const Hazard &hazard : hazards) {
        if (!hazard.applies || path.isEmpty())
            continue;
        if (const auto match = QRegularExpression(hazard.pattern).match(path); match.hasMatch()) {
            return {{"path-unusable",
                     hazard.severity,
                     Tr::tr("%1 has %2 in it, which %3 does not take as part of a name.")
                         .arg(path, match.captured(), hazard.tool),
                     {{"path", path}}}};
        }
    }
    return {};
}

} // namespace

Finding aboutPath(const QString &cause, Severity severity, const QString &sentence, const QString &path)
{
    return {cause, severity, sentence.arg(path), {{"path", path}}};
}

QList<Finding> reviewPaths(const PlanInput &input, const Needs &needs, const Plan &plan)
{
    const Choices &choices = input.choices;
    const Os os = input.machine.os;
    const Severity severity = needs.plainPaths ? Severity::Error : Severity::Warning;
    QList<Finding> findings;
    const QString usersSource = unpacks(input) ? QString() : choices.sourceDir;
    for (const QString &path : {plan.folders.root, usersSource}) {
        const bool isAscii = std::ranges::all_of(path, [](QChar c) { return c.unicode() < 128; });
        if (needs.plainPaths && path.contains(' '))
            findings << aboutPath("path-has-spaces", severity, Tr::tr("%1 has a space in it."), path);
        if (!isAscii && (needs.plainPaths || (os == Os::Windows && plan.toolchain.cuda)))
            findings << aboutPath("path-not-ascii", severity, Tr::tr("%1 has characters outside ASCII."),
                                  path);
    }
    findings << reviewCharacters(plan.folders.root, hazardsFor(os, plan.toolchain, false))
             << reviewCharacters(usersSource, hazardsFor(os, plan.toolchain, true))
             << reviewCharacters(choices.installDir, hazardsFor(os, {}, false));

    // MSBuild's file tracker and nvcc keep to this even with long paths switched on.
    constexpr int longestWindowsPath = 259;
    if (os == Os::Windows && plan.folders.binary().size() + needs.pathLength > longestWindowsPath) {
        findings << aboutPath(
            "path-too-long", Severity::Error,
            Tr::tr("%1 leaves too little room for the paths that the build makes below it."),
            plan.folders.root);
    }
    for (Finding &finding : findings)
        finding.mayExplainAFailure = true;
    return findings;
}

} // namespace gpuwiz
