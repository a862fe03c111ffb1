#pragma once

#include "engine/engine.h"

namespace gpuwiz
{

// A problem with what each of its fixes would change, worked out away from the UI thread.
struct PreviewedProblem : Problem {
    QStringList previews;
};
using Problems = QList<PreviewedProblem>;

// It blocks.
inline Problems withPreviews(const QList<Problem> &problems)
{
    Problems previewed;
    for (const Problem &problem : problems) {
        previewed.append({problem, {}});
        for (const Fix &fix : problem.fixes)
            previewed.last().previews << previewFix(fix);
    }
    return previewed;
}

} // namespace gpuwiz
