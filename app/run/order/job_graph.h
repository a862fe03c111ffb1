#pragma once

#include "run/order/ninja_manifest.h"

namespace gpuwiz
{

// Where a job's time comes from. Each is off by a factor of its own on a given machine.
enum class Basis { Learned, Recipe, GuessForCuda, Guess, GuessForCommand };

struct Job {
    int statement = 0; // in the manifest
    QString output;
    QString source;         // the file that it compiles; empty for a link or another command
    bool isGpuCode = false; // whatever the file's ending
    bool isPending = false; // one that is not only passes on the waiting
    QList<int> followers;   // the jobs that wait for this one

    Basis basis = Basis::Guess;
    double seconds = 0;
    double risk = 0;        // the seconds that a guess may be short by; the job starts that much earlier
    int megabytes = 0;      // 0 when unknown
    bool hasFailed = false; // in the last build; it goes first, so that a fix is judged at once
    double chain = 0;       // the seconds from its start to the end of the build, with any number of cores

    bool isGuessed() const { return basis != Basis::Learned && basis != Basis::Recipe; }
};

// A job stands before all that wait for it.
using JobGraph = QList<Job>;

// Relative paths start at the folder. The jobs have no times yet.
JobGraph jobGraphOf(const NinjaManifest &manifest, const QList<int> &pendingStatements,
                    const QString &folder);
void measureChains(JobGraph &jobs);
// The most commands that wait for each other.
int depthOf(const JobGraph &jobs, const NinjaManifest &manifest);

} // namespace gpuwiz
