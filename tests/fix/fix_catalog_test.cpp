#include "core/causes.h"
#include "fix/cause_list.h"
#include "fix/choice_edits.h"
#include "fix/fix_catalog.h"
#include "fix/offer.h"
#include "plan/planner.h"
#include "support/machines.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gpuwiz;
using namespace gpuwiz::test;

namespace
{

// A finding on a well-stocked machine, the fix that must be offered, and what the plan, the files or the
// actions must have after it and not before.
struct Row {
    Os os;
    Origin origin;
    const char *cause;
    const char *fix;
    const char *gained;
    Variables facts;
    std::function<void(Situation &)> arrange;
};

Machine stockedMachine(Os os)
{
    Machine machine = os == Os::Linux ? linuxMachine() : windowsMachine();
    addGpu(machine, "RTX 3060", 86, "13.0");
    addCuda(machine, "13.0");
    addCuda(machine, "12.4");
    addCudnn(machine, "9.12.0", 13);
    if (os == Os::Linux) {
        addGcc(machine, "11.4.0");
        machine.cmakes << CMake{{"/opt/cmake4", "4.1.0"_v}};
    } else {
        addStudio(machine, "17.14.36203.30", {"14.44.35207", "14.38.33130"}).integratedCuda = {"12.4"_v,
                                                                                               "13.0"_v};
        machine.windowsSdks << Tool{"C:/Kits/10", "10.0.19041.0"_v};
        machine.ninjas << Tool{"C:/ninja.exe", "1.12"_v};
    }
    return machine;
}

void useMsBuild(Situation &situation)
{
    situation.choices.generator = "Visual Studio";
}

void loseIntegration(Situation &situation)
{
    useMsBuild(situation);
    situation.machine.visualStudios.first().integratedCuda.clear();
}

void pinOldCuda(Situation &situation)
{
    situation.choices.cudaDir = situation.machine.cudaToolkits.last().path;
}

std::function<void(Situation &)> withDefinition(const QString &name, const QString &value)
{
    return [=](Situation &situation) { situation.choices.definitions[name] = value; };
}

std::function<void(Situation &)> withFile(const QString &name, const QByteArray &bytes)
{
    return [=](Situation &situation) { putFile(situation.choices.sourceDir + '/' + name, bytes); };
}

std::function<void(Situation &)> withBuildDir(const QString &folder)
{
    return [=](Situation &situation) { situation.choices.buildDir = folder; };
}

std::function<void(Situation &)> withToolkitFile(const QString &name)
{
    return [=](Situation &situation) {
        CudaToolkit &toolkit = situation.machine.cudaToolkits.first();
        toolkit.includeDir = toolkit.libraryDir = situation.choices.sourceDir + "/kit";
        putFile(toolkit.includeDir + '/' + name, {});
    };
}

QList<Row> windowsRows()
{
    using enum Origin;
    constexpr Os os = Os::Windows;
    return {
        {os,
         Build,
         "cuda-toolset-missing",
         "use-toolkit-integration",
         "cuda=C:/CUDA/v13.0",
         {},
         loseIntegration},
        {os,
         Build,
         "cuda-toolset-missing",
         "copy-cuda-integration",
         "C:/VS/17/BuildCustomizations/CUDA 13.0.props",
         {},
         loseIntegration},
        {os, Build, "cuda-toolset-missing", "use-ninja", "-G\nNinja", {}, loseIntegration},
        {os,
         Build,
         "cuda-toolkit-dir-empty",
         "set-cuda-toolkit-dir",
         "CudaToolkitDir=C:/CUDA/v13.0/",
         {},
         useMsBuild},
        {os, Build, "cuda-compiler-id-failed", "use-other-compiler", "14.38.33130/cl.exe"},
        {os, Build, "stl-needs-newer-cuda", "use-other-compiler", "14.38.33130/cl.exe"},
        {os, Build, "stl-needs-newer-cuda", "skip-compiler-checks",
         "-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH"},
        {os, Build, "host-compiler-env-failed", "keep-msvc-environment", "NVCC_APPEND_FLAGS=--use-local-env"},
        {os, Build, "platform-toolset-missing", "use-ninja", "-G\nNinja", {}, useMsBuild},
        {os,
         Build,
         "windows-sdk-missing",
         "use-windows-sdk",
         "CMAKE_SYSTEM_VERSION=10.0.19041.0",
         {},
         useMsBuild},
        {os, Build, "source-encoding", "compile-as-utf8", "CXXFLAGS=/utf-8"},
        {os, Build, "object-too-big", "allow-big-objects", "CXXFLAGS=/bigobj"},
        {os, Build, "pdb-conflict", "share-pdb", "CXXFLAGS=/FS"},
        {os, Build, "warnings-as-errors", "allow-warnings", "_CL_=/WX-"},
        {os, Build, "runtime-library-mismatch", "use-dll-runtime",
         "CMAKE_MSVC_RUNTIME_LIBRARY=MultiThreadedDLL"},
        {os,
         Build,
         "image-too-large",
         "inline-more",
         "_CL_=/Ob2",
         {{"evidence", "LINK : fatal error LNK1189"}}},
        {os,
         Build,
         "unresolved-external",
         "link-system-library",
         "LDFLAGS=ws2_32.lib",
         {{"symbol", "__imp_WSAStartup"}}},
        {os, Build, "file-locked", "one-job", "--parallel\n1\n", {{"evidence", "cannot open file 'a.obj'"}}},
        {os,
         Build,
         "gcc-flags-to-msvc",
         "remove-gcc-flag",
         "(-O2 )",
         {{"flag", "/Wextra"}},
         withFile("CMakeLists.txt", "add_compile_options(-O2 -Wextra)")},
        {os,
         Build,
         "protobuf-nvcc-constexpr",
         "patch-protobuf-headers",
         "static const int kIndexInFileMessages",
         {{"file", "a.pb.h"}},
         withFile("a.pb.h", "static constexpr int kIndexInFileMessages =\n 3;")},
        {os,
         Build,
         "path-too-long",
         "use-short-build-folder",
         "-B\nC:/gpuwiz/",
         {},
         withBuildDir("D:/a/rather/deep/folder")},
        {os,
         Build,
         "path-has-spaces",
         "use-short-build-folder",
         "-B\nC:/gpuwiz/",
         {},
         withBuildDir("D:/My Builds")},
        {os,
         Build,
         "path-not-ascii",
         "use-short-build-folder",
         "-B\nC:/gpuwiz/",
         {},
         withBuildDir("D:/构建")},
        {os,
         Elsewhere,
         "cuda-path-stale",
         "set-cuda-path",
         R"(CUDA_PATH 'C:\CUDA\v12.4')",
         {{"cuda", "C:/CUDA/v12.4"}}},
        {os,
         Elsewhere,
         "long-paths-off",
         "enable-long-paths",
         "LongPathsEnabled",
         {},
         [](Situation &s) { s.machine.longPaths = false; }},
        {os, Elsewhere, "host-compiler-missing", "use-matching-tools",
         "+ Compiler: C:/VS/17/MSVC/14.44.35207/cl.exe"},
        {os, Elsewhere, "host-compiler-32bit", "use-matching-tools",
         "+ Compiler: C:/VS/17/MSVC/14.44.35207/cl.exe"},
        {os, Elsewhere, "foreign-toolchain", "use-matching-tools",
         "+ Compiler: C:/VS/17/MSVC/14.44.35207/cl.exe"},
    };
}

QList<Row> linuxRows()
{
    using enum Origin;
    constexpr Os os = Os::Linux;
    return {
        {os, Build, "cuda-version-conflict", "pin-toolkit", "CUDA_NVCC_EXECUTABLE=/opt/cuda-13.0/bin/nvcc"},
        {os, Build, "cuda-not-found", "pin-toolkit", "CUDACXX=/opt/cuda-13.0/bin/nvcc"},
        {os, Build, "cuda-too-new", "use-other-toolkit", "/opt/cuda-12.4/bin/nvcc"},
        {os, Build, "cuda-too-old", "use-other-toolkit", "/opt/cuda-13.0/bin/nvcc", {}, pinOldCuda},
        {os, Build, "driver-too-old", "use-other-toolkit", "/opt/cuda-12.4/bin/nvcc"},
        {os,
         Build,
         "cuda-dialect-unsupported",
         "use-other-cmake",
         "/opt/cmake4",
         {{"standard", "20"}},
         [](Situation &s) { s.machine.cmakes.first().version = "3.22"_v; }},
        {os,
         Build,
         "cuda-arch-unsupported",
         "replace-fixed-architecture",
         "ARCHITECTURES \"86;75\"",
         {{"arch", "50"}},
         withFile("CMakeLists.txt", "set(CMAKE_CUDA_ARCHITECTURES \"50;75\")")},
        {os,
         Build,
         "cuda-arch-unset",
         "build-for-this-gpu",
         "CMAKE_CUDA_ARCHITECTURES=86",
         {},
         withDefinition("CMAKE_CUDA_ARCHITECTURES", "native")},
        {os,
         Build,
         "no-kernel-image",
         "build-for-this-gpu",
         "ARCHITECTURES=86;120",
         {},
         [](Situation &s) { s.choices.architectures = {{120}}; }},
        {os,
         Build,
         "ptx-too-new",
         "build-for-this-gpu",
         "ARCHITECTURES=75;86",
         {},
         [](Situation &s) { s.choices.architectures = {{75}}; }},
        {os, Build, "host-compiler-unsupported", "use-other-compiler",
         "CMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-11"},
        {os,
         Review,
         "glibc-cuda-math-conflict",
         "use-other-toolkit",
         "/opt/cuda-13.0/bin/nvcc",
         {},
         [](Situation &s) {
             pinOldCuda(s), s.machine.compilers = {s.machine.compilers.first()},
                            s.machine.compilers.first().glibc = "2.41"_v;
         }},
        {os, Build, "conda-linker-conflict", "use-system-linker", "LDFLAGS=-B/usr/bin"},
        {os, Build, "cudnn-not-found", "use-cudnn", "CMAKE_INCLUDE_PATH=/opt/cudnn-9.12.0/include/13.3"},
        {os, Build, "cudnn-version-mismatch", "use-cudnn",
         "CMAKE_LIBRARY_PATH=/opt/cudnn-9.12.0/lib/13.3/x64"},
        {os, Build, "nccl-unavailable", "build-without-nccl", "-DUSE_NCCL=OFF"},
        {os, Build, "opencl-not-found", "install-system-package", "ocl-icd-opencl-dev"},
        {os,
         Build,
         "package-not-found",
         "install-system-package",
         "libcurl4-openssl-dev",
         {{"package", "CURL"}}},
        {os,
         Build,
         "missing-std-include",
         "add-includes",
         "#include <stdint.h>",
         {{"file", "a.c"}, {"symbol", "uint8_t"}},
         withFile("a.c", "uint8_t x;")},
        {os,
         Build,
         "cxx-standard-too-low",
         "raise-cxx-standard",
         "-std=c++17",
         {},
         withFile("CMakeLists.txt", "add_compile_options(-std=c++11)")},
        {os, Build, "compiler-out-of-memory", "fewer-jobs", "--parallel\n4\n"},
        {os,
         Build,
         "header-not-found",
         "add-include-folder",
         "/kit/cccl",
         {{"header", "cub/cub.cuh"}},
         withToolkitFile("cccl/cub/cub.cuh")},
        {os,
         Build,
         "library-not-found",
         "add-library-folder",
         "/kit/stubs",
         {{"library", "cuda"}},
         withToolkitFile("stubs/libcuda.so")},
        {os,
         Build,
         "shared-library-missing",
         "add-runtime-folder",
         "/kit:",
         {{"library", "libcublas.so.13"}},
         withToolkitFile("libcublas.so.13")},
        {os, Build, "needs-pic", "build-position-independent", "CMAKE_POSITION_INDEPENDENT_CODE=ON"},
        {os, Build, "cmake-too-old", "use-other-cmake", "/opt/cmake4", {{"needed_cmake", "3.30"}}},
        {os, Build, "cmake-policy-removed", "raise-policy-minimum", "\nCMAKE_POLICY_VERSION_MINIMUM=3.5"},
        {os, Build, "stale-cache", "reset-cache", "cached results are cleared"},
        {os, Build, "generator-option-mismatch", "drop-generator-options", "\nCMAKE_GENERATOR_PLATFORM=\n"},
        {os, Build, "build-tool-not-found", "use-make", "-G\nUnix Makefiles", {{"program", "ninja"}}},
        {os, Build, "cxx-compiler-not-found", "use-other-compiler", "CMAKE_CXX_COMPILER=/usr/bin/g++-11"},
        {os,
         Build,
         "option-renamed",
         "rename-option",
         "-DNEW_NAME=ON",
         {{"option", "OLD_NAME"}, {"new_option", "NEW_NAME"}},
         withDefinition("OLD_NAME", "ON")},
        {os,
         Build,
         "submodules-missing",
         "fetch-submodules",
         "--\nthird_party/a\n",
         {},
         [](Situation &s) { s.source.isGitCheckout = true, s.source.missingSubmodules = {"third_party/a"}; }},
        {os,
         Build,
         "download-failed",
         "download-over-http1",
         "http.version=HTTP/1.1",
         {{"evidence", "error: RPC failed; curl 92"}}},
        {os, Build, "python-not-found", "use-python", "Python3_EXECUTABLE=/usr/bin/python3"},
        {os, Build, "python-module-missing", "add-python-module", "--\npyyaml\n", {{"module", "yaml"}}},
        {os,
         Build,
         "disk-full",
         "move-temporary-folder",
         "TMPDIR=",
         {},
         [](Situation &s) { s.machine.tempFree = 1 << 20; }},
        {os,
         Build,
         "permission-denied",
         "install-in-build-folder",
         "/install\n",
         {},
         withDefinition("CMAKE_INSTALL_PREFIX", "/usr/local")},
    };
}

} // namespace

class FixCatalogTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFixChangesWhatItSays_data()
    {
        QTest::addColumn<qsizetype>("index");
        QSet<QString> causes;
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            QTest::addRow("%s: %s", m_rows[index].cause, m_rows[index].fix) << index;
            causes << m_rows[index].cause;
        }
        QVERIFY(causes.size() >= 60);
    }

    void eachFixChangesWhatItSays()
    {
        QFETCH(qsizetype, index);
        const Row &row = m_rows[index];
        const QTemporaryDir source;
        Situation situation = situationOf(stockedMachine(row.os), "custom");
        situation.choices.sourceDir = source.path();
        if (row.arrange)
            row.arrange(situation);
        const Plan before = makePlan(situation);
        const Finding finding{.cause = row.cause,
                              .facts = row.facts,
                              .line = 1,
                              .evidence = row.facts["evidence"],
                              .sites = {{row.facts["file"], 1, row.facts["symbol"]}}};
        const QList<Fix> fixes = offerFixes(finding, row.origin, situation, before);
        const auto fix = std::ranges::find(fixes, row.fix, &Fix::id);
        QVERIFY(fix != fixes.end());
        QVERIFY(std::ranges::is_sorted(fixes, {}, &Fix::isRisky));

        situation.choices = withEdits(situation.choices, fix->choiceEdits);
        const bool changesCommands =
            row.origin != Origin::Elsewhere && !fix->choiceEdits.isEmpty() && fix->fileEdits.isEmpty();
        const QString after = changesCommands ? commandsOf(makePlan(situation)) : previewFix(*fix);
        QVERIFY2(after.contains(row.gained), qPrintable(after));
        QVERIFY(!commandsOf(before).contains(row.gained));
    }

    void caseCodePageKeepsCMakesOwnFlags()
    {
        Situation situation = situationOf(stockedMachine(Os::Windows), "custom");
        situation.choices = withEdits(
            situation.choices, offerFixes({"source-encoding"}, Origin::Build, situation, makePlan(situation))
                                   .first()
                                   .choiceEdits);
        QVERIFY(!commandsOf(makePlan(situation)).contains("CMAKE_CXX_FLAGS"));
    }

    void aPlainRetryIsNotOffered()
    {
        Situation situation = situationOf(stockedMachine(Os::Linux), "custom");
        situation.choices.jobs = 1;
        for (const char *cause : {"compiler-out-of-memory", "download-hash-mismatch", "unknown",
                                  "object-too-big", "no-kernel-image", "disk-full"})
            QVERIFY2(offerFixes({cause}, Origin::Build, situation, makePlan(situation)).isEmpty(), cause);
    }

    void theCatalogueIsWholeAndItsPageIsCurrent()
    {
        QCOMPARE(fixCatalog().problems + causeCatalog().problems, QStringList());
        for (const FixDefinition &fix : fixCatalog().fixes) {
            for (const QString &cause : fix.causes)
                QVERIFY2(causeCatalog().find(cause), qPrintable(cause));
        }
        QVERIFY2(fileBytes(testPath("../docs/causes.md")).replace("\r\n", "\n") == causeList().toUtf8(),
                 "Run: gpuwiz-cli causes --language en > docs/causes.md");
    }

private:
    QList<Row> m_rows = windowsRows() + linuxRows();
};

GPUWIZ_SUITE(FixCatalogTest)
#include "fix_catalog_test.moc"
