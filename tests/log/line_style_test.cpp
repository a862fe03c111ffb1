#include "log/line_style.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;

class LineStyleTest : public QObject
{
    Q_OBJECT

private slots:
    void removesEscapeCodes()
    {
        QCOMPARE(withoutAnsi("\x1b[01;31m\x1b[Kerror:\x1b[m\x1b[K x"), "error: x");
        QCOMPARE(withoutAnsi("[\x1b]8;;https://example.org\a-Wall\x1b]8;;\x1b\\]"), "[-Wall]");
        QCOMPARE(withoutAnsi("\x1b[?25l\x1b(Bcut\x1b[3"), "cut");
        QCOMPARE(withoutAnsi("\x1b错"), "错");
    }

    void placesSpansInCharacters()
    {
        const StyledLine line = styleLine("错误 \x1b[1;91mred\x1b[22;38;5;2m green\x1b[38;2;1;1;1m rest");
        QCOMPARE(line.text, "错误 red green rest");
        QStringList spans;
        for (const StyledSpan &span : line.spans)
            spans << QString("%1+%2 %3 %4").arg(span.start).arg(span.length).arg(span.colour).arg(span.bold);
        QCOMPARE(spans, QStringList({"3+3 9 1", "6+6 2 0"}));
    }

    void classifies_data()
    {
        QTest::addColumn<int>("kind");
        const auto add = [](LineKind kind, const QByteArrayList &lines) {
            for (const QByteArray &line : lines)
                QTest::newRow(line) << int(kind);
        };
        add(LineKind::Error,
            {"a.cpp:3:1: error: expected ';'", "C:\\a.cpp(3): fatal error C1083: Cannot open",
             "a.cpp:3:1: 错误：缺少分号", "a.cpp:3:1: 致命错误：x.h", "cl : 命令行 error D8021 :无效",
             "nvcc fatal   : Unknown option", "FAILED: a.o",
             "CMake Error at CMakeLists.txt:1 (project):", "make[1]: *** [all] Error 2",
             "a.cpp:(.text+0x1): undefined reference to `f'", "KeyError: 'x'", "a.c:1:1: Fehler: x"});
        add(LineKind::Warning, {"a.cpp:3:1: warning: error: unused", "a.cu(4): warning #177-D: unused",
                                "LINK : warning LNK4098: conflicts", "a.cpp:3:1: 警告：未使用",
                                "CMake Deprecation Warning at CMakeLists.txt:1 (x):"});
        add(LineKind::Plain, {"", ":", "[1/9] Building CXX object error.cpp.o", "g++ -Werror -c a.cpp",
                              "In file included from lib/error.h:4:", "note: in std::error::what",
                              "    0 Error(s)", "-- HAVE_STRERROR: 1", "-- Looking for strerror - found"});
        add(LineKind::Command, {"==> cmake -DTEXT=error: x"});
    }

    void classifies()
    {
        QFETCH(int, kind);
        const std::string line = QTest::currentDataTag();
        QCOMPARE(int(classifyLine(line)), kind);
        if (kind != int(LineKind::Command))
            QCOMPARE(int(classifyLine("\x1b[1m" + line + "\x1b[0m")), kind);
    }
};

GPUWIZ_SUITE(LineStyleTest)
#include "line_style_test.moc"
