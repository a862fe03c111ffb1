#include "core/architecture.h"
#include "core/files.h"
#include "core/variables.h"
#include "core/version.h"
#include "host/system.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <future>

using namespace gpuwiz;

class ValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void versionsCompareAsNumbers()
    {
        QVERIFY("12.10"_v > "12.9"_v);
        QVERIFY("12.4"_v == "12.4.0"_v);
        QVERIFY("12.4.131"_v.isWithin("12.4"_v));
        QVERIFY(!"12.5"_v.isWithin("12.4"_v));
        QCOMPARE(Version::find("driver 450.51.05 (beta)").toString(), "450.51.05");
        QVERIFY(!Version::find("no number").isKnown());
        QVERIFY(!Version::parse(u"12.x"));
        QVERIFY(!Version::parse(u"-1"));
    }

    void architecturesAreReadAsTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        const QList<std::pair<QString, QString>> rows{{"86", "86"},
                                                      {"8.6", "86"},
                                                      {"SM_86", "86"},
                                                      {"compute_120", "120"},
                                                      {"12.0", "120"},
                                                      {"89;86", "86,89"},
                                                      {" 61, 61 ", "61"},
                                                      {"8.6+PTX", "86"},
                                                      {"90a-real", "90a"},
                                                      {"６１，86", "61,86"},
                                                      {"\"86;89\"", "86,89"},
                                                      {"", ""},
                                                      {"banana", ""},
                                                      {"8", ""},
                                                      {"12", ""},
                                                      {"8.66", ""},
                                                      {"86,-DX=1", ""},
                                                      {"99999", ""}};
        for (const auto &[typed, expected] : rows)
            QTest::newRow(qPrintable('<' + typed + '>')) << typed << expected;
    }

    void architecturesAreReadAsTyped()
    {
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        const auto parsed = parseArchitectures(typed);
        QCOMPARE(parsed ? joinArchitectures(*parsed) : QString(), expected);
        QCOMPARE(parsed.error().contains("not a GPU architecture"), expected.isEmpty());
    }

    void codeRunsOnlyWhereNvidiaSaysItDoes()
    {
        QVERIFY(Architecture{80}.machineCodeRunsOn(86));
        QVERIFY(!Architecture{86}.machineCodeRunsOn(80));
        QVERIFY(!Architecture{100}.machineCodeRunsOn(120));
        QVERIFY(Architecture{75}.ptxRunsOn(120));
        QVERIFY(!(Architecture{90, "a"}.ptxRunsOn(100)));
        QVERIFY((Architecture{120, "f"}.machineCodeRunsOn(121)));
    }

    void conditionsAndTemplates()
    {
        const Variables variables{{"os", "linux"}, {"cuda.version", "12.10"}, {"x", "OFF"}, {"y", "${os}"}};
        QVERIFY(holds({"os=windows|linux", "cuda.version>=12.9", "!x", "!absent", "os!=windows"}, variables));
        QVERIFY(!holds({"cuda.version<12.9"}, variables));
        QVERIFY(!holds({"absent<1"}, variables));
        QCOMPARE(termVariable("a>=b"), QString());
        QCOMPARE(expand("${y} ${os} ${CMAKE_X}", variables), "${os} linux ${CMAKE_X}");
        QVERIFY(!canExpand("${absent}", variables));
    }

    void pathsAreReadAsPasted()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("a b");
        for (const QString &pasted : {'"' + path + "\" ", path + '/', QString(path).replace('/', '\\')})
            QCOMPARE(cleanUserPath(pasted), path);
        QCOMPARE(cleanUserPath("~/x"), QDir::homePath() + "/x");
        QCOMPARE(cleanUserPath("C:\\Users\\李\\"), "C:/Users/李");
    }

    void marksThatArePartOfARealNameStay()
    {
        const QTemporaryDir dir;
        QVERIFY(QDir(dir.path()).mkdir("'quoted'"));
        QCOMPARE(cleanUserPath("'quoted'", dir.path()), dir.filePath("'quoted'"));
        QCOMPARE(cleanUserPath("'other'", dir.path()), dir.filePath("other"));
    }

    void aReadThatFailsIsNotAShortFile()
    {
        if (currentOs() != Os::Linux)
            QSKIP("needs a file that opens and cannot be read");
        QVERIFY(readFile("/proc/self/mem", 1000).error().contains("Cannot read"));
    }

    void aFileIsReplacedEvenWhileItIsBeingRead()
    {
        const QTemporaryDir dir;
        test::putFile(dir.filePath("state"), "old");
        QFile reader(dir.filePath("state"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        auto writing =
            std::async(std::launch::async, [&] { return writeFile(dir.filePath("state"), "new"); });
        writing.wait_for(std::chrono::milliseconds(200));
        reader.close();
        QCOMPARE(writing.get().error(), QString());
        QCOMPARE(test::fileBytes(dir.filePath("state")), "new");
    }

    void insideMeansInsideOnceLinksAreResolved()
    {
        const QTemporaryDir dir;
        test::putFile(dir.filePath("src/a.cpp"), "a");
        test::putFile(dir.filePath("src2/b.cpp"), "b");
        const QString source = dir.filePath("src");
        QVERIFY(isInside(source + "/a.cpp", source));
        QVERIFY(isInside(source + "/new/file", source));
        QVERIFY(!isInside(dir.filePath("src2/b.cpp"), source));
        QVERIFY(!isInside(source + "/../src2/b.cpp", source));
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(dir.filePath("src2"), source + "/link"));
        QVERIFY(!isInside(source + "/link/b.cpp", source));
#endif
    }
};

GPUWIZ_SUITE(ValuesTest)
#include "values_test.moc"
