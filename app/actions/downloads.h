#pragma once

#include "actions/actions.h"

namespace gpuwiz
{

// The downloads that a project's own build makes. The scripts in resources/cmake send them through the
// mirrors and the cache, and report on each.

// Writes those scripts into the build folder if the project needs them, and forgets their last report.
Result<> prepareDownloadHook(const StepContext &context);
// The step as it must run for them to work.
Step withDownloadHook(const StepContext &context);
// Adds a finding for each download that is missing, in place of the log's own words for it.
StepOutcome withMissingDownloads(StepOutcome outcome, const Folders &folders);
bool hasMissingDownloads(const Folders &folders);

QString downloadCacheFolder();

} // namespace gpuwiz
