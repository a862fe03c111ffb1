#include "detect/scan.h"
#include "host/host.h"
#include "project/project_files.h"
#include "support/machines.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

class ChooserRealityTest : public QObject
{
    Q_OBJECT

    // Runs the plan's own trial, and returns whether the chooser expected it to pass and whether it did.
    static std::pair<bool, bool> verdicts(const CudaToolkit &cuda, const Compiler &gcc, int arch)
    {
        Workshop workshop({{"CMakeLists.txt", cmakeLists("CUDA", {})}});
        Choices &choices = workshop.request.choices;
        choices.architectures = {{arch}};
        choices.cudaDir = cuda.path;
        choices.compiler = gcc.path;
        Machine machine = realMachine();
        machine.gpus.clear();
        const Plan plan = assess(machine, choices)->plan;
        return {!hasErrors(plan.findings), writeTrialProject(plan.folders.trial()) &&
                                               runProcess(stepOf(plan, "trial").command).succeeded()};
    }

private slots:
    // Prints the table of docs/contributing/testing.md.
    void everyVerdictIsWhatNvccDoes()
    {
        QList<Compiler> compilers = realMachine().compilers;
        compilers.removeIf([](const Compiler &compiler) {
            return !compiler.works() || compiler.family != CompilerFamily::Gcc;
        });
        // A conda environment can hold only a part of a toolkit.
        QList<CudaToolkit> toolkits = realMachine().cudaToolkits;
        toolkits.removeIf([](const CudaToolkit &cuda) { return !cuda.works(); });
        if (toolkits.size() < 3 || compilers.size() < 3)
            QSKIP("needs three CUDA toolkits and three GCC versions");
        QStringList disagreements;
        for (const CudaToolkit &cuda : toolkits) {
            for (const Compiler &gcc : compilers) {
                QString row = "| " + cuda.version.toString() + " | " + gcc.version.toString() + " |";
                for (const int arch : {61, 75, 90, 120}) {
                    const auto [expected, passed] = verdicts(cuda, gcc, arch);
                    row += passed ? " builds |" : " fails |";
                    if (expected != passed)
                        disagreements << row;
                }
                qInfo().noquote() << row;
            }
        }
        QCOMPARE(disagreements, QStringList());
    }

    void oneClickInstallsAToolkitThatWorks()
    {
        Workshop workshop({}, "sample");
        Machine &machine = workshop.request.machine;
        const auto forgetOlderToolkits = [&] {
            machine.cudaToolkits.removeIf([&](const CudaToolkit &cuda) {
                return cuda.version < "13"_v && !cuda.path.startsWith(machine.dataDir);
            });
        };
        forgetOlderToolkits();
        if (machine.cudaToolkits.isEmpty() || !machine.helpers.contains("micromamba"))
            QSKIP("needs CUDA 13 and micromamba");
        workshop.request.choices.architectures = {{61}};
        const BuildReport stopped = workshop.build();
        QCOMPARE(stopped.result.failedStep, "review");
        const Fix fix = stopped.problems.first().fixes.value(1);
        QCOMPARE(fix.id, "install-with-package-manager");
        QVERIFY(!fix.needsAdministrator());
        const Result<FixRecord> applied = applyFix(fix);
        QVERIFY2(applied, qPrintable(applied.error()));

        machine = scanMachine(realHost());
        forgetOlderToolkits();
        QVERIFY2(workshop.build().result.outcome != Outcome::Failed, workshop.log);
        QCOMPARE(undo(applied->key).error(), "");
        QVERIFY(!QFileInfo::exists(machine.dataDir + "/toolkits/cuda-12.9/bin/nvcc"));
    }
};

GPUWIZ_SUITE(ChooserRealityTest)
#include "chooser_reality_test.moc"
