#pragma once

#include "diagnose/passage.h"
#include "diagnose/rule.h"

namespace gpuwiz
{

// Counts of lines that are too common to be rules, and show that a build is getting on.
struct Headway {
    qint64 checks = 0; // CMake's
    qint64 builds = 0; // Ninja's first steps
};

struct RuleMatch {
    const Rule *rule = nullptr;
    qint64 messageLine = 0; // where the message starts, which for a wrapped one may be above the line
    qint64 line = 0;
    QString evidence;
    Variables facts;
    std::optional<Site> site;
    Headway headway;
    bool isInCMakeError = false; // which fails the configure step, however long that goes on
};

struct Attempt {
    std::optional<RuleMatch> match;
    bool isRuledOut = false; // the text was there, but so was something that the rule excludes
};

// Tries one of a rule's patterns where a keyword was seen, which is the passage's line of that index.
Attempt matchRule(const Rule &rule, const Pattern &pattern, const Passage &passage, size_t lineIndex);

} // namespace gpuwiz
