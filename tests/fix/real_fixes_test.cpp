#include "support/machines.h"
#include "support/real_builds.h"
#include "support/suite.h"

#include <QStandardPaths>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

// In each test the real tools really fail, the first fix is applied, and the same build passes.
class RealFixesTest : public QObject
{
    Q_OBJECT

    static constexpr const char *emptyMain = "int main(void) { return 0; }\n";

    static Files program(const QByteArray &languages, const QString &file, const QByteArray &code,
                         const QByteArray &before = {}, const QByteArray &after = {})
    {
        return {{"CMakeLists.txt",
                 cmakeLists(languages, before + "\nadd_executable(app " + file.toUtf8() + ")\n" + after)},
                {file, code}};
    }

    static void failsThenPasses(Workshop &workshop, const QString &cause, const QString &fixId)
    {
        // Past the review, which foresees several of these.
        workshop.request.force = true;
        const BuildReport failed = workshop.build();
        QVERIFY2(failed.result.outcome == Outcome::Failed && failed.result.failedStep != "review",
                 workshop.log);
        QVERIFY2(failed.result.findings.first().cause == cause,
                 failed.result.findings.first().cause.toUtf8() + '\n' + workshop.log.right(1500));
        const Fix fix = failed.problems.first().fixes.value(0);
        QCOMPARE(fix.id, fixId);
        QCOMPARE(applyFix(fix).error(), "");
        QVERIFY2(workshop.build().result.outcome != Outcome::Failed, workshop.log.right(2500));
        QCOMPARE(fixHistory(failed.buildDir).last().verdict, FixVerdict::Worked);
    }

    static QString cuda(const Version &version) { return toolPath(realMachine().cudaToolkits, version); }

private slots:
    void missingStdIncludeAndUndo()
    {
        const QByteArray code = "#include <vector>\nint main() { return std::any_cast<int>(std::any(0)); }\n";
        Files files = program("C CXX", "a.cpp other.c", {}, "set(CMAKE_CXX_STANDARD 17)");
        files.insert({{"a.cpp", code}, {"other.c", "int other;\n"}});
        Workshop workshop(files);
        workshop.request.choices.jobs = 2;
        failsThenPasses(workshop, "missing-std-include", "add-includes");
        QVERIFY(!workshop.log.contains("other.c.o"));
        QVERIFY(undo(fixHistory(workshop.path("work")).last().key));
        QCOMPARE(fileBytes(workshop.source("a.cpp")), code);
    }

    void cxxStandardTooLow()
    {
        Workshop workshop(program("CXX", "a.cpp",
                                  "#include <optional>\nstd::optional<int> x;\nint main() {}\n",
                                  "set(CMAKE_CXX_STANDARD 11)"));
        failsThenPasses(workshop, "cxx-standard-too-low", "raise-cxx-standard");
    }

    void warningsAsErrors()
    {
        Workshop workshop(program("C", "a.c", "int main(void) { int unused; return 0; }\n",
                                  "add_compile_options(-Wall -Werror)"));
        failsThenPasses(workshop, "warnings-as-errors", "allow-warnings");
    }

    void unresolvedExternal()
    {
        Workshop workshop(
            program("C", "a.c", "#include <math.h>\nint main(int n, char **v) { return cos(n); }\n"));
        failsThenPasses(workshop, "unresolved-external", "link-system-library");
    }

    void libraryThatNeedsAnAbsentDriver()
    {
        if (realMachine().cudaToolkits.isEmpty() || !realMachine().drivers.isEmpty())
            QSKIP("needs CUDA and no driver");
        Files files = program("C", "a.c", "int start(void);\nint main(void) { return start(); }\n",
                              "find_package(CUDAToolkit REQUIRED)\nadd_library(part SHARED part.c)",
                              "target_link_libraries(part PRIVATE CUDA::cuda_driver)\n"
                              "target_link_libraries(app part)");
        files["part.c"] = "#include <cuda.h>\nint start(void) { return cuInit(0); }\n";
        Workshop workshop(files);
        failsThenPasses(workshop, "library-not-found", "link-without-driver");
    }

