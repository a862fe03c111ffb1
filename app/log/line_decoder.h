#pragma once

#include <QByteArrayView>

#include <functional>
#include <memory>
#include <string_view>

namespace gpuwiz
{

// What a line has beyond this many bytes of input is dropped.
inline constexpr size_t maxLineBytes = size_t{64} * 1024;

// Turns a stream of bytes, cut anywhere, into whole UTF-8 lines without their line ends. ANSI codes stay in.
// It reads UTF-8, UTF-16 and the legacy code page, even mixed in one log. LF, CRLF and CR each end a line.
class LineDecoder
{
public:
    explicit LineDecoder(std::function<void(std::string_view)> onLine);
    ~LineDecoder();

    void feed(QByteArrayView bytes);
    // Delivers a last line that has no line end.
    void finish();
    qint64 cutLines() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gpuwiz
