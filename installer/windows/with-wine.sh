#!/bin/bash
# Runs a command with a new Wine prefix and a display of its own.
set -euo pipefail
# shellcheck source=installer/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
# shellcheck source=installer/lib/wine.sh
source "$root/installer/lib/wine.sh"

if [ "${1-}" != --on-display ]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24' "$0" --on-display "$@"
fi
shift
start_wine
export GPUWIZ_TEST_CMAKE_EXE=Z:$cache/cmake-windows/bin/cmake.exe
export GPUWIZ_TEST_PYTHON_EXE=Z:$cache/tools/python-windows/python.exe
"$@"
