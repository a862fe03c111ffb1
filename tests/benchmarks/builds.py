#!/usr/bin/env python3
"""Times a real library's build through the wizard against other ways to get it. Linux only.

    tests/benchmarks/builds.py dlib SOURCE --arch 90

wizard      gpuwiz-cli build, from an empty compiler cache, with detection, trial and proof
second      the same in a new folder, with the times that the first run learned and no cache
cached      the same in a new folder, with the cache that the first run filled
shell       the wizard's own commands, run by sh
documented  the library's documented commands, with the least that gets GPU code

The case "custom" takes any CMake project, with no times from a recipe; --more adds to the wizard's choices.
Every run has the same job count and features. The sources get the patches that the recipe advises.
"""

import argparse
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from least_time import least_seconds, read_jobs


@dataclass(frozen=True)
class Case:
    wizard: str
    # The arguments of the documented "cmake", which a build and an install follow.
    documented: str = ""


# The second line gives the same build on a machine with no GPU and no driver.
GGML_DOCUMENTED = (
    "{source} -DGGML_CUDA=ON -DGGML_CUDA_FA=OFF"
    " -DCMAKE_CUDA_ARCHITECTURES={arch}-real -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined"
)

CASES = {
    "custom": Case("custom"),
    "dlib": Case(
        "dlib",
        "{source} -DUSE_AVX_INSTRUCTIONS=1 -DDLIB_USE_CUDA_COMPUTE_CAPABILITIES={arch}",
    ),
    "dlib-python": Case("dlib --option python=ON"),
    "faiss": Case(
        "custom -D FAISS_ENABLE_PYTHON=OFF -D BUILD_TESTING=OFF",
        "{source} -DFAISS_ENABLE_PYTHON=OFF -DBUILD_TESTING=OFF"
        " -DCMAKE_BUILD_TYPE=Release -DCMAKE_CUDA_ARCHITECTURES={arch}",
    ),
    "ggml": Case("ggml --option flash-attention=OFF", GGML_DOCUMENTED),
    "ggml-without-recipe": Case(
        "custom -D GGML_CUDA_FA=OFF -D GGML_BUILD_TESTS=OFF -D GGML_BUILD_EXAMPLES=OFF",
        GGML_DOCUMENTED,
    ),
    "lammps": Case(
        "custom --option subdirectory=cmake",
        "{source}/cmake -DPKG_GPU=ON -DGPU_API=cuda -DGPU_ARCH=sm_{arch}",
    ),
    # Debian's sources need an empty tests/CMakeLists.txt.
    "mfem": Case("custom", "{source} -DMFEM_USE_CUDA=YES -DCUDA_ARCH=sm_{arch}"),
    # After the first line come only the subset, and the parts that Debian's sources lack.
    "opencv": Case(
        "opencv --option modules=core --option cpu-tuning=OFF",
        "{source} -DWITH_CUDA=ON -DOPENCV_EXTRA_MODULES_PATH={contrib}/modules"
        " -DBUILD_LIST=core,cudev,cudaarithm -DCPU_DISPATCH= -DWITH_IPP=OFF -DWITH_ITT=OFF"
        " -DWITH_ADE=OFF -DWITH_OPENCL=OFF -DWITH_FLATBUFFERS=OFF -DWITH_PROTOBUF=OFF"
        " -DWITH_JASPER=OFF -DWITH_OPENJPEG=OFF -DWITH_OPENEXR=OFF -DWITH_TIFF=OFF -DWITH_WEBP=OFF",
    ),
    # tests/recipes/library-sources.sh makes its sources, and the choices to pass in --more.
    "tflite": Case("tflite"),
}

TimedLines = list[tuple[float, str]]


