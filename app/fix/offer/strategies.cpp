#include "fix/offer/strategies.h"

#include <algorithm>

namespace gpuwiz
{
namespace
{

template <class Argument>
auto with(Proposals (*propose)(const FixContext &, Argument), Argument argument)
{
    return [=](const FixContext &context) { return propose(context, argument); };
}

const QList<Strategy> &strategies()
{
    static const QList<Strategy> all{
        {"", {}, [](const FixContext &context) { return Proposals{{context.input.choices}}; }},
        {.name = "recipe-patch", .propose = applyRecipePatch, .findsItsOwnCauses = true},
        {"add-includes", {}, addIncludes, {"headers", "files"}, true},
        {"replace-architecture", {}, replaceFixedArchitecture, {"rejected"}, true},
        {"keep-chosen-architectures", {}, keepChosenArchitectures, {}, true},
        {"gpu-switch", "unsure", with(turnOnGpuSwitch, Certainty::Unsure), {"setting"}},
        {"gpu-switch", {}, with(turnOnGpuSwitch, Certainty::Sure), {"setting"}},
        {"build-for-cpu", {}, buildForCpu},
        {"architecture-variable", {}, setArchitectureVariable, {"setting"}},
        {"architectures-to-nvcc", {}, passArchitecturesToNvcc},
        {"fetch-history", {}, fetchHistory},
        {"installed-copy", {}, useInstalledCopy, {"folder"}},
        {"do-without", {}, doWithoutDependency, {"setting"}},
        {"vcpkg", {}, useVcpkg},
        {"raise-standard", {}, raiseStandard, {"standard"}},
        {"relax-constexpr", {}, relaxGeneratedConstexpr, {}, true},
        {"remove-flag", {}, removeCompilerFlag, {"flag"}, true},
        {"other-tool", "cuda", with(useOtherTool, ToolKind::Cuda), {"tool"}},
        {"other-tool", "cudnn", with(useOtherTool, ToolKind::Cudnn), {"tool"}},
        {"other-tool", "cmake", with(useOtherTool, ToolKind::CMake), {"tool"}},
        {"other-tool", "python", with(useOtherTool, ToolKind::Python), {"tool"}},
        {"other-tool", "windows-sdk", with(useOtherTool, ToolKind::WindowsSdk), {"tool"}},
        {"other-tool", {}, with(useOtherTool, ToolKind::Compiler), {"tool"}},
        {"planned-tools", {}, usePlannedTools, {"tools"}},
        {"choose-automatically", {}, chooseAutomatically},
        {"this-gpu", {}, buildForThisGpu, {"gpus"}},
        {"one-architecture", {}, keepOneArchitecture, {"gpus"}},
        {"halve-jobs", "one", runOneJob, {"fewer"}},
        {"halve-jobs", {}, halveJobs, {"fewer"}},
        {"move-build-folder", "subfolder", buildInSubfolder, {"folder"}},
        {"move-build-folder", {}, moveBuildFolder, {"folder"}},
        {"move-temporary-folder", {}, moveTemporaryFolder},
        {"find-in-tool-folders", "header", with(findInToolFolders, SoughtFile::Header), {"folder"}},
        {"find-in-tool-folders", "runtime", with(findInToolFolders, SoughtFile::RuntimeLibrary), {"folder"}},
        {"find-in-tool-folders", {}, with(findInToolFolders, SoughtFile::LinkLibrary), {"folder"}},
        {"link-system-library", {}, linkSystemLibrary, {"library"}},
        {"install-in-build-folder", {}, installInBuildFolder},
        {"fetch-submodules", {}, fetchSubmodules, {}, true},
        {"restore-recipe-settings", {}, restoreRecipeSettings},
        {"switch-option-off", {}, switchOptionOff},
        {"use-suggestion", "ref", useNearestRef, {"suggestion"}},
        {"use-suggestion", "outer-source", useOuterSource, {"suggestion"}},
        {"use-suggestion", {}, useNearbySource, {"suggestion"}},
        {"install-wheel", {}, installWheel, {"tool"}},
        {"make-environment", {}, makeEnvironment, {"folder"}},
        {"copy-python-headers", {}, copyPythonHeaders, {"folder"}},
        {"copy-cuda-integration", {}, copyCudaIntegration, {"tool", "studio"}},
        {"set-cuda-path", {}, setCudaPath, {"tool"}},
        {"enable-long-paths", {}, enableLongPaths},
        {"install-tools", {}, installTools, {"tools"}},
        {"install-system-package", {}, installSystemPackage, {"tools"}},
        {"install-conda-package", {}, installCondaPackage, {"tools"}},
    };
    return all;
}

} // namespace

const Strategy *findStrategy(const QString &name, const QString &argument)
{
    const auto found = std::ranges::find_if(strategies(), [&](const Strategy &strategy) {
        return strategy.name == name && (strategy.argument.isEmpty() || strategy.argument == argument);
    });
    return found == strategies().end() ? nullptr : &*found;
}

} // namespace gpuwiz
