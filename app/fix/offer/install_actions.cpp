#include "fix/offer/install_actions.h"

#include "core/paths.h"
#include "core/tr.h"
#include "plan/requirements.h"
#include "plan/step_environment.h"

#include <algorithm>

namespace gpuwiz
{
namespace
{

constexpr qint64 megabyte = 1'000'000;

QStringList condaPackagesOf(const PlanInput &input, const Install &install)
{
    QStringList packages = install.tool.packages.value("conda");
    if (install.tool.kind == InstallKind::Cuda) {
        for (const QString &library : requirementsOf(input).needs.cudaLibraries)
            packages << installCatalog().cudaLibraries.value(library).conda;
        packages.removeAll(QString());
    }
    return packages;
}

Action wingetAction(const Machine &machine, const Install &install, const QString &title)
{
    const InstallCatalog &catalog = installCatalog();
    // Each installer asks for the administrator itself, and winget's progress stays visible.
    Command command = wingetCommand(machine, "install", install);
    // Without this, winget takes any installed version as one to upgrade, and refuses an older one.
    command.arguments << "--force";
    if (install.tool.kind == InstallKind::Studio)
        command.arguments << "--override" << catalog.studioArguments.join(' ');
    if (install.tool.kind == InstallKind::Cuda) {
        // Silently, and without restarting the PC.
        QStringList words{"-s", "-n"};
        for (const auto &[part, since] : catalog.cudaInstallerParts.asKeyValueRange()) {
            if (install.tool.version >= since)
                words << part + '_' + install.tool.version.toString();
        }
        command.arguments << "--override" << words.join(' ');
    }
    return {.title = title,
            .command = command,
            .size = install.tool.installerMegabytes * megabyte,
            .mustFinish = true};
}

QString throughMirror(const QString &address, const NetworkSettings &network)
{
    const QList<std::pair<QString, QString>> mirrors{
        {"https://developer.download.nvidia.com/compute/", network.nvidiaMirror},
        {"https://github.com/git-for-windows/git/releases/download/", network.gitMirror},
        {"https://github.com/", network.githubMirror}};
    for (const auto &[origin, typed] : mirrors) {
        const QString mirror =
            (typed.contains("://") ? "" : "https://") + typed + (typed.endsWith('/') ? "" : "/");
        if (!typed.isEmpty() && address.startsWith(origin))
            return mirror + address.mid(origin.size());
    }
    return address;
}

// The one with the most libraries, among the earlier downloads of a release.
CudaToolkit earlierDownloadOf(const Machine &machine, const Version &release)
{
    CudaToolkit fullest;
    for (const CudaToolkit &toolkit : machine.cudaToolkits) {
        if (toolkit.isPrivate && toolkit.works() && toolkit.version.first(2) == release &&
            toolkit.libraries.size() >= fullest.libraries.size())
            fullest = toolkit;
    }
    return fullest;
}

void chooseCudaComponents(Download &download, const PlanInput &input, const Version &release)
{
    const InstallCatalog &catalog = installCatalog();
    const Needs needs = requirementsOf(input).needs;
    const CudaToolkit earlier = earlierDownloadOf(input.machine, release);
    download.base = earlier.path;
    if (earlier.path.isEmpty()) {
        download.components = QStringList{"cuda_nvcc", "cuda_cudart"};
        download.extras = catalog.cudaCore;
    }
    for (const QString &library : needs.cudaLibraries) {
        const QStringList components = catalog.cudaLibraries.value(library).components;
        download.components << components.mid(0, 1);
        download.extras << components.mid(1);
    }
    // cuDNN loads both as it runs.
    if (needs.cudnn)
        download.extras << QStringList{"libcublas", "cuda_nvrtc"};
    QStringList taken;
    for (const QString &library : earlier.libraries)
        taken << catalog.cudaLibraries.value(library).components;
    for (QStringList *names : {&download.components, &download.extras}) {
        names->removeDuplicates();
        names->removeIf([&](const QString &name) { return taken.contains(name); });
        taken << *names;
    }
}

QList<Action> directActions(const PlanInput &input, const Install &install, const DirectSource &source,
                            const QString &title)
{
    const Os os = input.machine.os;
    Download download{.payload = source.payload,
                      .address = throughMirror(source.address, input.network),
                      .sha256 = source.sha256,
                      .destination = install.prefix,
                      .environment = networkEnvironment(input.network),
                      .platform = namesOf(os).at(int(os)) + "-x86_64"};
    if (source.payload == Payload::Installer) {
        download.destination =
            folderOf(install.prefix) + "/vs_buildtools-" + install.tool.version.toString() + ".exe";
        return {
            {.title = Tr::tr("Download %1").arg(install.tool.name),
             .download = download,
             .size = source.megabytes * megabyte},
            {.title = title,
             .command = {download.destination, installCatalog().studioArguments, {}, input.machine.homeDir},
             .elevated = true,
             .size = install.tool.installerMegabytes * megabyte}};
    }
    if (install.tool.kind == InstallKind::Cuda) {
        chooseCudaComponents(download, input, install.tool.version);
    } else if (install.tool.kind == InstallKind::Cudnn) {
        download.components = source.components.keys();
        download.variant = "cuda" + QString::number(install.tool.cudaMajor);
    }
    qint64 megabytes = source.megabytes;
    for (const QString &name : download.components + download.extras)
        megabytes += source.components.value(name).value(int(os));
    return {{.title = title, .download = download, .size = megabytes * megabyte}};
}

QList<Action> actionsWithoutLicence(const PlanInput &input, const Install &install)
{
    const Machine &machine = input.machine;
    const QString title = Tr::tr("Install %1").arg(translateData(install.tool.name));
    const QStringList packages = install.tool.packages.value(install.manager);
    if (install.isDirect() && install.tool.direct)
        return directActions(input, install, *install.tool.direct, title);
    if (install.manager == "conda")
        return {condaAction(input, install.prefix, condaPackagesOf(input, install), title)};
    if (install.manager == "winget")
        return {wingetAction(machine, install, title)};
    if (install.manager != "vs-installer")
        return systemActions(machine, install.manager, packages, title);
    // It refuses to start from its own folder.
    const QStringList modify{"modify", "--installPath", withBackslashes(install.studio), "--passive",
                             "--norestart"};
    return {
        {title, {managerProgram(machine, install.manager), modify + packages, {}, machine.homeDir}, true}};
}

} // namespace

QList<Action> actionsFor(const PlanInput &input, const Install &install)
{
    QList<Action> actions = actionsWithoutLicence(input, install);
    actions.last().licence = install.tool.licence;
    return actions;
}

Action condaAction(const PlanInput &input, const QString &prefix, const QStringList &packages,
                   const QString &title)
{
    const Machine &machine = input.machine;
    const QString program = managerProgram(machine, "conda");
    // A toolkit that an earlier library needed less of gains the parts; removing it would break that library.
    const bool isThere =
        std::ranges::find(machine.cudaToolkits, prefix, &Tool::path) != machine.cudaToolkits.end();
    const QStringList how{isThere ? "install" : "create",
                          "--yes",
                          "--prefix",
                          prefix,
                          "--override-channels",
                          "--channel",
                          input.network.condaMirror.isEmpty() ? "conda-forge" : input.network.condaMirror};
    Action action{title, {program, how + packages, networkEnvironment(input.network)}};
    if (!isThere)
        action.undo = Command{program, {"env", "remove", "--yes", "--prefix", prefix}};
    return action;
}

QList<Action> systemActions(const Machine &machine, const QString &manager, const QStringList &packages,
                            const QString &title)
{
    const QString program = managerProgram(machine, manager);
    const QStringList install =
        manager == "pacman" ? QStringList{"-S", "--needed", "--noconfirm"} : QStringList{"install", "-y"};
    QList<Action> actions{{title, {program, install + packages}, true}};
    if (manager == "apt-get")
        actions.prepend({Tr::tr("Refresh the list of packages"), {program, {"update"}}, true});
    return actions;
}

Command wingetCommand(const Machine &machine, const QString &verb, const Install &install)
{
    return {managerProgram(machine, "winget"),
            QStringList{verb, "--exact", "--source", "winget", "--accept-source-agreements",
                        "--accept-package-agreements", "--id"} +
                install.tool.packages.value("winget")};
}

} // namespace gpuwiz
