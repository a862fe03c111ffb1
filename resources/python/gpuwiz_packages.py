"""What the other modules need of pip and of wheels. Nothing here changes the environment."""
from __future__ import annotations

import glob
import importlib
import importlib.util
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import Any

# These are built for one CUDA and for each other, so a copy from the index could break the environment.
NEVER_FETCHED = {"torch", "torchvision", "torchaudio"}


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def pip_location() -> str:
    """An environment made by uv has no pip, but its Python carries a copy."""
    spec = importlib.util.find_spec("pip")
    if spec and spec.origin:
        return os.path.dirname(spec.origin)
    folders = [sysconfig.get_config_var("WHEEL_PKG_DIR") or "", sysconfig.get_path("stdlib") + "/ensurepip/_bundled"]
    for folder in filter(None, folders):
        for wheel in glob.glob(glob.escape(folder) + "/pip-*.whl"):
            return os.path.join(wheel, "pip")
    raise ModuleNotFoundError("No module named 'pip'")


def pip(*arguments: str | Path) -> None:
    """Ends the program when pip fails, which has then said why."""
    if subprocess.call([sys.executable, "-B", pip_location(), "--disable-pip-version-check", "--no-input", *arguments]):
        sys.exit(1)


def from_pip(module: str) -> Any:
    """One of the libraries that pip carries."""
    if not importlib.util.find_spec("pip"):
        sys.path.append(os.path.dirname(pip_location()))
    return importlib.import_module("pip._vendor." + module)


def distribution_in(wheel: Path) -> metadata.Distribution:
    folder = next(name for name in zipfile.ZipFile(wheel).namelist() if re.match(r"[^/]+\.dist-info/METADATA$", name))
    path: Any = zipfile.Path(wheel, folder[:-len("METADATA")])
    return metadata.PathDistribution(path)


def installed_version(name: str, path: list[str]) -> str | None:
    found = (one.version for one in metadata.distributions(path=path) if canonical(one.metadata["Name"] or "") == name)
    return next(found, None)


def fetch_missing(wanted: Iterable[str], folder: Path, any_version: bool) -> None:
    """Puts what the environment lacks, and what that needs, into folder/wheels and unpacked into folder/modules."""
    pending = list(wanted)
    seen = set(NEVER_FETCHED)
    for text in pending:
        requirement = from_pip("packaging.requirements").Requirement(text)
        name = canonical(requirement.name)
        if name in seen or (requirement.marker and not requirement.marker.evaluate({"extra": ""})):
            continue
        version = installed_version(name, [str(folder / "modules"), *sys.path])
        if version and (any_version or requirement.specifier.contains(version, prereleases=True)):
            continue
        seen.add(name)
        (folder / "wheels").mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as fetched:
            pip("wheel", "--no-deps", "--wheel-dir", fetched, "--", text)
            wheel = next(Path(fetched).glob("*.whl"))
            wheel = wheel.replace(folder / "wheels" / wheel.name)
        pip("--isolated", "install", "--no-deps", "--no-index", "--no-compile", "--upgrade", "--target", folder / "modules",
            wheel)
        pending += distribution_in(wheel).requires or []
