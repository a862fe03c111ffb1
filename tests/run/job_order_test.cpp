#include "run/order/job_costs.h"
#include "run/order/memory_pool.h"
#include "run/order/memory_watch.h"
#include "run/order/source_weights.h"
#include "run/order/template_uses.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace gpuwiz;

class JobOrderTest : public QObject
{
    Q_OBJECT

    // What the largest mix of jobs that the pool lets run together takes.
    static qint64 mostMegabytes(JobGraph jobs, int jobCount, const MemoryPool &pool)
    {
        std::ranges::sort(jobs, std::greater(), &Job::megabytes);
        qint64 sum = 0;
        int inPool = 0;
        for (const Job &job : std::as_const(jobs)) {
            if ((!pool.holds(job) || inPool++ < pool.depth) && jobCount-- > 0)
                sum += job.megabytes;
        }
        return sum;
    }

private slots:
    void aManifestIsReadAsNinjaReadsIt()
    {
        const NinjaManifest manifest =
            parseNinjaManifest("# a comment\r\nprice = 5$$\r\n\r\nbuild my$ dir\\a.obj | a.pdb: CXX "
                               "C$:\\src\\a.cpp $\r\n    | b.h || first |@ check\r\n"
                               "  # another\r\n  FLAGS = -O2\r\ndefault all");
        QCOMPARE(manifest.size(), 3);
        const NinjaStatement &build = manifest[1];
        QCOMPARE(build.outputs, QByteArrayList({"my$ dir\\a.obj", "a.pdb"}));
        QCOMPARE(build.rule, "CXX");
        QCOMPARE(build.inputs, QByteArrayList({"C$:\\src\\a.cpp", "b.h", "first"}));
        QVERIFY(build.text.endsWith("|@ check\n  FLAGS = -O2\n"));
        QCOMPARE(unescapedNinjaPath(build.inputs.first()), "C:/src/a.cpp");
        QCOMPARE(unescapedNinjaPath(escapedForNinja("C:/a $b")), "C:/a $b");
    }

    void ownTimesComeBeforeTheRecipesAndThoseBeforeAGuess()
    {
        const NinjaManifest manifest =
            parseNinjaManifest("build d/mmvq.cu.o: cu mmvq.cu\nbuild d/mmvf.cu.o: cu mmvf.cu\n");
        const auto basesFor = [&](const QString &recipe) {
            JobGraph jobs = jobGraphOf(manifest, {0, 1}, "/build");
            weighJobs(jobs, {.seconds = {{"d/mmvq.cu.o", 3}}}, recipe, {});
            return QList{jobs[0].basis, jobs[1].basis};
        };
        QCOMPARE(basesFor("ggml"), QList({Basis::Learned, Basis::Recipe}));
        QCOMPARE(basesFor("custom"), QList({Basis::Learned, Basis::GuessForCuda}));
    }

    void aShortFileWeighsWhatItIncludes()
    {
        const QTemporaryDir dir;
        test::putFile(
            dir.filePath("include/lib/kernels.cuh"),
            "#include \"lib/kernels.cuh\"\n" +
                QByteArray("template <int n> __global__ void k() {\n#pragma unroll\n}\n").repeated(80));
        test::putFile(dir.filePath("instance.cu"), "#include <lib/kernels.cuh>\nINSTANCE(1);\n");
        for (const char *name : {"plain.cu", "plain.cpp", "plain.c"})
            test::putFile(dir.filePath(name), QByteArray("int f();\n").repeated(100));
        SourceWeights weights(dir.path());
        QList<double> seconds;
        for (const char *name : {"plain.c", "plain.cpp", "plain.cu", "instance.cu"})
            seconds << weights.guessFor(dir.filePath(name), QByteArray(name).endsWith(".cu")).seconds;
        QVERIFY(std::ranges::adjacent_find(seconds, std::greater_equal()) == seconds.end());
    }

