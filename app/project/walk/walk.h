#pragma once

#include "core/variables.h"
#include "host/command.h"
#include "project/project_option.h"

#include <memory>

// Follows a project's CMake files as CMake would, but runs nothing and writes nothing. Where a condition
// depends on the machine it takes every branch. So a walk is a forecast, and only configure is proof.

namespace gpuwiz
{

enum class CudaUse { None, FindsToolkit, EnablesLanguage, CompilesSources };

// How far a configuration goes with CUDA. More is better.
struct CudaReach {
    CudaUse use = CudaUse::None;
    int certainty = 0; // less one for each condition on the way that only a real configure can judge

    friend auto operator<=>(const CudaReach &, const CudaReach &) = default;
};

// A search for a package, library or program; a download; or an error that the project would stop with.
struct Demand {
    QString text;
    QStringList guards; // the words of the conditions around it
    bool isRequired = false;
};

// What a project would do with some definitions.
struct Walk {
    QString name;
    ProjectOptions options;  // in the order met, then those in branches that were not taken
    QStringList gates;       // variables whose test kept a branch about CUDA closed
    QStringList folderGates; // and those that kept a folder or file closed
    CudaReach reach;
    QStringList architectures;       // as 89 or 90a, or any other word that the CUDA compiler would be given
    bool lacksArchitectures = false; // some CUDA file would get none
    QStringList sources;             // the files that its targets compile, or patterns for them
    QList<Demand> demands;
    bool readsGitHistory = false;
    int refusals = 0; // the errors that it would certainly stop with
    Variables files;  // a stamp for each that was looked for

    const ProjectOption *find(const QString &optionName) const;
};

// Walks the CMake files of a folder, on a machine that has CUDA. A walk is remembered until a file changes.
struct Walker {
    QString folder;
    Os os = Os::Linux;

    std::shared_ptr<const Walk> operator()(const Variables &definitions) const;
};

} // namespace gpuwiz
