#include "core/variables.h"

#include "core/version.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

QRegularExpressionMatchIterator references(const QString &text)
{
    static const QRegularExpression reference(R"(\$\{([a-z][\w.-]*)\})");
    return reference.globalMatch(text);
}

QRegularExpressionMatch splitTerm(const QString &term)
{
    static const QRegularExpression grammar(
        R"(^(?|(!?)([a-z][\w.-]*)|()([a-z][\w.-]*)(?|(!?=)(.*)|(>=|<)(\d+(?:\.\d+){0,3})))$)");
    return grammar.match(term);
}

bool termHolds(const QString &term, const Variables &variables)
{
    const QRegularExpressionMatch parts = splitTerm(term);
    const QString value = variables.value(parts.captured(2));
    const QString comparison = parts.captured(3);
    if (comparison.isEmpty())
        return isOn(value) != (parts.captured(1) == "!");
    if (comparison == "=" || comparison == "!=")
        return parts.captured(4).split('|').contains(value) == (comparison == "=");
    const Version version = Version::orUnknown(value);
    const Version limit = Version::orUnknown(parts.captured(4));
    return version.isKnown() && (version >= limit) == (comparison == ">=");
}

} // namespace

QString expand(const QString &text, const Variables &variables)
{
    QString expanded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : references(text)) {
        expanded += text.mid(copied, match.capturedStart() - copied) + variables.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return expanded + text.mid(copied);
}

QStringList variableNames(const QString &text)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : references(text))
        names << match.captured(1);
    return names;
}

bool canExpand(const QString &text, const Variables &variables)
{
    return std::ranges::none_of(variableNames(text),
                                [&](const QString &name) { return variables.value(name).isEmpty(); });
}

bool holds(const Condition &condition, const Variables &variables)
{
    return std::ranges::all_of(condition, [&](const QString &term) { return termHolds(term, variables); });
}

QString termVariable(const QString &term)
{
    return splitTerm(term).captured(2);
}

bool isOn(const QString &value)
{
    static const QStringList off{"", "0", "OFF", "NO", "N", "FALSE", "IGNORE"};
    return !off.contains(value, Qt::CaseInsensitive) && !value.endsWith("NOTFOUND");
}

} // namespace gpuwiz