    void aTableOfKernelsOutweighsAsManyCasts()
    {
        const QTemporaryDir dir;
        SourceWeights weights(dir.path());
        const auto secondsOf = [&](const QString &name, const QByteArray &line) {
            test::putFile(dir.filePath(name), line.repeated(50));
            return weights.guessFor(dir.filePath(name), true).seconds;
        };
        const double plain = secondsOf("plain.cu", "addTwoFloats(aaaaaaa);\n");
        QCOMPARE(secondsOf("casts.cu", "static_cast<float>(a);\n"), plain);
        QVERIFY(secondsOf("calls.cu", "addKernelOf<float>(a);\n") > 2 * plain);
        QVERIFY(secondsOf("table.cu", "addKernelOf<float, 2>,\n") > 2 * plain);
    }

    void aTemplateInAMacroCountsAtEachCall_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<int>("uses");
        const QByteArray run = "#define RUN(n) run<n>(x)\n";
        QTest::newRow("never called") << run << 0;
        QTest::newRow("called") << run + "RUN(1); RUN (2);\nRERUN(3);\n" << 2;
        QTest::newRow("nested") << run + " # define BOTH(n) RUN(n); RUN(-n)\nBOTH(1); BOTH(2); BOTH(3);" << 6;
        QTest::newRow("continued") << QByteArray("#define RUN(n) \\\r\n  run<n>(x)\r\nRUN(1); RUN(2);") << 2;
        QTest::newRow("name used again") << run + "RUN(1);\n#define RUN(n) run(n)\nRUN(2);" << 1;
        QTest::newRow("doubling") << run + QByteArray("#define RUN(n) RUN(n) RUN(n)\n").repeated(99) +
                                         "RUN(1)"
                                  << 1000;
    }

    void aTemplateInAMacroCountsAtEachCall()
    {
        QFETCH(const QByteArray, source);
        QTEST(templateUsesIn(source).calls, "uses");
    }

    void aClassThatIsAskedForByNameIsCounted_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("classes");
        QTest::newRow("two") << "template class Sum<float>; template struct ops::Max <int>;" << 2;
        QTest::newRow("exported") << "template class DEMO_API Sum<float>;" << 1;
        QTest::newRow("in a macro") << "#define ALL(T) template class Sum<T>;\nALL(int)\nALL(char)" << 2;
        QTest::newRow("compiled elsewhere") << "extern template class Sum<float>;" << 0;
        QTest::newRow("defined") << "template <class T> class Sum<T *> {};" << 0;
        QTest::newRow("spoken of") << "// a template class for vector<int>" << 0;
    }

    void aClassThatIsAskedForByNameIsCounted()
    {
        QFETCH(const QString, source);
        QTEST(templateUsesIn(source.toUtf8()).classes, "classes");
    }

    void aFileWeighsOnceForEachSuchClass()
    {
        const QTemporaryDir dir;
        SourceWeights weights(dir.path());
        const auto secondsOf = [&](int classes) {
            const QString path = dir.filePath(QString::number(classes) + ".cpp");
            test::putFile(path, QByteArray("int f();\n").repeated(2000) +
                                    QByteArray("template class Sum<int>;\n").repeated(classes));
            return weights.guessFor(path, false).seconds;
        };
        QVERIFY(secondsOf(1) < 1.1 * secondsOf(0));
        QVERIFY(secondsOf(10) > 8 * secondsOf(1));
    }

    void aFileThatMayBeSlowStartsEarlyButIsNotExpectedToBe()
    {
        const QTemporaryDir dir;
        test::putFile(dir.filePath("plain.cu"), "int f();\n");
        test::putFile(dir.filePath("table.cpp"), QByteArray("run<1>(x);\n").repeated(20));
        const NinjaManifest manifest = parseNinjaManifest("build a.o: c plain.cu\nbuild b.o: c table.cpp\n");
        JobGraph jobs = jobGraphOf(manifest, {0, 1}, dir.path());
        JobGraph timed = jobs;
        weighJobs(jobs, {}, "custom", dir.path());
        QVERIFY(jobs[1].chain > jobs[0].chain && jobs[1].seconds < jobs[0].seconds);
        weighJobs(timed, {.seconds = {{"b.o", 1}}}, "custom", dir.path());
        QCOMPARE(timed[1].chain, 1.0);
    }

    void aUnityFileWeighsTheSourcesThatItNames()
    {
        const QTemporaryDir dir;
        test::putFile(dir.filePath("source/heavy.cpp"),
                      QByteArray("template <int n> int f();\n").repeated(900));
        test::putFile(dir.filePath("source/light.cpp"), "int f();\n");
        SourceWeights weights(dir.filePath("source"));
        const auto secondsOfUnity = [&](const QString &name) {
            const QString unity = dir.filePath("build/unity_" + name);
            test::putFile(unity, "#include \"" + dir.filePath("source/" + name).toUtf8() + "\"\n");
            return weights.guessFor(unity, false).seconds;
        };
        QVERIFY(secondsOfUnity("heavy.cpp") > 2 * secondsOfUnity("light.cpp"));
    }

    void aCudaFileIsKnownByItsRuleOrItsEnding()
    {
        const NinjaManifest manifest = parseNinjaManifest("build a.o: CUDA_COMPILER__demo_Release a.cu.cc\n"
                                                          "build b.o: CUSTOM_COMMAND b.cu\n"
                                                          "build c.o: CXX_COMPILER__demo_Release c.cc\n");
        QStringList gpuCode;
        for (const Job &job : jobGraphOf(manifest, {0, 1, 2}, "/b"))
            gpuCode << (job.isGpuCode ? QStringList{job.output} : QStringList());
        QCOMPARE(gpuCode, QStringList({"a.o", "b.o"}));
    }

    void onlyTheLargestFilesWaitForMemory()
    {
        const JobGraph jobs =
            JobGraph(6, {.seconds = 60, .megabytes = 3000}) + JobGraph(50, {.seconds = 5, .megabytes = 200});
        QCOMPARE(memoryPoolFor(jobs, 8, 20000).depth, 0);
        const MemoryPool pool = memoryPoolFor(jobs, 8, 10000);
        QCOMPARE(std::pair(pool.depth, pool.leastMegabytes), std::pair(3, 3000));
        QCOMPARE(memoryPoolFor(jobs, 8, 1000).depth, 1);
    }

    void noMixOfJobsOutgrowsTheMemory()
    {
        QRandomGenerator random(20);
        for (int round = 0; round < 500; ++round) {
            JobGraph jobs(random.bounded(1, 40));
            for (Job &job : jobs)
                job = {.seconds = random.bounded(100.0), .megabytes = random.bounded(12) * 250};
            const int jobCount = random.bounded(1, 17);
            const int free = random.bounded(3000, 20000);
            QVERIFY(mostMegabytes(jobs, jobCount, memoryPoolFor(jobs, jobCount, free)) <= free);
        }
    }

    void memoryGoesToTheJobThatStartedTheProcess()
    {
        constexpr qint64 megabyte = 1 << 20;
        MemoryWatch watch(
            {{.output = "t.dir/a.cu.o", .source = "a.cu"}, {.output = "t.dir/b.cpp.obj", .source = "b.cpp"}});
        watch.note({{1, 0, "ninja -j 4", 50 * megabyte},
                    {2, 1, "nvcc -MT t.dir/a.cu.o -MF t.dir/a.cu.o.d -o t.dir/a.cu.o", 10 * megabyte},
                    {3, 1, R"(cl.exe /FoCMakeFiles\t.dir\b.cpp.obj -c b.cpp)", 300 * megabyte},
                    {4, 1, "c++ t.dir/a.cu.o t.dir/b.cpp.obj -o program", 5000 * megabyte},
                    {5, 2, "ptxas -o /tmp/x.o", 900 * megabyte}});
        watch.note({{2, 1, "nvcc -o t.dir/a.cu.o", 10 * megabyte}});
        QCOMPARE(watch.megabytes(), (QMap<QString, int>{{"t.dir/a.cu.o", 910}, {"t.dir/b.cpp.obj", 300}}));
    }
};

GPUWIZ_SUITE(JobOrderTest)
#include "job_order_test.moc"
