#include "log/line_style.h"

#include <algorithm>

namespace gpuwiz
{
namespace
{

constexpr char escape = '\x1b';
constexpr int colourCount = 16;

bool isBetween(char byte, char lowest, char highest)
{
    return byte >= lowest && byte <= highest;
}

// The text starts with an escape character. An unfinished code takes the rest of the line.
size_t escapeCodeLength(std::string_view text)
{
    size_t end = 2;
    const char kind = text.size() > 1 ? text[1] : '\0';
    if (kind == '[') {
        while (end < text.size() && isBetween(text[end], ' ', '?'))
            ++end;
        return end < text.size() && isBetween(text[end], '@', '~') ? end + 1 : end;
    }
    if (kind == ']') {
        // A title or a link ends with BEL, or with a second code.
        end = std::min(text.find_first_of("\a\x1b", end), text.size());
        return end < text.size() && text[end] == '\a' ? end + 1 : end;
    }
    if (isBetween(kind, ' ', '/') && text.size() > 2 && isBetween(text[2], '0', '~'))
        return 3;
    return isBetween(kind, '0', '~') ? 2 : 1;
}

template <class OnText, class OnCode>
void splitAtEscapeCodes(std::string_view line, const OnText &onText, const OnCode &onCode)
{
    while (!line.empty()) {
        const bool isCode = line.front() == escape;
        const std::string_view piece = line.substr(0, isCode ? escapeCodeLength(line) : line.find(escape));
        if (isCode)
            onCode(piece);
        else
            onText(piece);
        line.remove_prefix(piece.size());
    }
}

QList<int> numbersOf(std::string_view parameters)
{
    QList<int> numbers{0};
    for (const char byte : parameters) {
        if (isBetween(byte, '0', '9'))
            numbers.back() = std::min(numbers.back() * 10 + (byte - '0'), 9999);
        else
            numbers << 0;
    }
    return numbers;
}

void applyAttribute(int number, StyledSpan &style)
{
    if (number == 0)
        style = {};
    else if (number == 1 || number == 22)
        style.bold = number == 1;
    else if (number >= 30 && number <= 37)
        style.colour = number - 30;
    else if (number >= 90 && number <= 97)
        style.colour = number - 90 + colourCount / 2;
    else if (number == 39)
        style.colour = -1;
}

void applyCode(std::string_view code, StyledSpan &style)
{
    if (!code.starts_with("\x1b[") || !code.ends_with('m'))
        return;
    const QList<int> numbers = numbersOf(code.substr(2, code.size() - 3));
    for (qsizetype index = 0; index < numbers.size(); ++index) {
        const int number = numbers[index];
        if (number != 38 && number != 48) {
            applyAttribute(number, style);
            continue;
        }
        // 5;N picks from a palette that starts with the 16 colours; 2;R;G;B has no place among them.
        const bool isPalette = numbers.value(index + 1) == 5;
        if (const int entry = numbers.value(index + 2); number == 38)
            style.colour = isPalette && entry < colourCount ? entry : -1;
        index += isPalette ? 2 : 4;
    }
}

} // namespace

StyledLine styleLine(std::string_view line)
{
    StyledLine styled{.kind = classifyLine(line)};
    StyledSpan style;
    const auto addText = [&](std::string_view text) {
        style.start = int(styled.text.size());
        styled.text += QString::fromUtf8(text.data(), qsizetype(text.size()));
        style.length = int(styled.text.size()) - style.start;
        if (style.bold || style.colour >= 0)
            styled.spans << style;
    };
    splitAtEscapeCodes(line, addText, [&](std::string_view code) { applyCode(code, style); });
    return styled;
}

void stripAnsi(std::string_view line, std::string &plain)
{
    plain.clear();
    splitAtEscapeCodes(
        line, [&](std::string_view text) { plain += text; }, [](std::string_view /*code*/) {});
}

std::string withoutAnsi(std::string_view line)
{
    std::string plain;
    stripAnsi(line, plain);
    return plain;
}

} // namespace gpuwiz
