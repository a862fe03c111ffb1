#include "detect/machine.h"
#include "diagnose/diagnoser.h"
#include "diagnose/examples.h"
#include "diagnose/ranking.h"
#include "support/suite.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

template <class Kind>
QList<Kind> installed(const Version &version)
{
    Kind tool;
    tool.version = version;
    return {tool};
}

QString missingAnyCast(const QString &file, int line)
{
    return QString("%1(%2,20): error C2039: 'any_cast': is not a member of 'std' [C:\\b\\lite.vcxproj]")
        .arg(file)
        .arg(line);
}

} // namespace

class DiagnoserTest : public QObject
{
    Q_OBJECT

    static QString remarkOn(QByteArray bytes)
    {
        QBuffer log(&bytes);
        log.open(QIODevice::ReadOnly);
        const Result<Diagnosis> diagnosis = diagnoseLog(log, nullptr);
        return diagnosis ? diagnosis->caveat : diagnosis.error();
    }

private slots:
    void aCMakeHeadingAsWideAsTheConsoleIsNotJoinedToItsMessage()
    {
        for (int length = 40; length < 110; ++length) {
            const QString heading = "CMake Error at " + QString(length, 'a') + ".cmake:1 (message):";
            const QString evidence = diagnoseLines({heading, "  No CUDA toolset found."}).value(0).evidence;
            QVERIFY2(evidence.contains("toolset") && !evidence.contains("):No"), qPrintable(evidence));
        }
    }

    void leavesOutTheCascade()
    {
        const auto findings = diagnoseLines(
            {"FAILED: a.obj", "CMake Error at Modules/CMakeDetermineCompilerId.cmake:751 (message):",
             "  Compiling the CUDA compiler identification source file",
             "  yvals_core.h(888): error STL1002: Unexpected compiler version, expected CUDA 12.4 or newer.",
             "  CUDA 11.8.targets(785,9): error MSB3721: The command exited with code 2."});
        QCOMPARE(causesOf(findings), QStringList{"stl-needs-newer-cuda"});
        QCOMPARE(findings[0].line, 4);
    }

    void putsAnUnknownErrorAboveTheLinkErrorThatFollowsFromIt()
    {
        const auto findings = diagnoseLines({"a.cpp(8): error C2440: cannot convert",
                                             "LINK : fatal error LNK1181: cannot open input file 'a.lib'"});
        QCOMPARE(causesOf(findings), QStringList({"unknown", "library-not-found"}));
        QCOMPARE(findings[0].evidence, "a.cpp(8): error C2440: cannot convert");
    }

    void putsWhatStoppedTheBuildAboveADroppedGpu()
    {
        QCOMPARE(causesOf(diagnoseLines({"-- Could NOT find CUDA (missing: CUDA_NVCC_EXECUTABLE)",
                                         "-- Disabling CUDA support for dlib.  DLIB WILL NOT USE CUDA",
                                         "c++: fatal error: Killed signal terminated program cc1plus"})),
                 QStringList({"compiler-out-of-memory", "cuda-not-found"}));
    }

