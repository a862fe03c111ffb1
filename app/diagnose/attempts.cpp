#include "diagnose/attempts.h"

namespace gpuwiz
{

bool Attempts::earlierSaysMore() const
{
    return !m_current.hasOwnError() &&
           (m_earlier.hasOwnError() || (!m_earlier.isEmpty() && !m_current.hasError()));
}

void Attempts::add(const RuleMatch &match)
{
    const Mark mark = match.rule->mark;
    if ((mark == Mark::Prompt && m_current.hasError()) || (mark == Mark::Start && m_current.hasEnded())) {
        if (!earlierSaysMore()) {
            m_earlier = m_current;
            m_earlierHeadway = match.headway;
        }
        m_current = {};
    }
    // A tool may try several things in turn, and say afterwards that one worked.
    if (match.rule->cause.isEmpty() && (mark == Mark::Success || !match.rule->clears.isEmpty()))
        m_earlier.add(match);
    m_current.add(match);
}

QList<Finding> Attempts::findings(const Machine *machine, Headway headway) const
{
    return earlierSaysMore() ? m_earlier.findings(machine, m_earlierHeadway)
                             : m_current.findings(machine, headway);
}

} // namespace gpuwiz
