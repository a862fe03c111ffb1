#include "engine/inspection.h"

#include "core/files.h"
#include "engine/chosen_tools.h"
#include "host/host.h"
#include "plan/project_settings.h"
#include "project/walk/script.h"
#include "run/build_folder.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

QString overlappingFolder(const Folders &folders)
{
    for (const QString &scratch : folders.scratch()) {
        if (isInside(folders.source, scratch))
            return folders.source;
        if (isSamePlace(folders.install, scratch))
            return folders.install;
    }
    return {};
}

FolderFacts inspectFolders(const Folders &folders, const QString &temporary)
{
    const FolderState state = stateOfFolder(folders.root);
    return {.build = state,
            .installIsWritable =
                folders.install.startsWith(folders.root + '/') || canWriteTo(folders.install),
            .temporaryIsWritable = QFileInfo(temporary).isDir() && canWriteTo(temporary),
            .hasObjects = QFileInfo::exists(folders.binary()),
            .free = state == FolderState::Unwritable ? -1 : realHost().freeSpace(folders.root),
            .overlapping = overlappingFolder(folders)};
}

Survey surveyOf(const PlanInput &input, const Folders &folders)
{
    const SurveyRequest request{walkerFor(input),
                                folders.binary(),
                                input.choices.definitions,
                                requirementsOf(input).architectures,
                                isOn(input.choices.options.value(option::knownProjects, "ON")),
                                folders.source == input.choices.sourceDir ? folders.source : QString()};
    return input.recipe.takesAnySource() ? surveyProject(request) : surveyOptions(request);
}

} // namespace

void inspect(PlanInput &input)
{
    const Folders folders = foldersFor(input);
    if (input.recipe.takesAnySource() && input.choices.options.contains(option::subdirectory))
        input.recipe.source.subdirectory =
            input.choices.options[option::subdirectory].trimmed().replace('\\', '/');
    if (isThisMachine(input.machine) || QFileInfo::exists(folders.source))
        input.source = inspectCheckout(input.recipe, folders.source,
                                       folders.source == input.choices.sourceDir, input.machine.os);
    if (input.source.state == CheckoutState::Present)
        input.source.survey = surveyOf(input, folders);
    if (!isThisMachine(input.machine))
        return;
    input.folder = inspectFolders(folders, input.machine.tempDir);
    const QString &downloads = input.choices.downloadsDir;
    input.folder.lacksDownloads = !downloads.isEmpty() && !QFileInfo(downloads).isDir();
}

QString archiveStampOf(const QString &path)
{
    static const QRegularExpression archive(R"(\.(zip|tgz|tar(\.(gz|xz|bz2|zst))?)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return archive.match(path).hasMatch() ? stampOf(path) : QString();
}

} // namespace gpuwiz
