#pragma once

#include <QByteArrayView>

#include <functional>
#include <memory>
#include <string_view>

namespace gpuwiz
{

// Turns a stream of bytes, cut anywhere, into whole UTF-8 lines without their line ends. ANSI codes stay in.
class LineDecoder
{
public:
    explicit LineDecoder(std::function<void(std::string_view)> onLine);
    ~LineDecoder();

    void feed(QByteArrayView bytes);
    // Delivers a last line that has no line end.
    void finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gpuwiz
