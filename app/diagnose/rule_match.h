#pragma once

#include "diagnose/passage.h"
#include "diagnose/rule.h"

namespace gpuwiz
{

struct RuleMatch {
    const Rule *rule = nullptr;
    qint64 messageLine = 0; // where the message starts, which for a wrapped one may be above the line
    qint64 line = 0;
    QString evidence;
    Variables facts;
    std::optional<Site> site;
};

struct Attempt {
    std::optional<RuleMatch> match;
    bool isRuledOut = false; // the text was there, but so was something that the rule excludes
};

// Tries one of a rule's patterns where a keyword was seen, which is the passage's line of that index.
Attempt matchRule(const Rule &rule, const Pattern &pattern, const Passage &passage, size_t lineIndex);

} // namespace gpuwiz
