#include "core/files.h"
#include "core/tr.h"
#include "engine/build_setup.h"
#include "plan/requirements.h"
#include "project/source_files.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace gpuwiz
{
namespace
{

struct Minutes {
    double least = 0;
    double most = 0;
};

double usualMinutesOf(const QStringList &files, Backend backend)
{
    const QMap<QString, double> seconds{
        {"cu", backend == Backend::Cuda ? 15 : 0}, {"cpp", 5}, {"cc", 5}, {"cxx", 5}, {"c", 1}};
    double sum = 0;
    for (const QString &path : files)
        sum += seconds.value(path.section('.', -1));
    return sum / 60;
}

// A file that is named and absent counts too, because configure may write it.
QStringList filesOfTargets(const QStringList &sources, const QStringList &present)
{
    QStringList files;
    for (const QString &source : QSet(sources.begin(), sources.end()))
        files << (source.contains('*') ? filesMatching(source, present) : QStringList{source});
    files.removeDuplicates();
    return files;
}

Minutes workGuessedFromFiles(const QString &folder, const Survey &survey, Backend backend)
{
    const QStringList all = listSourceFiles(folder);
    QStringList likely = filesOfTargets(survey.sources, all);
    if (likely.isEmpty()) {
        std::ranges::copy_if(all, std::back_inserter(likely), [&](const QString &path) {
            return !isSideFolder(path.mid(folder.size() + 1).section('/', 0, 0));
        });
    }
    // The average file differs twentyfold between projects, and the survey may have missed some targets.
    const double minutes = usualMinutesOf(likely, backend);
    return {minutes * 0.15, std::max(minutes * 3, usualMinutesOf(all, backend) * 0.3)};
}

// Nothing where the files in the source folder cannot be the whole work.
std::optional<Minutes> workOf(const PlanInput &input, const Plan &plan, const Needs &needs)
{
    if (needs.cpuMinutes > 0)
        return Minutes{needs.cpuMinutes * 0.6, needs.cpuMinutes * 2.0};
    if (input.recipe.isQuick)
        return Minutes();
    if (input.source.state != CheckoutState::Present || !input.source.survey.outerFolder.isEmpty())
        return std::nullopt;
    const Minutes guess =
        workGuessedFromFiles(plan.folders.source, input.source.survey, plan.toolchain.backend);
    constexpr double mostOfAFewFiles = 5;
    const bool mostIsToCome = guess.most < mostOfAFewFiles && (!input.source.missingSubmodules.isEmpty() ||
                                                               mentionsDownloads(plan.folders.source));
    return guess.most == 0 || mostIsToCome ? std::nullopt : std::optional(guess);
}

QString rangeText(double least, double most)
{
    constexpr double longestInMinutes = 120;
    if (most < 1)
        return Tr::tr("Less than a minute");
    const double unit = most > longestInMinutes ? 60 : 1;
    const double step = most / unit > 20 ? 5 : 1;
    const double from = std::max(std::floor(least / unit / step) * step, 1.0);
    const double to = std::max(std::ceil(most / unit / step) * step, from + 1);
    return (unit > 1 ? Tr::tr("About %1 to %2 hours") : Tr::tr("About %1 to %2 minutes")).arg(from).arg(to);
}

} // namespace

Estimate estimateOf(const PlanInput &input, const Plan &plan)
{
    const Needs needs = requirementsOf(input).needs;
    Estimate estimate{.disk = needs.diskGb == 0 ? Tr::tr("A few MB")
                                                : Tr::tr("Up to about %1 GB").arg(needs.diskGb)};
    if (input.recipe.takesAnySource())
        estimate.disk = Tr::tr("Unknown for this project");
    if (input.folder.free >= 0)
        estimate.disk = Tr::tr("%1; %2 is free").arg(estimate.disk, sizeText(input.folder.free));

    const std::optional<Minutes> work = workOf(input, plan, needs);
    if (!work)
        return estimate;
    constexpr double eachFurtherArchitecture = 0.7;
    const double architectures = double(std::max<qsizetype>(plan.toolchain.architectures.size(), 1));
    const double share = (1 + eachFurtherArchitecture * (architectures - 1)) /
                         std::clamp(plan.jobs, 1, std::max(input.machine.cores, 1));
    estimate.time = rangeText(work->least * share, work->most * share);
    if (input.folder.hasObjects)
        estimate.time = Tr::tr("%1; less where earlier work can be kept").arg(estimate.time);
    return estimate;
}

} // namespace gpuwiz