class Benchmark:
    def __init__(self, options: argparse.Namespace, work: Path) -> None:
        self.options = options
        self.work = work
        self.case = CASES[options.case]

    def environment(self, run: str) -> dict[str, str]:
        return os.environ | {
            "GPUWIZ_HOME": str(self.work / "home"),
            "GPUWIZ_LANGUAGE": "en",
            "CCACHE_DIR": str(self.work / f"{run}-cache"),
        }

    def cli(self, command: str, library: str, folder: str) -> list[str]:
        options = self.options
        words = [str(options.cli), command, *library.split(), "--json"]
        words += ["--build-dir", str(self.work / folder), "--arch", options.arch]
        words += ["--jobs", str(options.jobs)]
        words += shlex.split(options.more) if library == self.case.wizard else []
        return words + (["--cuda", str(options.cuda)] if options.cuda else [])

    def warm_up(self) -> None:
        """So that the first run is not the one that reads the compilers from the disk."""
        command = self.cli("build", "sample", "warm-up")
        environment = self.environment("warm-up")
        subprocess.run(command, env=environment, capture_output=True, check=True)

    def wizard(self, folder: str, cache: str = "wizard") -> tuple[float, TimedLines]:
        command = self.cli("build", self.case.wizard, folder)
        command += ["--source", str(self.options.source), "--auto-fix"]
        answer = self.work / f"{folder}.json"
        start = time.monotonic()
        with (
            answer.open("w") as output,
            subprocess.Popen(
                command,
                env=self.environment(cache),
                stdout=output,
                stderr=subprocess.PIPE,
                encoding="utf-8",
            ) as process,
        ):
            lines = [(time.monotonic() - start, line) for line in process.stderr or []]
        seconds = time.monotonic() - start
        if process.returncode != 0:
            sys.exit("".join(line for _, line in lines[-40:]) + answer.read_text())
        result = json.loads(answer.read_text())
        hits = [c["text"] for c in result["checks"] if c["name"] == "compiler-cache"]
        report(folder, f"{seconds:.1f} s, {result['outcome']}.", *hits)
        return seconds, lines

    def script(self, run: str, lines: list[str], limit: float) -> float | None:
        """None when it had to be stopped."""
        log = self.work / f"{run}.log"
        start = time.monotonic()
        with (
            log.open("w") as output,
            subprocess.Popen(
                ["sh", "-ec", "\n".join(lines)],
                cwd=self.work,
                env=self.environment(run),
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            ) as process,
        ):
            try:
                status = process.wait(limit)
            except subprocess.TimeoutExpired:
                return None
            finally:
                if process.poll() is None:
                    os.killpg(process.pid, signal.SIGTERM)
        if status != 0:
            sys.exit(log.read_text(errors="replace")[-4000:])
        return time.monotonic() - start

    def shell_lines(self) -> list[str]:
        """For the wizard's own folder, which has the sources of the trial and the proof."""
        command = self.cli("plan", self.case.wizard, "wizard")
        command += ["--source", str(self.options.source)]
        environment = self.environment("shell")
        plan = subprocess.run(command, env=environment, capture_output=True, check=True)
        for made in ["build", "install", "proof/build"]:
            shutil.rmtree(self.work / "wizard" / made, ignore_errors=True)
        lines = []
        for step in json.loads(plan.stdout)["steps"]:
            changes = step["environment"].items()
            words = [f"--unset={name}" for name, value in changes if not value]
            words += [f"{name}={value}" for name, value in changes if value]
            words += [step["program"], *step["arguments"]]
            lines.append(shlex.join(["env", f"--chdir={step['working_dir']}", *words]))
        return lines

    def documented_lines(self) -> list[str]:
        options = self.options
        values = {
            "source": options.source,
            "contrib": next(options.source.parent.glob("opencv_contrib*"), ""),
            "arch": options.arch,
        }
        words = [word.format(**values) for word in self.case.documented.split()]
        words.append(f"-DCMAKE_INSTALL_PREFIX={self.work}/documented-install")
        if options.cuda:
            words.append(f"-DCUDA_TOOLKIT_ROOT_DIR={options.cuda}")
        return [
            "mkdir documented && cd documented",
            shlex.join(["cmake", *words]),
            f"cmake --build . --config Release -j {options.jobs}",
            f"make install -j {options.jobs}",
        ]


