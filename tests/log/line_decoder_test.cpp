#include "log/line_decoder.h"
#include "log/log_reader.h"
#include "support/suite.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace gpuwiz;

namespace
{

QStringList decode(const QByteArray &bytes, const std::function<qsizetype()> &nextChunkSize)
{
    QStringList lines;
    LineDecoder decoder([&](std::string_view line) {
        lines << (QByteArrayView(line).isValidUtf8() ? QString::fromStdString(std::string(line))
                                                     : "not UTF-8");
    });
    for (qsizetype start = 0; start < bytes.size();) {
        const QByteArray chunk = bytes.mid(start, nextChunkSize());
        decoder.feed(chunk);
        start += chunk.size();
    }
    decoder.finish();
    return lines;
}

QStringList decode(const QByteArray &bytes)
{
    return decode(bytes, [&] { return bytes.size(); });
}

QByteArray encode(const QString &text, QStringConverter::Encoding encoding, bool withMark)
{
    return QStringEncoder(encoding, withMark ? QStringConverter::Flag::WriteBom
                                             : QStringConverter::Flag::Default)(text);
}

} // namespace

class LineDecoderTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryEncoding()
    {
        // 上 and 不 hold the bytes of LF and CR in UTF-16.
        const QStringList lines{"正在 build 上不", "", "a.cpp(3): error C2001: 常量中有换行符 😀", "last"};
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const bool withMark : {false, true}) {
                for (const char *end : {"\n", "\r\n", "\r\r\n"}) {
                    const QByteArray bytes = encode(lines.join(end), encoding, withMark);
                    QCOMPARE(decode(bytes), lines);
                    QCOMPARE(decode(bytes, [] { return 1; }), lines);
                }
            }
        }
    }

    void endsALineAtALoneCarriageReturn()
    {
        QCOMPARE(decode("10%\r20%\rdone\n"), QStringList({"10%", "20%", "done"}));
    }

    void readsGbkLinesAmongUtf8()
    {
#ifdef Q_OS_WIN
        QSKIP("The legacy code page is the system's.");
#endif
        QCOMPARE(decode("错误 one\n\xB4\xED\xCE\xF3 two\n"), QStringList({"错误 one", "错误 two"}));
    }

    void followsAChangeOfEncodingWithinALog()
    {
        const QByteArray bytes = "from the first shell\r\n" +
                                 encode("appended 错误\r\nby another\r\n", QStringConverter::Utf16LE, false) +
                                 "ok\r\nand from the first again\r\n";
        QCOMPARE(decode(bytes), QStringList({"from the first shell", "appended 错误", "by another", "ok",
                                             "and from the first again"}));
    }

    void deliversALineAsSoonAsItEnds()
    {
        int count = 0;
        LineDecoder decoder([&](std::string_view /*line*/) { ++count; });
        decoder.feed("hi\nunfinished");
        QCOMPARE(count, 1);
    }

    void cutsAHugeLineAtAWholeCharacter()
    {
        const QStringList lines = decode(QString(maxLineBytes, u'错').toUtf8() + "\nnext");
        QCOMPARE(lines, QStringList({QString(maxLineBytes / 3, u'错'), "next"}));
    }

    void givesTheSameValidLinesWhereverJunkIsCut()
    {
        QRandomGenerator random(7);
        const QByteArrayList pieces{
            "\n",   "\r",       QByteArray(1, '\0'), "\xFF\xFE", "\xFE\xFF",
            "\xE9", "\x94\x99", "plain text",        "a",        QByteArray("a\0b\0", 4)};
        for (int round = 0; round < 500; ++round) {
            QByteArray bytes;
            for (int count = random.bounded(80); count > 0; --count)
                bytes += pieces[random.bounded(pieces.size())];
            const QStringList whole = decode(bytes);
            QVERIFY(!whole.contains("not UTF-8"));
            QCOMPARE(decode(bytes, [&] { return random.bounded(1, 9); }), whole);
        }
    }

    void stopsReadingWhenCancelled()
    {
        QByteArray bytes = QByteArray("line\n").repeated(100'000);
        QBuffer log(&bytes);
        QVERIFY(log.open(QIODevice::ReadOnly));
        const CancelToken cancel;
        QVERIFY(!readLines(
            log, [&](std::string_view /*line*/) { cancel.cancel(); }, cancel));
        QVERIFY(!log.atEnd());
    }
};

GPUWIZ_SUITE(LineDecoderTest)
#include "line_decoder_test.moc"
