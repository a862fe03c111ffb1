#pragma once

#include <QString>

#include <array>
#include <compare>
#include <optional>

namespace gpuwiz
{

// A dotted number, compared numerically. Absent parts count as zero, so 12.4 equals 12.4.0.
class Version
{
public:
    Version() = default;
    // "12.4.131". Empty text is the unknown version; anything else that is not a version is nullopt.
    static std::optional<Version> parse(QStringView text);
    // The same, with the unknown version in place of nullopt.
    static Version orUnknown(QStringView text) { return parse(text).value_or(Version()); }
    // The first dotted number in the text, or the unknown version.
    static Version find(const QString &text);

    bool isKnown() const { return !m_text.isEmpty(); }
    int part(int index) const { return m_parts.at(index); }
    int partCount() const { return isKnown() ? int(m_text.count('.')) + 1 : 0; }
    Version first(int parts) const;
    // True when no newer than the limit, as far as the limit goes: 12.4.131 is within 12.4 and within 12.
    bool isWithin(const Version &limit) const { return first(limit.partCount()) <= limit; }
    // As it was written, leading zeros included.
    QString toString() const { return m_text; }

    friend bool operator==(const Version &a, const Version &b) { return a.m_parts == b.m_parts; }
    friend std::strong_ordering operator<=>(const Version &a, const Version &b)
    {
        return a.m_parts <=> b.m_parts;
    }

private:
    std::array<int, 4> m_parts{};
    QString m_text;
};

Version operator""_v(const char *text, size_t size);

} // namespace gpuwiz
