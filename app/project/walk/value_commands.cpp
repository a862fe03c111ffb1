#include "project/walk/value_commands.h"

#include "project/walk/condition.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

Value replaced(const QString &pattern, const QString &replacement, Value text)
{
    if (const QRegularExpression expression(pattern); expression.isValid())
        text.text.replace(expression, replacement);
    return text;
}

void followRegex(const Values &arguments, Scopes &scopes)
{
    const QString pattern = arguments.text(2);
    if (arguments.text(1) == "REPLACE") {
        scopes.set(arguments.text(4), replaced(pattern, arguments.text(3), arguments.joined(5, -1, {})));
        return;
    }
    const Value input = arguments.joined(4, -1, {});
    QStringList found = matchAndRemember(pattern, input, scopes).mid(0, 1);
    if (arguments.text(1) == "MATCHALL" && !found.isEmpty()) {
        found.clear();
        for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(input.text))
            found << match.captured();
    }
    scopes.set(arguments.text(3), {found.join(';'), input.isSure});
}

void followString(const Values &arguments, Scopes &scopes)
{
    const QString how = arguments.text(0);
    const QString first = arguments.text(1);
    const auto give = [&](qsizetype output, const QString &text, bool isSure = true) {
        scopes.set(arguments.text(output), {text, isSure && arguments.joined(0).isSure});
    };
    if (how == "REGEX") {
        followRegex(arguments, scopes);
    } else if (how == "TOUPPER" || how == "TOLOWER" || how == "STRIP") {
        give(2, how == "STRIP" ? first.trimmed() : how == "TOUPPER" ? first.toUpper() : first.toLower());
    } else if (how == "APPEND" || how == "PREPEND" || how == "CONCAT") {
        const Value old = how == "CONCAT" ? Value() : scopes.get(first);
        const QString more = arguments.texts(2).join(QString());
        give(1, how == "PREPEND" ? more + old.text : old.text + more, old.isSure);
    } else if (how == "REPLACE" && !first.isEmpty()) {
        give(3, arguments.texts(4).join(QString()).replace(first, arguments.text(2)));
    } else if (how == "JOIN") {
        give(2, arguments.texts(3).join(first));
    } else if (how == "FIND") {
        give(3, QString::number(first.indexOf(arguments.text(2))));
    } else {
        scopes.set(arguments.text(arguments.size() - 1), Value::unknown());
    }
}

// False when the operation is not one that changes the list, or is too rare to follow.
bool changeList(QStringList &items, const QString &how, const QStringList &rest)
{
    if (how == "APPEND") {
        items += rest;
    } else if (how == "PREPEND" || how == "INSERT") {
        items = rest.mid(how == "INSERT" ? 1 : 0) + items;
    } else if (how == "REMOVE_ITEM") {
        items.removeIf([&](const QString &item) { return rest.contains(item); });
    } else if (how == "REMOVE_DUPLICATES") {
        items.removeDuplicates();
    } else if (how == "TRANSFORM" && rest.size() == 2 && rest[0].endsWith("PEND")) {
        for (QString &item : items)
            item = rest[0] == "APPEND" ? item + rest[1] : rest[1] + item;
    } else {
        return how == "SORT" || how == "REVERSE";
    }
    return true;
}

void followList(const Values &arguments, Scopes &scopes)
{
    const QString how = arguments.text(0);
    const Value list = scopes.get(arguments.text(1));
    QStringList items = list.items();
    const bool isSure = list.isSure && arguments.joined(0).isSure;
    const auto give = [&](const QString &text) {
        scopes.set(arguments.text(arguments.size() - 1), {text, isSure});
    };
    const int index = arguments.text(2).toInt();
    if (how == "LENGTH") {
        give(QString::number(items.size()));
    } else if (how == "GET") {
        give(items.value(index < 0 ? items.size() + index : index));
    } else if (how == "FIND") {
        give(QString::number(items.indexOf(arguments.text(2))));
    } else if (how == "JOIN") {
        give(items.join(arguments.text(2)));
    } else if (how.startsWith("POP_") && !items.isEmpty()) {
        const QString item = how == "POP_BACK" ? items.takeLast() : items.takeFirst();
        give(item);
        scopes.set(arguments.text(1), {items.join(';'), isSure});
    } else {
        const bool isFollowed = changeList(items, how, arguments.texts(2));
        scopes.set(arguments.text(1), {items.join(';'), isSure && isFollowed});
    }
}

