#pragma once

#include "fix/offer.h"

// The parts of fixes that have to be worked out. A fix's JSON names one, and may add settings of its own.

namespace gpuwiz
{

struct FixContext {
    const Finding &finding;
    Origin origin;
    const Situation &situation;
    const Plan &plan;
    QString argument;
    // The plan's, and fact.<name> for each fact of the finding that is one plain word.
    Variables variables;

    // False for a log whose machine nobody has named.
    bool knowsMachine() const { return !situation.machine.buildRoot.isEmpty(); }
    QString fact(const QString &name) const { return variables.value("fact." + name); }
};

struct Draft {
    Choices choices; // as they are after the fix
    Fix fix;         // its files and actions; a title or note here replaces the catalogue's
    Variables words; // more variables for the title, the note and the settings
};

using Drafts = QList<Draft>;
using Strategy = Drafts (*)(const FixContext &);
// Null for an unknown name.
Strategy strategyNamed(const QString &name);

// The situation with what a log has taught about the library's needs, such as a newer CMake.
Situation withLearnedNeeds(const FixContext &context);

// source_fixes.cpp
Drafts applyRecipePatch(const FixContext &context);
Drafts addIncludes(const FixContext &context);
Drafts replaceFixedArchitecture(const FixContext &context);
Drafts raiseStandard(const FixContext &context);
Drafts relaxGeneratedConstexpr(const FixContext &context);
Drafts removeCompilerFlag(const FixContext &context);

// toolchain_fixes.cpp
Drafts useOtherTool(const FixContext &context);
Drafts usePlannedTools(const FixContext &context);
Drafts chooseAutomatically(const FixContext &context);
Drafts buildForThisGpu(const FixContext &context);
Drafts keepOneArchitecture(const FixContext &context);

// setting_fixes.cpp
Drafts halveJobs(const FixContext &context);
Drafts moveBuildFolder(const FixContext &context);
Drafts moveTemporaryFolder(const FixContext &context);
Drafts findInToolFolders(const FixContext &context);
Drafts linkSystemLibrary(const FixContext &context);
Drafts installInBuildFolder(const FixContext &context);
Drafts fetchSubmodules(const FixContext &context);
Drafts restoreRecipeSettings(const FixContext &context);
Drafts switchOptionOff(const FixContext &context);
Drafts useSuggestion(const FixContext &context);

// windows_fixes.cpp
Drafts copyCudaIntegration(const FixContext &context);
Drafts setCudaPath(const FixContext &context);
Drafts enableLongPaths(const FixContext &context);

// install_fixes.cpp
Drafts installTools(const FixContext &context);
Drafts installSystemPackage(const FixContext &context);

} // namespace gpuwiz
