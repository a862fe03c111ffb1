"""An extension of PyTorch that turns Ninja off compiles one file at a time, and all again after any stop.

Its commands are noted in place of being run, and Ninja runs them unchanged.
"""
from __future__ import annotations

import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any
from unittest import mock

from setuptools.command.build_ext import build_ext

HEADERS = {".h", ".hh", ".hpp", ".cuh", ".inc", ".inl"}


def escaped(path: str | Path) -> str:
    return str(path).replace("$", "$$").replace(" ", "$ ").replace(":", "$:")


def object_of(command: list[str]) -> str:
    """Empty for a command that compiles nothing."""
    if "-c" in command and "-o" in command:
        return command[command.index("-o") + 1]
    return next((word[3:] for word in command if word.startswith("/Fo")), "")


def ninja_file(commands: list[list[str]], sources: set[str], folder: str) -> str:
    headers = [path for path in sorted(Path().rglob("*")) if path.suffix in HEADERS and Path(folder) not in path.resolve().parents]
    lines = ["builddir = " + escaped(folder), "rule compile", "  command = $words", "  description = Compiling $in",
             "build headers: phony " + " ".join(map(escaped, headers))]
    for command in commands:
        words = subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
        inputs = [escaped(source) for source in sorted(sources) if any(word.endswith(source) for word in command)]
        lines += [f"build {escaped(object_of(command))}: compile {' '.join(inputs)}" + " | headers" * bool(headers),
                  "  words = " + words.replace("$", "$$")]
    return "\n".join(lines) + "\n"


def build_in_parallel(builder: Any) -> None:
    folder = os.path.abspath(builder.build_temp)
    commands: list[list[str]] = []
    with mock.patch("subprocess.check_call", lambda command, **_: commands.append(list(map(str, command)))):
        for number, extension in enumerate(builder.extensions):
            # Two extensions may compile one source with different flags.
            builder.build_temp = os.path.join(folder, str(number))
            builder.build_extension(extension)
    builder.build_temp = folder
    sources = {source for extension in builder.extensions for source in extension.sources}
    Path(folder, "build.ninja").write_text(ninja_file(list(filter(object_of, commands)), sources, folder), "utf-8")
    ninja = ["ninja", "-f", os.path.join(folder, "build.ninja"), "-j", os.environ.get("MAX_JOBS", "1")]
    for command in [ninja, *(command for command in commands if not object_of(command))]:
        if subprocess.call(command):
            sys.exit(1)


def take_over() -> None:
    plain = build_ext.build_extensions

    def build_extensions(builder: Any) -> None:
        # A project's own build_extension may want the file at once.
        is_plain = type(builder).build_extension is build_ext.build_extension
        if getattr(builder, "use_ninja", True) or not is_plain or not builder.extensions:
            plain(builder)
        else:
            build_in_parallel(builder)

    build_ext.build_extensions = build_extensions
