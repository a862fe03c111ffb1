#include "log/line_decoder.h"
#include "log/line_style.h"

#include <cstdlib>
#include <vector>

using namespace gpuwiz;

namespace
{

void require(bool condition)
{
    if (!condition)
        std::abort();
}

std::vector<std::string> decode(QByteArrayView bytes, qsizetype chunkSize)
{
    std::vector<std::string> lines;
    LineDecoder decoder([&](std::string_view line) { lines.emplace_back(line); });
    for (qsizetype start = 0; start < bytes.size(); start += chunkSize)
        decoder.feed(bytes.sliced(start, std::min(chunkSize, bytes.size() - start)));
    decoder.finish();
    return lines;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArrayView bytes(data, qsizetype(size));
    const std::vector<std::string> lines = decode(bytes, bytes.size());
    require(lines == decode(bytes, 1 + bytes.size() % 7));
    for (const std::string &line : lines) {
        require(QByteArrayView(line).isValidUtf8());
        require(QByteArrayView(withoutAnsi(line)).isValidUtf8());
        const StyledLine styled = styleLine(line);
        for (const StyledSpan &span : styled.spans)
            require(span.start >= 0 && span.start + span.length <= styled.text.size() && span.colour < 16);
    }
    return 0;
}
