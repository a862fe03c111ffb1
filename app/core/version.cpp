#include "core/version.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace gpuwiz
{

std::optional<Version> Version::parse(QStringView text)
{
    Version version;
    if (text.isEmpty())
        return version;
    const QList<QStringView> parts = text.split(u'.');
    if (parts.size() > std::ssize(version.m_parts))
        return std::nullopt;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        bool fits = false;
        version.m_parts.at(index) = parts[index].toInt(&fits);
        if (!fits ||
            !std::all_of(parts[index].begin(), parts[index].end(), [](QChar c) { return c.isDigit(); }))
            return std::nullopt;
    }
    version.m_text = text.toString();
    return version;
}

Version Version::find(const QString &text)
{
    static const QRegularExpression dotted(R"((?<!\d)\d{1,9}(?:\.\d{1,9}){1,3})");
    return orUnknown(dotted.match(text).captured());
}

Version Version::first(int parts) const
{
    return parts > 0 ? orUnknown(m_text.section('.', 0, parts - 1)) : Version();
}

Version operator""_v(const char *text, size_t size)
{
    return Version::orUnknown(QString::fromLatin1(text, qsizetype(size)));
}

} // namespace gpuwiz
