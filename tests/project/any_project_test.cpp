#include "prove/gpu_code.h"
#include "support/machines.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

const char *const byCMake = "enable_language(CUDA)\nadd_library(kernels k.cu)\n";
const char *const byFindCuda = "find_package(CUDA REQUIRED)\ncuda_add_library(kernels k.cu)\n";
// Only a real configure can run this, so nothing that depends on it can be foreseen.
const char *const generated =
    "file(READ ${CMAKE_SOURCE_DIR}/gpu.txt text)\nfile(WRITE ${CMAKE_BINARY_DIR}/gpu.cmake \"${text}\")\n"
    "include(${CMAKE_BINARY_DIR}/gpu.cmake)\n";

class CudaWorkshop : public Workshop
{
public:
    explicit CudaWorkshop(const QByteArray &body, const QByteArray &hidden = {})
        : Workshop({{"CMakeLists.txt", cmakeLists("CXX", "add_library(cpu cpu.cpp)\n" + body)},
                    {"gpu.txt", hidden},
                    {"cpu.cpp", "int cpu() { return 1; }\n"},
                    {"k.cu", "__global__ void kernel(int *x) { *x = 1; }\n"}})
    {
        request.machine.gpus.clear();
        request.choices.architectures = {{89}};
    }

    // The architectures of its machine code, or the log of a build that failed.
    QString built()
    {
        report = build();
        return report.result.succeeded()
                   ? joinArchitectures(findGpuCode(report.result.artifacts.keys()).machineCode)
                   : QString::fromUtf8(log);
    }

    QStringList causes() const
    {
        QStringList found;
        for (const Finding &finding : report.result.findings)
            found << finding.cause;
        return found;
    }

    BuildReport report;
};

} // namespace

class AnyProjectTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (toolPath(realMachine().cudaToolkits, "13"_v).isEmpty())
            QSKIP("needs CUDA 13");
    }

    void aSwitchThatIsOffByDefaultIsTurnedOnUnlessTheUserSaysNo()
    {
        CudaWorkshop workshop("option(SD_CUDA \"\" OFF)\nif(SD_CUDA)\n" + QByteArray(byCMake) + "endif()");
        QCOMPARE(workshop.built(), "89");
        QVERIFY(workshop.log.contains("switched on with SD_CUDA=ON"));
        QCOMPARE(buildIn(workshop.report.buildDir)->name, "demo");
        workshop.request.choices.definitions["SD_CUDA"] = "OFF";
        QCOMPARE(workshop.built(), "");
        QVERIFY(workshop.causes().contains("gpu-switched-off"));
    }

    void aBackEndAndItsOwnVariableAreBothSet()
    {
        CudaWorkshop workshop(
            "set(COMPUTE_BACKEND cpu CACHE STRING \"cpu or cuda\")\n"
            "if(COMPUTE_BACKEND STREQUAL \"cuda\")\nenable_language(CUDA)\n"
            "set(COMPUTE_CAPABILITY \"35;75\" CACHE STRING \"\")\n"
            "set(CMAKE_CUDA_ARCHITECTURES ${COMPUTE_CAPABILITY})\nadd_library(kernels k.cu)\nendif()");
        QCOMPARE(workshop.built(), "89");
        QCOMPARE(workshop.report.appliedFixes, QStringList());
    }

    void whatOnlyConfigureRevealsIsSetInTurn()
    {
        CudaWorkshop workshop(
            generated, "option(WITH_CUDA \"\" OFF)\nif(WITH_CUDA)\nenable_language(CUDA)\n"
                       "set(GPU_ARCHS 75 CACHE STRING \"\")\nset(CMAKE_CUDA_ARCHITECTURES ${GPU_ARCHS})\n"
                       "add_library(kernels k.cu)\nendif()");
        QCOMPARE(workshop.built(), "89");
        QCOMPARE(workshop.report.appliedFixes,
                 QStringList({"turn-on-gpu-switch", "set-architecture-variable"}));
        workshop.request.choices.architectures = {{80}};
        QCOMPARE(workshop.built(), "80");
    }

    void cudaSourcesThatNothingCompilesStopTheBuild()
    {
        CudaWorkshop workshop("option(RED \"\" OFF)\noption(BLUE \"\" OFF)\nif(RED OR BLUE)\n" +
                              QByteArray(byCMake) + "endif()");
        QCOMPARE(assess(workshop.request.machine, workshop.request.choices)->problems.value(0).finding.cause,
                 "gpu-switch-unclear");
        workshop.built();
        QCOMPARE(workshop.causes(), QStringList{"gpu-backend-not-built"});
        QCOMPARE(workshop.report.result.failedStep, "commands");
        QCOMPARE(fixIdsOf(workshop.report.problems),
                 QStringList({"try-gpu-switch", "try-gpu-switch-2", "build-for-cpu"}));
        QVERIFY(applyFix(workshop.report.problems.first().fixes.first()));
        QCOMPARE(workshop.built(), "89");
    }

    void kernelsThatAScriptCompilesAreNoError()
    {
        CudaWorkshop workshop(
            "add_custom_target(ptx ALL sh ${CMAKE_SOURCE_DIR}/gpu.txt nvcc ${CMAKE_SOURCE_DIR} DEPENDS k.cu)",
            "$1 -ptx $2/k.cu");
        workshop.request.choices.architectures = {{80}, {89}};
        QCOMPARE(workshop.built(), "");
        QVERIFY(QFileInfo::exists(workshop.path("work/build/k.ptx")));
    }

    void findCudaIsGivenTheArchitecture_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("generator");
        QTest::newRow("foreseen") << QByteArray(byFindCuda) << "Ninja";
        QTest::newRow("seen in Ninja's commands") << QByteArray(generated) << "Ninja";
        QTest::newRow("seen in Make's commands") << QByteArray(generated) << "Unix Makefiles";
    }

    void findCudaIsGivenTheArchitecture()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, generator);
        CudaWorkshop workshop(body, byFindCuda);
        workshop.request.choices.generator = generator;
        workshop.request.choices.buildDir = workshop.path("my work");
        QCOMPARE(workshop.built(), "89");
        workshop.request.choices.architectures = {{80}, {90}};
        QCOMPARE(workshop.built(), "80,90");
    }

    void aFixedListIsEditedOnlyWhenAllowed_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a variable") << "set(CMAKE_CUDA_ARCHITECTURES 80 89)\n" + QByteArray(byCMake)
                                    << "architecture-differs";
        QTest::newRow("FindCUDA's flags")
            << "set(CUDA_NVCC_FLAGS -gencode arch=compute_90,code=sm_90)\n" + QByteArray(byFindCuda)
            << "no-kernel-image";
        QTest::newRow("its own command")
            << QByteArray("add_custom_command(OUTPUT k.o COMMAND nvcc -arch=sm_50 -c "
                          "${CMAKE_SOURCE_DIR}/k.cu)\ntarget_sources(cpu PRIVATE k.o)")
            << "cuda-arch-unsupported";
    }

    void aFixedListIsEditedOnlyWhenAllowed()
    {
        QFETCH(QByteArray, body);
        CudaWorkshop workshop(body);
        const QByteArray before = fileBytes(workshop.source("CMakeLists.txt"));
        workshop.built();
        workshop.report.result.findings.removeIf(
            [](const Finding &finding) { return finding.cause == "no-install-rules"; });
        QTEST(workshop.causes().join(' '), "cause");
        QCOMPARE(fileBytes(workshop.source("CMakeLists.txt")), before);
        workshop.request.autoFix = true;
        QCOMPARE(workshop.built(), "89");
        QVERIFY(!workshop.causes().contains("architecture-differs"));
    }

    void noToolkitIsOfferedThatLacksTheProjectsArchitectureToo()
    {
        CudaWorkshop workshop(QByteArray(byCMake) +
                              "set_property(TARGET kernels PROPERTY CUDA_ARCHITECTURES 35 75)");
        workshop.built();
        QCOMPARE(workshop.causes().value(0), "cuda-arch-unsupported");
        QVERIFY(!fixIdsOf(workshop.report.problems).isEmpty());
        QCOMPARE(fixIdsOf(workshop.report.problems).filter("use-other-toolkit"), QStringList());
    }
};

GPUWIZ_SUITE(AnyProjectTest)
#include "any_project_test.moc"
