#include "log/line_style.h"

#include <algorithm>
#include <array>

using namespace std::literals;

// Tools put the severity before a colon, sometimes with a code between: "error C2039:", "错误：". Looking
// back from each colon is quick, and passes over a file that is merely named error.cpp.

namespace gpuwiz
{
namespace
{

constexpr std::array errorWords{"error"sv,  "Error"sv, "ERROR"sv,  "fatal"sv,  "FATAL"sv,  "FAILED"sv,
                                "错误"sv,   "錯誤"sv,  "エラー"sv, "오류"sv,   "Fehler"sv, "erreur"sv,
                                "errore"sv, "erro"sv,  "ошибка"sv, "Ошибка"sv, "błąd"sv};
constexpr std::array warningWords{"warning"sv, "Warning"sv, "WARNING"sv,       "警告"sv,
                                  "경고"sv,    "Warnung"sv, "avertissement"sv, "предупреждение"sv};
constexpr std::array errorPhrases{" undefined reference to "sv, " multiple definition of "sv,
                                  " cannot find -l"sv, " build stopped"sv, " *** "sv};

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool isCapital(char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

bool isPartOfName(char byte)
{
    return isDigit(byte) || isCapital(byte) || (byte >= 'a' && byte <= 'z') ||
           "_/\\.-"sv.find(byte) != std::string_view::npos;
}

template <class Predicate>
std::string_view chopWhile(std::string_view text, const Predicate &predicate)
{
    while (!text.empty() && predicate(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view chopSpaces(std::string_view text)
{
    return chopWhile(text, [](char byte) { return byte == ' '; });
}

// Takes off C2039, LNK1104 or nvcc's #177-D.
std::string_view withoutCode(std::string_view text)
{
    const std::string_view number = text.ends_with("-D") ? text.substr(0, text.size() - 2) : text;
    const std::string_view letters = chopWhile(number, isDigit);
    const std::string_view rest =
        chopWhile(letters, [](char byte) { return isCapital(byte) || byte == '#'; });
    return letters.size() < number.size() && rest.size() < letters.size() ? chopSpaces(rest) : text;
}

bool endsWithWord(std::string_view text, std::string_view word)
{
    return text.back() == word.back() && text.ends_with(word) &&
           (text.size() == word.size() || !isPartOfName(text[text.size() - word.size() - 1]));
}

LineKind kindNamedAtEndOf(std::string_view before)
{
    const std::string_view text = withoutCode(chopSpaces(before));
    if (text.empty() || isDigit(text.back()))
        return LineKind::Plain;
    const auto endsText = [&](std::string_view word) { return endsWithWord(text, word); };
    // Python names its exceptions ValueError and DeprecationWarning.
    if (std::ranges::any_of(errorWords, endsText) || text.ends_with("Error"))
        return LineKind::Error;
    if (std::ranges::any_of(warningWords, endsText) || text.ends_with("Warning"))
        return LineKind::Warning;
    return LineKind::Plain;
}

LineKind kindAtColon(std::string_view line, size_t colon)
{
    const std::string_view after = line.substr(colon + 1);
    if (after.starts_with(':') || after.starts_with('\\') || after.starts_with('/'))
        return LineKind::Plain;
    if (std::ranges::any_of(errorPhrases, [&](std::string_view phrase) { return after.starts_with(phrase); }))
        return LineKind::Error;
    return kindNamedAtEndOf(line.substr(0, colon));
}

LineKind classifyPlainLine(std::string_view line)
{
    if (const size_t cmake = line.find("CMake "); cmake != std::string_view::npos) {
        const std::string_view rest = line.substr(cmake + "CMake "sv.size());
        if (rest.starts_with("Error"))
            return LineKind::Error;
        if (rest.starts_with("Warning") || rest.starts_with("Deprecation Warning"))
            return LineKind::Warning;
    }
    constexpr std::string_view wideColon = "：";
    size_t narrow = line.find(':');
    size_t wide = line.find(wideColon);
    LineKind kind = LineKind::Plain;
    while (kind == LineKind::Plain && narrow != wide) {
        if (narrow < wide) {
            kind = kindAtColon(line, narrow);
            narrow = line.find(':', narrow + 1);
        } else {
            kind = kindNamedAtEndOf(line.substr(0, wide));
            wide = line.find(wideColon, wide + 1);
        }
    }
    return kind;
}

} // namespace

LineKind classifyLine(std::string_view line)
{
    if (line.starts_with(commandLinePrefix))
        return LineKind::Command;
    return line.find('\x1b') == std::string_view::npos ? classifyPlainLine(line)
                                                       : classifyPlainLine(withoutAnsi(line));
}

} // namespace gpuwiz
