#include "diagnose/pattern.h"

#include "diagnose/keyword_index.h"

#include <algorithm>

namespace gpuwiz
{
namespace
{

constexpr qsizetype selectiveKeyword = 16;                             // in bytes of UTF-8
constexpr qsizetype longestKeyword = KeywordIndex::longestKeyword / 3; // in characters
constexpr qsizetype mostGroups = 200;
constexpr qsizetype mostKeywords = 64;

// Splits a pattern into escapes, classes, group openings, quantifiers, words and single characters.
QStringList tokensOf(const QString &pattern)
{
    static const QRegularExpression token(
        R"(\w+(?![?*+{])|\\Q.*?(?:\\E|$)|\\[xpPkg]\{[^}]*\}|\\[kg]<\w+>|\\x[[:xdigit:]]{0,2}|\\\d+|\\[pPc]?.)"
        R"(|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*+\]|\(\?(?:<?[=!]|P?<\w+>|[-a-zA-Z]*:|[|>])?)"
        R"(|(?:[?*+]|\{\d+,?\d*\})[?+]?|\.\.\.|.)",
        QRegularExpression::DotMatchesEverythingOption);
    QStringList tokens;
    for (const QRegularExpressionMatch &match : token.globalMatch(pattern))
        tokens << match.captured();
    return tokens;
}

bool isQuantifier(const QString &token)
{
    return !token.isEmpty() && (QStringView(u"?*+").contains(token[0]) || (token[0] == '{' && token != "{"));
}

// What is known about the texts that a part of a pattern matches.
struct Literals {
    QStringList texts;    // each match contains one of these; empty when nothing is known
    bool isExact = false; // each match is one of these

    qsizetype strength() const
    {
        qsizetype shortest = texts.isEmpty() ? 0 : longestKeyword;
        for (const QString &text : texts)
            shortest = std::min(shortest, text.toUtf8().size());
        return shortest;
    }
};

QStringList product(const QStringList &heads, const QStringList &tails)
{
    QStringList texts;
    for (const QString &head : heads) {
        for (const QString &tail : tails)
            texts << head + tail;
    }
    return texts;
}

Literals literalsOfToken(const QString &token)
{
    if (token == " " || token == "\\b" || token == "^" || token == "$")
        return {{QString()}, true};
    if (token[0] == '_' || (token[0].unicode() < 128 && token[0].isLetterOrNumber()))
        return {{token.toLower()}, true};
    const bool isEscaped = token.size() == 2 && token[0] == '\\' && !token[1].isLetterOrNumber();
    const QChar character = token.back();
    // An apostrophe stands for every kind of quotation mark.
    const bool varies = character == '\'' || character.isSpace();
    if ((isEscaped || (token.size() == 1 && character != '.')) && !varies)
        return {{character}, true};
    return {};
}

class LiteralFinder
{
public:
    explicit LiteralFinder(QStringList tokens) : m_tokens(std::move(tokens)) {}

    Literals alternatives()
    {
        Literals all = sequence();
        while (peek() == "|") {
            ++m_next;
            const Literals other = sequence();
            const bool isKnown = !all.texts.isEmpty() && !other.texts.isEmpty();
            all = isKnown ? Literals{all.texts + other.texts, all.isExact && other.isExact} : Literals{};
        }
        return all;
    }

private:
    QString peek() const { return m_tokens.value(m_next); }

    Literals sequence()
    {
        Literals best;
        Literals run{{QString()}, true};
        bool isWhole = true;
        const auto consider = [&](const Literals &candidate) {
            if (candidate.strength() > best.strength())
                best = {candidate.texts, false};
        };
        while (m_next < m_tokens.size() && peek() != "|" && peek() != ")") {
            const Literals next = repeated();
            const bool isWorthBranching =
                run.strength() < selectiveKeyword && run.texts.size() * next.texts.size() <= mostKeywords;
            if (next.isExact && (next.texts.size() == 1 || isWorthBranching)) {
                run.texts = product(run.texts, next.texts);
                continue;
            }
            isWhole = false;
            consider(run);
            consider(next);
            run = next.isExact ? next : Literals{{QString()}, true};
        }
        consider(run);
        return isWhole ? run : best;
    }

    Literals repeated()
    {
        Literals once = atom();
        const QString quantifier = peek();
        if (!isQuantifier(quantifier))
            return once;
        ++m_next;
        if (quantifier[0] == '?' && once.isExact)
            return {once.texts + QStringList{QString()}, true};
        return quantifier[0] == '+' ? Literals{once.texts, false} : Literals{};
    }

    Literals atom()
    {
        const QString token = m_tokens.value(m_next++);
        if (!token.startsWith('('))
            return literalsOfToken(token);
        const Literals inner = alternatives();
        ++m_next;
        const bool looksAround = token.endsWith('=') || token.endsWith('!');
        if (looksAround)
            return {{QString()}, true};
        return token == "(?" ? Literals{} : inner;
    }

    QStringList m_tokens;
    qsizetype m_next = 0;
};

QRegularExpression compile(const QStringList &tokens)
{
    // The limit ends a runaway pattern.
    QString expression = "(*LIMIT_MATCH=200000)";
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const QString &token = tokens[index];
        if (token == " ")
            expression += tokens.value(index + 1) == "$" ? R"(\h*+)" : R"((?:\s*+))";
        else
            expression += token == "..." ? R"([\s\S]{0,400}?)" : token;
    }
    return QRegularExpression(expression, QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::MultilineOption);
}

QStringList keywordsOf(const QStringList &tokens)
{
    Literals literals = LiteralFinder(tokens).alternatives();
    if (literals.strength() < qsizetype{KeywordIndex::shortestKeyword})
        return {};
    for (QString &text : literals.texts)
        text.truncate(longestKeyword);
    literals.texts.removeDuplicates();
    return literals.texts;
}

} // namespace

std::optional<Pattern> Pattern::parse(QStringView text)
{
    if (text.count(u'(') > mostGroups)
        return std::nullopt;
    const QStringList tokens = tokensOf(text.toString());
    return Pattern{text.toString(), compile(tokens), keywordsOf(tokens)};
}

} // namespace gpuwiz
