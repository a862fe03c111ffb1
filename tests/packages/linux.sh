#!/bin/bash
# Unpacks the Linux packages in BUILD-FOLDER somewhere else, and builds the sample with each.
set -euo pipefail

build=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export GPUWIZ_HOME=$work/home
cd "$work"

deb=$(find "$build" -maxdepth 1 -name 'gpuwiz_*.deb' | sort -V | tail -n 1)
apt-get install --simulate --quiet=2 "$deb" >/dev/null
dpkg-deb --field "$deb" Depends | grep libqt6widgets6 >/dev/null
dpkg-deb --extract "$deb" deb
ls deb/usr/{bin/gpuwiz,share/applications/gpuwiz.desktop,share/icons/hicolor/256x256/apps/gpuwiz.png} >/dev/null
deb/usr/bin/gpuwiz-cli build sample --build-dir from-deb

mkdir 'moved here'
archive=$(find "$build" -maxdepth 1 -name 'gpuwiz-cli-*.tar.gz' | sort -V | tail -n 1)
tar --extract --strip-components=1 --directory 'moved here' --file "$archive"
ldd 'moved here/bin/gpuwiz-cli' | grep 'libQt6Core.*moved here' >/dev/null
'moved here/bin/gpuwiz-cli' build sample --build-dir from-archive
echo "The Linux packages work."
