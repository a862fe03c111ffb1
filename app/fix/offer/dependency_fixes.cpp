#include "core/files.h"
#include "core/paths.h"
#include "fix/offer/strategies.h"
#include "project/dependencies.h"
#include "project/source_files.h"

#include <QDir>

#include <algorithm>

namespace gpuwiz
{
namespace
{

// Where pip and conda put a package that belongs to this Python.
QStringList prefixesOf(const Python &python, const QString &package, const Machine &machine)
{
    const QString version = python.version.first(2).toString();
    const QString beside = folderOf(python.path);
    const QString root = QDir(beside).exists("Lib") ? beside : folderOf(beside);
    QStringList prefixes;
    for (const QString &modules :
         {root + "/Lib/site-packages", root + "/lib/python" + version + "/site-packages",
          root + "/local/lib/python" + version + "/dist-packages",
          machine.homeDir + "/.local/lib/python" + version + "/site-packages"})
        prefixes << modules + '/' + package.toLower();
    if (QDir(root).exists("conda-meta"))
        prefixes << root;
    return prefixes;
}

QString missingThing(const FixContext &context)
{
    const Variables &facts = context.finding.facts;
    if (context.finding.cause == "python-not-found")
        return "Python";
    return facts.value("package", facts.value("program", facts.value("address", facts.value("url"))));
}

QString vcpkgRoot(const FixContext &context)
{
    const QString manifest = context.walker().folder + "/vcpkg.json";
    if (!QFileInfo::exists(manifest))
        return {};
    if (const QString program = context.input.machine.helpers.value("vcpkg"); !program.isEmpty())
        return folderOf(program);
    // Visual Studio's copy has no list of packages of its own, so the project must name one.
    const bool hasBaseline = readFile(manifest, 1 << 20).valueOr({}).contains("baseline") ||
                             QFileInfo::exists(folderOf(manifest) + "/vcpkg-configuration.json");
    const std::optional<HostCompiler> &host = context.plan.toolchain.host;
    return hasBaseline && host && host->studio ? host->studio->path + "/VC/vcpkg" : QString();
}

} // namespace

Proposals useInstalledCopy(const FixContext &context)
{
    constexpr int mostOffered = 3;
    const PlanInput &input = context.input;
    const QString package = context.fact("package");
    if (package.isEmpty())
        return {};
    QStringList prefixes = input.earlierResults;
    for (const Python &python : input.machine.pythons)
        prefixes << prefixesOf(python, package, input.machine);
    prefixes.removeDuplicates();
    Proposals proposals;
    for (const QString &prefix : prefixes) {
        const QString folder = findPackageFolder(package, prefix);
        if (folder.isEmpty() || proposals.size() == mostOffered)
            continue;
        Proposal &proposal = proposals.emplace_back(Proposal{input.choices, {}, {{"folder", prefix}}});
        proposal.choices.definitions[package + "_DIR"] = folder;
        for (const QString &libraries : {prefix + "/lib", prefix + "/bin"}) {
            if (!QDir(libraries).entryList({"*.so*", "*.dll"}, QDir::Files).isEmpty())
                proposal.choices.runtimePaths << libraries;
        }
    }
    return proposals;
}

Proposals doWithoutDependency(const FixContext &context)
{
    constexpr int mostOffered = 3;
    if (!context.isSurveyed() || context.origin == Origin::Review)
        return {};
    Proposals proposals;
    for (const WayAround &way :
         waysAround(missingThing(context), context.walker(), context.plan.definitions).mid(0, mostOffered)) {
        const ProjectOption &option = way.option;
        // A download may work later, so only tests and the like are given up for it unasked.
        const bool isSmallLoss = context.finding.cause != cause::downloadFailed ||
                                 std::ranges::any_of(option.words(), isSideFolder);
        const bool isRisky =
            !way.onlyLeavesOut() || !isSmallLoss || context.input.choices.definitions.contains(option.name);
        Proposal &proposal = proposals.emplace_back(Proposal{context.input.choices,
                                                             {.note = option.help, .isRisky = isRisky},
                                                             {{"setting", option.name + '=' + way.value}}});
        proposal.choices.definitions[option.name] = way.value;
    }
    return proposals;
}

Proposals useVcpkg(const FixContext &context)
{
    const QString root = context.isSurveyed() ? vcpkgRoot(context) : QString();
    const QString toolchainFile = root + "/scripts/buildsystems/vcpkg.cmake";
    if (root.isEmpty() || !QFileInfo::exists(toolchainFile) ||
        context.plan.definitions.contains("CMAKE_TOOLCHAIN_FILE"))
        return {};
    Choices choices = context.input.choices;
    choices.definitions["CMAKE_TOOLCHAIN_FILE"] = toolchainFile;
    return {{choices}};
}

} // namespace gpuwiz
