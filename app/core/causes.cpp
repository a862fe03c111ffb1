#include "core/causes.h"

#include "core/knowledge.h"
#include "core/tr.h"

#include <algorithm>

namespace gpuwiz
{

template <class Io>
void describe(Io &io, ManualStep &step)
{
    io.required("text", step.text);
    io("when", step.when);
}

template <class Io>
void describe(Io &io, Cause &cause)
{
    io.required("id", cause.id);
    io.required("title", cause.title);
    io.required("explanation", cause.explanation);
    QList<QJsonValue> steps;
    io("steps", steps);
    for (const QJsonValue &step : steps) {
        const Result<ManualStep> read =
            step.isString() ? ManualStep{step.toString()} : fromJson<ManualStep>(step, UnknownKeys::Reject);
        io.check("steps", read.error());
        cause.steps << read.valueOr({});
    }
}

namespace
{

struct CauseFile {
    QString group;
    QList<Cause> causes;
};

template <class Io>
void describe(Io &io, CauseFile &file)
{
    io("group", file.group);
    io.required("causes", file.causes);
}

CauseCatalog loadCauses()
{
    const auto knowledge = loadKnowledge<CauseFile>(knowledgeFiles("causes"));
    CauseCatalog catalog{.problems = knowledge.problems};
    for (const CauseFile &file : knowledge.files) {
        for (Cause cause : file.causes) {
            cause.group = file.group;
            catalog.causes.removeIf([&](const Cause &earlier) { return earlier.id == cause.id; });
            catalog.causes << cause;
        }
    }
    return catalog;
}

} // namespace

const Cause *CauseCatalog::find(const QString &id) const
{
    const auto found = std::ranges::find(causes, id, &Cause::id);
    return found == causes.end() ? nullptr : &*found;
}

const CauseCatalog &causeCatalog()
{
    static const CauseCatalog catalog = loadCauses();
    return catalog;
}

QString titleOf(const Finding &finding)
{
    const Cause *cause = causeCatalog().find(finding.cause);
    return cause ? translateData(cause->title) : finding.cause;
}

QString explanationOf(const Finding &finding)
{
    const Cause *cause = causeCatalog().find(finding.cause);
    return cause ? translateData(cause->explanation) : QString();
}

QStringList manualStepsFor(const Finding &finding, const Variables &reader)
{
    Variables known = finding.facts;
    known.insert(reader);
    const QStringList otherSystem = known["os"] == "windows" ? QStringList{"On Linux", "On Debian"}
                                    : known["os"] == "linux" ? QStringList{"On Windows"}
                                                             : QStringList();
    const Cause *cause = causeCatalog().find(finding.cause);
    QStringList steps;
    for (const ManualStep &step : cause ? cause->steps : QList<ManualStep>()) {
        const auto opens = [&](const QString &opening) { return step.text.startsWith(opening); };
        if (canExpand(step.text, finding.facts) && holds(step.when, known) &&
            std::ranges::none_of(otherSystem, opens))
            steps << expand(translateData(step.text), finding.facts);
    }
    return steps;
}

} // namespace gpuwiz
