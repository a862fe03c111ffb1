"""Breaks real builds, and diagnoses all that they print: alone, and after another failure. Nothing is downloaded.

    whole_logs.py GPUWIZ-CLI CMake|Pip
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

CLI = os.path.abspath(sys.argv[1])
TOOLS = Path(os.environ.get("GPUWIZ_TEST_TOOLS", ""))
KERNEL = "__global__ void kernel(int *x) { *x = 1; }\n"
CUDA = "enable_language(CUDA)\nadd_library(a a.cu)\n"
CXX = "enable_language(CXX)\nadd_library(a a.cpp)\n"
C = "add_executable(a a.c)\n"
MAIN = "int main(void) { return 0; }\n"
# Projects try things as they configure, and print what fails.
PROBE = """file(WRITE ${CMAKE_BINARY_DIR}/probe.c "#include <nccl_absent.h>")
execute_process(COMMAND cc -c probe.c WORKING_DIRECTORY ${CMAKE_BINARY_DIR})
"""
# As with CUDA's stubs, the library that a program's library was linked to is not there by its own name.
DRIVER_STUB = """file(WRITE ${CMAKE_BINARY_DIR}/stub.c "int driver(void) { return 0; }")
file(WRITE ${CMAKE_BINARY_DIR}/main.c "int part(void); int main(void) { return part(); }")
execute_process(COMMAND cc -shared stub.c -Wl,-soname,libnvidia-absent.so.1 -o libstub.so WORKING_DIRECTORY ${CMAKE_BINARY_DIR})
add_library(part SHARED a.c)
target_link_libraries(part PRIVATE ${CMAKE_BINARY_DIR}/libstub.so)
add_executable(a ${CMAKE_BINARY_DIR}/main.c)
target_link_libraries(a part)
"""
KERNEL_ELSEWHERE = """enable_language(CUDA)
file(WRITE ${CMAKE_BINARY_DIR}/part.cu "__global__ void kernel(int *x) {}")
add_library(part SHARED ${CMAKE_BINARY_DIR}/part.cu)
add_executable(a a.cu)
target_link_libraries(a part)
"""

# The cause, the CMake code after project(), and the source that it compiles.
CMAKE_CASES = [
    ("header-not-found", C, "#include <absent.h>\n"),
    ("library-not-found", C + "target_link_libraries(a absent)", MAIN),
    ("unresolved-external", PROBE + C, "int absent(void);\nint main(void) { return absent(); }\n"),
    ("unknown", PROBE + C, "int main(void) { return 1 +; }\n"),
    ("warnings-as-errors", C + "target_compile_options(a PRIVATE -Wall -Werror)", "int main(void) { int x; }\n"),
    ("link-input-invalid", C + "file(WRITE ${CMAKE_BINARY_DIR}/x.a \"not {an} archive\")\ntarget_link_libraries(a ${CMAKE_BINARY_DIR}/x.a)", MAIN),
    ("source-encoding", C, "int main(void) { return 0； }\n"),
    ("cudnn-version-mismatch", CXX, "int a = CUDNN_CONVOLUTION_FWD_PREFER_FASTEST;\n"),
    ("tensorrt-not-found", C, "#include <NvInferAbsent.h>\n"),
    ("python-not-found", C, "#include <Python.h>\n"),
    ("torch-version-incompatible", CXX, "#include <THC/THC.h>\n"),
    ("package-not-found", "find_package(Absent REQUIRED)", ""),
    ("cmake-too-old", "cmake_minimum_required(VERSION 9.0)", ""),
    ("cmake-backslash-path", 'set(ROOT "C:\\Users\\me")', ""),
    ("submodules-missing", "file(MAKE_DIRECTORY ${CMAKE_SOURCE_DIR}/vendor)\nadd_subdirectory(vendor)", ""),
    ("download-failed", "include(FetchContent)\nFetchContent_Declare(x URL http://127.0.0.1:9/x.zip)\nFetchContent_MakeAvailable(x)", ""),
    ("cxx-compiler-not-found", "set(CMAKE_CXX_COMPILER absent++)\nenable_language(CXX)", ""),
    ("cuda-not-found", "set(CMAKE_CUDA_COMPILER /absent/nvcc)\nenable_language(CUDA)", ""),
    ("cuda-arch-unsupported", CUDA + "set_property(TARGET a PROPERTY CUDA_ARCHITECTURES 35)", KERNEL),
    ("nvcc-stray-argument", CUDA + "target_compile_options(a PRIVATE /utf-8)", KERNEL),
    ("cuda-too-new", CUDA, "texture<float, 1> old;\n"),
]
# The same, with the user's own CMAKE_ARGS. The command on offer must mend each.
MENDED_CASES = [
    ("option-renamed", ('if(OLD_CUBLAS)\nmessage(FATAL_ERROR "OLD_CUBLAS is deprecated and will be removed. Use NEW_CUDA instead")\n'
     'elseif(NOT NEW_CUDA OR NOT KEPT)\nmessage(FATAL_ERROR "lost")\nendif()'), "", "-DOLD_CUBLAS=on -DKEPT=1"),
    ("missing-std-include", CXX, "std::array<int, 1> a;\n", ""),
    ("cxx-standard-too-low", CXX, '#if __cplusplus < 202002L\n#error "This library requires C++20"\n#endif\n', ""),
    ("needs-pic", ("add_library(part STATIC a.c)\ntarget_compile_options(part PRIVATE $<$<NOT:$<BOOL:${CMAKE_POSITION_INDEPENDENT_CODE}>>:-fno-pie>)\n"
     "add_library(a SHARED empty.c)\ntarget_link_libraries(a -Wl,--whole-archive part -Wl,--no-whole-archive)"), "int x;\nint *f(void) { return &x; }\n", ""),
    ("cuda-arch-unsupported", CUDA, KERNEL, "-DCMAKE_CUDA_ARCHITECTURES=35"),
    ("cuda-kernel-hidden", KERNEL_ELSEWHERE, "__global__ void kernel(int *x);\nint main() { kernel<<<1, 1>>>(0); }\n", ""),
    ("library-not-found", DRIVER_STUB, "int driver(void);\nint part(void) { return driver(); }\n", ""),
]
SETUP_CASES = [
    ("header-not-found", "#include <absent.h>\n"),
    ("python-module-missing", "#include <numpy/arrayobject.h>\n"),
]


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.source = self.folder / "my project"
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "UV_", "CMAKE_"))}
        self.environment.update(GPUWIZ_HOME=self.folder / "home", no_proxy="*", LC_ALL="C.UTF-8", CMAKE_GENERATOR="Ninja")
        self.write({"CMakeLists.txt": "cmake_minimum_required(VERSION 3.18)\nproject(p NONE)\n"
                                      'message(FATAL_ERROR "No space left on device")\n'})
        self.solved = self.run_shell("cmake -S . -B build").stdout

    def write(self, files):
        shutil.rmtree(self.source, ignore_errors=True)
        self.source.mkdir()
        for name, text in files.items():
            (self.source / name).write_text(text)

    def write_cmake(self, body, code):
        self.write({"CMakeLists.txt": f"cmake_minimum_required(VERSION 3.18)\nproject(p C)\n{body}\n",
                    "a.c": code, "a.cpp": code, "a.cu": code, "empty.c": "",
                    "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "scikit_build_core.build"\n'
                                      '[project]\nname = "demo"\nversion = "1"\n'})

    def run_shell(self, command):
        return subprocess.run(["sh", "-ec", command], cwd=self.source, env=self.environment, text=True, errors="replace",
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)

    def expect(self, cause, command, typed=""):
        failed = self.run_shell(command)
        self.assertNotEqual(failed.returncode, 0, failed.stdout)
        for log in (self.solved + typed + failed.stdout, typed + failed.stdout):
            answer = subprocess.run([CLI, "diagnose", "-", "--json", "--language", "en"], input=log, env=self.environment,
                                    text=True, capture_output=True, check=False)
            finding = json.loads(answer.stdout)["findings"][0]
            self.assertEqual((finding["cause"], finding["severity"]), (cause, "error"), log)
        return finding


class CMake(Case):
    def test_each_failure_is_named(self):
        for number, (cause, body, code) in enumerate(CMAKE_CASES):
            with self.subTest(cause):
                self.write_cmake(body, code)
                self.environment["CMAKE_GENERATOR"] = "Unix Makefiles" if number % 3 == 2 else "Ninja"
                finding = self.expect(cause, "cmake -S . -B build && cmake --build build")
                if cause == "unknown":
                    self.assertIn("a.c:1", finding["evidence"])
                    self.assertIn("a.c", finding["facts"]["failed_command"])
                    self.assertNotIn(self.folder.name, finding["search"])


class Pip(Case):
    def setUp(self):
        super().setUp()
        venv, wheels = self.folder / "venv", self.folder / "wheels"
        subprocess.run([TOOLS / "python/bin/python", "-m", "venv", "--without-pip", "--system-site-packages", venv], check=True)
        (venv / "bin/pip").write_text('#!/bin/sh\nexec python -m pip "$@"\n')
        (venv / "bin/pip").chmod(0o755)
        (venv / "lib/python3.12/site-packages/torch.py").touch()
        wheels.mkdir()
        with zipfile.ZipFile(wheels / "ninja-1-py3-none-any.whl", "w") as wheel:
            wheel.writestr("ninja-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: ninja\nVersion: 1\n")
            wheel.writestr("ninja-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr("ninja-1.dist-info/RECORD", "")
        self.environment.update(PATH=f"{venv}/bin:{TOOLS}/uv/bin:{os.environ['PATH']}", VIRTUAL_ENV=venv, PIP_NO_INDEX="1",
                                PIP_FIND_LINKS=wheels, PIP_CONFIG_FILE=os.devnull, PIP_NO_CACHE_DIR="1", UV_OFFLINE="1",
                                UV_NO_CACHE="1", UV_NO_CONFIG="1")

    def expect_mended(self, finding):
        self.assertNotIn("CMakeCache", " ".join(finding["steps"]))
        mended = self.run_shell(finding["command"])
        self.assertEqual(mended.returncode, 0, finding["command"] + "\n" + mended.stdout)

    def test_the_command_on_offer_mends_the_build(self):
        # To pip, 0 here means without isolation.
        self.environment.update(PIP_NO_BUILD_ISOLATION="0", UV_NO_BUILD_ISOLATION="1")
        for number, (cause, body, code, arguments) in enumerate(MENDED_CASES):
            with self.subTest(cause):
                self.write_cmake(body, code)
                command = f'CMAKE_ARGS="{arguments}" {"uv " * (number % 2)}pip install "{self.source}"'
                self.expect_mended(self.expect(cause, command, f"me@pc:~$ {command}\n" if arguments else ""))

    def test_isolation_hides_torch(self):
        self.write({"pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
                    "backend.py": "def build_wheel(*given, **named):\n    import torch\n    from setuptools import build_meta\n"
                                  "    return build_meta.build_wheel(*given, **named)\n",
                    "setup.py": "from setuptools import setup\nsetup(name='demo', py_modules=[])\n"})
        self.assertIn("uv pip install --no-build-isolation .",
                      self.expect("python-module-missing", "uv pip install .", "$ uv pip install .\n")["command"])
        self.expect_mended(self.expect("python-module-missing", "pip install ."))

    def test_what_setuptools_compiles(self):
        for cause, code in SETUP_CASES:
            self.write({"a.c": code, "setup.py": "from setuptools import Extension, setup\n"
                                                 "setup(name='demo', ext_modules=[Extension('a', ['a.c'])])\n"})
            for installer in ("pip install -v", "uv pip install"):
                with self.subTest(cause + installer):
                    self.expect(cause, installer + " --no-build-isolation .")


if not (TOOLS / "uv/bin/uv").exists() or not shutil.which("nvcc"):
    print("This needs CUDA and the test tools.")
    sys.exit(77)
unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
