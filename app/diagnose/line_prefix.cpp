#include "diagnose/line_prefix.h"

#include <algorithm>
#include <array>
#include <tuple>

using namespace std::literals;

namespace gpuwiz
{
namespace
{

constexpr size_t longestTag = 48;

// In a shape, 9 is a run of digits, and a space is a space or the end of the line.
constexpr std::array numberShapes{"9>"sv,
                                  "9:9>"sv,
                                  "9-9-9T9:9:9.9Z "sv,
                                  "9-9-9T9:9:9Z "sv,
                                  "9-9-9T9:9:9.9+9:9 "sv,
                                  "9-9-9T9:9:9+9:9 "sv,
                                  "9-9-9T9:9:9.9-9:9 "sv,
                                  "9-9-9T9:9:9.9 "sv,
                                  "9-9-9T9:9:9 "sv,
                                  "9-9-9 "sv,
                                  "9/9/9 "sv,
                                  "9:9:9.9 "sv,
                                  "9:9:9,9 "sv,
                                  "9:9:9: "sv,
                                  "9:9:9 "sv,
                                  "9.9 "sv};
constexpr std::array markShapes{"#9 "sv, "*** "sv, "-- *** "sv, "**"sv,        "| "sv,
                                ">"sv,   "│"sv,    "╰─>"sv,     "npm ERR! "sv, "npm error "sv};

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

size_t shapeLength(std::string_view text, std::string_view shape)
{
    size_t length = 0;
    for (const char &expected : shape) {
        if (length == text.size())
            return expected == ' ' && &expected == &shape.back() ? length : 0;
        if (expected == '9' ? !isDigit(text[length]) : text[length] != expected)
            return 0;
        ++length;
        while (expected == '9' && length < text.size() && isDigit(text[length]))
            ++length;
    }
    return length;
}

// Unrolled, so that each shape's first character is a constant.
template <class Shapes>
size_t firstShapeLength(std::string_view text, const Shapes &shapes)
{
    size_t length = 0;
    const auto fits = [&](std::string_view shape) {
        return (shape.front() == '9' || shape.front() == text.front()) &&
               (length = shapeLength(text, shape)) > 0;
    };
    std::apply([&](const auto &...each) { std::ignore = (fits(each) || ...); }, shapes);
    return length;
}

// Progress such as [3/90] or [ 4%], paths in brackets and [ERROR:script] are the tool's own text.
size_t tagLength(std::string_view text)
{
    if (text.starts_with("[ERROR:") && text.substr(0, text.find(']')).ends_with(".bat"))
        return 0;
    for (size_t index = std::max<size_t>(shapeLength(text, "[9/9/9"), 1);
         index < std::min(text.size(), longestTag); ++index) {
        const char byte = text[index];
        if (byte == ']')
            return index + (text.substr(index).starts_with("]:") ? 2 : 1);
        if (byte == '/' || byte == '%' || byte == '\\' || (index == 1 && byte == '-'))
            break;
    }
    return 0;
}

// "(Worker pid=12)", from a program that has several processes.
size_t processTagLength(std::string_view text)
{
    const size_t end = text.substr(0, longestTag).find(')');
    return end != std::string_view::npos && text.substr(0, end).find("pid=") != std::string_view::npos
               ? end + 1
               : 0;
}

// Markdown's mark for code, unless it quotes only the first word.
size_t codeMarkLength(std::string_view text)
{
    if (text.starts_with("```"))
        return 3;
    const size_t end = text.find_first_of(" `'", 1);
    return end == std::string_view::npos || text[end] == ' ' ? 1 : 0;
}

size_t onePrefixLength(std::string_view text)
{
    const char first = text.front();
    if (first == ' ' || first == '\t')
        return 1;
    if (first == '[')
        return tagLength(text);
    if (first == '(')
        return processTagLength(text);
    if (first == '`')
        return codeMarkLength(text);
    if (!isDigit(first))
        return firstShapeLength(text, markShapes);
    return shapeLength(text, "9 | ") > 0 ? text.size() : firstShapeLength(text, numberShapes);
}

} // namespace

size_t prefixLength(std::string_view line)
{
    size_t length = 0;
    while (length < line.size()) {
        const size_t more = onePrefixLength(line.substr(length));
        if (more == 0)
            break;
        length += more;
    }
    return length;
}

} // namespace gpuwiz
