#include "core/files.h"
#include "fix/offer/cmake_edits.h"
#include "fix/offer/strategies.h"
#include "plan/chooser/cuda_constraints.h"
#include "project/source_files.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

QStringList cmakeFilesOf(const FixContext &context)
{
    QStringList paths = listSourceFiles(context.sourceDir());
    paths.removeIf(
        [&](const QString &path) { return !isCMakeFile(path) || !isInside(path, context.sourceDir()); });
    return paths;
}

// Only where the setting is in a few places: many mean a table of alternatives, which is the project's
// business.
QList<FileEdit> editIfFew(const QStringList &paths, const std::function<QString(const QString &)> &change)
{
    constexpr int mostFiles = 8;
    QList<FileEdit> edits;
    for (const QString &path : paths) {
        if (const std::optional<FileEdit> edit = editText(path, change))
            edits << *edit;
    }
    return edits.size() <= mostFiles ? edits : QList<FileEdit>();
}

// What it compiles as when it is not told.
int defaultStandardOf(const Compiler &compiler)
{
    const int major = compiler.version.part(0);
    if (compiler.family == CompilerFamily::Gcc && major >= 16)
        return 20;
    const int firstWith17 = compiler.family == CompilerFamily::Gcc ? 11 : 16;
    return compiler.family != CompilerFamily::Msvc && major >= firstWith17 ? 17 : 14;
}

// The highest that a definition or a flag of this build names; 0 when there is none.
int standardChosenFor(const Plan &plan)
{
    static const QRegularExpression naming(
        R"((?:CMAKE_CXX_STANDARD(?::\w+)?=|[-/]std[=:](?:c|gnu)\+\+)(\w\w)\b)");
    const Command configure = plan.stepsOf(Stage::Configure).value(0).command;
    int highest = 0;
    for (const QRegularExpressionMatch &match :
         naming.globalMatch(configure.arguments.join(' ') + ' ' + configure.environment.value("CXXFLAGS")))
        highest = std::max(highest, standardNamed(match.captured(1)));
    return highest;
}

} // namespace

Proposals replaceFixedArchitecture(const FixContext &context)
{
    const Toolchain &toolchain = context.plan.toolchain;
    const std::optional<Architecture> rejected = Architecture::parse(context.fact("arch"));
    if (context.origin == Origin::Review || toolchain.architectures.isEmpty() || !rejected ||
        toolchain.architectures.contains(*rejected))
        return {};
    const QList<FileEdit> edits = editIfFew(cmakeFilesOf(context), [&](const QString &text) {
        bool namesRejected = false;
        const QString edited = withArchitectures(text, [&](const Architecture &fixed) {
            namesRejected = namesRejected || fixed == rejected;
            const bool mustGo = fixed == rejected || (toolchain.cuda && !targets(*toolchain.cuda, fixed));
            return mustGo ? toolchain.architectures.first() : fixed;
        });
        return namesRejected ? edited : text;
    });
    return edits.isEmpty()
               ? Proposals()
               : Proposals{
                     {context.input.choices, {.fileEdits = edits}, {{"rejected", rejected->toString()}}}};
}

Proposals keepChosenArchitectures(const FixContext &context)
{
    const QStringList others = context.finding.facts.value("others").split(' ', Qt::SkipEmptyParts);
    const QList<Architecture> &wanted = context.plan.toolchain.architectures;
    if (!context.isSurveyed() || others.isEmpty() || wanted.isEmpty() ||
        context.finding.facts.contains("unset"))
        return {};
    const auto change = [&](const QString &text) { return withOnlyArchitectures(text, others, wanted); };
    QList<FileEdit> edits;
    for (const QString &path : context.walker()(context.plan.definitions)->files.keys()) {
        if (const std::optional<FileEdit> edit =
                isInside(path, context.sourceDir()) ? editText(path, change) : std::nullopt)
            edits << *edit;
    }
    // Only configure can tell that some files are read.
    if (edits.isEmpty())
        edits = editIfFew(cmakeFilesOf(context), change);
    return edits.isEmpty() ? Proposals() : Proposals{{context.input.choices, {.fileEdits = edits}}};
}

Proposals raiseStandard(const FixContext &context)
{
    const QStringList paths = cmakeFilesOf(context);
    CxxStandards own;
    for (const QString &path : paths) {
        const CxxStandards inFile = standardsIn(decodeText(readFile(path, 16 << 20).valueOr({})));
        own.all << inFile.all;
        own.defaults << inFile.defaults;
    }
    const int chosen = standardChosenFor(context.plan);
    const int current = own.all.isEmpty() ? chosen : std::ranges::min(own.all);
    const int named = standardNamed(context.fact("standard"));
    const int needed = named > current ? std::max(named, 14) : current < 17 ? 17 : 20;
    if (needed <= current)
        return {};
    // A project that sets its own standard overrides whatever the command line says.
    const QList<FileEdit> edits =
        editIfFew(paths, [&](const QString &text) { return withStandardAtLeast(text, needed); });
    // The definition takes the place of a default, so it must not be lower than one.
    const int displaced =
        own.defaults.isEmpty()
            ? defaultStandardOf(context.plan.toolchain.host.value_or(HostCompiler()).compiler)
            : std::ranges::max(own.defaults);
    const QString defined = QString::number(std::max({needed, chosen, displaced}));
    Choices choices = context.input.choices;
    choices.definitions["CMAKE_CXX_STANDARD"] = defined;
    return {
        {choices, {.fileEdits = edits}, {{"standard", edits.isEmpty() ? defined : QString::number(needed)}}}};
}

Proposals removeCompilerFlag(const FixContext &context)
{
    // cl.exe reports "-Wextra" as "/Wextra".
    const QString flag = '-' + context.finding.facts.value("flag").mid(1);
    static const QRegularExpression plainFlag(R"(^-[A-Za-z][\w=+-]{1,60}\z)");
    if (!plainFlag.match(flag).hasMatch())
        return {};
    Proposal proposal{context.input.choices, {}, {{"flag", flag}}};
    for (Variables *settings : {&proposal.choices.definitions, &proposal.choices.environment}) {
        for (QString &value : *settings)
            value = withoutFlag(value, flag);
    }
    if (proposal.choices == context.input.choices)
        proposal.fix.fileEdits = editIfFew(cmakeFilesOf(context),
                                           [&](const QString &text) { return withoutMsvcFlag(text, flag); });
    return {proposal};
}

} // namespace gpuwiz
