#pragma once

#include "core/finding.h"

namespace gpuwiz
{

// What a cause id means, in English as the files have it. Use the functions below for text to show.
struct Cause {
    QString id;
    QString group;
    QString title;
    QString explanation;
    QStringList steps; // what to do by hand; ${name} is a fact, and a step whose facts are absent is left out
};

struct CauseCatalog {
    QList<Cause> causes;
    QStringList problems;

    const Cause *find(const QString &id) const;
};

const CauseCatalog &causeCatalog();

QString titleOf(const Finding &finding);
QString explanationOf(const Finding &finding);
// Without the steps whose English text has one of these openings.
QStringList manualStepsFor(const Finding &finding, const QStringList &skippedOpenings = {});

} // namespace gpuwiz
