#include "detect/scan.h"
#include "host/host.h"
#include "prove/gpu_code.h"
#include "support/machines.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

// Real dlib 19.24.6, from the folder GPUWIZ_TEST_SOURCES, with a CUDA 13 that has cuDNN merged into it.
class DlibFixesTest : public QObject
{
    Q_OBJECT

    // Links the toolkit's files into two folders: CUDA alone, and cuDNN as its installer lays it out.
    void separateCudnn(const QString &cuda, const QString &cudnn) const
    {
        for (const QString folder : {"include", "lib64"}) {
            for (const QFileInfo &entry :
                 QDir(m_toolkit.path + '/' + folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
                const QString variant = folder == "include" ? "/include/13.0" : "/lib/13.0/x64";
                const QString target =
                    entry.fileName().contains("cudnn") ? cudnn + variant : cuda + '/' + folder;
                // Detection takes a link to a header for the installation that it leads to.
                QFile file(entry.filePath());
                const QString placed = target + '/' + entry.fileName();
                QVERIFY(QDir().mkpath(target) &&
                        (entry.fileName().startsWith("cudnn") ? file.copy(placed) : file.link(placed)));
            }
        }
        QVERIFY(QFile::link(m_toolkit.path + "/nvvm", cuda + "/nvvm"));
        QVERIFY(runProcess({"/bin/cp", {"-r", m_toolkit.path + "/bin", cuda}}).succeeded());
    }

    static void applyFirstFix(const BuildReport &report, const QString &cause, const QString &fixId)
    {
        QCOMPARE(report.result.failedStep, "configure");
        QCOMPARE(report.result.findings.value(0).cause, cause);
        QCOMPARE(report.problems.first().fixes.value(0).id, fixId);
        QVERIFY(applyFix(report.problems.first().fixes.first()));
    }

    void bringDlib(Workshop &workshop) const
    {
        QVERIFY(runProcess({"/bin/cp", {"-r", m_dlib, workshop.source()}}).succeeded());
        workshop.request.choices.sourceDir = workshop.source();
        workshop.request.choices.architectures = {{86}};
    }

private slots:
    void initTestCase()
    {
        const QDir sources(qEnvironmentVariable("GPUWIZ_TEST_SOURCES", "/nonexistent"));
        m_dlib = sources.entryInfoList({"dlib-19.24.6*"}, QDir::Dirs).value(0).filePath();
        for (const CudaToolkit &toolkit : realMachine().cudaToolkits) {
            if (toolkit.version >= "13"_v && QFileInfo::exists(toolkit.includeDir + "/cudnn.h"))
                m_toolkit = toolkit;
        }
        if (m_dlib.isEmpty() || m_toolkit.path.isEmpty())
            QSKIP("needs dlib 19.24.6 in GPUWIZ_TEST_SOURCES, and CUDA 13 with cuDNN");
    }

    void caseDlibCuda13()
    {
        Workshop workshop({}, "dlib");
        bringDlib(workshop);
        QCOMPARE(errorsOf(workshop.build().result.findings), QStringList{"source-patch-advised"});
        workshop.request.force = true;
        applyFirstFix(workshop.build(), "cuda-arch-unsupported", "dlib-probe-architecture");
        workshop.cancelAt = "--build";
        QCOMPARE(workshop.build().result.outcome, Outcome::Cancelled);
        QCOMPARE(workshop.steps["configure"], StepState::Done);

        QVERIFY(undo(fixHistory(workshop.path("work")).last().key));
        QVERIFY(runProcess({"/usr/bin/diff", {"-r", m_dlib, workshop.source()}}).succeeded());
        QCOMPARE(errorsOf(workshop.build().result.findings).value(0), "cuda-arch-unsupported");
    }

    // Built as any CMake project, so that dlib's recipe does not prevent the failures.
    void caseCudnn9()
    {
        Workshop workshop;
        bringDlib(workshop);
        separateCudnn(workshop.path("cuda"), workshop.path("cudnn/v9"));
        Machine &machine = workshop.request.machine;
        machine =
            scanMachine(realHost(), {.extraLocations = {workshop.path("cuda"), workshop.path("cudnn/v9")}});
        machine.cudnns.removeIf(
            [&](const GpuLibrary &cudnn) { return !cudnn.includeDir.startsWith(workshop.path("cudnn")); });
        Choices &choices = workshop.request.choices;
        choices.cudaDir = workshop.path("cuda");
        choices.prefixPaths = {workshop.path("cudnn/v9")};
        choices.definitions = {
            {"DLIB_USE_CUDA_COMPUTE_CAPABILITIES", "86"},
            {"CMAKE_IGNORE_PATH", "/usr/local/cuda/include;/usr/local/cuda/lib;/usr/local/cuda/lib64"}};

        applyFirstFix(workshop.build(), "cudnn-not-found", "use-cudnn");
        applyFirstFix(workshop.build(), "cuda-arch-unsupported", "replace-fixed-architecture");
        const BuildResult result = workshop.build().result;
        QVERIFY2(result.outcome == Outcome::Built, workshop.log.right(3000));
        QVERIFY(workshop.log.contains("cudnn/v9/lib/13.0/x64/libcudnn.so"));
        QCOMPARE(findGpuCode(result.artifacts.keys()).machineCode, QList<Architecture>{{86}});
    }

private:
    QString m_dlib;
    CudaToolkit m_toolkit;
};

GPUWIZ_SUITE(DlibFixesTest)
#include "dlib_fixes_test.moc"
