#pragma once

#include "project/walk/script.h"

#include <QHash>
#include <QMap>
#include <QSet>

#include <functional>
#include <optional>

namespace gpuwiz
{

struct Value {
    QString text;
    bool isSure = true; // otherwise only a real configure would know, and the text is one possibility
    bool isDefined = true;
    bool isQuoted = false; // as an argument

    static Value unknown() { return {.isSure = false}; }
    static Value undefined() { return {.isDefined = false}; }
    QStringList items() const { return text.split(';', Qt::SkipEmptyParts); }
};

// The expanded arguments of a call.
struct Values : QList<Value> {
    QString text(qsizetype index) const { return value(index).text; }
    QStringList texts(qsizetype from = 0) const;
    Value joined(qsizetype from, qsizetype count = -1, const QString &separator = ";") const;
    // The size when it is not there.
    qsizetype find(const char *keyword) const;
};

// CMake's variables: the cache, then one scope for each folder or function that is open.
class Scopes
{
public:
    // What a branch has set, by scope and name.
    using Changes = QMap<std::pair<qsizetype, QString>, Value>;

    Value get(const QString &name) const;
    Value cached(const QString &name) const { return m_scopes.first().value(name, Value::undefined()); }
    void set(const QString &name, const Value &value) { put(m_scopes.size() - 1, name, value); }
    void setInParent(const QString &name, const Value &value);
    void setInCache(const QString &name, const Value &value) { put(0, name, value); }
    void open() { m_scopes.emplace_back(); }
    void close() { m_scopes.removeLast(); }

    Values expand(const QList<Word> &words) const;
    // Runs a branch that may not be taken, and takes back what it set.
    Changes tryOut(const std::function<void()> &branch);
    // Goes on after one of the branches, not knowing which.
    void merge(const QList<Changes> &branches);

    QHash<QString, Value> macroArguments; // these are replaced in the text, and are no variables
    mutable QSet<QString> readWhileUndefined;

private:
    struct Overwritten {
        qsizetype scope = 0;
        QString name;
        std::optional<Value> value;
    };

    Value getFrom(qsizetype scope, const QString &name) const;
    void put(qsizetype scope, const QString &name, Value value);
    Value expandText(const QString &text) const;

    QList<QHash<QString, Value>> m_scopes{{}, {}};
    QList<Overwritten> m_overwritten;
    int m_openBranches = 0;
};

} // namespace gpuwiz
