#include "plan/review.h"

#include "core/tr.h"
#include "plan/chooser/cuda_constraints.h"
#include "plan/path_review.h"

#include <QDir>

#include <algorithm>

namespace gpuwiz
{
namespace
{

constexpr qint64 gigabyte = 1 << 30;

QString inGigabytes(qint64 bytes)
{
    return QString::number(double(bytes) / gigabyte, 'f', 1);
}

QList<Finding> insurmountable(Finding finding)
{
    finding.cannotBeOverruled = finding.blocksFetching = true;
    return {finding};
}

QList<Finding> reviewSource(const PlanInput &input, const Plan &plan)
{
    const Checkout &source = input.source;
    const QString &folder = plan.folders.source;
    const QString nearby = source.nearbyProjects.value(0);
    if (input.recipe.takesAnySource() && input.choices.sourceDir.isEmpty() && !clones(input) &&
        !fetchesPackage(input))
        return insurmountable({"source-not-found", Severity::Error, Tr::tr("No source folder was given.")});
    switch (source.state) {
    case CheckoutState::NotFetched:
        return {};
    case CheckoutState::Missing:
        return insurmountable({"source-not-found",
                               Severity::Error,
                               Tr::tr("There is no folder %1.").arg(folder),
                               {{"path", folder}, {"nearby", nearby}}});
    case CheckoutState::NoCMakeLists:
        if (input.recipe.isPythonProject)
            return insurmountable({"python-project-missing",
                                   Severity::Error,
                                   Tr::tr("There is no pyproject.toml or setup.py in %1.").arg(folder),
                                   {{"nearby", nearby}}});
        return insurmountable({"cmakelists-missing",
                               Severity::Error,
                               (translateData(source.kind.explanation) + ' ' +
                                Tr::tr("There is no CMakeLists.txt in %1.")
                                    .arg(QDir::cleanPath(folder + '/' + input.recipe.source.subdirectory)))
                                   .trimmed(),
                               {{"nearby", nearby}, {"kind", source.kind.id}}});
    case CheckoutState::OtherLibrary:
        return {{"source-is-other-library",
                 Severity::Error,
                 Tr::tr("%1 does not look like the top folder of %2.")
                     .arg(folder, translateData(input.recipe.name)),
                 {{"nearby", nearby}}}};
    case CheckoutState::Present:
        break;
    }

    QList<Finding> findings;
    if (const QString &outer = source.survey.outerFolder; !outer.isEmpty())
        findings << Finding{"source-is-subfolder", Severity::Warning,
                            Tr::tr("Most of the files that it compiles are elsewhere in %1.").arg(outer)};
    if (!source.missingSubmodules.isEmpty() && !input.choices.fetchSubmodules) {
        // Many projects build without some of theirs, so only the recipe can say that they are needed.
        const bool areNeeded = input.recipe.source.submodules && source.isGitCheckout;
        findings << Finding{
            "submodules-missing", areNeeded ? Severity::Error : Severity::Warning,
            Tr::tr("These submodules are empty: %1.").arg(source.missingSubmodules.mid(0, 8).join(", "))};
    }
    for (const Patch &patch : input.recipe.patches) {
        const bool isRequired = patch.requiredWhen && holds(*patch.requiredWhen, plan.variables);
        if (source.unappliedPatches.contains(patch.id) && holds(patch.when, plan.variables))
            findings << Finding{"source-patch-advised",
                                isRequired ? Severity::Error : Severity::Warning,
                                translateData(patch.reason),
                                {{"patch", patch.id}}};
    }
    return findings;
}

QList<Finding> reviewCautions(const Recipe &recipe, const Plan &plan)
{
    QList<Finding> findings;
    for (const Caution &caution : recipe.cautions) {
        if (holds(caution.when, plan.variables))
            findings << Finding{"library-caution", Severity::Warning, translateData(caution.note)};
    }
    return findings;
}

QList<Finding> reviewFolders(const PlanInput &input, const Plan &plan)
{
    const QString &root = plan.folders.root;
    if (input.folder.build == FolderState::Foreign)
        return insurmountable(aboutPath("build-dir-not-empty", Severity::Error,
                                        Tr::tr("%1 holds files that the wizard did not make."), root));
    if (input.folder.build == FolderState::Unwritable)
        return insurmountable(aboutPath("build-dir-unwritable", Severity::Error,
                                        Tr::tr("The folder %1 cannot be made or written to."), root));
    if (!input.folder.overlapping.isEmpty())
        return insurmountable(
            aboutPath("folders-overlap", Severity::Error,
                      Tr::tr("%1 lies in a part of the build folder that the wizard clears."),
                      input.folder.overlapping));
    if (input.folder.lacksDownloads)
        return {aboutPath("downloads-folder-missing", Severity::Error, Tr::tr("There is no folder %1."),
                          input.choices.downloadsDir)};
    if (!input.folder.installIsWritable)
        return {aboutPath("permission-denied", Severity::Error,
                          Tr::tr("The folder %1 cannot be made or written to."), plan.folders.install)};
    return {};
}

QList<Finding> reviewRoom(const PlanInput &input, const Needs &needs, const Plan &plan)
{
    const Machine &machine = input.machine;
    const auto tooFull = [](Severity severity, const QString &path, qint64 free, qint64 needed) {
        return Finding{"disk-full",
                       severity,
                       Tr::tr("%1 has %2 GB free, and the build needs about %3 GB there.")
                           .arg(path, inGigabytes(free), inGigabytes(needed)),
                       {{"path", path}}};
    };
    QList<Finding> findings;
    const qint64 free = input.folder.free >= 0 ? input.folder.free : machine.buildRootFree;
    if (free >= 0 && free < needs.diskGb * gigabyte)
        findings << tooFull(input.folder.hasObjects ? Severity::Warning : Severity::Error, plan.folders.root,
                            free, needs.diskGb * gigabyte);
    // Each running nvcc keeps its intermediate files in the temporary folder.
    const qint64 scratch = plan.toolchain.cuda && !input.recipe.isQuick ? plan.jobs * gigabyte / 8 : 0;
    if (machine.tempFree >= 0 && machine.tempFree < scratch && !input.choices.environment.contains("TMPDIR"))
        findings << tooFull(Severity::Warning, machine.tempDir, machine.tempFree, scratch);
    const qint64 memory = qint64(plan.jobs) * needs.memoryPerJobMb << 20;
    if (machine.totalMemory > 0 && memory > machine.totalMemory && !input.recipe.isQuick) {
        findings << Finding{
            "compiler-out-of-memory", Severity::Warning,
            Tr::tr("With the job count at %1 the build can take %2 GB of memory, and this machine has %3 GB.")
                .arg(QString::number(plan.jobs), inGigabytes(memory), inGigabytes(machine.totalMemory))};
    }
    return findings;
}

QList<Finding> reviewGpus(const PlanInput &input, const Toolchain &toolchain)
{
    const Machine &machine = input.machine;
    const auto gpu = std::ranges::find_if(
        machine.gpus, [](const Gpu &one) { return one.vendor == GpuVendor::Nvidia && one.arch != 0; });
    if (toolchain.backend != Backend::Cuda || gpu == machine.gpus.end() ||
        !gpusRunning(machine, toolchain.architectures).isEmpty())
        return {};
    return {
        {"no-kernel-image", Severity::Warning,
         Tr::tr("Code for %1 cannot run on %2, so the result is for another machine.")
             .arg(nameOfTarget(input, toolchain.architectures.first()), nameOfTarget(machine, {gpu->arch}))}};
}

} // namespace

QList<Finding> review(const PlanInput &input, const Needs &needs, const Plan &plan)
{
    return reviewSource(input, plan) + reviewFolders(input, plan) + reviewPaths(input, needs, plan) +
           reviewRoom(input, needs, plan) + reviewGpus(input, plan.toolchain) +
           reviewCautions(input.recipe, plan);
}

} // namespace gpuwiz
