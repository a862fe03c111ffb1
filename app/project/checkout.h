#pragma once

#include "project/project_catalog.h"
#include "project/recipe.h"
#include "project/survey.h"

namespace gpuwiz
{

enum class CheckoutState { NotFetched, Present, Missing, NoCMakeLists, OtherLibrary };

// What a source folder holds, read without running any of its code.
struct Checkout {
    CheckoutState state = CheckoutState::NotFetched;
    QStringList nearbyProjects; // where it is not the project itself
    FolderKind kind;            // where it has no CMakeLists.txt
    Variables traits;
    Variables companions;  // the folders of those found beside the user's own
    Version oldestCMake;   // what cmake_minimum_required() demands
    Version policyVersion; // and the newest that it declares
    bool mentionsCuda = true;
    bool isGitCheckout = false;
    QStringList missingSubmodules;
    QStringList unappliedPatches; // ids; their conditions are for the plan to judge
    Survey survey;
};

// These read the disk and change nothing.
Checkout inspectCheckout(const Recipe &recipe, const QString &folder, bool isUsersOwn, Os os);
bool hasMarkersOf(const Recipe &recipe, const QString &folder);
bool mentionsDownloads(const QString &folder);

} // namespace gpuwiz
