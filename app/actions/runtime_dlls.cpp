#include "actions/runtime_dlls.h"

#include "core/paths.h"
#include "prove/runtime_libraries.h"

namespace gpuwiz
{
namespace
{

// cudart.lib stands for cudart64_12.dll.
QStringList linkedDlls(const Recipe &recipe, const Plan &plan)
{
    QStringList patterns;
    for (const UsageTemplate &usage : recipe.usage) {
        for (const QString &library : holds(usage.when, plan.variables) ? usage.libraries : QStringList()) {
            if (library.endsWith(".lib"))
                patterns << library.chopped(4) + "64_*.dll";
        }
    }
    return patterns;
}

} // namespace

Result<> copyRuntimeDlls(const Artifacts &artifacts, const Recipe &recipe, const Plan &plan,
                         OutputFolder &output)
{
    QMap<QString, QStringList> byFolder;
    for (const QString &path : artifacts.keys())
        byFolder[folderOf(path)] << importsOf(path);
    if (artifacts.keys(ArtifactKind::StaticLibrary).size() == artifacts.size())
        byFolder[plan.folders.install + "/bin"] << linkedDlls(recipe, plan);
    for (const auto &[folder, names] : byFolder.asKeyValueRange()) {
        for (const QString &dll : librariesLoadedWith(names, plan.runtimeDirs)) {
            const QString copy = folder + '/' + fileNameOf(dll);
            if (Result<> copied = artifacts.contains(copy) ? Result<>() : output.copyIn(dll, copy); !copied)
                return copied;
        }
    }
    return {};
}

} // namespace gpuwiz
