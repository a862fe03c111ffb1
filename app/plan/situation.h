#pragma once

#include "detect/machine.h"
#include "plan/choices.h"
#include "plan/network_settings.h"
#include "plan/plan.h"

namespace gpuwiz
{

enum class SourceState { NotFetched, Present, Missing, NoCMakeLists, OtherLibrary };

// What the checkout and the folders of one build are like.
struct SourceFacts {
    SourceState state = SourceState::NotFetched;
    QString nearbyProject; // the project that was probably meant, just above or below
    Variables traits;
    Variables companions;  // the folders of those found beside the user's own
    Version oldestCMake;   // what cmake_minimum_required() demands
    Version policyVersion; // and the newest that it declares
    bool mentionsCuda = true;
    bool isGitCheckout = false;
    QStringList missingSubmodules;
    QStringList unappliedPatches; // ids; their conditions are for the plan to judge
};

enum class FolderState { Usable, Foreign, Unwritable };

struct FolderFacts {
    FolderState build = FolderState::Usable;
    bool installIsWritable = true;
    bool temporaryIsWritable = true;
    bool hasObjects = false;
    qint64 free = -1;
};

// Everything that a plan is computed from.
struct Situation {
    Machine machine;
    Recipe recipe;
    Choices choices;
    SourceFacts source;
    FolderFacts folder;
    NetworkSettings network;
};

Folders foldersFor(const Machine &machine, const Recipe &recipe, const Choices &choices);
QString refOf(const Situation &situation);
// Where a companion repository is, or will be cloned.
QString companionFolder(const Situation &situation, const Companion &companion);
// True when the build clones its sources.
bool clones(const Situation &situation);

} // namespace gpuwiz