void followParseArguments(Values arguments, Scopes &scopes)
{
    if (arguments.text(0) == "PARSE_ARGV") {
        const Values all = scopes.expand({{"${ARGV}"}});
        arguments = {arguments.mid(2, 4) + all.mid(arguments.text(1).toInt())};
    }
    const QString prefix = arguments.text(0) + '_';
    const QStringList switches = arguments.value(1).items();
    const QStringList single = arguments.value(2).items();
    const QStringList keywords = single + arguments.value(3).items();
    QMap<QString, Values> found;
    QString keyword = "UNPARSED_ARGUMENTS";
    for (const Value &argument : arguments.mid(4)) {
        if (keywords.contains(argument.text)) {
            keyword = argument.text;
            continue;
        }
        const bool isSwitch = switches.contains(argument.text);
        found[isSwitch ? argument.text : keyword] << argument;
        if (isSwitch || single.contains(keyword))
            keyword = "UNPARSED_ARGUMENTS";
    }
    for (const QString &name : switches)
        scopes.set(prefix + name, {found.contains(name) ? "TRUE" : "FALSE"});
    for (const QString &name : keywords + QStringList{"UNPARSED_ARGUMENTS"})
        scopes.set(prefix + name, found.contains(name) ? found[name].joined(0) : Value::undefined());
}

void followFileName(const Values &arguments, Scopes &scopes)
{
    const QFileInfo path(arguments.text(1));
    const QString part = arguments.text(2);
    const QMap<QString, QString> parts{{"NAME", path.fileName()},
                                       {"NAME_WE", path.baseName()},
                                       {"EXT", '.' + path.completeSuffix()},
                                       {"PATH", path.path()},
                                       {"DIRECTORY", path.path()}};
    const QDir current(scopes.get("CMAKE_CURRENT_SOURCE_DIR").text);
    scopes.set(arguments.text(0), {parts.value(part, QDir::cleanPath(current.filePath(path.filePath()))),
                                   arguments.value(1).isSure});
}

// The patterns stand for the files, whose kind they show.
void followGlob(const Values &arguments, Scopes &scopes)
{
    QStringList patterns = arguments.texts(2).filter("*");
    for (QString &pattern : patterns)
        pattern.insert(pattern.lastIndexOf('/') + 1, arguments.text(0) == "GLOB_RECURSE" ? "**/" : "");
    scopes.set(arguments.text(1), {patterns.join(';'), false});
}

// FindCUDA's, which takes versions with a dot, and the names of generations.
void followArchitectureFlags(const Values &arguments, Scopes &scopes)
{
    static const QRegularExpression dotted(R"(^(\d+)\.(\d[af]?)(\+PTX)?$)");
    QStringList flags;
    for (const QString &name :
         arguments.texts(1).join(' ').replace(';', ' ').split(' ', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = dotted.match(name);
        flags << "-arch=" + (match.hasMatch()    ? "sm_" + match.captured(1) + match.captured(2)
                             : name[0].isDigit() ? name
                                                 : "all");
    }
    scopes.set(arguments.text(0),
               {flags.isEmpty() ? "-arch=all" : flags.join(';'), arguments.joined(0).isSure});
}

// The places among the arguments where a command that asks the machine names its answers.
QList<qsizetype> answerPlaces(const QString &name, const Values &arguments)
{
    static const QRegularExpression firstIsAnswer(
        "^(get_\\w+|try_compile|try_run|find_(path|file|library|program))$");
    QList<qsizetype> places;
    if (firstIsAnswer.match(name).hasMatch())
        places << 0;
    else if (name == "math")
        places << 1;
    else if (name == "file" && (arguments.text(0) == "READ" || arguments.text(0) == "STRINGS"))
        places << 2;
    else if (name.startsWith("check_"))
        places << 1 << arguments.size() - 1;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (arguments[index].text.endsWith("_VARIABLE") || arguments[index].text == "RESULT")
            places << index + 1;
    }
    return places;
}

} // namespace

void followValueCommand(const QString &name, const Values &arguments, Scopes &scopes)
{
    if (name == "string") {
        followString(arguments, scopes);
    } else if (name == "list") {
        followList(arguments, scopes);
    } else if (name == "cmake_parse_arguments") {
        followParseArguments(arguments, scopes);
    } else if (name == "get_filename_component") {
        followFileName(arguments, scopes);
    } else if (name == "cuda_select_nvcc_arch_flags") {
        followArchitectureFlags(arguments, scopes);
    } else if (name == "separate_arguments") {
        const Value text = arguments.size() > 2 ? arguments.value(2) : scopes.get(arguments.text(0));
        scopes.set(arguments.text(0), replaced(" +", ";", text));
    } else if (name == "file" && arguments.text(0).startsWith("GLOB")) {
        followGlob(arguments, scopes);
    } else if (name == "aux_source_directory") {
        const QStringList patterns = scopes.get(arguments.text(1)).items() << arguments.text(0) + "/*";
        scopes.set(arguments.text(1), {patterns.join(';'), false});
    } else {
        for (const qsizetype place : answerPlaces(name, arguments))
            scopes.set(arguments.text(place), Value::unknown());
    }
}

} // namespace gpuwiz
