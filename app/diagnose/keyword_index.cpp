#include "diagnose/keyword_index.h"

#include <algorithm>
#include <cstring>

namespace gpuwiz
{
namespace
{

constexpr unsigned slotBits = 18;
// Setting this bit folds the case of letters. It confuses some punctuation too, which costs only a look.
constexpr uint64_t caseBits = 0x2020202020202020;

// A keyword is known by eight bytes at its end, or by four when it is short.
template <class Word>
size_t slotOfWordBefore(const char *end)
{
    constexpr uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    Word word = 0;
    std::memcpy(&word, end - sizeof word, sizeof word);
    return size_t(((word | caseBits) * goldenRatio) >> (64 - slotBits));
}

bool endsWith(const char *end, std::string_view keyword)
{
    const auto isSame = [](char a, char b) { return ((a ^ b) & ~char(caseBits & 0xFFU)) == 0; };
    return std::equal(keyword.rbegin(), keyword.rend(), std::make_reverse_iterator(end), isSame);
}

// Leaves out white space, without a branch that the processor would have to guess.
char *copyVisible(std::string_view text, char *target)
{
    const auto copy = [&](unsigned char byte) {
        *target = char(byte);
        target += byte > ' ' ? 1 : 0;
    };
    for (; text.size() >= 4; text.remove_prefix(4)) {
        copy(text[0]);
        copy(text[1]);
        copy(text[2]);
        copy(text[3]);
    }
    std::ranges::for_each(text, copy);
    return target;
}

} // namespace

KeywordIndex::KeywordIndex(const std::vector<Keyword> &keywords) : m_isUsed(size_t{1} << slotBits)
{
    for (const Keyword &keyword : keywords) {
        // Only every second position is tried, so it may be one byte short of the keyword's end.
        for (const size_t rest : {0, 1}) {
            const char *end = keyword.text.data() + keyword.text.size() - rest;
            const size_t slot = keyword.text.size() - rest >= sizeof(uint64_t)
                                    ? slotOfWordBefore<uint64_t>(end)
                                    : slotOfWordBefore<uint32_t>(end);
            m_isUsed[slot] = 1;
            m_entries[slot].push_back({keyword, rest});
        }
    }
}

void KeywordIndex::collect(size_t slot, const char *position, const char *textStart,
                           std::vector<size_t> &ids) const
{
    if (m_isUsed[slot] == 0)
        return;
    for (const auto &[keyword, rest] : m_entries.at(slot)) {
        const char *end = position + rest;
        if (end > textStart && endsWith(end, keyword.text) && std::ranges::find(ids, keyword.id) == ids.end())
            ids.push_back(keyword.id);
    }
}

void KeywordIndex::scan(Stream &stream, std::string_view text, std::vector<size_t> &ids) const
{
    if (stream.m_visible.size() < longestKeyword + text.size())
        stream.m_visible.resize(longestKeyword + text.size());
    char *const start = stream.m_visible.data() + longestKeyword;
    const char *const end = copyVisible(text, start);
    const uint8_t *const isUsed = m_isUsed.data();
    for (const char *position = start + (end - start + 1) % 2; position < end; position += 2) {
        const size_t shortSlot = slotOfWordBefore<uint32_t>(position);
        const size_t longSlot = slotOfWordBefore<uint64_t>(position);
        if ((isUsed[shortSlot] | isUsed[longSlot]) != 0) [[unlikely]] {
            collect(shortSlot, position, start, ids);
            collect(longSlot, position, start, ids);
        }
    }
    std::memmove(stream.m_visible.data(), end - longestKeyword, longestKeyword);
}

} // namespace gpuwiz
