#pragma once

#include "core/finding.h"

namespace gpuwiz
{

// What to do by hand. ${name} is a fact, and a step whose facts are absent is left out.
struct ManualStep {
    QString text;
    Condition when; // on the facts, and on "os" and "reader"
};

// What a cause id means, in English as the files have it. Use the functions below for text to show.
struct Cause {
    QString id;
    QString group;
    QString title;
    QString explanation;
    QList<ManualStep> steps;
};

struct CauseCatalog {
    QList<Cause> causes;
    QStringList problems;

    const Cause *find(const QString &id) const;
};

const CauseCatalog &causeCatalog();

QString titleOf(const Finding &finding);
QString explanationOf(const Finding &finding);
// The reader's "os" is windows or linux, and "reader" is wizard, pip or cmake. Either may be unknown.
QStringList manualStepsFor(const Finding &finding, const Variables &reader = {});

} // namespace gpuwiz