    void libraryThatNeedsAnotherOutOfSight()
    {
        const QString toolkit = cuda("12.4"_v);
        if (toolkit.isEmpty())
            QSKIP("needs a CUDA 12.4 that the system does not know of");
        Files files = program("C", "a.c", "int start(void);\nint main(void) { return start(); }\n",
                              "set(CMAKE_SKIP_RPATH ON)\nadd_library(part SHARED part.c)",
                              "target_link_libraries(part PRIVATE " + toolkit.toUtf8() +
                                  "/lib/libcudart.so)\ntarget_link_libraries(app part)");
        files["part.c"] = "int cudaDeviceReset(void);\nint start(void) { return cudaDeviceReset(); }\n";
        Workshop workshop(files);
        workshop.request.choices.cudaDir = toolkit;
        failsThenPasses(workshop, "library-not-found", "add-indirect-library-folder");
    }

    void staticLibraryWithoutPic()
    {
        Workshop workshop(
            {{"CMakeLists.txt", cmakeLists("C", "add_library(in STATIC in.c)\nadd_library(out SHARED "
                                                "out.c)\ntarget_link_libraries(out in)")},
             {"in.c", "int shared;\nint get(void) { return shared; }\n"},
             {"out.c", "int get(void);\nint twice(void) { return 2 * get(); }\n"}});
        failsThenPasses(workshop, "needs-pic", "build-position-independent");
    }

    void aCompilerCacheThatCannotWrite()
    {
        Workshop workshop(program("C", "a.c", emptyMain));
        const QString ccache = QStandardPaths::findExecutable("ccache");
        if (ccache.isEmpty())
            QSKIP("needs ccache");
        workshop.request.machine.helpers["ccache"] = ccache;
        const QString belowAFile = workshop.source("a.c/cache");
        workshop.request.choices.environment = {{"CCACHE_DIR", belowAFile}, {"CCACHE_TEMPDIR", belowAFile}};
        failsThenPasses(workshop, "compiler-cache-failed", "no-compiler-cache");
    }

    void staleCache()
    {
        Workshop workshop(program("C", "a.c", emptyMain));
        workshop.build();
        // Someone ran CMake in the folder for another generator.
        QVERIFY(QFile::remove(workshop.path("work/build/CMakeCache.txt")));
        QVERIFY(
            runProcess({realMachine().cmakes.first().path,
                        {"-S", workshop.source(), "-B", workshop.path("work/build"), "-G", "Unix Makefiles"}})
                .succeeded());
        failsThenPasses(workshop, "stale-cache", "reset-cache");
    }

    void generatorOptionMismatch()
    {
        Workshop workshop(program("C", "a.c", emptyMain));
        workshop.request.choices.definitions["CMAKE_GENERATOR_PLATFORM"] = "x64";
        failsThenPasses(workshop, "generator-option-mismatch", "drop-generator-options");
    }

    void optionRenamed()
    {
        Workshop workshop(
            {{"CMakeLists.txt",
              cmakeLists("NONE", "if(DEMO_OLD)\nmessage(FATAL_ERROR \"DEMO_OLD is deprecated and will be "
                                 "removed in the future.\\nUse DEMO_NEW instead\")\nendif()")}});
        workshop.request.choices.definitions["DEMO_OLD"] = "ON";
        failsThenPasses(workshop, "option-renamed", "rename-option");
    }

