#!/bin/bash
# Cross-builds a real cmake.exe for the tests under Wine, into the cache. Does nothing when it is there.
set -euo pipefail
# shellcheck source=installer/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
# shellcheck source=installer/lib/debian-source.sh
source "$root/installer/lib/debian-source.sh"
# shellcheck source=installer/lib/wine.sh
source "$root/installer/lib/wine.sh"

prefix=$cache/cmake-windows
work=$cache/cmake-work
[ ! -f "$prefix/bin/cmake.exe" ] || exit 0

say "Cross-building CMake for Windows, once"
unpack_debian_source trixie cmake "$work/src"
start_wine
# Unoptimised, because it is compiled for longer than it ever runs.
quietly cmake -S "$work/src" -B "$work/build" -G Ninja \
    -DCMAKE_TOOLCHAIN_FILE="$root/installer/windows/mingw-toolchain.cmake" -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_EXE_LINKER_FLAGS="-static -s" -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
    -DBUILD_TESTING=OFF -DCMake_ENABLE_DEBUGGER=OFF -DCMake_BUILD_PCH=ON
quietly cmake --build "$work/build" --target cmake --parallel "$jobs"

version=$(sed -nE 's/^set\(CMake_VERSION_(MAJOR|MINOR) ([0-9]+)\)/\2/p' "$work/src/Source/CMakeVersion.cmake" | paste -sd .)
mkdir -p "$prefix/bin" "$prefix/share/cmake-$version"
cp -r "$work/src/Modules" "$work/src/Templates" "$prefix/share/cmake-$version"
cp "$work/build/bin/cmake.exe" "$prefix/bin"
rm -rf "$work"
