#pragma once

#include "diagnose/ranking.h"

namespace gpuwiz
{

// People paste their whole terminal. Only the latest attempt that shows why it failed counts.
class Attempts
{
public:
    void add(const RuleMatch &match);
    QList<Finding> findings(const Machine *machine, Headway headway) const;

private:
    bool earlierSaysMore() const;

    Ranking m_current;
    Ranking m_earlier;
    Headway m_earlierHeadway;
};

} // namespace gpuwiz