    void mergesRepeatsAndKeepsEachPlace()
    {
        QStringList lines;
        for (int index = 0; index < 200; ++index)
            lines << missingAnyCast(index % 2 == 0 ? "C:\\My Code\\a.cc" : "C:\\My Code\\b.cc", 7);
        const auto findings = diagnoseLines(lines);
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].repeats, 200);
        QCOMPARE(findings[0].sites,
                 QList<Site>({{"C:\\My Code\\a.cc", 7, "any_cast"}, {"C:\\My Code\\b.cc", 7, "any_cast"}}));
    }

    void keepsALateFileAfterANoisyOne()
    {
        QStringList lines;
        for (int line = 1; line <= 2 * mostSites; ++line)
            lines << missingAnyCast("noisy.cc", line);
        lines << missingAnyCast("late.cc", 1);
        const QList<Site> sites = diagnoseLines(lines).value(0).sites;
        QVERIFY(sites.size() <= mostSites);
        QCOMPARE(sites.back().file, "late.cc");
    }

    void readsThePlace_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QString>("file");
        const QString deep = "C:\\Program Files (x86)\\" + QString("folder\\").repeated(14) + "a.cc";
        const QString message = missingAnyCast(deep, 12);
        QTest::newRow("brackets in the path") << QStringList{message} << deep;
        QTest::newRow("wrapped in the path")
            << QStringList{message.left(80), message.mid(80, 80), message.mid(160)} << deep;
        QTest::newRow("MinGW") << QStringList{"D:/a b/c.cpp:12:3: error: 'any' is not a member of 'std'"}
                               << "D:/a b/c.cpp";
        QTest::newRow("error list")
            << QStringList{"错误\tC2039\t\"any\": 不是 \"std\" 的成员\tlite\tD:\\源码\\a.cc\t12\t"}
            << "D:\\源码\\a.cc";
        const QString command = QString("g++ -c a.cc").leftJustified(80, 'c');
        QTest::newRow("below a full line")
            << QStringList{command, "a.cc:12:3: error: 'any' is not a member of 'std'"} << "a.cc";
    }

    void readsThePlace()
    {
        QFETCH(QStringList, lines);
        QFETCH(QString, file);
        const Site site = diagnoseLines(lines).value(0).sites.value(0);
        QCOMPARE(site.file, file);
        QCOMPARE(site.line, 12);
    }

    void cuda17TellsAnOldCMakeFromAnOldToolkit()
    {
        const QStringList lines{"CMake Error in CMakeLists.txt:",
                                "  Target \"kernels\" requires the language dialect \"CUDA17\""};
        Machine machine{.cudaToolkits = installed<CudaToolkit>("10.2"_v),
                        .cmakes = installed<CMake>("3.28"_v)};
        QCOMPARE(causesOf(diagnoseLines(lines, &machine)), QStringList{"cuda-dialect-unsupported"});
        machine = {.cudaToolkits = installed<CudaToolkit>("11.8"_v), .cmakes = installed<CMake>("3.16"_v)};
        const auto findings = diagnoseLines(lines, &machine);
        QCOMPARE(causesOf(findings), QStringList{"cmake-too-old"});
        QCOMPARE(findings[0].facts["needed_cmake"], "3.18");
    }

    void toolsetTooNewIsNotAMissingIntegration()
    {
        const QStringList lines{"CMake Error at x.cmake:1 (message):", "  No CUDA toolset found."};
        const Machine machine{.cudaToolkits = installed<CudaToolkit>("10.2"_v),
                              .visualStudios = installed<VisualStudio>("17.9"_v)};
        QCOMPARE(causesOf(diagnoseLines(lines, &machine)), QStringList{"host-compiler-unsupported"});
        QCOMPARE(
            causesOf(diagnoseLines(QStringList{"-- Building for: Visual Studio 16 2019"} + lines, &machine)),
            QStringList{"cuda-toolset-missing"});
    }

    void findsNothingInAHealthyLogThatLooksAlarming()
    {
        const auto findings = diagnoseLines(
            {"==> cmake \"-DNOTE=nvcc fatal : Unsupported gpu architecture 'sm_1'\"",
             "fatal: not a git repository (or any of the parent directories): .git",
             "-- Performing Test HAVE_WERROR - Failed", "-- Could NOT find ZLIB (missing: ZLIB_LIBRARY)",
             "[2/9] Building CXX object fatal_error.cpp.o", "io.cpp:7:9: warning: unused variable 'text'",
             "    7 |     auto text = \"error: Permission denied\";", "    0 Error(s)"});
        QCOMPARE(causesOf(findings), QStringList());
    }

    void findsTheOneRequiredPackageAfterManyOptionalOnes()
    {
        QStringList lines(2000, "-- Could NOT find Extra (missing: Extra_LIBRARY)");
        lines << "CMake Error at Modules/FindPackageHandleStandardArgs.cmake:230 (message):"
              << "  Could NOT find ZLIB (missing: ZLIB_LIBRARY)";
        QCOMPARE(diagnoseLines(lines).value(0).facts["package"], "ZLIB");
    }

    void answersWhileTheLogIsStillComing()
    {
        Diagnoser diagnoser(nullptr, 101);
        diagnoser.addLine("");
        diagnoser.addLine("cp: error writing 'a': No space left on device");
        QCOMPARE(diagnoser.findings().value(0).line, 102);
        diagnoser.finish();
        QCOMPARE(diagnoser.findings().value(0).repeats, 1);
    }

    void saysWhyALogMayHideItsError()
    {
        QByteArray failure;
        for (int number = 0; number < 300; ++number)
            failure += "a.cpp:" + QByteArray::number(number * number) + ":1: error: no\n";
        QVERIFY(remarkOn(qCompress(failure)).contains("not a text log"));
        QCOMPARE(remarkOn("\r\n"), "The log is empty.");
        QVERIFY(remarkOn(QByteArray(70'000, 'x') + "\nfine\n").endsWith("read: 1."));
        const QString chinese = QString("\x1b[1m正在编译\x1b[0m\t\b\a\x0f一下\r\n").repeated(50);
        QCOMPARE(remarkOn(chinese.toUtf8()), "");
        QCOMPARE(remarkOn(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(chinese)),
                 "");
    }

    void findsAnErrorAfterJunkAndAtTheEndOfALongLine()
    {
        QRandomGenerator random(3);
        QByteArray junk(200'000, Qt::Uninitialized);
        for (char &byte : junk)
            byte = char(random.bounded(1, 256));
        QVERIFY(remarkOn(junk).contains("not a text log"));
        const QByteArray rest = '\n' + QByteArray(3'000'000, 'x') + '\n' + QByteArray("-Ia ").repeated(5000);
        QCOMPARE(causesOf(diagnoseBytes(junk + rest + ": No space left on device")),
                 QStringList{"disk-full"});
    }
};

GPUWIZ_SUITE(DiagnoserTest)
#include "diagnoser_test.moc"
