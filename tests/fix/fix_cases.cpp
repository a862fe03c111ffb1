#include "fix/fix_cases.h"

#include "support/machines.h"
#include "support/suite.h"

namespace gpuwiz::test
{
namespace
{

using enum Origin;

void useMsBuild(PlanInput &input)
{
    input.choices.generator = "Visual Studio";
}

void loseIntegration(PlanInput &input)
{
    useMsBuild(input);
    input.machine.visualStudios.first().integratedCuda.clear();
}

void pinOldCuda(PlanInput &input)
{
    input.choices.cudaDir = input.machine.cudaToolkits.last().path;
}

std::function<void(PlanInput &)> withDefinition(const QString &name, const QString &value)
{
    return [=](PlanInput &input) { input.choices.definitions[name] = value; };
}

std::function<void(PlanInput &)> withFile(const QString &name, const QByteArray &bytes)
{
    return [=](PlanInput &input) { putFile(input.choices.sourceDir + '/' + name, bytes); };
}

std::function<void(PlanInput &)> withBuildDir(const QString &folder)
{
    return [=](PlanInput &input) { input.choices.buildDir = folder; };
}

std::function<void(PlanInput &)> withToolkitFile(const QString &name)
{
    return [=](PlanInput &input) {
        CudaToolkit &toolkit = input.machine.cudaToolkits.first();
        toolkit.includeDir = toolkit.libraryDir = input.choices.sourceDir + "/kit";
        putFile(toolkit.includeDir + '/' + name, {});
    };
}

const QList<FixCase> windowsCases{
    {Build, "cuda-toolset-missing", "use-toolkit-integration", "cuda=C:/CUDA/v13.0", {}, loseIntegration},
    {Build,
     "cuda-toolset-missing",
     "copy-cuda-integration",
     "C:/VS/17/BuildCustomizations/CUDA 13.0.props",
     {},
     loseIntegration},
    {Build, "cuda-toolset-missing", "use-ninja", "-G\nNinja", {}, loseIntegration},
    {Build,
     "cuda-toolkit-dir-empty",
     "set-cuda-toolkit-dir",
     "CudaToolkitDir=C:/CUDA/v13.0/",
     {},
     useMsBuild},
    {Build, "cuda-compiler-id-failed", "use-other-compiler", "14.38.33130/cl.exe"},
    {Build, "stl-needs-newer-cuda", "use-other-compiler", "14.38.33130/cl.exe"},
    {Build, "stl-needs-newer-cuda", "skip-compiler-checks",
     "-allow-unsupported-compiler -D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH"},
    {Elsewhere, "host-compiler-env-failed", "keep-msvc-environment", "nvcc flag: --use-local-env"},
    {Elsewhere, "msvc-toolsets-mixed", "keep-msvc-environment", "nvcc flag: --use-local-env"},
    {Build, "stack-overflow", "enlarge-stack", "LDFLAGS=/STACK:16777216"},
    {Build, "platform-toolset-missing", "use-ninja", "-G\nNinja", {}, useMsBuild},
    {Build, "windows-sdk-missing", "use-windows-sdk", "CMAKE_SYSTEM_VERSION=10.0.19041.0", {}, useMsBuild},
    {Build, "source-encoding", "compile-as-utf8", "CXXFLAGS=/utf-8"},
    {Build, "object-too-big", "allow-big-objects", "CXXFLAGS=/bigobj"},
    {Build, "pdb-conflict", "share-pdb", "CXXFLAGS=/FS"},
    {Build, "warnings-as-errors", "allow-warnings", "_CL_=/WX-"},
    {Build, "runtime-library-mismatch", "use-dll-runtime", "CMAKE_MSVC_RUNTIME_LIBRARY=MultiThreadedDLL"},
    {Build, "image-too-large", "inline-more", "_CL_=/Ob2", {{"evidence", "LINK : fatal error LNK1189"}}},
    {Build,
     "unresolved-external",
     "link-system-library",
     "LDFLAGS=ws2_32.lib",
     {{"symbol", "__imp_WSAStartup"}}},
    {Build, "file-locked", "one-job", "--parallel\n1\n", {{"evidence", "cannot open file 'a.obj'"}}},
    {Build,
     "gcc-flags-to-msvc",
     "remove-gcc-flag",
     "(-O2 )",
     {{"flag", "/Wextra"}},
     withFile("CMakeLists.txt", "add_compile_options(-O2 -Wextra)")},
    {Build,
     "protobuf-nvcc-constexpr",
     "patch-protobuf-headers",
     "static const int kIndexInFileMessages",
     {{"file", "a.pb.h"}},
     withFile("a.pb.h", "static constexpr int kIndexInFileMessages =\n 3;")},
    {Build,
     "path-too-long",
     "use-short-build-folder",
     "-B\nC:/gpuwiz/",
     {},
     withBuildDir("D:/a/rather/deep/folder")},
    {Build, "path-has-spaces", "use-short-build-folder", "-B\nC:/gpuwiz/", {}, withBuildDir("D:/My Builds")},
    {Build, "path-not-ascii", "use-short-build-folder", "-B\nC:/gpuwiz/", {}, withBuildDir("D:/构建")},
    {Elsewhere,
     "cuda-path-stale",
     "set-cuda-path",
     R"(CUDA_PATH 'C:\CUDA\v12.4')",
     {{"cuda", "C:/CUDA/v12.4"}}},
    {Elsewhere,
     "long-paths-off",
     "enable-long-paths",
     "LongPathsEnabled",
     {},
     [](PlanInput &s) { s.machine.longPaths = false; }},
    {Elsewhere, "host-compiler-missing", "use-matching-tools",
     "+ Compiler: C:/VS/17/MSVC/14.44.35207/cl.exe"},
    {Elsewhere, "host-compiler-32bit", "use-matching-tools", "+ Compiler: C:/VS/17/MSVC/14.44.35207/cl.exe"},
    {Elsewhere, "foreign-toolchain", "use-matching-tools", "+ Compiler: C:/VS/17/MSVC/14.44.35207/cl.exe"},
};

const QList<FixCase> linuxCases{
    {Build, "cuda-version-conflict", "pin-toolkit", "CUDA_NVCC_EXECUTABLE=/opt/cuda-13.0/bin/nvcc"},
    {Build, "cuda-not-found", "pin-toolkit", "CUDACXX=/opt/cuda-13.0/bin/nvcc"},
    {Build, "cuda-too-new", "use-other-toolkit", "/opt/cuda-12.4/bin/nvcc"},
    {Build, "cuda-too-old", "use-other-toolkit", "/opt/cuda-13.0/bin/nvcc", {}, pinOldCuda},
    {Build, "driver-too-old", "use-other-toolkit", "/opt/cuda-12.4/bin/nvcc"},
    {Build,
     "cuda-dialect-unsupported",
     "use-other-cmake",
     "/opt/cmake4",
     {{"standard", "20"}},
     [](PlanInput &s) { s.machine.cmakes.first().version = "3.22"_v; }},
    {Build,
     "cuda-arch-unsupported",
     "replace-fixed-architecture",
     "ARCHITECTURES \"86;75\"",
     {{"arch", "50"}},
     withFile("CMakeLists.txt", "set(CMAKE_CUDA_ARCHITECTURES \"50;75\")")},
    {Build,
     "cuda-arch-unset",
     "build-for-this-gpu",
     "CMAKE_CUDA_ARCHITECTURES=86",
     {},
     withDefinition("CMAKE_CUDA_ARCHITECTURES", "native")},
    {Build,
     "no-kernel-image",
     "build-for-this-gpu",
     "ARCHITECTURES=86;120",
     {},
     [](PlanInput &s) { s.choices.architectures = {{120}}; }},
    {Build,
     "ptx-too-new",
     "build-for-this-gpu",
     "ARCHITECTURES=75;86",
     {},
     [](PlanInput &s) { s.choices.architectures = {{75}}; }},
    {Build, "host-compiler-unsupported", "use-other-compiler", "CMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-11"},
    {Review,
     "glibc-cuda-math-conflict",
     "use-other-toolkit",
     "/opt/cuda-13.0/bin/nvcc",
     {},
     [](PlanInput &s) {
         pinOldCuda(s), s.machine.compilers = {s.machine.compilers.first()},
                        s.machine.compilers.first().glibc = "2.41"_v;
     }},
    {Build, "conda-linker-conflict", "use-system-linker", "LDFLAGS=-B/usr/bin"},
    {Build, "cudnn-not-found", "use-cudnn", "CMAKE_INCLUDE_PATH=/opt/cudnn-9.12.0/include/13.3"},
    {Build, "cudnn-version-mismatch", "use-cudnn", "CMAKE_LIBRARY_PATH=/opt/cudnn-9.12.0/lib/13.3/x64"},
    {Build, "nccl-unavailable", "build-without-nccl", "-DUSE_NCCL=OFF"},
    {Build, "opencl-not-found", "install-system-package", "ocl-icd-opencl-dev"},
    {Build, "package-not-found", "install-system-package", "libcurl4-openssl-dev", {{"package", "CURL"}}},
    {Build,
     "missing-std-include",
     "add-includes",
     "#include <stdint.h>",
     {{"file", "a.c"}, {"symbol", "uint8_t"}},
     withFile("a.c", "uint8_t x;")},
    {Build,
     "cxx-standard-too-low",
     "raise-cxx-standard",
     "-std=c++17",
     {},
     withFile("CMakeLists.txt", "add_compile_options(-std=c++11)")},
    {Build, "compiler-out-of-memory", "fewer-jobs", "--parallel\n4\n"},
    {Build,
     "header-not-found",
     "add-include-folder",
     "/kit/cccl",
     {{"header", "cub/cub.cuh"}},
     withToolkitFile("cccl/cub/cub.cuh")},
    {Build,
     "library-not-found",
     "add-library-folder",
     "/kit/stubs",
     {{"library", "cuda"}},
     withToolkitFile("stubs/libcuda.so")},
    {Build,
     "shared-library-missing",
     "add-runtime-folder",
     "/kit:",
     {{"library", "libcublas.so.13"}},
     withToolkitFile("libcublas.so.13")},
    {Build, "needs-pic", "build-position-independent", "CMAKE_POSITION_INDEPENDENT_CODE=ON"},
    {Build, "cuda-kernel-hidden", "share-kernels", "-static-global-template-stub=false"},
    {Build, "cmake-too-old", "use-other-cmake", "/opt/cmake4", {{"needed_cmake", "3.30"}}},
    {Build, "cmake-policy-removed", "raise-policy-minimum", "\nCMAKE_POLICY_VERSION_MINIMUM=3.5"},
    {Build, "stale-cache", "reset-cache", "cached results are cleared"},
    {Build, "generator-option-mismatch", "drop-generator-options", "\nCMAKE_GENERATOR_PLATFORM=\n"},
    {Build, "build-tool-not-found", "use-make", "-G\nUnix Makefiles", {{"program", "ninja"}}},
    {Build, "cxx-compiler-not-found", "use-other-compiler", "CMAKE_CXX_COMPILER=/usr/bin/g++-11"},
    {Build,
     "option-renamed",
     "rename-option",
     "-DNEW_NAME=ON",
     {{"option", "OLD_NAME"}, {"new_option", "NEW_NAME"}},
     withDefinition("OLD_NAME", "ON")},
    {Build,
     "submodules-missing",
     "fetch-submodules",
     "--\nthird_party/a\n",
     {},
     [](PlanInput &s) { s.source.isGitCheckout = true, s.source.missingSubmodules = {"third_party/a"}; }},
    {Build,
     "download-failed",
     "download-over-http1",
     "http.version=HTTP/1.1",
     {{"evidence", "error: RPC failed; curl 92"}}},
    {Build, "python-not-found", "use-python", "Python3_EXECUTABLE=/usr/bin/python3"},
    {Build, "python-module-missing", "add-python-module", "--\npyyaml\n", {{"module", "yaml"}}},
    {Build,
     "disk-full",
     "move-temporary-folder",
     "TMPDIR=",
     {},
     [](PlanInput &s) { s.machine.tempFree = 1 << 20; }},
    {Build,
     "permission-denied",
     "install-in-build-folder",
     "/install\n",
     {},
     withDefinition("CMAKE_INSTALL_PREFIX", "/usr/local")},
};

} // namespace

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

QList<FixCase> fixCases()
{
    QList<FixCase> cases = windowsCases;
    for (FixCase &one : cases)
        one.os = Os::Windows;
    return cases + linuxCases;
}

} // namespace gpuwiz::test
