# shellcheck shell=bash disable=SC2154 # $jobs comes from common.sh

# run_suites BUILD-FOLDER [OPTION OF ctest...]
run_suites() {
    local build=$1 status=0
    shift
    local log=$build/Testing/Temporary/LastTest.log
    ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error "$@" || status=$?
    grep -a '^SKIP ' "$log" || true
    count_tests $((status != 0)) "$log"
    return $status
}

# count_tests LEAST-FAILURES LOG...
# Counts test functions, where CTest counts suites. A build that failed leaves no log.
count_tests() {
    local least=$1
    shift
    { cat "$@" 2>/dev/null || true; } | awk -v least="$least" '
        /^PASS / && !/::(init|cleanup)TestCase/ { passed++ }
        /^SKIP / { skipped++ }
        /^FAIL! / { failed++; explained = 1 }
        /^Test (Failed|Passed)\./ { if (/Failed/ && !explained) failed++; explained = 0 }
        END { printf "%d passed, %d failed, %d skipped\n", passed, (failed > least ? failed : least), skipped }'
}
