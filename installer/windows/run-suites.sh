#!/bin/bash
# Runs the cross-built suites; with-wine.sh provides what they need. Arguments go to ctest.
set -euo pipefail
# shellcheck source=installer/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
# shellcheck source=installer/lib/tests.sh
source "$root/installer/lib/tests.sh"

# The suites share one registry, and their windows one keyboard focus.
jobs=1
run_suites "$root/build-windows" "$@"
