#include "run/forecast.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;

class ForecastTest : public QObject
{
    Q_OBJECT

private slots:
    void readsOnlyNinjasLatestRun()
    {
        const QTemporaryDir dir;
        test::putFile(dir.filePath(".ninja_log"),
                      "# ninja log v5\n0\t9000\t1\told.o\taa\n"
                      "5\t2005\t1\tsrc/a.cu.o\tbb\n5\t2005\t1\t/full/src/a.cu.o\tbb\n"
                      "7\t3000\t1\tlibb.so\tcc\n3000\t31");
        const QList<CompileJob> jobs = readCompileJobs(dir.path());
        QCOMPARE(jobs.size(), 2);
        QCOMPARE(jobs[0].name(), "a.cu");
        QCOMPARE(jobs[0].seconds(), 2.0);
        QCOMPARE(
            outputsOfDryRun(
                "[1/2] Building CUDA object my src/a.cu.o\r\n[2/2] Linking CXX shared library libb.so\n"),
            QStringList({"my src/a.cu.o", "libb.so"}));
    }

    void heavyFilesThatAreStillToComeCount()
    {
        const QStringList outputs{"d/a.o", "d/b.o", "d/c.o", "d/e.o", "d/heavy1.o", "d/heavy2.o"};
        learnCompileTimes("test", {{"d/a.o", 0, 1000},
                                   {"d/b.o", 0, 1000},
                                   {"d/c.o", 0, 1000},
                                   {"d/e.o", 0, 1000},
                                   {"d/heavy1.o", 0, 100000},
                                   {"d/heavy2.o", 0, 100000}});
        // A run from the compiler cache teaches nothing.
        learnCompileTimes("test", {{"d/heavy1.o", 0, 20}});
        const Forecast forecast(outputs, 2, loadCompileTimes("test"));
        QVERIFY(!forecast.secondsLeft({}, 1));
        // Half as fast as before: the two heavy files began at 4 s, side by side, and take 200 s.
        const QList<CompileJob> finished{
            {"d/a.o", 0, 2000}, {"d/b.o", 0, 2000}, {"d/c.o", 2000, 4000}, {"d/e.o", 2000, 4000}};
        QCOMPARE(forecast.secondsLeft(finished, 54).value_or(0), 150.0);
        QVERIFY(forecast.secondsLeft(finished, 300).value_or(0) > 0);
    }
};

GPUWIZ_SUITE(ForecastTest)
#include "forecast_test.moc"
