#pragma once

#include "core/finding.h"
#include "host/process.h"
#include "plan/toolchain.h"

namespace gpuwiz
{

// Everything that a build makes lies under one folder, which the wizard marks as its own.
struct Folders {
    QString root;
    QString source;
    QString install;

    QString binary() const { return root + "/build"; }
    QString logs() const { return root + "/logs"; }
    QString compilerCacheLog() const { return logs() + "/ccache.txt"; }
    QString trial() const { return root + "/trial"; }
    QString proof() const { return root + "/proof"; }
    QString venv() const { return root + "/venv"; }
};

enum class Stage { Fetch, Prepare, Trial, Configure, Build, Install, Proof };

struct Step {
    QString name;  // stable: clone, configure, build, install, ...
    QString title; // translated
    Stage stage = Stage::Build;
    Command command;
    int weight = 1; // its share of the overall progress
    // MSBuild's project is known only after configure: the first file with one of these names replaces the
    // first argument.
    QStringList projectNames;
    bool inMsvcEnvironment = false; // vcvarsall.bat then extends the PATH of the command
    bool runsBuildTool = false;
    bool runsOnGpu = false;
    bool isPlannedOnlyIfNeeded = false; // so it runs even if an earlier build finished it
    QString makes;                      // the folder that a clone fills
};

struct Plan {
    Folders folders;
    Toolchain toolchain;
    int jobs = 1;
    QString compilerCache;   // the path of ccache or sccache; empty when none is used
    Variables variables;     // what the recipe's conditions and templates saw, option.<name> included
    Variables definitions;   // what configure is given
    QStringList runtimeDirs; // where the result finds its shared libraries
    std::optional<Proof> proof;
    QString whyNotRun; // why the result cannot be tried on a GPU here; empty when it can
    std::optional<MsvcEnvironmentRequest> msvcEnvironment;
    QList<Step> steps;
    QStringList reasons;     // why other installed tools were passed over, a translated sentence each
    QList<Finding> findings; // errors first

    QList<Step> stepsOf(Stage stage) const
    {
        QList<Step> chosen = steps;
        chosen.removeIf([&](const Step &step) { return step.stage != stage; });
        return chosen;
    }
};

} // namespace gpuwiz
