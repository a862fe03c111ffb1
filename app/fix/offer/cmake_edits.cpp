#include "fix/offer/cmake_edits.h"

#include "project/architecture_setting.h"
#include "project/cmake_text.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

// Rewrites what the pattern's first group matches.
QString rewritten(const QString &text, const QRegularExpression &pattern,
                  const std::function<QString(const QString &)> &change)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart(1) - copied) + change(match.captured(1));
        copied = match.capturedEnd(1);
    }
    return result + text.mid(copied);
}

// True for one of a run of architectures that follows a flag, variable or property which takes them.
bool isListedArchitecture(const CMakeCall &call, qsizetype index)
{
    static const QRegularExpression numbers(R"(^(?:\d{2,3}[af]?(?:-real|-virtual)?[; ]?)+$)");
    static const QRegularExpression names(R"(^(?:(?:sm|compute)_\d{2,3}[af]?[;, ]?)+$)");
    static const QRegularExpression takesNumbers("CUDA_ARCHITECTURES$");
    static const QRegularExpression takesNames(
        R"(^(?:-{1,2}(?:gpu-)?(?:arch|architecture|code)|\w*(?:ARCH|GENCODE|CAPABILIT)\w*)$)",
        QRegularExpression::CaseInsensitiveOption);
    const bool isNumber = numbers.match(call.arguments[index]).hasMatch();
    const QRegularExpression &kind = isNumber ? numbers : names;
    qsizetype owner = index;
    while (owner >= 0 && kind.match(call.arguments[owner]).hasMatch())
        --owner;
    return owner != index &&
           (isNumber ? takesNumbers : takesNames).match(call.arguments.value(owner)).hasMatch();
}

QString withFlagArchitectures(const QString &argument, const std::function<QString(const QString &)> &change)
{
    static const QRegularExpression flagValue(
        R"re((?<![\w/.])(?:(?:arch|code|architecture)=|-(?:arch|code|architecture)[ ;]+|-gpu-(?:architecture|code)[ ;]+))re"
        R"re(((?:[\[\\",]*(?:sm|compute|lto)_\d{2,3}[af]?(?![\w./]))+))re");
    return rewritten(argument, flagValue, change);
}

QString withNumbers(const QString &list, const std::function<Architecture(const Architecture &)> &replacement)
{
    static const QRegularExpression number(R"((\d{2,3}[af]?))");
    return rewritten(list, number, [&](const QString &old) {
        const std::optional<Architecture> architecture = Architecture::parse(old);
        return architecture ? replacement(*architecture).toString() : old;
    });
}

// What an argument lists, if it holds architectures and nothing else.
QStringList architecturesListedBy(const QString &argument)
{
    static const QRegularExpression separators("[;, ]+");
    QStringList names;
    for (const QString &item : argument.split(separators, Qt::SkipEmptyParts)) {
        const std::optional<Architecture> architecture = Architecture::parse(item);
        if (!architecture && item != "all" && item != "all-major")
            return {};
        names << (architecture ? architecture->toString() : item);
    }
    return names;
}

// The wanted architectures, written as the example writes its own.
QString listLike(const QString &example, const QList<Architecture> &wanted)
{
    static const QRegularExpression form(R"(^((?:sm|compute)_)?\d+(\.?)[^;, ]*([, ]?))");
    const QRegularExpressionMatch match = form.match(example);
    return spelled(match.captured(1) + '#' + match.captured(2) + '#' + (match.captured(3) + ';').left(1),
                   wanted);
}

QString withOnlyInLists(const QString &text, const QStringList &others, const QList<Architecture> &wanted)
{
    static const QRegularExpression takesThem(
        R"(^\w*((?<!SE)ARCH|GENCODE|CAPABILIT|COMPUTE_?(CAP|VER))\w*$|^(\w+_)?(SMS?|CCS?)(_\w+)?$)",
        QRegularExpression::CaseInsensitiveOption);
    QString result;
    qsizetype copied = 0;
    rewriteSettings(text, [&](const CMakeCall &call, qsizetype first) {
        const bool isLoop = call.name == "foreach" && call.arguments.value(first - 1) == "ITEMS";
        QStringList listed;
        qsizetype end = first;
        while (takesThem.match(call.arguments.value(isLoop ? 0 : first - 1)).hasMatch() &&
               !architecturesListedBy(call.arguments.value(end)).isEmpty())
            listed << architecturesListedBy(call.arguments[end++]);
        if (std::ranges::any_of(listed, [&](const QString &name) { return others.contains(name); })) {
            const auto quotes = [&](qsizetype index) { return text[call.offsets[index] - 1] == '"' ? 1 : 0; };
            const QString list = listLike(call.arguments[first], wanted);
            const bool isQuoted = quotes(first) == 1 || (wanted.size() > 1 && call.name != "foreach");
            result += text.mid(copied, call.offsets[first] - quotes(first) - copied) +
                      (isQuoted ? '"' + list + '"' : list);
            copied = call.offsets[end - 1] + call.arguments[end - 1].size() + quotes(end - 1);
        }
        return call.arguments[first];
    });
    return result + text.mid(copied);
}

