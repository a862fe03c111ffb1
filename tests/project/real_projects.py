"""Takes one of Debian's CUDA projects to its first CUDA file, by the general rules and the offered fixes alone.

    real_projects.py GPUWIZ-CLI faiss|gromacs|lammps|opensubdiv|sundials
"""

import json
import os
import re
import shutil
import signal
import struct
import subprocess
import sys
from pathlib import Path

CLI, CASE = os.path.abspath(sys.argv[1]), sys.argv[2]
ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "gpuwiz"
FOLDER = CACHE / "projects" / CASE
SUITES = {"faiss": "trixie", "gromacs": "trixie", "lammps": "sid", "opensubdiv": "sid", "sundials": "sid"}
BLOCKED = "http://127.0.0.1:9"
ENVIRONMENT = {**os.environ, "GPUWIZ_HOME": FOLDER / "home", "http_proxy": BLOCKED, "https_proxy": BLOCKED}
CHOICES = ["custom", "--source", FOLDER / "source", "--build-dir", FOLDER / "work", "--arch", "89",
           "--option", "known-projects=OFF", "--cmake", CACHE / "tools/cmake-4/bin/cmake"]


def unpack():
    script = """for part in common debian-source; do source "$0/installer/lib/$part.sh"; done
        install_packages libopenblas-dev
        conda_prefix "$cache/tools/cmake-4" cmake=4
        tar -xf "$(fetch_debian_tarball "$1" "$2")" -C "$3"
    """
    (FOLDER / "unpacked").mkdir(parents=True)
    subprocess.run(["bash", "-ec", script, ROOT, SUITES[CASE], CASE, FOLDER / "unpacked"], check=True)
    top = list((FOLDER / "unpacked").iterdir())
    (top[0] if len(top) == 1 else FOLDER / "unpacked").rename(FOLDER / "source")


def build_until_it_compiles():
    """Gives the answer of a build that stopped earlier, and else None."""
    command = [CLI, "--json", "--language", "en", "build", *CHOICES, "--auto-fix"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=ENVIRONMENT, text=True) as cli:
        for line in cli.stderr:
            if re.match(r"Applying the fix|The project", line):
                print(line, end="", flush=True)
            if re.search(r"cmake --build \S+/work/build ", line):
                cli.send_signal(signal.SIGINT)
                cli.communicate()
                return None
        return json.load(cli.stdout)


def follow_the_fixes():
    for _ in range(6):
        answer = build_until_it_compiles()
        if answer is None:
            return
        fixes = [fix for fix in answer["findings"][0]["fixes"] if not fix["id"].startswith("install-")]
        if not fixes:
            break
        print("Choosing the fix:", fixes[0]["title"], flush=True)
        subprocess.run([CLI, "fix", fixes[0]["id"], "--build-dir", FOLDER / "work"], env=ENVIRONMENT, check=True)
    sys.exit(json.dumps(answer["findings"], indent=1))


def architectures_in(binary):
    for fat_binary in re.finditer(rb"\x50\xed\x55\xba\x01\x00\x10\x00", binary):
        entry = fat_binary.end() + 8
        end = entry + struct.unpack_from("<Q", binary, fat_binary.end())[0]
        while entry < end:
            header, payload, architecture = struct.unpack_from("<4xIQ12xI", binary, entry)
            yield str(architecture)
            entry += header + payload


def compile_the_first_cuda_file():
    ninja = ["ninja", "-C", FOLDER / "work/build"]
    targets = subprocess.check_output([*ninja, "-t", "targets", "all"], text=True)
    first = re.search(r"^(\S+): (?:CUDA_COMPILER|(?<=\.cu\.fatbin: )|(?<=\.cu\.o: ))", targets, re.MULTILINE)[1]
    # Its command alone, since Ninja would first build every library that its target links.
    (FOLDER / "work/build" / first).parent.mkdir(parents=True, exist_ok=True)
    command = subprocess.check_output([*ninja, "-t", "commands", "-s", first], text=True)
    plan = subprocess.run([CLI, "--json", "plan", *CHOICES], stdout=subprocess.PIPE, env=ENVIRONMENT, check=False)
    appended = json.loads(plan.stdout)["steps"][-1]["environment"].get("NVCC_APPEND_FLAGS", "")
    subprocess.run(command, shell=True, cwd=FOLDER / "work/build", env={**os.environ, "NVCC_APPEND_FLAGS": appended},
                   check=True)
    print("Compiled", first)
    scripts = "".join(path.read_text() for path in (FOLDER / "work/build").rglob("*_generated_*.Release.cmake"))
    commands = subprocess.check_output([*ninja, "-t", "commands"], text=True) + scripts + appended
    for where, found in (("the commands", re.findall(r"(?:arch|code)=\[?(?:sm|compute)_(\d+)", commands)),
                         (first, list(architectures_in((FOLDER / "work/build" / first).read_bytes())))):
        if set(found) != {"89"}:
            sys.exit(f"The architectures in {where} are {sorted(set(found))}.")


if not all(map(shutil.which, ("micromamba", "apt-get", "nvcc"))):
    print("This needs Debian, micromamba and a CUDA toolkit.")
    sys.exit(77)
shutil.rmtree(FOLDER, ignore_errors=True)
unpack()
follow_the_fixes()
compile_the_first_cuda_file()
