#!/bin/bash
# Times diagnosis of logs made to slow the rules down, at three sizes. Time should grow no faster than size.
# usage: tests/benchmarks/linear.sh [PATH/TO/gpuwiz-cli]
set -euo pipefail
cli=${1:-build/bin/gpuwiz-cli}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Every line that some rule matches or nearly matches, cut short and then repeated or padded to a width.
make_log() {
    cat "$(dirname "$0")"/../diagnose/data/rules/*.txt | LC_ALL=C awk -v width="$1" -v copies="$2" '
    function grown(text, filler) { while (length(text) < width) text = text filler; return text }
    !/^@@/ && length > 10 {
        start = substr($0, 1, length * 3 / 4)
        for (copy = 0; copy < copies; copy++) {
            print grown("", start)
            print grown(start, copy % 2 ? " " : "a/")
            print "error: " grown(start, "(1:\047")
        }
    }' >"$work/log"
}

for size in "500 1" "2000 1" "8000 1" "2000 4" "2000 16"; do
    read -r width copies <<<"$size"
    make_log "$width" "$copies"
    /usr/bin/time -q -f '%U' -o "$work/time" "$cli" diagnose "$work/log" --json >/dev/null || [ $? = 1 ]
    echo "lines of $width bytes, $(($(stat -c %s "$work/log") / 1000)) kB: $(cat "$work/time") s"
done
