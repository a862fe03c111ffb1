#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gpuwiz
{

// Finds any of many keywords in one pass (Aho-Corasick), ignoring spaces, tabs and the case of ASCII.
class KeywordIndex
{
public:
    struct Keyword {
        std::string text; // in lower case, without spaces
        size_t id = 0;
    };
    // Passed from one piece of text to the next, so that a keyword is found across a line break.
    using Position = uint32_t;

    explicit KeywordIndex(const std::vector<Keyword> &keywords = {});

    // Adds the ids of the keywords that end in the text, each once.
    Position scan(Position from, std::string_view text, std::vector<size_t> &ids) const;

private:
    void insert(const Keyword &keyword);
    void linkSuffixes();
    void collect(Position position, std::vector<size_t> &ids) const;

    std::array<uint8_t, 256> m_columns{};
    uint32_t m_width = 2;
    std::vector<Position> m_table;          // one row for each state; a position is the start of a row
    std::vector<std::vector<size_t>> m_ids; // for each state, the keywords that end there
};

} // namespace gpuwiz