def report(name: str, *texts: str) -> None:
    print(f"{name:<12}", *texts, flush=True)


def report_steps(lines: TimedLines, seconds: float) -> None:
    def time_of(pattern: str) -> float:
        commands = (at for at, line in lines if re.match(f"==> .*{pattern}", line))
        return next(commands, seconds)

    start, end = time_of(" --build "), time_of(" --install ")
    report(
        "",
        f"detection and trial {time_of(' -S '):.1f} s, compile {end - start:.1f} s,",
        f"proof {seconds - time_of('/proof'):.1f} s",
    )
    estimates = [
        # A range has its estimate in the middle, by ratio.
        (at, round((int(match[1] or match[2]) * int(match[2])) ** 0.5))
        for at, line in lines
        if (match := re.match(r"==> .*?(?:(\d+) to )?(\d+) s of compiling left", line))
    ]
    if estimates:
        at, said = min(estimates, key=lambda one: abs(one[0] - (start + end) / 2))
        report(
            "time left",
            f"at {(at - start) / (end - start):.0%} it said {said} s,",
            f"and {end - at:.0f} s were left: {said / (end - at) - 1:+.0%}",
        )


def report_order(binary: Path, job_count: int) -> None:
    jobs = read_jobs(binary)
    taken = max(end for _, end in jobs.values())
    work, chain = least_seconds(binary, jobs)
    least = max(work / job_count, chain)
    report("order", f"{taken:.1f} s for {work:.0f} s of work and a chain of {chain:.1f} s: {taken / least:.2f} times the least")


def measure(benchmark: Benchmark, runs: list[str]) -> None:
    benchmark.warm_up()
    seconds, lines = benchmark.wizard("wizard")
    report_steps(lines, seconds)
    report_order(benchmark.work / "wizard/build", benchmark.options.jobs)
    if "second" in runs:
        again, lines = benchmark.wizard("second", cache="second")
        report_steps(lines, again)
        report_order(benchmark.work / "second/build", benchmark.options.jobs)
    if "cached" in runs:
        report("", f"{benchmark.wizard('cached')[0] / seconds:.2f} times the first")
    patience = benchmark.options.patience
    for run, make_lines in [
        ("shell", benchmark.shell_lines),
        ("documented", benchmark.documented_lines),
    ]:
        if run not in runs or (run == "documented" and not benchmark.case.documented):
            continue
        other = benchmark.script(run, make_lines(), patience * seconds)
        # Some projects drop CUDA with only a warning, and are then quick to build.
        log = benchmark.work / "documented.log"
        if run == "documented" and not re.search("Building (CUDA|NVCC)", log.read_text(errors="replace")):
            sys.exit("The documented commands compiled no GPU code.")
        if other is None:
            report(run, f"stopped: the wizard takes under {1 / patience:.2f} times")
        else:
            report(run, f"{other:.1f} s: the wizard takes {seconds / other:.3f} times")


def main() -> None:
    def path(text: str) -> Path:
        return Path(text).resolve()

    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("case", choices=CASES)
    parser.add_argument("source", type=path)
    parser.add_argument("--arch", required=True)
    parser.add_argument("--cuda", type=path)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--cli", type=path, default="build/bin/gpuwiz-cli")
    parser.add_argument("--runs", default="second,cached,shell,documented")
    parser.add_argument("--more", default="")
    parser.add_argument(
        "--patience",
        type=float,
        default=20,
        help="stop a run that takes this many times as long as the wizard",
    )
    parser.add_argument("--keep", type=path, help="a new folder to build in, and leave")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        work = options.keep or Path(temporary)
        work.mkdir(exist_ok=not options.keep)
        measure(Benchmark(options, work), options.runs.split(","))


if __name__ == "__main__":
    main()
