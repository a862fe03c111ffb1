#!/bin/bash
# Cross-builds Qt for Windows from Debian's source, into the cache. Does nothing when it is there.
set -euo pipefail
# shellcheck source=installer/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
# shellcheck source=installer/lib/debian-source.sh
source "$root/installer/lib/debian-source.sh"

prefix=$cache/qt-windows
work=$cache/qt-work
# The last thing to be put there.
[ ! -d "$prefix/licenses" ] || exit 0

say "Cross-building Qt for Windows, once: about 20 minutes on two cores"
rm -rf "$work"
# It must be the release whose moc and rcc are installed. Debian's patches are for Linux and for parts left out.
suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
unpack_debian_source "$suite" qt6-base "$work/src" --skip-patches
# Qt 6.4 drops a font database along with Direct2D, but its Windows plugin still refers to it.
sed -i 's/^#if QT_CONFIG(directwrite3)$/& \&\& QT_CONFIG(direct2d)/' \
    "$work/src/src/plugins/platforms/windows/qwindowsintegration.cpp"
# MinGW frees a thread's storage before it runs the thread_local destructors, so every thread that had matched a
# regular expression would use freed memory as it ended. This one is better never destroyed.
sed -i -E 's/^(static thread_local) (std::unique_ptr<.*>) jitStacks;/\1 auto \&jitStacks = *new \2;/' \
    "$work/src/src/corelib/text/qregularexpression.cpp"

# Debian removes wintab.h, which tabletevent needs. The rest are not used.
off=(tabletevent sql network dbus xml printsupport opengl vulkan pkg_config pdf textodfwriter
    textmarkdownreader textmarkdownwriter mdiarea vnc tuiotouch direct2d gif)
off=("${off[@]/#/-DFEATURE_}")
# Qt remembers this file's path, so it must outlast the checkout.
cp "$root/installer/windows/mingw-toolchain.cmake" "$cache"
quietly cmake -S "$work/src" -B "$work/build" -G Ninja -DCMAKE_TOOLCHAIN_FILE="$cache/mingw-toolchain.cmake" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release -DFEATURE_optimize_size=ON \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(g++ -print-multiarch)/cmake" \
    -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no "${off[@]/%/=OFF}"
quietly cmake --build "$work/build" --parallel "$jobs"
quietly cmake --install "$work/build"

mkdir "$work/licenses"
cp "$work/src/debian/copyright" "$work/licenses/Qt.txt"
cp "$work/src/LICENSES/"{LGPL,GPL}-3.0-only.txt "$work/licenses"
mv "$work/licenses" "$prefix"
rm -rf "$work"
