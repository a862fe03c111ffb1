#pragma once

#include "plan/choices.h"
#include "plan/plan.h"
#include "run/build_result.h"
#include "run/failed_jobs.h"

#include <QJsonValue>

namespace gpuwiz
{

// Digests of what went into the files of the binary folder. Each is empty until it is known.
struct Fingerprints {
    QString generator;     // what CMake refuses to change in a folder
    QString configuration; // the command of the last configure that passed its guards
    QString configure;     // all else that it read
    QString compile;       // tools and flags that no compile command shows
    QString link;          // the same for linking
};

// What a build is, and how far it came. Its file is also the mark that the folder is the wizard's own.
struct BuildRecord {
    QString id;      // stays when the folder is moved; empty in a record of the first release
    QString folder;  // where it was written
    Choices choices; // the user's own, without fixes or secrets
    QString time;    // ISO 8601, like the next
    QString startTime;
    QString sourceDir;
    QString name;       // the one that the project gives itself
    QString defaultRef; // what an empty ref in the choices stood for
    QString commit;
    Variables toolVersions;
    std::optional<Stage> stage; // the last that it entered
    QStringList fixes;          // the journal's keys of those in force
    QString shell;              // a digest of the variables that it took from the user's environment

    QStringList finishedSteps;     // digests of the commands that run only once
    QMap<QString, QString> clones; // the folder's name for each origin that has an unusual one
    Fingerprints fingerprints;
    bool hasCompiled = false;
    QStringList probeCaches;  // nested CMake caches that configure made
    QStringList linkedFiles;  // the programs and libraries that the targets make
    Variables installedFiles; // a stamp for each file that the wizard put in an output folder
    QStringList userFolders;  // inside this one, that the user has ever named; they are never cleared

    QList<FailedJob> failedJobs;
    std::optional<BuildResult> result; // absent while it runs, and after a crash

    bool succeeded() const { return result && result->succeeded(); }
};

QString buildRecordPath(const QString &root);
Result<BuildRecord> loadBuildRecord(const QString &root);
// A file that cannot be read is kept beside the new one.
Result<> saveBuildRecord(const QString &root, const BuildRecord &record);
QJsonValue jsonOf(const BuildResult &result);

} // namespace gpuwiz
