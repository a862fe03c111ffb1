"""Packs files into a wheel. The same files always give the same wheel.

usage: pack REQUEST.json

The request has "folder", "files" below it, and "output", a folder. Unless the files hold a .dist-info folder it has
"name", "version" and "requires". "dll_folders" are searched on Windows when a package of the wheel is imported.
"""
from __future__ import annotations

import ast
import base64
import csv
import hashlib
import io
import json
import os
import re
import sys
import sysconfig
import zipfile
from pathlib import Path
from typing import Any

# Python finds an extension's DLLs in the first way, and ctypes and cuDNN find theirs in the second.
FINDS_DLLS = """\
for _folder in filter(__import__("os").path.isdir, {folders}):  # added by GPU Build Wizard
    __import__("os").add_dll_directory(_folder)
    __import__("os").environ["PATH"] = _folder + ";" + __import__("os").environ.get("PATH", "")
"""


def with_dll_folders(module: bytes, folders: list[str]) -> bytes:
    """Only the docstring and the imports from __future__ come earlier."""
    lines = module.splitlines(keepends=True) or [b""]
    start = 0
    while start < len(lines) and lines[start].lstrip(b"\xef\xbb\xbf").startswith(b"#"):
        start += 1
    for statement in ast.parse(module).body:
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if not is_text and getattr(statement, "module", "") != "__future__":
            break
        start = statement.end_lineno or start
    added = FINDS_DLLS.format(folders=ascii([os.path.normpath(folder) for folder in folders])).encode()
    return b"".join(lines[:start]) + b"\n" * bool(start) + added + b"".join(lines[start:])


def new_metadata(request: dict[str, Any]) -> dict[str, bytes]:
    python = f"cp{sys.version_info[0]}{sys.version_info[1]}"
    tag = f"{python}-{python}{getattr(sys, 'abiflags', '')}-{re.sub(r'[-.]', '_', sysconfig.get_platform())}"
    folder = f"{request['name'].replace('-', '_')}-{request['version']}.dist-info"
    fields = ["Metadata-Version: 2.1", "Name: " + request["name"], "Version: " + request["version"]]
    fields += ["Requires-Dist: " + text for text in request["requires"]]
    return {folder + "/METADATA": "\n".join(fields + [""]).encode(),
            folder + "/WHEEL": f"Wheel-Version: 1.0\nGenerator: gpuwiz\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()}


def file_name(info: str, wheel_file: str) -> str:
    tags = [tag.split("-") for tag in re.findall(r"^Tag: (\S+)", wheel_file, re.MULTILINE)]
    return "-".join([info[:-len(".dist-info")], *(".".join(sorted(set(part))) for part in zip(*tags))]) + ".whl"


def main(request_file: str) -> None:
    request = json.loads(Path(request_file).read_text("utf-8"))
    paths = {Path(file).relative_to(request["folder"]).as_posix(): Path(file) for file in sorted(request["files"])}
    contents = {name: path.read_bytes() for name, path in paths.items() if not name.endswith(".dist-info/RECORD")}
    if request["name"]:
        contents.update(new_metadata(request))
    for name, data in contents.items():
        if request["dll_folders"] and re.fullmatch(r"\w+/__init__\.py", name):
            contents[name] = with_dll_folders(data, request["dll_folders"])

    info = next(name.split("/")[0] for name in contents if re.fullmatch(r"[^/]+\.dist-info/WHEEL", name))
    record = io.StringIO()
    for name, data in contents.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        csv.writer(record).writerow([name, "sha256=" + digest, len(data)])
    contents[info + "/RECORD"] = f"{record.getvalue()}{info}/RECORD,,\r\n".encode()
    with zipfile.ZipFile(Path(request["output"], file_name(info, contents[info + "/WHEEL"].decode())), "w") as wheel:
        for name, data in contents.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if name in paths and paths[name].stat().st_mode & 0o100 else 0o100644) << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED, 1)
