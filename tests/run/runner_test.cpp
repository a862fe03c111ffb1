#include "plan/planner.h"
#include "prove/result_checks.h"
#include "run/failed_jobs.h"
#include "run/runner.h"
#include "support/machines.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class RunnerTest : public QObject
{
    Q_OBJECT

    // Three steps, of which the first may add a fourth.
    struct MadeUpBuild : Build {
        Plan planned{
            .steps = {{"fetch", {}, Stage::Fetch}, {"make", {}, Stage::Build}, {"try", {}, Stage::Proof}}};
        QMap<QString, StepOutcome> outcomes;
        QStringList current;
        QList<Finding> objections;
        QStringList performed;

        const Plan &plan() const override { return planned; }
        QList<Finding> enter(Stage stage) override
        {
            return stage == Stage::Fetch ? QList<Finding>() : objections;
        }
        std::optional<StepOutcome> reuse(const Step &step) override
        {
            return current.contains(step.name) ? std::optional(StepOutcome{StepState::UpToDate})
                                               : std::nullopt;
        }
        StepOutcome perform(const Step &step, const BuildResult & /*soFar*/) override
        {
            return outcomes[performed.emplace_back(step.name)];
        }
        void learn(const Discoveries & /*discoveries*/) override
        {
            planned.steps.insert(1, {"learnt", {}, Stage::Prepare});
        }

        BuildResult run()
        {
            BuildObserver observer;
            BuildMonitor monitor(observer);
            return runSteps(*this, Stage::Proof, monitor, {});
        }
    };

private slots:
    void aStepTeachesThePlanAndWhatIsCurrentIsSkipped()
    {
        MadeUpBuild build;
        build.outcomes["fetch"].discoveries = Discoveries();
        build.outcomes["try"].checks = {{CheckKind::Computes, CheckState::Passed}};
        build.current = {"make"};
        QCOMPARE(build.run().outcome, Outcome::Verified);
        QCOMPARE(build.performed, QStringList({"fetch", "learnt", "try"}));
    }

    void aFailureOrAnObjectionEndsTheRun()
    {
        MadeUpBuild failing;
        failing.outcomes["make"] = failedWith({"needs-pic"});
        QCOMPARE(failing.run().failedStep, "make");
        QCOMPARE(failing.performed, QStringList({"fetch", "make"}));
        MadeUpBuild refused;
        refused.objections = {{"disk-full"}};
        QCOMPARE(refused.run().failedStep, "review");
        QCOMPARE(refused.performed, QStringList{"fetch"});
    }

    void failedJobsAreReadFromNinjaAndMake_data()
    {
        QTest::addColumn<QByteArray>("log");
        const QByteArray errors =
            "/s/a.cpp:1:1: error: one\n/s/b.h(2): error: two\n/s/a.cpp:3:1: warning: no\n";
        QTest::newRow("Ninja") << "[1/3] Building\n\x1b[31mFAILED: \x1b[0mx.dir/a.o \ng++ -c a.cpp\n" +
                                      errors + "[2/3] Building\nninja: build stopped: subcommand failed.\n";
        QTest::newRow("Ninja 1.13") << "FAILED: [code=1] x.dir/a.o \n" + errors;
        QTest::newRow("Make") << errors + "gmake[2]: *** [x.dir/build.make:76: x.dir/a.o] Error 1\ngmake: "
                                          "*** [Makefile:91: all] Error 2\n";
    }

    void failedJobsAreReadFromNinjaAndMake()
    {
        QFETCH(QByteArray, log);
        FailedJobWatch watch;
        for (const QByteArray &line : log.split('\n'))
            watch.readLine(line.toStdString());
        QCOMPARE(watch.jobs().size(), 1);
        QCOMPARE(watch.jobs().first().output, "x.dir/a.o");
        QCOMPARE(watch.jobs().first().errors, 2);
        QCOMPARE(watch.jobs().first().files, QStringList({"/s/a.cpp", "/s/b.h"}));
    }

    void gpuCodeIsComparedWithWhatWasAsked()
    {
        Machine machine = linuxMachine();
        addCuda(machine, "13.0");
        const PlanInput input = inputOf(machine, "custom", "89");
        const auto verdict = [&](const GpuCode &code) {
            const Finding finding =
                checkGpuCode({{"a.so", {{{89}}, {}}}, {"b.so", code}}, input.recipe, makePlan(input))
                    .findings.value(0);
            return finding.cause.isEmpty()
                       ? QString()
                       : finding.cause + ' ' + namesOf(Severity()).at(int(finding.severity));
        };
        QCOMPARE(verdict({{{89}}, {{89}}}), "");
        QCOMPARE(verdict({}), "");
        QCOMPARE(verdict({{{86}}, {}}), "architecture-differs warning");
        QCOMPARE(verdict({{{89}, {90}}, {}}), "architecture-differs warning");
        QCOMPARE(verdict({{{75}}, {}}), "no-kernel-image error");
    }

    void recipesKnowEveryVariableOfAPlan()
    {
        QStringList names = builtInVariableNames() + recipeCatalog().find("custom")->ownVariableNames();
        names.removeDuplicates();
        names.sort();
        QCOMPARE(makePlan(inputOf(linuxMachine(), "custom")).variables.keys(), names);
    }
};

GPUWIZ_SUITE(RunnerTest)
#include "runner_test.moc"
