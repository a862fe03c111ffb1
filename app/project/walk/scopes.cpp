#include "project/walk/scopes.h"

#include "core/variables.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

constexpr qsizetype longestValue = 100'000;

// What CMake or a found package would have set. The walk itself says when CUDA is found.
bool comesFromOutside(const QString &name)
{
    static const QRegularExpression outside(
        R"((?:_(?:VERSION\w*|LIBRAR(?:Y|IES)|INCLUDE_DIRS?|EXECUTABLE|ROOT_DIR|COMPILER_ID|ARCHITECTURES_\w+)|^(?!.*(?i:cuda)).*_FOUND)$)");
    return outside.match(name).hasMatch();
}

bool meansTheSame(const Value &a, const Value &b)
{
    static const QStringList truths{"1", "ON", "TRUE", "YES"};
    return a.text == b.text || (!isOn(a.text) && !isOn(b.text)) ||
           (truths.contains(a.text, Qt::CaseInsensitive) && truths.contains(b.text, Qt::CaseInsensitive));
}

} // namespace

QStringList Values::texts(qsizetype from) const
{
    QStringList all;
    for (const Value &one : mid(from))
        all << one.text;
    return all;
}

Value Values::joined(qsizetype from, qsizetype count, const QString &separator) const
{
    const Values part{mid(from, count)};
    return {part.texts().join(separator), std::ranges::all_of(part, &Value::isSure)};
}

qsizetype Values::find(const char *keyword) const
{
    return std::ranges::find(*this, QLatin1String(keyword), &Value::text) - begin();
}

Value Scopes::get(const QString &name) const
{
    Value value = getFrom(m_scopes.size() - 1, name);
    if (value.isDefined)
        return value;
    readWhileUndefined << name;
    return comesFromOutside(name) ? Value::unknown() : value;
}

Value Scopes::getFrom(qsizetype scope, const QString &name) const
{
    for (; scope > 0; --scope) {
        if (const auto found = m_scopes[scope].constFind(name); found != m_scopes[scope].cend())
            return found->isDefined ? *found : cached(name);
    }
    return cached(name);
}

void Scopes::setInParent(const QString &name, const Value &value)
{
    if (m_scopes.size() <= 2)
        return;
    set(name, getFrom(m_scopes.size() - 1, name));
    put(m_scopes.size() - 2, name, value);
}

void Scopes::put(qsizetype scope, const QString &name, Value value)
{
    QHash<QString, Value> &variables = m_scopes[scope];
    if (m_openBranches > 0)
        m_overwritten << Overwritten{
            scope, name, variables.contains(name) ? std::optional(variables[name]) : std::nullopt};
    value.isQuoted = false;
    variables[name] = value.text.size() > longestValue ? Value::unknown() : std::move(value);
}

Value Scopes::expandText(const QString &text) const
{
    if (!text.contains('$') && !text.contains('\\'))
        return {text};
    Value result;
    QList<std::pair<qsizetype, bool>> references; // where each open one starts, and whether it is $ENV{
    for (qsizetype at = 0; at < text.size() && result.text.size() <= longestValue; ++at) {
        const QStringView rest = QStringView(text).mid(at);
        if (rest.startsWith(u"${") || rest.startsWith(u"$ENV{") || rest.startsWith(u"$CACHE{")) {
            references.emplace_back(result.text.size(), rest[1] == 'E');
            at += rest.indexOf('{');
        } else if (rest[0] == '}' && !references.isEmpty()) {
            const auto [start, isEnvironment] = references.takeLast();
            const QString name = result.text.mid(start);
            const Value value = isEnvironment                   ? Value()
                                : macroArguments.contains(name) ? macroArguments[name]
                                                                : get(name);
            result.text = result.text.left(start) + value.text;
            result.isSure = result.isSure && value.isSure;
        } else if (rest[0] == '\\' && rest.size() > 1) {
            result.text += QStringView(u"nrt\n").contains(text[++at]) ? QChar(' ') : text[at];
        } else {
            result.text += rest[0];
        }
    }
    return result;
}

Values Scopes::expand(const QList<Word> &words) const
{
    Values values;
    for (const Word &word : words) {
        Value value = expandText(word.text);
        value.isQuoted = word.isQuoted;
        // What is unknown keeps its place among the arguments.
        if (word.isQuoted || (value.text.isEmpty() && !value.isSure)) {
            values << value;
            continue;
        }
        for (const QString &item : value.items())
            values << Value{item, value.isSure};
    }
    return values;
}

Scopes::Changes Scopes::tryOut(const std::function<void()> &branch)
{
    const qsizetype start = m_overwritten.size();
    ++m_openBranches;
    branch();
    --m_openBranches;
    Changes changes;
    while (m_overwritten.size() > start) {
        const Overwritten old = m_overwritten.takeLast();
        if (old.scope >= m_scopes.size())
            continue;
        QHash<QString, Value> &variables = m_scopes[old.scope];
        if (!changes.contains({old.scope, old.name}))
            changes[{old.scope, old.name}] = variables.value(old.name);
        if (old.value)
            variables[old.name] = *old.value;
        else
            variables.remove(old.name);
    }
    return changes;
}

void Scopes::merge(const QList<Changes> &branches)
{
    Changes merged;
    for (const Changes &branch : branches) {
        for (const auto &[place, value] : branch.asKeyValueRange()) {
            if (merged.value(place).text.isEmpty())
                merged[place] = value;
        }
    }
    for (auto [place, value] : merged.asKeyValueRange()) {
        for (const Changes &branch : branches) {
            const Value other = branch.value(place, getFrom(place.first, place.second));
            value.isSure = value.isSure && other.isSure && meansTheSame(value, other);
        }
        put(place.first, place.second, value);
    }
}

} // namespace gpuwiz
