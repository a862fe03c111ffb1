#pragma once

#include "diagnose/rule_match.h"

namespace gpuwiz
{

struct Machine;

inline constexpr qsizetype mostSites = 300;

// Gathers the matches of one attempt into one finding for each cause. First comes what stopped the build,
// then what it went on after, and last the tools that only passed the failure on.
class Ranking
{
public:
    void add(const RuleMatch &match);
    // The headway is that at the end of the attempt.
    QList<Finding> findings(const Machine *machine, Headway headway) const;

    bool hasEnded() const { return m_hasEnded; }
    bool isEmpty() const { return m_tallies.isEmpty(); }
    bool hasError() const;
    // One that is not a wrapper's.
    bool hasOwnError() const;

private:
    enum class Fate { Open, Stopped, Survived, Forgiven };

    struct Tally {
        const Rule *rule = nullptr;
        int rank = 0;
        Finding finding;
        Headway headway; // at its latest match
        bool isInCMakeError = false;
        Fate fate = Fate::Open;

        bool isError() const { return finding.severity == Severity::Error && fate != Fate::Forgiven; }
        bool isSurvived(Headway now) const;
    };

    void follow(const RuleMatch &match);
    Tally withFinalCause(Tally tally, const Variables &known) const;
    Variables knownFacts(const Machine *machine) const;

    QList<Tally> m_tallies; // one for each rule that has matched
    Variables m_notes;      // what rules without a cause have captured
    Variables m_seen;
    bool m_hasEnded = false;
};

} // namespace gpuwiz
