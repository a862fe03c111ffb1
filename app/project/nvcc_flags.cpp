#include "project/nvcc_flags.h"

#include <QRegularExpression>

namespace gpuwiz
{

QStringList architecturesInFlags(const QString &text)
{
    static const QRegularExpression flag(
        R"re((?:(?<![\w/.-])--?(?:arch|code|gpu-architecture|gpu-code|cuda-gpu-arch|offload-arch)[=; ]+|(?<=[\s=,;"'])(?:arch|code)=))re"
        R"re(((?:[\[\\"',]*(?:(?:sm|compute|lto)_[\w.]+|all-major|all\b|native|\d[\d.]*))+))re");
    static const QRegularExpression name(R"((?:(?:sm|compute|lto)_)?([\w.-]+))");
    QStringList found;
    for (const QRegularExpressionMatch &match : flag.globalMatch(text)) {
        for (const QRegularExpressionMatch &one : name.globalMatch(match.captured(1))) {
            // nvcc refuses a bare number, so that must not pass for one.
            found << (one.captured().front().isDigit() ? '=' + one.captured() : one.captured(1));
        }
    }
    found.removeDuplicates();
    return found;
}

QStringList ptxInFlags(const QString &text)
{
    static const QRegularExpression code(R"(\bcode[= ]+([\w\[\],"'\\]+))");
    static const QRegularExpression ptx(R"(compute_(\w+))");
    static const QRegularExpression shorthand(
        R"((?<![\w/.-])--?(?:arch|gpu-architecture)[=; ]+"?(?:sm|compute)_(\w+))");
    static const QRegularExpression separateCode(R"((?<![\w/.-])--?(?:gpu-)?code[=; ])");
    QStringList found;
    for (const QRegularExpressionMatch &list : code.globalMatch(text)) {
        for (const QRegularExpressionMatch &one : ptx.globalMatch(list.captured(1)))
            found << one.captured(1);
    }
    if (const QRegularExpressionMatch alone = shorthand.match(text);
        alone.hasMatch() && !separateCode.match(text).hasMatch())
        found << alone.captured(1);
    return found;
}

} // namespace gpuwiz
