#pragma once

#include "core/finding.h"
#include "run/step_status.h"

namespace gpuwiz
{

enum class Outcome { Verified, Built, Failed, Cancelled };
QStringList namesOf(Outcome);

enum class CheckState { Passed, Failed, Skipped };
QStringList namesOf(CheckState);

// One thing that was proved about the result, or was not, as a translated sentence.
struct Check {
    // Not a proof but a figure.
    static constexpr const char *compilerCache = "compiler-cache";

    QString name; // gpu-code, links, runtime-libraries, computes
    CheckState state = CheckState::Skipped;
    QString text;
};

// How to use the result from another project.
struct Usage {
    QString cmake;
    QList<std::pair<QString, QString>> visualStudio; // translated property, value; empty outside Windows
    QStringList runtimeDirs;                         // must be on PATH, or LD_LIBRARY_PATH, to run
    QString note;
};

struct BuildResult {
    Outcome outcome = Outcome::Failed;
    QString failedStep;
    QString logPath;
    QString outputDir;
    QStringList artifacts;
    QList<Check> checks;
    Usage usage;
    QList<Finding> findings; // the most likely cause first
    QList<StepStatus> steps;
    qint64 seconds = 0;

    bool succeeded() const { return outcome == Outcome::Verified || outcome == Outcome::Built; }
};

} // namespace gpuwiz
