# shellcheck shell=bash disable=SC2034 # the other scripts use the variables
# Shared by the scripts in installer/ and .ci/.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gpuwiz
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

say() {
    printf '==> %s\n' "$*" >&2
}

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        die "This needs root, and sudo is not installed: $*"
    fi
}

install_packages() {
    if ! has apt-get; then
        say "This is not Debian or Ubuntu. If the build fails, install the equivalents of: $*"
        return
    fi
    local package missing=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "Installing ${missing[*]}"
    # One unreachable repository of someone else's need not stop the installation.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Shows a command's output only if it fails.
quietly() {
    local log status=0
    log=$(mktemp)
    "$@" >"$log" 2>&1 || status=$?
    [ $status = 0 ] || tail -n 60 "$log" >&2
    rm -f "$log"
    return $status
}

# conda_prefix FOLDER PACKAGE...
conda_prefix() {
    local prefix=$1
    shift
    [ ! -s "$prefix/conda-meta/history" ] || return 0
    say "Installing $* from conda-forge"
    rm -rf "$prefix"
    quietly micromamba create -y -p "$prefix" -c conda-forge "$@"
}

# Lets a clone in any folder reuse what another has compiled, precompiled headers included.
use_ccache() {
    has ccache || return 0
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    export CXXFLAGS="${CXXFLAGS:+$CXXFLAGS }-fpch-preprocess"
}
