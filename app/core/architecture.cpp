#include "core/architecture.h"

#include "core/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{

std::optional<Architecture> Architecture::parse(QStringView text)
{
    static const QRegularExpression spelling(
        R"(^(?:sm_?|compute_?)?([1-9]\d?)\.?(\d)([af]?)(?:-real|-virtual|\+ptx)?$)");
    const QRegularExpressionMatch match = spelling.match(text.trimmed().toString().toLower());
    const int number = match.captured(1).toInt() * 10 + match.captured(2).toInt();
    // No toolkit targets anything below Fermi, and "12" is far more often a CUDA version.
    if (!match.hasMatch() || number < 20)
        return std::nullopt;
    return Architecture{number, match.captured(3)};
}

QString Architecture::dotted() const
{
    return QString("%1.%2%3").arg(number / 10).arg(number % 10).arg(variant);
}

bool Architecture::machineCodeRunsOn(int gpu) const
{
    return variant == "a" ? gpu == number : gpu / 10 == number / 10 && gpu >= number;
}

bool Architecture::ptxRunsOn(int gpu) const
{
    return variant.isEmpty() ? gpu >= number : machineCodeRunsOn(gpu);
}

Result<QList<Architecture>> parseArchitectures(const QString &text)
{
    static const QRegularExpression separators(R"([\s,;"'、]+)");
    // Compatibility form turns the full-width digits and commas of a Chinese input method into ASCII.
    const QStringList words =
        text.normalized(QString::NormalizationForm_KC).split(separators, Qt::SkipEmptyParts);
    QList<Architecture> architectures;
    for (const QString &word : words.isEmpty() ? QStringList{text} : words) {
        const std::optional<Architecture> architecture = Architecture::parse(word);
        if (!architecture) {
            return Failure{Tr::tr("\"%1\" is not a GPU architecture. Give compute capabilities such as 86, "
                                  "8.6 or sm_86, separated by commas.")
                               .arg(word)};
        }
        if (!architectures.contains(*architecture))
            architectures << *architecture;
    }
    std::stable_sort(architectures.begin(), architectures.end(),
                     [](const Architecture &a, const Architecture &b) { return a.number < b.number; });
    return architectures;
}

QString joinArchitectures(const QList<Architecture> &architectures, const QString &separator)
{
    QStringList words;
    for (const Architecture &architecture : architectures)
        words << architecture.toString();
    return words.join(separator);
}

} // namespace gpuwiz
