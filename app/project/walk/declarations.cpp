#include "project/walk/declarations.h"

#include "core/variables.h"
#include "project/walk/condition.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

bool isName(const QString &text)
{
    static const QRegularExpression name(R"(^[A-Za-z][\w.+-]{0,99}\z)");
    return name.match(text).hasMatch();
}

ProjectOption switchFrom(const Values &arguments)
{
    return {arguments.text(0), "BOOL", isOn(arguments.text(2)) ? "ON" : "OFF",
            arguments.text(1).simplified()};
}

ProjectOption cacheEntryFrom(const Values &arguments, qsizetype keyword)
{
    return {arguments.text(0), arguments.text(keyword + 1).toUpper(), arguments.joined(1, keyword - 1).text,
            arguments.text(keyword + 2).simplified()};
}

bool isForUsers(const ProjectOption &option)
{
    static const QStringList types{"BOOL", "STRING", "PATH", "FILEPATH"};
    return isName(option.name) && types.contains(option.type);
}

} // namespace

bool Declarations::follow(const QString &name, const Values &arguments)
{
    if (name == "unset" && arguments.text(1) == "CACHE") {
        m_scopes.setInCache(arguments.text(0), Value::undefined());
    } else if (name == "set" || name == "unset") {
        followSet(arguments);
    } else if (name == "option") {
        followOption(arguments);
    } else if (name == "cmake_dependent_option") {
        followDependentOption(arguments);
    } else if (name == "set_property" && arguments.text(0) == "CACHE") {
        followCacheProperty(arguments);
    } else if (name == "mark_as_advanced") {
        for (const QString &advanced : arguments.texts()) {
            if (m_options.contains(advanced))
                m_options[advanced].isAdvanced = arguments.text(0) != "CLEAR";
        }
    } else {
        return false;
    }
    return true;
}

void Declarations::declare(const ProjectOption &option, const Value &value, bool isForced)
{
    if (isForced || !m_scopes.cached(option.name).isDefined)
        m_scopes.setInCache(option.name, value);
    if (isForUsers(option) && !m_options.contains(option.name)) {
        m_order << option.name;
        m_options[option.name] = option;
    }
}

void Declarations::followSet(const Values &arguments)
{
    if (const qsizetype cache = arguments.find("CACHE"); cache > 0 && cache + 1 < arguments.size()) {
        const ProjectOption option = cacheEntryFrom(arguments, cache);
        declare(option, arguments.joined(1, cache - 1),
                option.type == "INTERNAL" || arguments.last().text == "FORCE");
        return;
    }
    const bool isForParent = arguments.text(arguments.size() - 1) == "PARENT_SCOPE";
    const qsizetype count = arguments.size() - (isForParent ? 2 : 1);
    const Value value = count > 0 ? arguments.joined(1, count) : Value::undefined();
    if (isForParent)
        m_scopes.setInParent(arguments.text(0), value);
    else
        m_scopes.set(arguments.text(0), value);
}

void Declarations::followOption(const Values &arguments)
{
    const ProjectOption option = switchFrom(arguments);
    declare(option, {option.defaultValue, arguments.value(2).isSure});
}

void Declarations::followDependentOption(const Values &arguments)
{
    followOption(arguments);
    Truth truth = Truth::Yes;
    for (const QString &condition : arguments.value(3).items()) {
        const Script script = parseScript("if(" + condition + ')');
        truth =
            std::min(truth, evaluateCondition(m_scopes.expand(script.statements.first().words), m_scopes));
    }
    if (truth == Truth::No)
        m_scopes.set(arguments.text(0), arguments.value(4));
}

void Declarations::followCacheProperty(const Values &arguments)
{
    const qsizetype property = arguments.find("PROPERTY") + 1;
    const QString name = arguments.text(1);
    const Value value = arguments.joined(property + 1);
    if (arguments.text(property) == "VALUE")
        m_scopes.setInCache(name, value);
    else if (arguments.text(property) == "STRINGS" && m_options.contains(name))
        m_options[name].values = value.items();
}

void Declarations::noteComparisons(const QList<Word> &condition)
{
    static const QRegularExpression reference(R"(^\$\{(\w+)\}$)");
    for (qsizetype index = 1; index + 1 < condition.size(); ++index) {
        if (condition[index].text != "STREQUAL" && condition[index].text != "MATCHES")
            continue;
        const QString name = QString(condition[index - 1].text).replace(reference, "\\1");
        if (const QString value = condition[index + 1].text;
            isName(value) && !m_compared[name].contains(value))
            m_compared[name] << value;
    }
}

void Declarations::notePassedOver(const Statement &statement)
{
    const bool isSwitch = statement.name == "option" || statement.name == "cmake_dependent_option";
    if (!isSwitch && (statement.name != "set" ||
                      std::ranges::find(statement.words, "CACHE", &Word::text) == statement.words.end()))
        return;
    const Values arguments = m_scopes.expand(statement.words);
    const ProjectOption option =
        isSwitch ? switchFrom(arguments) : cacheEntryFrom(arguments, arguments.find("CACHE"));
    if (isForUsers(option) && isName(statement.words.first().text) && arguments.last().text != "FORCE")
        m_passedOver << option;
}

ProjectOptions Declarations::options() const
{
    ProjectOptions all;
    for (const QString &name : m_order)
        all << m_options[name];
    all << m_passedOver;
    QStringList undeclared = m_scopes.readWhileUndefined.values();
    undeclared.sort();
    for (const QString &name : undeclared) {
        if (isName(name) && !name.startsWith("CMAKE_") && !name.endsWith("_FOUND"))
            all << ProjectOption{
                .name = name, .type = m_compared.contains(name) ? "STRING" : "BOOL", .isDeclared = false};
    }
    QSet<QString> seen;
    ProjectOptions distinct;
    for (ProjectOption option : all) {
        if (seen.contains(option.name))
            continue;
        seen << option.name;
        option.testedValues = m_compared.value(option.name);
        distinct << option;
    }
    return distinct;
}

} // namespace gpuwiz
