#include "project/walk/script.h"

#include "core/files.h"
#include "project/cmake_text.h"

#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <QMutex>
#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

Statement statementOf(const CMakeCall &call, const QString &text)
{
    Statement statement{call.name};
    auto parenthesis = call.parentheses.begin();
    for (qsizetype index = 0; index <= call.arguments.size(); ++index) {
        for (; parenthesis != call.parentheses.end() && parenthesis->first == index; ++parenthesis)
            statement.words << Word{QChar(parenthesis->second)};
        if (index < call.arguments.size())
            statement.words << Word{call.arguments[index],
                                    QStringView(u"\"[").contains(text[call.offsets[index] - 1])};
    }
    return statement;
}

void matchBlocks(QList<Statement> &statements)
{
    static const QStringList openers{"if", "foreach", "while", "function", "macro"};
    QList<qsizetype> open;
    for (qsizetype index = 0; index < statements.size(); ++index) {
        const QString name = statements[index].name;
        const bool isArm = name == "elseif" || name == "else";
        statements[index].end = statements.size() - 1;
        if (!open.isEmpty() && (isArm || (name.startsWith("end") && openers.contains(name.mid(3)))))
            statements[open.takeLast()].end = index;
        if (isArm || openers.contains(name))
            open << index;
    }
}

} // namespace

Script parseScript(const QString &text)
{
    static const QRegularExpression cuda(R"(cuda|nvcc|\.cu\b)", QRegularExpression::CaseInsensitiveOption);
    Script script;
    int mentions = 0;
    for (const CMakeCall &call : parseCMakeCalls(text) + QList{CMakeCall()}) {
        script.statements.emplace_back(statementOf(call, text)).cudaMentionsBefore = mentions;
        if (call.name != "message" && cuda.match(call.name + ' ' + call.arguments.join(' ')).hasMatch())
            ++mentions;
    }
    matchBlocks(script.statements);
    return script;
}

QString stampOf(const QString &path)
{
    const QFileInfo file(path);
    return file.isFile()
               ? QString::number(file.size()) + ' ' + QString::number(file.lastModified().toMSecsSinceEpoch())
               : QString();
}

std::shared_ptr<const Script> loadScript(const QString &path)
{
    using Shared = std::shared_ptr<const Script>;
    constexpr int mostStatementsKept = 300'000;
    static QMutex mutex;
    static QCache<QString, Shared> kept(mostStatementsKept);
    const QString stamp = stampOf(path);
    const QMutexLocker lock(&mutex);
    if (const Shared *earlier = kept[path]; earlier && (*earlier)->stamp == stamp)
        return *earlier;
    const QString text = stamp.isEmpty() ? QString() : decodeText(readFile(path, 4 << 20).valueOr({}));
    Shared script = std::make_shared<const Script>(Script{parseScript(text).statements, stamp});
    kept.insert(path, new Shared(script), script->statements.size());
    return script;
}

} // namespace gpuwiz
