#pragma once

#include "fix/offer/offer.h"

#include <functional>

// The parts of fixes that have to be worked out. A fix's JSON names one, and may add settings of its own.

namespace gpuwiz
{

struct FixContext {
    const Finding &finding;
    Origin origin;
    const PlanInput &input;
    const Plan &plan;
    QString argument; // of a strategy that takes any
    // The plan's, and fact.<name> for each fact of the finding that is one plain word.
    Variables variables;

    // False for a log whose machine nobody has named.
    bool knowsMachine() const { return !input.machine.buildRoot.isEmpty(); }
    // Empty until there are sources to edit.
    QString sourceDir() const
    {
        return input.source.state == CheckoutState::NotFetched ? QString() : plan.folders.source;
    }
    // True for a project without a recipe, once its files are here.
    bool isSurveyed() const
    {
        return input.recipe.takesAnySource() && input.source.state == CheckoutState::Present;
    }
    Walker walker() const { return walkerFor(input); }
    QString fact(const QString &name) const { return variables.value("fact." + name); }
};

struct Proposal {
    Choices choices;     // as they are after the fix
    Fix fix;             // its files and actions; a title or note here replaces the catalogue's
    Variables variables; // more variables for the title, the note and the settings
};

using Proposals = QList<Proposal>;
struct Strategy {
    QString name;
    QString argument; // the one that selects this entry; without one, it takes any
    std::function<Proposals(const FixContext &)> propose;
    QStringList variables; // that its proposals define
    bool editsSources = false;
    bool findsItsOwnCauses = false;
};

// Null for an unknown name. The empty name is a fix that only has settings.
const Strategy *findStrategy(const QString &name, const QString &argument);

enum class ToolKind { Compiler, Cuda, Cudnn, CMake, Python, WindowsSdk };
enum class SoughtFile { Header, LinkLibrary, RuntimeLibrary };

// The input with what a log has taught about the library's needs, such as a newer CMake.
PlanInput withLearnedNeeds(const FixContext &context);

// source_fixes.cpp
Proposals applyRecipePatch(const FixContext &context);
Proposals addIncludes(const FixContext &context);
Proposals relaxGeneratedConstexpr(const FixContext &context);

// cmake_file_fixes.cpp
Proposals replaceFixedArchitecture(const FixContext &context);
Proposals keepChosenArchitectures(const FixContext &context);
Proposals raiseStandard(const FixContext &context);
Proposals removeCompilerFlag(const FixContext &context);

// toolchain_fixes.cpp
Proposals useOtherTool(const FixContext &context, ToolKind kind);
Proposals usePlannedTools(const FixContext &context);
Proposals chooseAutomatically(const FixContext &context);
Proposals buildForThisGpu(const FixContext &context);
Proposals keepOneArchitecture(const FixContext &context);

// setting_fixes.cpp
Proposals halveJobs(const FixContext &context);
Proposals runOneJob(const FixContext &context);
Proposals moveBuildFolder(const FixContext &context);
Proposals buildInSubfolder(const FixContext &context);
Proposals moveTemporaryFolder(const FixContext &context);
Proposals findInToolFolders(const FixContext &context, SoughtFile sought);
Proposals linkSystemLibrary(const FixContext &context);
Proposals installInBuildFolder(const FixContext &context);
Proposals fetchSubmodules(const FixContext &context);
Proposals restoreRecipeSettings(const FixContext &context);
Proposals switchOptionOff(const FixContext &context);
Proposals useNearestRef(const FixContext &context);

// project_fixes.cpp
enum class Certainty { Sure, Unsure };
Proposals turnOnGpuSwitch(const FixContext &context, Certainty certainty);
Proposals buildForCpu(const FixContext &context);
Proposals setArchitectureVariable(const FixContext &context);
Proposals passArchitecturesToNvcc(const FixContext &context);
Proposals fetchHistory(const FixContext &context);
Proposals useNearbySource(const FixContext &context);
Proposals useOuterSource(const FixContext &context);

// dependency_fixes.cpp
Proposals useInstalledCopy(const FixContext &context);
Proposals doWithoutDependency(const FixContext &context);
Proposals useVcpkg(const FixContext &context);

// python_fixes.cpp
Proposals installWheel(const FixContext &context);
Proposals makeEnvironment(const FixContext &context);
Proposals copyPythonHeaders(const FixContext &context);

// windows_fixes.cpp
Proposals copyCudaIntegration(const FixContext &context);
Proposals setCudaPath(const FixContext &context);
Proposals enableLongPaths(const FixContext &context);

// install_fixes.cpp
Proposals installTools(const FixContext &context);
Proposals installSystemPackage(const FixContext &context);
Proposals installCondaPackage(const FixContext &context);

} // namespace gpuwiz
