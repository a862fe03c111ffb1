#!/bin/bash
# Times a CMake script that prints many lines, in cmake-gui and in the wizard, until each window has caught up.
# Needs cmake-gui, xdotool and a display with a window manager.
# usage: tests/benchmarks/cmake-gui.sh [PATH/TO/gpuwiz-window-benchmark] [LINES]
set -euo pipefail
benchmark=${1:-build/bin/gpuwiz-window-benchmark}
lines=${2:-200000}
work=$(mktemp -d)
export XDG_CONFIG_HOME=$work/config
mkdir "$work/source"
cat >"$work/source/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.18)
project(flood NONE)
if(NOT QUIET)
    foreach(line RANGE 1 $lines)
        message(STATUS "[flood] Building file_\${line}")
    endforeach()
    file(WRITE "\${CMAKE_BINARY_DIR}/printed")
endif()
END

milliseconds() {
    date +%s%3N
}

processor_ticks() {
    awk '{ print $14 + $15 }' "/proc/$gui/stat"
}

# Prints when cmake-gui last did any work, once it has rested for half a second.
await_rest() {
    local before=-1 since now
    since=$(milliseconds)
    while [ $(($(milliseconds) - since)) -lt 500 ]; do
        now=$(processor_ticks)
        [ $((now - before)) -le 1 ] || since=$(milliseconds)
        before=$now
        sleep 0.05
    done
    echo "$since"
}

# With a cache in place, cmake-gui does not ask for a generator.
cmake -S "$work/source" -B "$work/gui" -G Ninja -DQUIET=ON >/dev/null
sed -i '/^QUIET/d' "$work/gui/CMakeCache.txt"
cmake-gui -S "$work/source" -B "$work/gui" 2>/dev/null &
gui=$!
trap 'kill "$gui" 2>/dev/null || true; rm -rf "$work"' EXIT
xdotool windowactivate --sync "$(xdotool search --sync --onlyvisible --all --pid "$gui" --name CMake)"
await_rest >/dev/null
start=$(milliseconds)
xdotool key alt+c
# shellcheck disable=SC2016 # the inner shell expands it
timeout 600 sh -c 'until [ -f "$0" ]; do sleep 0.05; done' "$work/gui/printed"
gui_time=$(($(await_rest) - start))
gui_memory=$(awk '/^VmHWM/ { print int($2 / 1024) }' "/proc/$gui/status")
kill "$gui"

start=$(milliseconds)
cmake -S "$work/source" -B "$work/alone" -G Ninja | cat >/dev/null
echo "cmake alone       $(($(milliseconds) - start)) ms"
echo "cmake-gui         $gui_time ms, $gui_memory MB"
"$benchmark" "$lines" "$work/source" | tee "$work/wizard"
awk -v gui="$gui_time" '/^caught up/ { printf "the wizard is %.1f times as fast as cmake-gui\n", gui / $4 }' "$work/wizard"
