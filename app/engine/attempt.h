#pragma once

#include "engine/build_setup.h"

namespace gpuwiz
{

struct AttemptReport {
    BuildReport report;
    std::optional<FixRecord>
        harmfulFix; // the one change since the last run, which this one shows to be for the worse
};

// One run through the steps of a build, which ends with a verdict on each fix that it has tested.
AttemptReport attemptBuild(const BuildRequest &request, const BuildSetup &setup, BuildObserver &observer);
// The fix that the request allows without asking, if the problem has one.
std::optional<Fix> unaskedFixFor(const Problem &problem, const BuildRequest &request);
// Announces a fix that the user did not pick, applies it, and adds its id to the list.
Result<FixRecord> applyUnasked(const Fix &fix, BuildObserver &observer, QStringList &appliedFixes);

} // namespace gpuwiz
