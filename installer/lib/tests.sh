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
# Counts Qt's and Python's test functions, each once however many rows of data it has.
# A build that failed leaves no log.
count_tests() {
    local least=$1
    shift
    { cat "$@" 2>/dev/null || true; } | awk -v least="$least" '
        function once(kind, name) { name = $0; sub(/^[^:]*: /, "", name); sub(/\(.*/, "", name); return !seen[kind name]++ }
        { sub(/^.+PASS   : /, "PASS   : ") } # Wine may print a message on the same line
        /^PASS / && !/::(init|cleanup)TestCase/ { passed += once("pass") }
        /^SKIP / { skipped += once("skip") }
        /^FAIL! / { failed += once("fail"); explained = 1 }
        /^Ran [0-9]+ tests? in / { ran = $2 }
        /^OK/ { some = $0; gsub(/[^0-9]/, "", some); if (ran) { passed += ran - some; skipped += some }; ran = 0 }
        /^Test (Failed|Passed)\./ { if (/Failed/ && !explained) failed++; explained = 0 }
        END { printf "%d passed, %d failed, %d skipped\n", passed, (failed > least ? failed : least), skipped }'
}
