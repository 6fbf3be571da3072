# shellcheck shell=bash
# The set-up that examples/run, bench/run, tests/run and .ci/run share: packages, then a build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$(realpath -m "${TWILL_BUILD:-$root/build}")

die() {
    echo "$0: $*" >&2
    exit 2
}

# Asks for the thing itself where it can, so that other distributions and hand-built copies count.
is_installed() {
    case $1 in
    build-essential) command -v "${CC:-cc}" && command -v "${CXX:-c++}" ;;
    ninja-build) command -v ninja ;;
    libfabric-dev) pkg-config --exists libfabric ;;
    libpmix-dev) pkg-config --exists pmix ;;
    libhwloc-dev) pkg-config --exists hwloc ;;
    libdw-dev) pkg-config --exists libdw ;;
    libcriterion-dev) pkg-config --exists criterion ;;
    python3-matplotlib) /usr/bin/python3 -c 'import matplotlib' || python3 -c 'import matplotlib' ;;
    *) command -v "$1" || [[ $(dpkg-query -W -f '${db:Status-Status}' "$1") == installed ]] ;;
    esac >/dev/null 2>&1
}

library_packages=(build-essential pkg-config python3 meson ninja-build libfabric-dev libpmix-dev libhwloc-dev libdw-dev)

# install_packages [PACKAGE...]: what building Twill needs, and these Debian packages too.
install_packages() {
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    for package in "${library_packages[@]}" "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Missing packages: ${missing[*]}" >&2
    command -v apt-get >/dev/null || die "there is no apt-get here. Install their equivalents, then run this again."
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "there is no sudo here. Have root install them, then run this again."
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing them with apt-get." >&2
    "${apt[@]}" update || echo "apt-get update failed; trying with the lists at hand." >&2
    quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}" ||
        die "could not install them. Do so by hand, then run this again."
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    echo "$output" >&2
    return 1
}

# configure DIRECTORY [MESON_OPTION...]
configure() {
    if [[ ! -e $1/build.ninja ]]; then
        quietly meson setup "$1" "$root" "${@:2}"
    elif (($# > 1)); then
        quietly meson configure "$@" && quietly ninja -C "$1" build.ninja
    fi
}

# Builds the library and its tools, which land in $build/bin, and none of the tests.
build_twill() {
    echo "Building Twill in $build" >&2
    { configure "$build" && quietly ninja -C "$build" product; } || die "the build failed."
}
