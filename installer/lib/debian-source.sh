# shellcheck shell=bash

# The address of the Debian archive that this machine uses.
debian_mirror() {
    local mirror
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    [ -n "$mirror" ] || die "The Windows cross-build needs Debian, with apt's lists fetched."
    echo "$mirror"
}

# unpack_debian_source SUITE PACKAGE FOLDER [OPTION OF dpkg-source...]
# Keeps its own sources list and index, so the system's stay as they are and root is not needed.
unpack_debian_source() {
    local suite=$1 package=$2 folder=$3 work mirror
    shift 3
    mirror=$(debian_mirror)
    work=$(mktemp -d)
    mkdir -p "$work/lists/partial" "$work/parts" "$(dirname "$folder")"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$work/sources.list"
    local apt=(apt-get -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/parts"
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
    quietly "${apt[@]}" update
    (cd "$work" && quietly "${apt[@]}" source --download-only "$package")
    rm -rf "$folder"
    quietly dpkg-source "$@" -x "$work"/*.dsc "$work/source"
    mv "$work/source" "$folder"
    rm -rf "$work"
}
