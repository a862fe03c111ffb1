# shellcheck shell=bash disable=SC2154 # $cache comes from common.sh

# The address of the Debian archive that this machine uses.
debian_mirror() {
    local mirror
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    [ -n "$mirror" ] || die "This needs Debian, with apt's lists fetched."
    echo "$mirror"
}

# debian_apt SUITE ARGUMENT-OF-apt-get...
# Keeps its own sources list and index, so the system's stay as they are and root is not needed.
debian_apt() {
    local suite=$1 state=$cache/apt/$1 mirror
    shift
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/parts"
        -o "Dir::State::Lists=$state/lists" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
        -o "APT::Sandbox::User=$(id -un)")
    if [ -z "$(find "$state/status" -mmin -600 2>/dev/null)" ]; then
        mirror=$(debian_mirror)
        mkdir -p "$state"/{lists/partial,archives/partial,parts}
        printf "%s [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main non-free\n" \
            deb deb-src >"$state/sources.list"
        quietly "${apt[@]}" update
        touch "$state/status"
    fi
    "${apt[@]}" "$@"
}

# unpack_debian_source SUITE PACKAGE FOLDER [OPTION OF dpkg-source...]
unpack_debian_source() {
    local suite=$1 package=$2 folder=$3 work
    shift 3
    work=$(mktemp -d)
    mkdir -p "$(dirname "$folder")"
    (cd "$work" && quietly debian_apt "$suite" source --download-only "$package")
    rm -rf "$folder"
    quietly dpkg-source "$@" -x "$work"/*.dsc "$work/source"
    mv "$work/source" "$folder"
    rm -rf "$work"
}

# fetch_debian_tarball SUITE PACKAGE [KIND]
# Prints the path of a source package's "orig" tarball, or of that kind. A mirror may lack the package's other
# files; apt checks those that arrive against the signed index.
fetch_debian_tarball() {
    local folder=$cache/tarballs/$1-$2 pattern="*.${3:-orig}.tar.?z"
    mkdir -p "$folder"
    compgen -G "$folder/$pattern" && return
    (cd "$folder" && debian_apt "$1" source --download-only "$2" >/dev/null 2>&1) || true
    compgen -G "$folder/$pattern" || die "The mirror has no tarball of $2 in $1."
}

# unpack_debian_tarball SUITE PACKAGE FOLDER [KIND]
unpack_debian_tarball() {
    local tarball
    tarball=$(fetch_debian_tarball "$1" "$2" "${4-}")
    mkdir -p "$3"
    tar -xf "$tarball" -C "$3" --strip-components=1
}

# unpack_debian_packages SUITE PREFIX PACKAGE...
unpack_debian_packages() {
    local suite=$1 prefix=$2 work package
    shift 2
    work=$(mktemp -d)
    mkdir -p "$prefix"
    (cd "$work" && quietly debian_apt "$suite" download "$@")
    for package in "$work"/*.deb; do
        dpkg -x "$package" "$prefix"
    done
    rm -rf "$work"
}
