"""Downloads a package's sources from pip's index. pip itself would run them to read their metadata.

usage: source NAME[==VERSION] FILE
"""
from __future__ import annotations

import hashlib
import html
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urldefrag, urljoin

from gpuwiz_packages import canonical, from_pip, pip_location


def index() -> str:
    asked = [sys.executable, "-B", pip_location(), "config", "get", "global.index-url"]
    return (os.environ.get("PIP_INDEX_URL") or subprocess.run(asked, capture_output=True, text=True, check=False).stdout.strip()
            or "https://pypi.org/simple")


def get(address: str) -> Any:
    response = from_pip("requests").get(address, timeout=300, verify=os.environ.get("PIP_CERT") or True)
    if response.status_code != 404:
        response.raise_for_status()
    return response


def sources_on(page: Any) -> dict[str, str]:
    """The address of each version that has not been withdrawn."""
    found = {}
    for anchor in re.findall(r"<a\b[^>]*>", page.text):
        link = re.search(r"""href=["']([^"']+)""", anchor)
        address = urljoin(page.url, html.unescape(link[1])) if link else ""
        version = re.search(r"-(\d[\w.!+]*)\.(?:tar\.gz|zip)$", unquote(urldefrag(address).url))
        if version and "data-yanked" not in anchor:
            found[version[1]] = address
    return found


def main(text: str, file: str) -> str | None:
    wanted = from_pip("packaging.requirements").Requirement(text)
    try:
        sources = sources_on(get(f"{index().rstrip('/')}/{canonical(wanted.name)}/"))
        versions = list(wanted.specifier.filter(sources))
        if not versions:
            return f"error: the index has no sources for {text}"
        address, checksum = urldefrag(sources[max(versions, key=from_pip("packaging.version").parse)])
        print("Downloading", address)
        archive = get(address).content
    except OSError as error:
        return f"error: Failed to download {text}: {error}"
    algorithm, _, expected = checksum.partition("=")
    if expected and hashlib.new(algorithm, archive).hexdigest() != expected:
        return f"error: Failed to download {text}: its hash is not the one that the index gives"
    Path(file + ".part").write_bytes(archive)
    os.replace(file + ".part", file)
    return None
