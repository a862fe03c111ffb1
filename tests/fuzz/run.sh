#!/bin/sh
# Builds the fuzzers with Clang and runs each under ASan and UBSan.
# usage: tests/fuzz/run.sh [SECONDS_EACH]
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$root/build/fuzz

cmake -S "$root" -B "$build" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DGPUWIZ_FUZZ=ON
cmake --build "$build" --parallel "${JOBS:-2}" --target fuzz-decoder fuzz-diagnoser

mkdir -p "$build/seeds"
cat "$root"/tests/diagnose/data/rules/*.txt | split -l 12 - "$build/seeds/"
for name in decoder diagnoser; do
    mkdir -p "$build/corpus-$name"
    "$build/bin/fuzz-$name" -max_total_time="${1:-60}" -timeout=10 -artifact_prefix="$build/" \
        "$build/corpus-$name" "$build/seeds"
done