QString rewriteStandards(const QString &text,
                         const std::function<QString(const QString &, const CMakeCall &)> &change)
{
    static const QRegularExpression setting("^(?:CMAKE_)?(?:CXX|CUDA)_STANDARD$");
    static const QRegularExpression flag(R"((?<![\w/.])[-/]std[=: ](?:c|gnu)\+\+(\d[\da-z])(?![\w./]))");
    return rewriteSettings(text, [&](const CMakeCall &call, qsizetype index) {
        const QString &argument = call.arguments[index];
        if (setting.match(call.arguments.value(index - 1)).hasMatch() && standardNamed(argument) != 0)
            return change(argument, call);
        return rewritten(argument, flag, [&](const QString &name) { return change(name, call); });
    });
}

} // namespace

QString withArchitectures(const QString &text,
                          const std::function<Architecture(const Architecture &)> &replacement)
{
    const auto change = [&](const QString &list) { return withNumbers(list, replacement); };
    return rewriteSettings(text, [&](const CMakeCall &call, qsizetype index) {
        const QString &argument = call.arguments[index];
        return isListedArchitecture(call, index) ? change(argument) : withFlagArchitectures(argument, change);
    });
}

QString withOnlyArchitectures(const QString &text, const QStringList &others,
                              const QList<Architecture> &wanted)
{
    static const QRegularExpression everyOne(R"(-(?:arch|gpu-architecture)[= ](all(?:-major)?)\b)");
    QStringList seen;
    const auto replacement = [&](const Architecture &old) {
        if (!others.contains(old.toString()))
            return old;
        if (!seen.contains(old.toString()))
            seen << old.toString();
        return wanted[seen.indexOf(old.toString()) % wanted.size()];
    };
    return rewriteSettings(withArchitectures(withOnlyInLists(text, others, wanted), replacement),
                           [&](const CMakeCall &call, qsizetype index) {
                               return rewritten(call.arguments[index], everyOne, [&](const QString &word) {
                                   return others.contains(word) ? "sm_" + wanted.first().toString() : word;
                               });
                           });
}

int standardNamed(const QString &name)
{
    static const QMap<QString, int> draftNames{{"98", 3},  {"0x", 11}, {"1y", 14}, {"1z", 17},
                                               {"2a", 20}, {"2b", 23}, {"2c", 26}};
    return name.size() == 2 ? draftNames.value(name, name.toInt()) : 0;
}

CxxStandards standardsIn(const QString &text)
{
    CxxStandards standards;
    rewriteStandards(text, [&](const QString &name, const CMakeCall &call) {
        standards.all << standardNamed(name);
        if (call.arguments.first() == "CMAKE_CXX_STANDARD")
            standards.defaults << standardNamed(name);
        return name;
    });
    return standards;
}

QString withStandardAtLeast(const QString &text, int standard)
{
    return rewriteStandards(text, [&](const QString &name, const CMakeCall & /*call*/) {
        return standardNamed(name) != 0 && standardNamed(name) < standard ? QString::number(standard) : name;
    });
}

QString withoutFlag(QString flags, const QString &flag)
{
    // nvcc's way of passing it on goes with it, and so does a comma that joins it to another.
    const QRegularExpression pattern(
        QString(
            R"((?<![^\s;:"])(?:(?:-Xcompiler|--compiler-options)[= ,])?%1(?![^\s;>"])|,%1(?![^\s;>,"])|(?<![^\s;="])%1,)")
            .arg(QRegularExpression::escape(flag)));
    return flags.remove(pattern);
}

QString withoutMsvcFlag(const QString &text, const QString &flag)
{
    static const QRegularExpression forOtherCompilers(R"(^\$<\$<\w+_COMPILER_ID:(?![^>]*MSVC))");
    static const QRegularExpression passesOn("^(-Xcompiler|--compiler-options)$");
    return rewriteSettings(text, [&](const CMakeCall &call, qsizetype index) {
        const QString &argument = call.arguments[index];
        if (call.isNeverForMsvc || forOtherCompilers.match(argument).hasMatch())
            return argument;
        const bool passesItOn =
            passesOn.match(argument).hasMatch() && call.arguments.value(index + 1) == flag;
        return passesItOn ? QString() : withoutFlag(argument, flag);
    });
}

} // namespace gpuwiz
