#pragma once

#include "diagnose/rule_match.h"

#include <functional>
#include <map>

namespace gpuwiz
{

// Of a longer line, rules read the start and the end.
inline constexpr size_t longestRuleLine = 2048;
// A rule that has matched so often is not tried again, which keeps a log full of errors quick.
inline constexpr int mostMatchesOfRule = 1000;

// Runs the rules over a stream of lines. Only a line with a keyword costs more than one pass over its bytes.
class RuleScanner
{
public:
    // Matches come in the log's order, a few lines late. Of the rules with a cause, one wins each message.
    RuleScanner(const RuleCatalog &catalog, std::function<void(const RuleMatch &)> onMatch);

    void addLine(qint64 number, std::string_view line);
    void finish();
    // The matches that finish() would deliver now.
    void preview(std::function<void(const RuleMatch &)> onMatch) const;

private:
    struct Slot {
        LogLine line;
        std::vector<size_t> triggers;
    };

    Slot &slot(size_t index) { return m_slots[index % m_slots.size()]; }
    void examineNext();
    void keep(RuleMatch match);
    void deliverAbove(qint64 lineNumber);

    const RuleCatalog &m_catalog;
    std::function<void(const RuleMatch &)> m_onMatch;
    std::vector<Slot> m_slots; // the latest lines that have text
    size_t m_added = 0;
    size_t m_examined = 0;
    KeywordIndex::Position m_keywordPosition = 0;
    std::vector<int> m_matchCounts;               // by rule
    std::map<qint64, QList<RuleMatch>> m_waiting; // by message, until no other rule can match it
};

} // namespace gpuwiz
