#include "host/chinese_text.h"

namespace gpuwiz
{
namespace
{

bool isBetween(unsigned value, unsigned low, unsigned high)
{
    return value >= low && value <= high;
}

bool isAsciiLetter(unsigned value)
{
    return isBetween(value | 0x20U, 'a', 'z');
}

} // namespace

bool looksLikeGbk(std::string_view bytes)
{
    const auto at = [bytes](size_t index) -> unsigned {
        return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0;
    };
    int likely = 0;
    int unlikely = 0;
    // A last byte on its own is left out: the line may have been cut within a character.
    for (size_t index = 0; index + 1 < bytes.size(); ++index) {
        const unsigned lead = at(index);
        if (lead < 0x80)
            continue;
        const unsigned trail = at(index + 1);
        if (isBetween(trail, '0', '9') && at(index + 2) > 0x80 && isBetween(at(index + 3), '0', '9')) {
            ++likely;
            index += 3;
            continue;
        }
        if (!isBetween(lead, 0x81, 0xfe) || !isBetween(trail, 0x40, 0xfe) || trail == 0x7f)
            return false;
        // The rarer characters of GB2312 start where Latin-1 has its small accented letters.
        const bool inWord = isAsciiLetter(at(index - 1)) || isAsciiLetter(at(index + 2));
        const bool isChinese = trail >= 0xa1 && isBetween(lead, 0xa1, inWord ? 0xd7 : 0xf7);
        ++(isChinese ? likely : unlikely);
        ++index;
    }
    return likely > 0 && likely >= unlikely;
}

} // namespace gpuwiz
