#include "core/paths.h"
#include "detect/parsers.h"
#include "detect/probes.h"

namespace gpuwiz::detect
{
namespace
{

QList<VisualStudio> askVswhere(const Probe &probe)
{
    const QString vswhere =
        probe.programs(probe.locations("vs-installer") + probe.locations("programs"), {"vswhere"}).value(0);
    if (vswhere.isEmpty())
        return {};
    return parseVisualStudios(
        probe.run(vswhere, {"-all", "-prerelease", "-products", "*", "-format", "json", "-utf8"}).output);
}

QList<VisualStudio> readInstanceRecords(const Probe &probe)
{
    const auto setup =
        probe.host().registryValues(R"(HKLM\SOFTWARE\Microsoft\VisualStudio\Setup)", RegistryView::Native);
    QList<VisualStudio> studios;
    for (const QString &cache : probe.locations("vs-packages") + QStringList{tidyPath(setup["CachePath"])}) {
        for (const QString &record : probe.find(cache, {"_Instances/*/state.json"}))
            studios << parseVisualStudios(probe.host().read(record).value_or(QByteArray()));
    }
    return studios;
}

MsvcToolset examineToolset(const Probe &probe, const QString &folder)
{
    MsvcToolset toolset;
    toolset.path = folder + "/bin/Hostx64/x64/cl.exe";
    toolset.version = Version::find(fileNameOf(folder));
    if (!probe.isFile(toolset.path))
        markIncomplete(toolset, "bin/Hostx64/x64/cl.exe");
    toolset.oldestCuda = versionAfter(probe.text(folder + "/include/yvals_core.h"), "expected CUDA ");
    for (const QString &messages : probe.find(folderOf(toolset.path), {"*/clui.dll"}))
        toolset.languages << fileNameOf(folderOf(messages)).toInt();
    return toolset;
}

void examineStudio(const Probe &probe, VisualStudio &studio)
{
    const Version standard =
        Version::find(probe.text(studio.path + "/VC/Auxiliary/Build/Microsoft.VCToolsVersion.default.txt"));
    for (const QString &folder : probe.find(studio.path, {"VC/Tools/MSVC/*.*"})) {
        MsvcToolset toolset = examineToolset(probe, folder);
        toolset.isDefault = toolset.version == standard;
        if (toolset.version.isKnown())
            studio.toolsets << toolset;
    }
    studio.vcvarsall = probe.findFirst(studio.path, {"VC/Auxiliary/Build/vcvarsall.bat"});
    studio.msbuild =
        probe.findFirst(studio.path, {"MSBuild/Current/Bin/amd64/MSBuild.exe",
                                      "MSBuild/Current/Bin/MSBuild.exe", "MSBuild/15.0/Bin/MSBuild.exe"});
    const int major = studio.version.part(0);
    studio.customizationsDir =
        studio.path +
        (major == 15 ? "/Common7/IDE/VC/VCTargets" : QString("/MSBuild/Microsoft/VC/v%1").arg(major) + '0') +
        "/BuildCustomizations";
    for (const QString &props : probe.find(studio.customizationsDir, {"CUDA *.*.props"})) {
        // A name such as "CUDA 12.4.old.props" integrates nothing.
        if (const auto version = Version::parse(fileNameOf(props).mid(5).chopped(6)))
            studio.integratedCuda << *version;
    }
}

} // namespace

QList<VisualStudio> findVisualStudios(const Probe &probe)
{
    if (!probe.onWindows())
        return {};
    QList<VisualStudio> listed = askVswhere(probe);
    if (listed.isEmpty())
        listed = readInstanceRecords(probe);
    QList<VisualStudio> studios;
    QStringList seen;
    for (VisualStudio &studio : listed) {
        // The installer's records outlive a folder that was deleted by hand.
        if (!probe.isFolder(studio.path) || seen.contains(studio.path, Qt::CaseInsensitive))
            continue;
        seen << studio.path;
        examineStudio(probe, studio);
        studios << studio;
    }
    sortNewestFirst(studios);
    return studios;
}

QList<Tool> findWindowsSdks(const Probe &probe)
{
    QStringList roots;
    for (const QString hive : {"HKLM", "HKCU"}) {
        for (const RegistryView view : {RegistryView::Bits32, RegistryView::Native}) {
            const QString key = hive + R"(\SOFTWARE\Microsoft\Windows Kits\Installed Roots)";
            roots << tidyPath(probe.host().registryValues(key, view).value("KitsRoot10"));
        }
    }
    roots.removeAll(QString());
    QList<Tool> sdks;
    for (const QString &root : probe.distinct(roots + probe.locations("windows-sdk"))) {
        // A version with no windows.h is only the C runtime that other products install.
        for (const QString &header : probe.find(root, {"Include/*.*/um/windows.h"}))
            sdks << Tool{.path = root, .version = Version::find(header.section('/', -3, -3))};
    }
    sortNewestFirst(sdks);
    return sdks;
}

} // namespace gpuwiz::detect
