#include "project/walk/condition.h"

#include "core/variables.h"

#include <QRegularExpression>
#include <QVersionNumber>

#include <algorithm>

namespace gpuwiz
{
namespace
{

Truth truthOf(bool holds, bool isSure = true)
{
    return !isSure ? Truth::Maybe : holds ? Truth::Yes : Truth::No;
}

bool isConstant(const QString &text)
{
    static const QRegularExpression constant(R"(^(ON|YES|TRUE|Y|-?[\d.]+)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return !isOn(text) || constant.match(text).hasMatch();
}

// For EQUAL, STRLESS, VERSION_GREATER_EQUAL and the like.
bool compares(const QString &operation, const QString &left, const QString &right)
{
    int order = left.compare(right);
    if (!operation.startsWith("STR") && !operation.startsWith("PATH"))
        order = QVersionNumber::compare(QVersionNumber::fromString(left).normalized(),
                                        QVersionNumber::fromString(right).normalized());
    return operation.contains(order < 0 ? "LESS" : order > 0 ? "GREATER" : "EQUAL");
}

class Parser
{
public:
    Parser(const Values &arguments, Scopes &scopes) : m_arguments(arguments), m_scopes(scopes) {}

    // CMake gives AND no precedence over OR.
    Truth whole()
    {
        Truth truth = negated();
        while (true) {
            if (take("AND"))
                truth = std::min(truth, negated());
            else if (take("OR"))
                truth = std::max(truth, negated());
            else
                return truth;
        }
    }

private:
    bool take(const char *keyword)
    {
        const Value next = m_arguments.value(m_next);
        const bool isIt = !next.isQuoted && next.text == QLatin1String(keyword);
        m_next += isIt ? 1 : 0;
        return isIt;
    }

    Truth negated()
    {
        if (take("NOT"))
            return Truth(int(Truth::Yes) - int(negated()));
        if (!take("("))
            return test();
        const Truth inner = whole();
        take(")");
        return inner;
    }

    Value dereferenced(const Value &argument) const
    {
        const Value value =
            argument.isQuoted || !argument.isSure ? Value::undefined() : m_scopes.get(argument.text);
        return value.isDefined ? value : argument;
    }

    Truth test()
    {
        static const QRegularExpression asksTheSystem("^(EXISTS|COMMAND|TARGET|TEST|POLICY|IS_[A-Z]+)$");
        static const QRegularExpression binary(
            "^((STR|VERSION_|PATH_)?(EQUAL|(LESS|GREATER)(_EQUAL)?)|MATCHES|IN_LIST|IS_NEWER_THAN)$");
        if (take("DEFINED")) {
            const Value name = m_arguments.value(m_next++);
            const Value value =
                m_scopes.get(name.text.startsWith("CACHE{") ? name.text.chopped(1).mid(6) : name.text);
            return truthOf(value.isDefined, name.isSure && value.isSure);
        }
        const Value first = m_arguments.value(m_next++);
        if (!first.isQuoted && asksTheSystem.match(first.text).hasMatch()) {
            ++m_next;
            return first.text == "POLICY" ? Truth::Yes : Truth::Maybe;
        }
        if (const QString operation = m_arguments.text(m_next); binary.match(operation).hasMatch()) {
            m_next += 2;
            return compare(dereferenced(first), operation, m_arguments.value(m_next - 1));
        }
        if (isConstant(first.text) || first.isQuoted)
            return truthOf(isConstant(first.text) && isOn(first.text), first.isSure);
        const Value value = m_scopes.get(first.text);
        return truthOf(isOn(value.text), first.isSure && value.isSure);
    }

    Truth compare(const Value &left, const QString &operation, const Value &argument)
    {
        if (operation == "MATCHES")
            return truthOf(!matchAndRemember(argument.text, left, m_scopes).isEmpty(),
                           left.isSure && argument.isSure);
        const Value right = dereferenced(argument);
        return truthOf(operation == "IN_LIST" ? right.items().contains(left.text)
                                              : compares(operation, left.text, right.text),
                       left.isSure && right.isSure && operation != "IS_NEWER_THAN");
    }

    const Values &m_arguments;
    Scopes &m_scopes;
    qsizetype m_next = 0;
};

} // namespace

Truth evaluateCondition(const Values &arguments, Scopes &scopes)
{
    // Each may be a level of nesting, and so a frame on the stack.
    constexpr int mostArguments = 300;
    return arguments.size() > mostArguments ? Truth::Maybe : Parser(arguments, scopes).whole();
}

QStringList matchAndRemember(const QString &pattern, const Value &text, Scopes &scopes)
{
    const QRegularExpression expression(pattern);
    const QStringList groups =
        expression.isValid() ? expression.match(text.text).capturedTexts() : QStringList();
    for (int group = 0; group <= expression.captureCount(); ++group)
        scopes.set("CMAKE_MATCH_" + QString::number(group), {groups.value(group), text.isSure});
    return groups;
}

} // namespace gpuwiz
