#pragma once

#include <QStringList>

#include <variant>

// What each kind of step means, as data. app/actions carries them out.

namespace gpuwiz::action
{

// Writes a project of resources/projects into the source folder. It has no command.
struct WriteBundledSource {
    QString project;
};

// Unpacks the user's archive into the source folder. It has no command.
struct Unpack {
    QString archive;
    QString folder;
};

// Downloads a package's sources from pip's index.
struct FetchPackage {
    QString archive;
};

struct Clone {
    QString repository;
    QString branch; // or tag; empty for the default branch, and when a commit is checked out afterwards
    QString folder;
    QStringList arguments; // Git's, all but the folder
};

struct CheckOut {
    QString repository;
    QString ref;
    QString folder;
};

// Gives a shallow clone its commits and tags.
struct FetchHistory {
};

struct UpdateSubmodules {
    QString folder;
    QStringList gitOptions;
    QStringList missing; // with any, it fetches only those, and even if an earlier build finished it
};

struct MakeVenv {
};

struct InstallPythonModules {
};

// Compiles or runs the tiny kernel that tries the toolchain.
struct Trial {
    bool isLast = false;
};

struct Configure {
    QString source;
    QStringList generatorArguments;
    // FindCUDA has CMake run again after the first compile, and a project whose flags settle only in its
    // second run would then be compiled twice.
    bool runsTwice = false;
};

// Reads the compile commands that configure wrote, for their GPU code. It has no command.
struct CheckCommands {
};

struct Compile {
    QString target; // empty for all
    QStringList msBuildOptions;
};

// Puts what a Python project's build needs beside the build.
struct FetchBuildTools {
};

struct BuildWheel {
};

// Unpacks the wheel beside the build, with what it requires and the environment lacks.
struct FetchRequirements {
};

struct ImportWheel {
};

// Imports the wheel as installed, or offers to install it. It has no command.
struct CheckInstalled {
};

// Fills the output folder. It has no command when the project has no install rules.
struct Install {
};

// Judges the result by its files alone. It has no command.
struct CheckFiles {
};

struct ConfigureProof {
};

struct LinkProof {
};

struct RunProof {
};

using Any = std::variant<WriteBundledSource, FetchPackage, Unpack, Clone, CheckOut, FetchHistory,
                         UpdateSubmodules, MakeVenv, InstallPythonModules, Trial, Configure, CheckCommands,
                         Compile, FetchBuildTools, BuildWheel, FetchRequirements, ImportWheel, CheckInstalled,
                         Install, CheckFiles, ConfigureProof, LinkProof, RunProof>;

} // namespace gpuwiz::action
