#include "log/log_reader.h"

#include "core/tr.h"
#include "log/line_decoder.h"

#include <QIODevice>

namespace gpuwiz
{
namespace
{

// The start of a log. One compressed byte in twelve is a control character that no terminal uses.
class Sample
{
public:
    void add(std::string_view line)
    {
        constexpr qint64 enough = 256 << 10;
        if (m_bytes >= enough)
            return;
        m_bytes += std::ssize(line);
        m_controls += std::ranges::count_if(line, [](unsigned char byte) {
            return byte < ' ' && byte != '\x1b' && (byte < '\a' || byte > '\x0f');
        });
    }

    LogShape shape(qint64 cutLines) const { return {m_bytes == 0, m_controls * 50 <= m_bytes, cutLines}; }

private:
    qint64 m_bytes = 0;
    qint64 m_controls = 0;
};

} // namespace

QString LogShape::caveat() const
{
    if (isEmpty)
        return Tr::tr("The log is empty.");
    if (cutLines == 0)
        return {};
    return Tr::tr("Lines longer than the limit of %1 KB, of which only the start was read: %2.")
        .arg(maxLineBytes / 1024)
        .arg(cutLines);
}

Result<LogShape> readLines(QIODevice &log, const std::function<void(std::string_view)> &onLine,
                           const CancelToken &cancel)
{
    Sample sample;
    LineDecoder decoder([&](std::string_view line) {
        sample.add(line);
        onLine(line);
    });
    QByteArray chunk(qsizetype{128} * 1024, Qt::Uninitialized);
    while (!cancel.isCancelled()) {
        const qint64 count = log.read(chunk.data(), chunk.size());
        if (count < 0)
            return Failure{Tr::tr("The log could not be read: %1").arg(log.errorString())};
        if (count == 0) {
            decoder.finish();
            return sample.shape(decoder.cutLines());
        }
        decoder.feed(QByteArrayView(chunk).first(count));
    }
    return Failure{Tr::tr("Reading the log was cancelled.")};
}

} // namespace gpuwiz
