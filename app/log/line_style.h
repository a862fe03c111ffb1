#pragma once

#include <QList>
#include <QString>

#include <string>
#include <string_view>

namespace gpuwiz
{

// Command lines are the wizard's own: they start with commandLinePrefix, and diagnosis passes over them.
enum class LineKind { Plain, Command, Warning, Error };
inline constexpr std::string_view commandLinePrefix = "==> ";

struct StyledSpan {
    int start = 0;
    int length = 0;
    int colour = -1; // one of the 16 ANSI colours, or -1 for the default
    bool bold = false;
};

struct StyledLine {
    QString text; // without escape codes
    QList<StyledSpan> spans;
    LineKind kind = LineKind::Plain;
};

// Each takes one decoded line.
StyledLine styleLine(std::string_view line);
std::string withoutAnsi(std::string_view line);
// The same into a buffer that is used again, for callers that see every line.
void stripAnsi(std::string_view line, std::string &plain);
// Quick enough to call on every line of a log.
LineKind classifyLine(std::string_view line);

} // namespace gpuwiz
