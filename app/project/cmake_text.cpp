#include "project/cmake_text.h"

#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

struct Branch {
    bool excludesMsvc = false;
    bool hasTakenMsvc = false; // an earlier branch of the same if() is for it
};

void followBranches(const CMakeCall &call, QList<Branch> &branches)
{
    static const QRegularExpression forMsvc(R"(^(MSVC|WIN32|\S*COMPILER_ID\}? (STREQUAL|MATCHES) MSVC)$)");
    static const QRegularExpression forOthers(
        R"(^(NOT (MSVC|WIN32)|UNIX|APPLE|MINGW|CMAKE_COMPILER_IS_GNU\w+|\S*COMPILER_ID\}? (STREQUAL|MATCHES) (?!\S*MSVC)\S+)( AND .*| OR (?1))*$)");
    if (call.name == "if")
        branches << Branch();
    if (branches.isEmpty())
        return;
    if (call.name == "endif") {
        branches.removeLast();
    } else if (call.name == "if" || call.name == "elseif" || call.name == "else") {
        const QString condition = call.name == "else" ? QString() : call.arguments.join(' ');
        Branch &branch = branches.last();
        branch.excludesMsvc = branch.hasTakenMsvc || forOthers.match(condition).hasMatch();
        branch.hasTakenMsvc = branch.hasTakenMsvc || forMsvc.match(condition).hasMatch();
    }
}

// How many of its arguments, from the first, may be settings.
qsizetype settingCount(const CMakeCall &call)
{
    static const QRegularExpression setsNothing(
        R"(^(message|(else|end)?if|else|while|\w*option|project|file|include|add_subdirectory|function|macro|(\w+_)?check_\w+)$)");
    static const QRegularExpression adds("^(APPEND|PREPEND|INSERT|CONCAT)$");
    static const QRegularExpression startsText("^(CACHE|COMMENT|DOC|echo)$");
    const bool isOperation = call.name == "list" || call.name == "string";
    if (setsNothing.match(call.name).hasMatch() ||
        (isOperation && !adds.match(call.arguments.value(0)).hasMatch()))
        return 0;
    const qsizetype text = call.arguments.indexOf(startsText);
    return text < 0 ? call.arguments.size() : text;
}

} // namespace

QList<CMakeCall> parseCMakeCalls(const QString &text)
{
    // A comment; or a bracket, quoted or bare argument (group 2); or a parenthesis (group 3).
    static const QRegularExpression token(
        R"re((?|#\[(=*)\[[\s\S]*?\]\1\]|#[^\n]*|\[(=*)\[([\s\S]*?)\]\1\]|()"((?:[^"\\]++|\\[\s\S])*+)")re"
        R"re(|()((?:[^\s()#"\\]++|\\.)(?:[^\s()#"\\]++|\\.|"[^"\n()#]*")*+))|([()]))re");
    QList<CMakeCall> calls;
    QList<Branch> branches;
    CMakeCall call;
    int depth = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        if (match.hasCaptured(2) && depth == 0) {
            call = {match.captured(2).toLower()};
        } else if (match.hasCaptured(2)) {
            call.arguments << match.captured(2);
            call.offsets << match.capturedStart(2);
        } else if (match.captured(3) == "(") {
            if (depth++ > 0)
                call.parentheses.emplace_back(call.arguments.size(), '(');
        } else if (match.hasCaptured(3) && depth > 0) {
            if (--depth > 0) {
                call.parentheses.emplace_back(call.arguments.size(), ')');
                continue;
            }
            followBranches(call, branches);
            call.isNeverForMsvc = std::ranges::any_of(branches, &Branch::excludesMsvc);
            calls << std::exchange(call, {});
        }
    }
    return calls;
}

QString rewriteSettings(const QString &text,
                        const std::function<QString(const CMakeCall &, qsizetype)> &rewrite)
{
    QString rewritten;
    qsizetype copied = 0;
    for (const CMakeCall &call : parseCMakeCalls(text)) {
        for (qsizetype index = 0, count = settingCount(call); index < count; ++index) {
            rewritten += text.mid(copied, call.offsets[index] - copied) + rewrite(call, index);
            copied = call.offsets[index] + call.arguments[index].size();
        }
    }
    return rewritten + text.mid(copied);
}

} // namespace gpuwiz
