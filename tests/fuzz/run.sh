#!/bin/bash
# Runs each fuzzer of a sanitized build. What it learns, and any input that fails, stay in BUILD-FOLDER/fuzz.
# usage: tests/fuzz/run.sh BUILD-FOLDER SECONDS-EACH
set -euo pipefail
tests=$(cd "$(dirname "$0")/.." && pwd)
build=$1
work=$build/fuzz

mkdir -p "$work"/seeds/{logs,outputs,readers}
cat "$tests"/diagnose/data/rules/*.txt | split -l 12 - "$work/seeds/logs/"
csplit --quiet --suppress-matched --prefix="$work/seeds/outputs/" "$tests/fuzz/data/tool-output.txt" '/^@@$/' '{*}'
cp "$tests/run/data/format-1/choices.json" /bin/true "$work/seeds/outputs"
# The first byte picks the reader.
for output in "$work"/seeds/outputs/*; do
    for reader in {a..z}; do
        cat <(printf %s "$reader") "$output" >"$work/seeds/readers/$reader-${output##*/}"
    done
done

fuzz() {
    mkdir -p "$work/$1"
    "$build/bin/fuzz-$1" -max_total_time="$seconds" -max_len="$3" -timeout=10 -dict="$tests/fuzz/data/marks.dict" \
        -artifact_prefix="$work/$1-" "$work/$1" "$work/seeds/$2"
}

seconds=$2
fuzz decoder logs 4096
fuzz diagnoser logs 4096
fuzz readers readers 40000
