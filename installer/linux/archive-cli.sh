#!/bin/bash
# Packs BUILD-FOLDER/bin/gpuwiz-cli with its libraries, for machines that have no Qt.
set -euo pipefail

build=$1
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=gpuwiz-cli-$version-linux-$(uname -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/$name"/{bin,lib,licenses}

program=$work/$name/bin/gpuwiz-cli
strip -o "$program" "$build/bin/gpuwiz-cli"
# An RPATH reaches the libraries' own libraries, and unlike LD_LIBRARY_PATH not the compilers that it starts.
# shellcheck disable=SC2016 # the loader expands it
patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$program"

# The C and C++ runtimes stay the machine's own, because its GPU driver is loaded into the same process.
ldd "$build/bin/gpuwiz-cli" | awk '$2 == "=>" && $1 !~ /^lib(c|m|dl|rt|pthread|stdc\+\+|gcc_s)\.so/ { print $3 }' |
    while read -r library; do
        cp -L "$library" "$work/$name/lib"
        package=$(dpkg-query --search "*/$(basename "$library")" | head -n 1 | cut -d: -f1)
        cp "/usr/share/doc/$package/copyright" "$work/$name/licenses/$package.txt"
    done
cp /usr/share/doc/nlohmann-json3-dev/copyright "$work/$name/licenses/nlohmann-json.txt"
cp /usr/share/common-licenses/{LGPL-2.1,LGPL-3,GPL-3} "$work/$name/licenses"

tar --create --gzip --owner=0 --group=0 --file "$build/$name.tar.gz" --directory "$work" "$name"
echo "Made $build/$name.tar.gz"
