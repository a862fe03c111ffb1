"""Tries a wheel in this Python without installing it, or once it is installed.

usage: try requirements WHEEL FOLDER     fetches what it needs and the environment lacks into FOLDER
       try import WHEEL [FOLDER]         imports its packages: from a copy in FOLDER, or else as installed
       try script WHEEL FOLDER SCRIPT ARGUMENT...
"""
from __future__ import annotations

import importlib
import os
import re
import runpy
import shutil
import sys
import sysconfig
from pathlib import Path

from gpuwiz_build import unpack
from gpuwiz_packages import distribution_in, fetch_missing


def public_modules(wheel: Path) -> list[str]:
    """Packages before plain modules, since a package prepares the search for its extension's libraries."""
    names = [file.as_posix() for file in distribution_in(wheel).files or []]
    for pattern in (r"([A-Za-z]\w*)/__init__\.py", r"([A-Za-z]\w*)(?:\.[\w-]+)?\.(?:py|so|pyd)", r"(\w+)/.*\.py"):
        found = {match[1] for match in map(re.compile(pattern).fullmatch, names) if match}
        found -= {"test", "tests", "benchmarks", "docs", "examples", "scripts", "setup", "tools"}
        if found:
            return sorted(found)
    return []


def import_all(wheel: Path, homes: list[str]) -> str | None:
    # An extension of PyTorch's finds its libraries only once that has loaded them.
    if os.environ.get("GPUWIZ_IMPORT_FIRST"):
        importlib.import_module(os.environ["GPUWIZ_IMPORT_FIRST"])
    for name in public_modules(wheel):
        module = importlib.import_module(name)
        place = Path(module.__file__ or next(iter(module.__path__))).resolve()
        if not any(Path(home).resolve() in place.parents for home in homes):
            return f"error: Python imported another {name}: {place}"
        print("gpuwiz-import:", name)
    return None


def main(action: str, wheel: str, folder: str = "", *script: str) -> str | None:
    if action == "requirements":
        shutil.rmtree(Path(folder, "copy"), ignore_errors=True)
        unpack(Path(wheel), Path(folder, "copy"))
        fetch_missing(distribution_in(Path(wheel)).requires or [], Path(folder), any_version=True)
        return None
    if not folder:
        return import_all(Path(wheel), [sysconfig.get_path("purelib"), sysconfig.get_path("platlib")])
    sys.path.insert(0, os.path.join(folder, "copy"))
    sys.path.append(os.path.join(folder, "modules"))
    if action == "import":
        return import_all(Path(wheel), [folder])
    sys.argv = list(script)
    runpy.run_path(script[0], run_name="__main__")
    return None
