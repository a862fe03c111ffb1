"""Starts one of the modules beside this file. An embedded Python would not look for them here.

usage: run.py MODULE ARGUMENT...
"""
import importlib
import os
import sys

if __name__ == "__main__":
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [path for path in sys.path if path != here] + [here]
    # The log is read as UTF-8, and as it is written.
    for stream in (sys.stdout, sys.stderr):
        getattr(stream, "reconfigure")(encoding="utf-8", errors="replace", line_buffering=True)  # noqa: B009
    sys.exit(importlib.import_module("gpuwiz_" + sys.argv[1]).main(*sys.argv[2:]))
