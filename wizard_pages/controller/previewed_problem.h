#pragma once

#include "engine/engine.h"

namespace gpuwiz
{

// A problem with what each of its fixes would change, worked out away from the UI thread.
struct PreviewedProblem : Problem {
    QStringList previews;
};
using Problems = QList<PreviewedProblem>;

// True for a fix of this project in this folder, and for one in force that moved the build here.
inline bool isInHistoryOf(const FixRecord &record, const QString &buildDir, const QString &project,
                          const QList<FixRecord> &inForce)
{
    return (!buildDir.isEmpty() && record.buildDir == buildDir &&
            (record.project.isEmpty() || record.project == project)) ||
           std::ranges::find(inForce, record.key, &FixRecord::key) != inForce.end();
}

// It blocks. The second list is as for withOneSetUp().
inline Problems withPreviews(const QList<Problem> &problems, const QList<Problem> &all = {})
{
    Problems previewed;
    for (const Problem &problem : withOneSetUp(problems, all)) {
        previewed.append({problem, {}});
        for (const Fix &fix : problem.fixes)
            previewed.last().previews << previewFix(fix);
    }
    return previewed;
}

} // namespace gpuwiz
