#pragma once

#include <QMap>
#include <QStringList>

namespace gpuwiz
{

// Named values, as recipes, fixes and explanations refer to them.
using Variables = QMap<QString, QString>;

// Replaces each ${name} once; a value is never scanned again. An unknown name becomes empty.
QString expand(const QString &text, const Variables &variables);
// True when every ${name} in the text has a value.
bool canExpand(const QString &text, const Variables &variables);
QStringList variableNames(const QString &text);

// Terms that must all hold: "name" (set, and not OFF), "!name", "name=a|b", "name!=a|b", and the version
// comparisons "name>=1.2" and "name<1.2", which are false when the name has no version.
using Condition = QStringList;
bool holds(const Condition &condition, const Variables &variables);
// The variable that a term tests, or empty when the term is malformed.
QString termVariable(const QString &term);

// CMake's idea of a true value.
bool isOn(const QString &value);

} // namespace gpuwiz