    void compilerOutOfMemory()
    {
        // A machine with 1 GB for all jobs together: the real compiler gets its share as a hard limit.
        Files files =
            program("CXX", "a.cpp",
                    "#include <regex>\nint main() { return std::regex_match(\"\", std::regex(\"a\")); }\n",
                    "set(CMAKE_CXX_COMPILER_LAUNCHER sh "
                    "${CMAKE_SOURCE_DIR}/share.sh)\nset(CMAKE_CXX_FLAGS_RELEASE -O0)");
        files["share.sh"] = "pid=$$\nuntil grep -qa '^[^ ]*ninja' /proc/$pid/cmdline; do pid=$(cut -d' ' -f4 "
                            "/proc/$pid/stat); done\n"
                            "jobs=$(tr '\\0' '\\n' < /proc/$pid/cmdline | grep -xE '[0-9]+')\nulimit -v "
                            "$((1048576 / jobs))\nexec \"$@\"\n";
        Workshop workshop(files);
        workshop.request.choices.jobs = 7;
        failsThenPasses(workshop, "compiler-out-of-memory", "fewer-jobs");

        Workshop unattended(files);
        unattended.request.machine.cores = 7;
        unattended.request.machine.availableMemory = 64LL << 30;
        QCOMPARE(unattended.build().result.outcome, Outcome::Built);
        QCOMPARE(fixHistory(unattended.path("work")).value(0).id, "fewer-jobs");
    }

    void cmake4OnAnOldProject()
    {
        Workshop workshop({{"CMakeLists.txt", "cmake_minimum_required(VERSION 2.8)\nproject(old NONE)\n"}});
        workshop.request.choices.cmake = toolPath(realMachine().cmakes, "4"_v);
        if (workshop.request.choices.cmake.isEmpty())
            QSKIP("needs CMake 4");
        failsThenPasses(workshop, "cmake-policy-removed", "raise-policy-minimum");
    }

    void cmakeTooOld()
    {
        Workshop workshop({{"CMakeLists.txt", cmakeLists("NONE", "add_subdirectory(new)")},
                           {"new/CMakeLists.txt", "cmake_minimum_required(VERSION 4.0)\n"}});
        workshop.request.choices.cmake = toolPath(realMachine().cmakes, "3"_v);
        if (toolPath(realMachine().cmakes, "4"_v).isEmpty() || workshop.request.choices.cmake.isEmpty())
            QSKIP("needs CMake 3 and 4");
        failsThenPasses(workshop, "cmake-too-old", "use-other-cmake");
    }

    void gccTooNewForNvcc()
    {
        Workshop workshop({}, "sample");
        Choices &choices = workshop.request.choices;
        choices.cudaDir = cuda("12.4"_v);
        QList<Compiler> gccs = realMachine().compilers;
        gccs.removeIf([](const Compiler &compiler) { return compiler.family != CompilerFamily::Gcc; });
        choices.compiler = toolPath(gccs, "14"_v);
        if (choices.cudaDir.isEmpty() || choices.compiler.isEmpty())
            QSKIP("needs CUDA 12.4 and GCC 14");
        failsThenPasses(workshop, "host-compiler-unsupported", "use-other-compiler");
    }

    void architectureFixedByTheProject()
    {
        Workshop workshop(program("CUDA", "a.cu", "__global__ void k() {}\nint main() {}\n",
                                  "set(CMAKE_CUDA_ARCHITECTURES 52)"));
        workshop.request.choices.cudaDir = cuda("13"_v);
        if (workshop.request.choices.cudaDir.isEmpty())
            QSKIP("needs CUDA 13");
        failsThenPasses(workshop, "cuda-arch-unsupported", "replace-fixed-architecture");
    }

    void cudaTooNew()
    {
        if (cuda("13"_v).isEmpty() || cuda("12"_v).isEmpty())
            QSKIP("needs CUDA 12 and 13");
        Workshop workshop(program(
            "CUDA", "a.cu", "__global__ void k() {}\nint main() { return cudaDeviceProp().clockRate; }\n"));
        failsThenPasses(workshop, "cuda-too-new", "use-other-toolkit");
    }

