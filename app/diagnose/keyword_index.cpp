#include "diagnose/keyword_index.h"

#include <algorithm>
#include <queue>

namespace gpuwiz
{
namespace
{

// Column 0 is for the bytes that no keyword has.
constexpr uint8_t spaceColumn = 1;
constexpr KeywordIndex::Position endsKeyword = 1U << 31U;

} // namespace

KeywordIndex::KeywordIndex(const std::vector<Keyword> &keywords)
{
    m_columns[' '] = m_columns['\t'] = spaceColumn;
    for (const Keyword &keyword : keywords) {
        for (const unsigned char byte : keyword.text) {
            if (m_columns[byte] == 0)
                m_columns[byte] = uint8_t(m_width++);
        }
    }
    for (size_t letter = 'a'; letter <= 'z'; ++letter)
        m_columns[letter - 'a' + 'A'] = m_columns[letter];
    m_ids.resize(1);
    m_table.resize(m_width);
    for (const Keyword &keyword : keywords)
        insert(keyword);
    linkSuffixes();
}

void KeywordIndex::insert(const Keyword &keyword)
{
    Position position = 0;
    for (const unsigned char byte : keyword.text) {
        const size_t cell = position + m_columns[byte];
        if (m_table[cell] == 0) {
            m_table[cell] = Position(m_table.size());
            m_table.resize(m_table.size() + m_width);
            m_ids.emplace_back();
        }
        position = m_table[cell];
    }
    m_ids[position / m_width].push_back(keyword.id);
}

// Fills every empty cell from the state of the longest suffix, so that scanning never backs up.
void KeywordIndex::linkSuffixes()
{
    std::queue<std::pair<Position, Position>> states; // each with its suffix
    states.emplace(0, 0);
    for (; !states.empty(); states.pop()) {
        const auto [position, suffix] = states.front();
        Position *row = &m_table[position];
        const Position *suffixRow = &m_table[suffix];
        row[spaceColumn] = position;
        for (uint32_t column = spaceColumn + 1; column < m_width; ++column) {
            const Position child = row[column];
            if (child == 0) {
                row[column] = suffixRow[column];
                continue;
            }
            const Position childSuffix = position == 0 ? 0 : suffixRow[column] & ~endsKeyword;
            collect(childSuffix, m_ids[child / m_width]);
            if (!m_ids[child / m_width].empty())
                row[column] |= endsKeyword;
            states.emplace(child, childSuffix);
        }
    }
}

void KeywordIndex::collect(Position position, std::vector<size_t> &ids) const
{
    for (const size_t id : m_ids[position / m_width]) {
        if (std::ranges::find(ids, id) == ids.end())
            ids.push_back(id);
    }
}

KeywordIndex::Position KeywordIndex::scan(Position from, std::string_view text,
                                          std::vector<size_t> &ids) const
{
    const Position *table = m_table.data();
    const uint8_t *columns = m_columns.data();
    Position position = from;
    for (const unsigned char byte : text) {
        const Position *column = table + columns[byte];
        position = column[position];
        if (position >= endsKeyword) [[unlikely]] {
            position -= endsKeyword;
            collect(position, ids);
        }
    }
    return position;
}

} // namespace gpuwiz
