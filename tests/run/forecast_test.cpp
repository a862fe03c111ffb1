#include "run/order/job_costs.h"
#include "run/progress/forecast.h"
#include "run/progress/pace.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;

class ForecastTest : public QObject
{
    Q_OBJECT

    // Every command is pending.
    static JobGraph graphOf(const QByteArray &text, const QMap<QString, double> &seconds)
    {
        const NinjaManifest manifest = parseNinjaManifest(text);
        QList<int> pending;
        for (int index = 0; index < manifest.size(); ++index) {
            if (manifest[index].rule != "phony")
                pending << index;
        }
        JobGraph jobs = jobGraphOf(manifest, pending, "/build");
        weighJobs(jobs, {.seconds = seconds}, "custom", {});
        return jobs;
    }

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
    }

    void aRunThatBeginsWithALongJobIsToldFromTheOneBefore()
    {
        const QTemporaryDir dir;
        const QByteArray before = "# ninja log v5\n0\t900\t1\ta.o\taa\n";
        test::putFile(dir.filePath(".ninja_log"), before);
        markNextNinjaRun(dir.path());
        test::putFile(dir.filePath(".ninja_log"), before + "0\t60000\t2\tb.o\tbb\n");
        const QList<CompileJob> jobs = readCompileJobs(dir.path());
        QCOMPARE(jobs.size(), 1);
        QCOMPARE(jobs[0].output, "b.o");
    }

    void heavyFilesAndTheLinkBehindThemCount()
    {
        learnCompileTimes("test", {{"a.o", 0, 1000},
                                   {"b.o", 0, 1000},
                                   {"c.o", 0, 1000},
                                   {"e.o", 0, 1000},
                                   {"heavy1.o", 0, 100000},
                                   {"heavy2.o", 0, 100000},
                                   {"link", 0, 5000}});
        // A run from the compiler cache teaches nothing.
        learnCompileTimes("test", {{"heavy1.o", 0, 20}});
        const JobGraph jobs =
            graphOf("build a.o: cc\nbuild b.o: cc\nbuild c.o: cc\nbuild e.o: cc\nbuild heavy1.o: cc\n"
                    "build heavy2.o: cc\nbuild link: ld a.o b.o c.o e.o heavy1.o heavy2.o\n",
                    loadCompileTimes("test").seconds);
        const Remaining atFirst = forecast(jobs, 2, {}, {}, 1);
        QCOMPARE(atFirst.seconds, 106);
        QVERIFY(atFirst.isRange());
        // Half as fast as before: the two heavy files began at 4 s, side by side, and take 200 s. The link
        // then takes 10.
        const QList<CompileJob> finished{
            {"a.o", 0, 2000}, {"b.o", 0, 2000}, {"c.o", 2000, 4000}, {"e.o", 2000, 4000}};
        QCOMPARE(forecast(jobs, 2, {}, finished, 54).seconds, 160);
        QVERIFY(!forecast(jobs, 2, {}, finished, 54).isRange());
        QVERIFY(forecast(jobs, 2, {}, finished, 300).seconds > 0);
    }

    void aChainIsNotSharedAmongTheCores()
    {
        const JobGraph jobs = graphOf("build a.o: cc\nbuild b.o: cc\nbuild c.o: cc\nbuild slow.o: cc\n"
                                      "build library: ld a.o b.o c.o slow.o\nbuild ready: phony || library\n"
                                      "build page.h: generate || ready\nbuild server.o: cc page.h\n",
                                      {{"a.o", 10},
                                       {"b.o", 10},
                                       {"c.o", 10},
                                       {"slow.o", 50},
                                       {"library", 4},
                                       {"page.h", 1},
                                       {"server.o", 60}});
        const QList<CompileJob> finished{{"a.o", 0, 10000}, {"b.o", 0, 10000}, {"c.o", 0, 10000}};
        QCOMPARE(forecast(jobs, 16, {}, finished, 20).seconds, 30 + 4 + 1 + 60);
    }

    void firstJobsThatRunLongShowTheRestToBeLongToo()
    {
        const JobGraph jobs =
            graphOf("build a.o: cc\nbuild b.o: cc\nbuild c.o: cc\n", {{"a.o", 2}, {"b.o", 2}, {"c.o", 2}});
        QCOMPARE(forecast(jobs, 1, {}, {}, 40).seconds, 10 + 40 + 40);
    }

    void aFirstJobIsNotMeasuredAgainstThoseThatWaitForIt()
    {
        const JobGraph jobs =
            graphOf("build first.o: cc\nbuild a.o: cc || first.o\nbuild b.o: cc || first.o\n",
                    {{"first.o", 40}, {"a.o", 1}, {"b.o", 1}});
        QCOMPARE(forecast(jobs, 16, {}, {}, 30).seconds, 10 + 1);
    }

    void aGuessIsScaledLikeThoseOfItsSize()
    {
        JobGraph jobs = graphOf("build large.o: cc a.c\nbuild small.o: cc b.c\nbuild next.o: cc c.c\n", {});
        jobs[0].seconds = 1000;
        jobs[1].seconds = 10;
        // The large file took as long as was guessed, and the small one half as long.
        const QList<CompileJob> finished{{"large.o", 0, 1000'000}, {"small.o", 1000'000, 1005'000}};
        jobs[2].seconds = 10;
        QCOMPARE(forecast(jobs, 1, {}, finished, 1005).seconds, 5);
        jobs[2].seconds = 1000;
        QCOMPARE(forecast(jobs, 1, {}, finished, 1005).seconds, 995);
    }

    void guessedTimesGiveARange()
    {
        const JobGraph jobs =
            graphOf("build a.o: cc a.c\nbuild b.o: cc b.c\nbuild c.o: cc c.c\nbuild d.o: cc d.c\n", {});
        const Remaining left =
            forecast(jobs, 1, {}, {{"a.o", 0, 30000}, {"b.o", 30000, 60000}, {"c.o", 60000, 90000}}, 90);
        QCOMPARE(std::tuple(left.least(), left.seconds, left.most()),
                 (std::tuple<qint64, qint64, qint64>(20, 30, 45)));
    }

    void anOverdueJobHasLongerToGoIfItsTimeWasGuessed()
    {
        const QByteArray manifest = "build a.o: cc\nbuild b.o: cc\nbuild c.o: cc\nbuild late.o: cc\n";
        const QList<CompileJob> finished{{"a.o", 0, 10000}, {"b.o", 0, 10000}, {"c.o", 0, 10000}};
        const JobGraph measured = graphOf(manifest, {{"a.o", 10}, {"b.o", 10}, {"c.o", 10}, {"late.o", 10}});
        QCOMPARE(forecast(measured, 4, {}, finished, 40).seconds, 10);
        QCOMPARE(forecast(graphOf(manifest, {}), 4, {}, finished, 40).seconds, 30);
    }

    void trivialJobsSayNothingOfTheRest()
    {
        const JobGraph jobs = graphOf("build a.o: cc\nbuild b.o: cc\nbuild c.o: cc\nbuild heavy.o: cc\n",
                                      {{"a.o", 1}, {"b.o", 1}, {"c.o", 1}, {"heavy.o", 100}});
        QCOMPARE(forecast(jobs, 4, {}, {{"a.o", 0, 10}, {"b.o", 0, 10}, {"c.o", 0, 10}}, 1).seconds, 99);
    }

    void slowGeneratorsSayNothingOfTheCompiler()
    {
        const JobGraph jobs =
            graphOf("build a.h: generate\nbuild b.h: generate\nbuild c.h: generate\nbuild heavy.o: cc\n",
                    {{"heavy.o", 100}});
        const QList<CompileJob> finished{{"a.h", 0, 30000}, {"b.h", 0, 30000}, {"c.h", 0, 30000}};
        QCOMPARE(forecast(jobs, 4, {}, finished, 30).seconds, 70);
    }

    void aCountAloneIsTakenAsEven()
    {
        Pace pace;
        pace.note(0.01, 4);
        QVERIFY(!pace.secondsLeft(4));
        pace.note(0.25, 100);
        QCOMPARE(pace.secondsLeft(100).value_or(0), 300.0);
        // Stuck at a quarter, the estimate grows.
        QCOMPARE(pace.secondsLeft(260).value_or(0), 740.0);
    }

    void aCountLearnsWhereTheTimeGoes()
    {
        Pace first;
        first.note(0.5, 10);
        first.note(0.99, 20);
        learnPace("test", "all", first.endedAt(100));
        learnPace("test", "all", Pace().endedAt(1));

        Pace second(loadCompileTimes("test").paces.value("all"));
        second.note(0.5, 20);
        QCOMPARE(second.secondsLeft(20).value_or(0), 180.0);

        Pace damaged({3, 2, 1});
        damaged.note(0.5, 20);
        QCOMPARE(damaged.secondsLeft(20).value_or(0), 20.0);
    }
};

GPUWIZ_SUITE(ForecastTest)
#include "forecast_test.moc"