    void kernelHiddenByCuda13_data()
    {
        QTest::addColumn<QByteArray>("targets");
        QTest::addColumn<QByteArray>("declared");
        QTest::addColumn<QByteArray>("defined");
        QTest::newRow("a template from another file")
            << QByteArray("add_library(out SHARED use.cu kernel.cu)")
            << QByteArray("template <class T> __global__ void k(T);")
            << QByteArray("template <class T> __global__ void k(T) {}\ntemplate __global__ void k(int);");
        QTest::newRow("from another library")
            << QByteArray("add_library(in SHARED kernel.cu)\nadd_executable(out use.cu)\n"
                          "target_link_libraries(out in)")
            << QByteArray("__global__ void k(int);") << QByteArray("__global__ void k(int) {}");
    }

    void kernelHiddenByCuda13()
    {
        QFETCH(QByteArray, targets);
        QFETCH(QByteArray, declared);
        QFETCH(QByteArray, defined);
        Workshop workshop({{"CMakeLists.txt", cmakeLists("CUDA", targets)},
                           {"kernel.cu", defined},
                           {"use.cu", declared + "\nint main() { k<<<1, 1>>>(1); }\n"}});
        workshop.request.choices.cudaDir = cuda("13"_v);
        if (workshop.request.choices.cudaDir.isEmpty())
            QSKIP("needs CUDA 13");
        failsThenPasses(workshop, "cuda-kernel-hidden", "share-kernels");
    }

    void gpuSwitchedOff()
    {
        if (realMachine().cudaToolkits.isEmpty())
            QSKIP("needs CUDA");
        Workshop workshop({}, "sample");
        workshop.request.choices.definitions["SAMPLE_CUDA"] = "OFF";
        failsThenPasses(workshop, "gpu-backend-not-built", "restore-gpu-settings");
    }

    void headerThenLibraryThenSharedLibrary()
    {
        Workshop workshop(program(
            "C", "a.c",
            "#include <cuda_runtime_api.h>\nint main(void) { int v; return cudaRuntimeGetVersion(&v); }\n",
            {}, "target_link_libraries(app cudart)"));
        workshop.request.choices.cudaDir = cuda("12.4"_v);
        if (workshop.request.choices.cudaDir.isEmpty())
            QSKIP("needs a CUDA 12.4 that the system does not know of");
        const QByteArray linked = fileBytes(workshop.source("CMakeLists.txt"));
        putFile(workshop.source("CMakeLists.txt"), cmakeLists("C", "add_library(uses_cuda OBJECT a.c)"));
        failsThenPasses(workshop, "cuda-not-found", "add-include-folder");
        putFile(workshop.source("CMakeLists.txt"), linked);
        failsThenPasses(workshop, "library-not-found", "add-library-folder");
        putFile(workshop.source("CMakeLists.txt"),
                linked + "set_target_properties(app PROPERTIES SKIP_BUILD_RPATH ON)\nadd_custom_target(run "
                         "ALL app)\n");
        failsThenPasses(workshop, "shared-library-missing", "add-runtime-folder");
    }

    void aFixThatDidNotWorkGivesWayToTheNextAndThenToNone()
    {
        // No setting reaches a command that the project spells out itself.
        Workshop workshop({{"CMakeLists.txt", cmakeLists("C", "add_custom_target(out ALL ${CMAKE_C_COMPILER} "
                                                              "-shared -fno-pic ${CMAKE_SOURCE_DIR}/in.c)")},
                           {"in.c", "int shared;\nint get(void) { return shared; }\n"}});
        for (const QString next : {"build-position-independent", "force-pic"}) {
            const Fix fix = workshop.build().problems.value(0).fixes.value(0);
            QCOMPARE(fix.id, next);
            QVERIFY(applyFix(fix));
        }
        const Problem last = workshop.build().problems.value(0);
        QVERIFY(last.fixes.isEmpty());
        QCOMPARE(last.triedFixes.size(), 2);
    }
};

GPUWIZ_SUITE(RealFixesTest)
#include "real_fixes_test.moc"
