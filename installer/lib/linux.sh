# shellcheck shell=bash disable=SC2154 # $root, $cache and $jobs come from common.sh

install_build_tools() {
    install_packages g++ cmake ninja-build git ca-certificates nlohmann-json3-dev libgl-dev \
        qt6-base-dev qt6-qpa-plugins qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
}

configure_linux() {
    install_build_tools
    (
        use_ccache
        quietly cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_BUILD_TYPE="${CMAKE_BUILD_TYPE:-Release}"
    )
}

# build_linux [TARGET...]
build_linux() {
    configure_linux
    say "Building in $root/build"
    (
        use_ccache
        cmake --build "$root/build" --parallel "$jobs" --target "${@:-all}"
    )
}

# Other versions of real tools, for the suites that use them; without these they skip.
prepare_test_tools() {
    has micromamba || return 0
    local tools=$cache/tools
    conda_prefix "$tools/cuda-12.4" cuda-{nvcc-tools,nvcc-impl,cudart-dev,version}=12.4 || true
    conda_prefix "$tools/cmake-4" cmake=4 || true
    conda_prefix "$tools/ninja" 'ninja>=1.12' || true
    conda_prefix "$tools/gcc-14" gxx_linux-64=14 || true
    conda_prefix "$tools/dotnet" dotnet-sdk=8 || true
    conda_prefix "$tools/python" python=3.12 pip setuptools wheel scikit-build-core || true
    conda_prefix "$tools/uv" uv || true
    conda_prefix "$tools/sccache" sccache || true
    export GPUWIZ_TEST_TOOLS=$tools
}

# The chooser is checked against three toolkits and three compilers, the system's included.
prepare_slow_test_tools() {
    has micromamba || return 0
    conda_prefix "$cache/tools/cuda-12.9" cuda-{nvcc-tools,nvcc-impl,cudart-dev,version}=12.9 || true
    conda_prefix "$cache/tools/gcc-13" gxx_linux-64=13 || true
    conda_prefix "$cache/tools/python-dlib" python=3.12 numpy 'dlib=*=cpu*' || true
    install_packages pybind11-dev # Debian's dlib lacks its own
}

# build_sanitized [TARGET...]
build_sanitized() {
    install_build_tools
    install_packages clang-19 libclang-rt-19-dev llvm-19
    quietly cmake -S "$root" --preset sanitize
    cmake --build "$root/build-sanitize" --parallel "$jobs" --target "${@:-all}"
}

# test_linux BUILD-FOLDER [OPTION OF ctest...]
test_linux() {
    install_packages python3 make curl xz-utils e2fsprogs fonts-dejavu-core
    prepare_test_tools
    QT_QPA_PLATFORM=${QT_QPA_PLATFORM:-offscreen} run_suites "$@"
}

package_linux() {
    install_packages dpkg-dev file patchelf
    build_linux gpuwiz gpuwiz-cli
    (cd "$root/build" && cpack -G DEB)
    "$root/installer/linux/archive-cli.sh" "$root/build"
}
