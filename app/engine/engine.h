#pragma once

#include "core/cancel_token.h"
#include "core/result.h"
#include "fix/fix.h"
#include "plan/choices.h"
#include "plan/plan.h"
#include "run/build_observer.h"
#include "run/build_result.h"

#include <QDateTime>

// What the window and the command line ask of the engine. Every call blocks, and is safe in a worker thread.
// Pass the user's own Choices: the fixes in the build folder's history are laid over them here.

namespace gpuwiz
{

// A finding with what can be done about it.
struct Problem {
    Finding finding;
    QList<Fix> fixes;         // best first, without those that this failure has already survived
    QStringList triedFixes;   // the titles of those
    bool needsSource = false; // there would be more fixes if the source folder were known
};

struct Assessment {
    Choices choices; // with the applied fixes
    Plan plan;
    QList<Problem> problems; // the plan's findings
    bool needsFetch = false; // the sources are not here yet, so the default ref was assumed
};

// Plans a build and changes nothing. Fails only for choices that make no sense, such as an unknown option.
Result<Assessment> assess(const Machine &machine, const Choices &choices);
// The plan for a library's defaults, from the machine alone; quick enough for every library in a list.
Plan planDefaults(const Machine &machine, const Recipe &recipe);
// Why no installed toolkit can build for an architecture, as a sentence; empty when one can.
QString whyNotTargetable(const Machine &machine, const Architecture &architecture);

struct BuildRequest {
    Machine machine;
    Choices choices;
    bool fetchOnly = false; // stop once the sources are here; success is Outcome::Built
    bool force = false;     // go on past the plan's errors
    CancelToken cancel;
};

struct BuildReport {
    BuildResult result;
    QString buildDir;
    QList<Problem> problems; // the result's findings
};

// Fetches, builds and proves, resuming whatever an earlier run left.
BuildReport build(const BuildRequest &request, BuildObserver &observer);

// Fixes for findings from elsewhere: a health check, or a log with no build of ours behind it. The choices
// may name only a source folder, or nothing. A fix with choiceEdits takes effect in a build with
// choicesFor().
QList<Problem> problemsFor(const QList<Finding> &findings, const Machine *machine, const Choices &choices);
// The choices that build a folder: its library recognised, or "custom".
Choices choicesFor(const QString &sourceDir);

// Tags and branches, newest tags first.
Result<QStringList> listRemoteRefs(const Machine &machine, const QString &repository,
                                   const CancelToken &cancel);

struct RecentBuild {
    Choices choices; // the user's own
    QString buildDir;
    QDateTime time;
    std::optional<BuildResult> result; // absent when it never ended: a crash or a reboot
};
// Newest first.
QList<RecentBuild> recentBuilds();
Result<RecentBuild> buildIn(const QString &buildDir);
// The findings that it ended with, and the fixes that are open now.
QList<Problem> problemsOfLastRun(const Machine &machine, const RecentBuild &build);

// Recipes, rules and other files of the user's that did not load.
QList<Finding> knowledgeFindings();

} // namespace gpuwiz
