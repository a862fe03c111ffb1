#pragma once

#include "log/line_style.h"

#include <QList>
#include <QString>

#include <span>
#include <string>

namespace gpuwiz
{

// A line of the log that has text, without escape codes.
struct LogLine {
    qint64 number = 0;
    std::string whole;
    size_t prefix = 0;

    std::string_view text() const { return std::string_view(whole).substr(prefix); }
};

// How sure it is that the next line is the rest of this one, cut by a console.
enum class Wrap { No, Possible, Likely };
// One for each line.
QList<Wrap> findWraps(std::span<const LogLine *const> lines);

// Some lines as rules read them: prefixes off, wraps undone, every quotation mark an apostrophe. A message is
// a line, with those that were joined to it. Positions are in text().
class Passage
{
public:
    Passage(std::span<const LogLine *const> lines, const QList<bool> &joinsNext);

    const QString &text() const { return m_text; }
    qsizetype positionOf(size_t lineIndex) const { return m_starts.at(qsizetype(lineIndex)); }
    qint64 lineNumberAt(qsizetype position) const;
    qsizetype messageStart(qsizetype position) const;
    qsizetype messageEnd(qsizetype position) const;
    // With its quotation marks as they were.
    QString messageAt(qsizetype position) const;
    // Of the message itself, or else of the CMake error or warning that it is a part of.
    LineKind kindAt(qsizetype position) const;
    // Of the CMake error or warning alone.
    LineKind cmakeKindAt(qsizetype position) const;

private:
    QString m_original;
    QString m_text;
    QList<qsizetype> m_starts;
    QList<qint64> m_numbers;
};

} // namespace gpuwiz
