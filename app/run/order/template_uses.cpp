#include "run/order/template_uses.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

constexpr int most = 1000;

TemplateUses sumOf(const TemplateUses &one, const TemplateUses &other)
{
    return {std::min(one.calls + other.calls, most), std::min(one.classes + other.classes, most)};
}

TemplateUses writtenIn(const QString &line)
{
    static const QRegularExpression wholeClass(
        R"((?<!extern )\btemplate\s++(?:class|struct)\s++(?:[A-Z_]++\s++)?[\w:]++\s*+<)");
    const qsizetype calls = line.count(">(") + line.count(">,") - line.count("_cast<");
    return {int(std::max<qsizetype>(calls, 0)), line.contains("template") ? int(line.count(wholeClass)) : 0};
}

} // namespace

TemplateUses templateUsesIn(const QByteArray &source)
{
    static const QRegularExpression definition(R"(^\s*#\s*define\s+(\w+))");
    static const QRegularExpression call(R"(\b(\w++)\s*+\()");
    QHash<QString, TemplateUses> usesByMacro;
    TemplateUses total;
    for (QString &line : QString::fromLatin1(source).remove('\r').remove("\\\n").split('\n')) {
        const QRegularExpressionMatch macro = definition.match(line);
        line.remove(0, macro.capturedLength());
        TemplateUses uses = writtenIn(line);
        for (const QRegularExpressionMatch &called :
             call.globalMatch(usesByMacro.isEmpty() ? QString() : line))
            uses = sumOf(uses, usesByMacro.value(called.captured(1)));
        if (macro.hasMatch())
            usesByMacro[macro.captured(1)] = uses;
        else
            total = sumOf(total, uses);
    }
    return total;
}

} // namespace gpuwiz
