#include "run/order/template_uses.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{

int templateUsesIn(const QByteArray &source)
{
    constexpr qsizetype most = 1000;
    static const QRegularExpression definition(R"(^\s*#\s*define\s+(\w+))");
    static const QRegularExpression call(R"(\b(\w++)\s*+\()");
    QHash<QString, qsizetype> usesByMacro;
    qsizetype total = 0;
    for (QString &line : QString::fromLatin1(source).remove('\r').remove("\\\n").split('\n')) {
        const QRegularExpressionMatch macro = definition.match(line);
        line.remove(0, macro.capturedLength());
        qsizetype uses = std::max<qsizetype>(line.count(">(") + line.count(">,") - line.count("_cast<"), 0);
        for (const QRegularExpressionMatch &called :
             call.globalMatch(usesByMacro.isEmpty() ? QString() : line))
            uses += usesByMacro.value(called.captured(1));
        if (macro.hasMatch())
            usesByMacro[macro.captured(1)] = std::min(uses, most);
        else
            total += uses;
    }
    return int(std::min(total, most));
}

} // namespace gpuwiz
