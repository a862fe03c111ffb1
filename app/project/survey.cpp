#include "project/survey.h"

#include "core/paths.h"
#include "project/option_files.h"
#include "project/project_catalog.h"
#include "project/source_files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

// NAME:TYPE is NAME.
Variables withoutTypes(const Variables &definitions)
{
    Variables plain;
    for (const auto &[name, value] : definitions.asKeyValueRange())
        plain[name.section(':', 0, 0)] = value;
    return plain;
}

Variables overlaid(Variables lower, const Variables &upper)
{
    lower.insert(upper);
    return lower;
}

bool hasOwnCudaFiles(const QString &folder)
{
    return std::ranges::any_of(
        findSourceFiles(folder, {".cu", ".cu.cc", ".cu.cpp"}), [&](const QString &path) {
            return std::ranges::none_of(path.mid(folder.size()).split('/'), isSideFolder);
        });
}

// Some projects keep their CMakeLists.txt in a subfolder, such as "cmake" or "build/cmake".
QString outerFolderOf(const QString &chosen, const QStringList &sources)
{
    constexpr int mostStepsUp = 3;
    QStringList folders;
    // Neither a drive nor a home folder is a project.
    for (QString folder = chosen;
         folders.size() <= mostStepsUp && folder.contains('/') && folder != QDir::homePath();
         folder = folderOf(folder))
        folders << folder;
    const auto countIn = [&](const QString &folder) {
        return std::ranges::count_if(sources,
                                     [&](const QString &path) { return path.startsWith(folder + '/'); });
    };
    const auto nearest = std::ranges::find_if(
        folders, [&](const QString &folder) { return 2 * countIn(folder) > countIn(folders.last()); });
    return nearest == folders.end() || *nearest == chosen ? QString() : *nearest;
}

GpuSwitches defaultSwitches(const Walker &walker)
{
    const GpuSwitches found = findGpuSwitches(walker, {});
    const bool isLost =
        found.sure.isEmpty() && found.unsure.isEmpty() && walker({})->reach.use != CudaUse::CompilesSources;
    return isLost ? guessGpuSwitches(optionsInPresets(walker.folder), {}) : found;
}

// The first that the user has given another value than the one that turns it on.
QString turnedOffAmong(const QList<GpuSwitch> &switches, const Variables &definitions)
{
    for (const GpuSwitch &one : switches) {
        if (definitions.contains(one.name) && !one.isTurnedOnBy(definitions[one.name]))
            return one.name;
    }
    return {};
}

void findSwitches(Survey &survey, const Walker &walker, const Variables &definitions)
{
    GpuSwitches found = defaultSwitches(walker);
    const auto isGiven = [&](const GpuSwitch &one) { return definitions.contains(one.name); };
    if (walker(overlaid(turnedOn(found.sure), definitions))->reach.use != CudaUse::CompilesSources)
        survey.turnedOff = turnedOffAmong(found.sure + plainGpuSwitches(definitions.keys()), definitions);
    if (!survey.turnedOff.isEmpty())
        return;
    found.sure.removeIf(isGiven);
    if (std::ranges::any_of(found.unsure, isGiven))
        found.unsure.clear();
    survey.switches = found;
}

void settleFromCatalog(ArchitectureSetting &setting, const QString &name)
{
    for (const KnownProject &known : projectCatalog().known) {
        if (setting.spellings.isEmpty() && known.name.compare(name, Qt::CaseInsensitive) == 0)
            setting = {known.architectures, known.definitions};
    }
}

Survey optionsOf(const Walk &walk, const SurveyRequest &request)
{
    Survey survey{.name = walk.name, .options = walk.options, .readsGitHistory = walk.readsGitHistory};
    mergeOptions(survey.options, optionsInCache(request.binaryDir));
    mergeOptions(survey.options, optionsInPresets(request.walker.folder));
    return survey;
}

// The named ones first, then those about the GPU. Of the undeclared, only the named are options.
void arrange(ProjectOptions &options, const QStringList &named)
{
    options.removeIf([&](const ProjectOption &option) {
        return (!option.isDeclared && !named.contains(option.name)) || option.name.startsWith("CMAKE_");
    });
    std::ranges::stable_sort(options, {}, [&](const ProjectOption &option) {
        return std::tuple(!named.contains(option.name), !isAboutGpu(option), option.isAdvanced);
    });
}

} // namespace

Survey surveyProject(const SurveyRequest &request)
{
    const Walker &walker = request.walker;
    const Variables given = withoutTypes(request.definitions);
    Survey switched;
    findSwitches(switched, walker, given);
    const Variables definitions = overlaid(turnedOn(switched.switches.sure), given);
    const std::shared_ptr<const Walk> walk = walker(definitions);

    Survey survey = optionsOf(*walk, request);
    survey.switches = switched.switches;
    survey.turnedOff = switched.turnedOff;
    survey.sources = walk->sources;
    survey.outerFolder = outerFolderOf(request.usersFolder, walk->sources);
    survey.hasCudaSources =
        walk->reach == CudaReach{CudaUse::CompilesSources} || hasOwnCudaFiles(walker.folder);
    if (!survey.hasCudaSources)
        survey.switches.unsure.clear();
    if (!request.architectures.isEmpty() && survey.turnedOff.isEmpty()) {
        survey.architecture = findArchitectureSetting(walker, definitions, request.architectures);
        if (request.usesKnownProjects)
            settleFromCatalog(survey.architecture, survey.name);
    }
    const GpuSwitches all = defaultSwitches(walker);
    arrange(survey.options, turnedOn(all.sure + all.unsure).keys() + survey.architecture.spellings.keys());
    return survey;
}

Survey surveyOptions(const SurveyRequest &request)
{
    Survey survey = optionsOf(*request.walker(withoutTypes(request.definitions)), request);
    arrange(survey.options, {});
    return survey;
}

} // namespace gpuwiz
