# SPDX-License-Identifier: MIT
# shellcheck shell=bash
# What play, check and .ci/run share. They set $root to the top of the repository, then source this.
# It writes only to standard error and reads only the answer to its one question, which leaves
# standard input and output to the game.

build_dir=${root:?}/build
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

oldest_qt=6.4

# shellcheck disable=SC2034 # used by the scripts that source this
debian_packages=(
    g++ cmake ninja-build pkgconf
    qt6-base-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins
    qt6-translations-l10n libqt6sql6-sqlite libgl-dev libpulse-dev libsdl2-dev fonts-dejavu-core
)

# The tests that play as a screen reader would run on a private X server. Qt Multimedia is for
# trying the sound of Windows and macOS.
# shellcheck disable=SC2034
test_packages=(
    xvfb xdotool x11-xkb-utils dbus-daemon dbus-bin at-spi2-core python3-pyatspi qt6-multimedia-dev
)

sanitizer_packages=(clang-16 libclang-rt-16-dev llvm-16)

say() {
    printf '%s\n' "$@" >&2
}

fail() {
    say "$@"
    exit 1
}

fail_with_needs() {
    fail "$1" \
        "Pixel Parlour needs a C++20 compiler, CMake, Ninja or Make, and Qt $oldest_qt or later with" \
        "Widgets, D-Bus, Test, Linguist Tools and the SQLite driver, as well as pkg-config and" \
        "PulseAudio's headers." \
        "If Qt is in an unusual place, set CMAKE_PREFIX_PATH to it."
}

is_installed() {
    # A package that was removed is still listed, with another status.
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Other systems can have apt-get too, but there dpkg does not manage itself.
is_debian() {
    command -v apt-get >/dev/null && is_installed dpkg
}

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes "$@")
    if [[ $(id -u) != 0 ]]; then
        command=(sudo "${command[@]}")
    fi
    "${command[@]}" </dev/null >&2
}

# Prints the version of Qt that apt offers, if that is too old.
too_old_qt() {
    local offered
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9.]*\).*/\1/p')
    if [[ -n $offered ]] && ! printf '%s\n' "$oldest_qt" "$offered" | sort -V -C; then
        echo "$offered"
    fi
}

# Leaves Qt out of the caller's $missing if apt's is too old, or fails if there is no other.
pass_over_old_qt() {
    local offered
    offered=$(too_old_qt)
    [[ -n $offered ]] || return 0
    [[ -n ${CMAKE_PREFIX_PATH:-} || -f $build_dir/cmake_install.cmake ]] ||
        fail_with_needs "This system has Qt $offered, which is too old, so nothing was installed."
    mapfile -t missing < <(printf '%s\n' "${missing[@]}" | grep -v qt6)
}

# On Debian and Ubuntu, installs those of the given packages that are missing.
install_packages() {
    is_debian || return 0
    local package answer missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    pass_over_old_qt
    ((${#missing[@]})) || return 0

    say "These packages are missing: ${missing[*]}"
    if [[ $(id -u) != 0 ]] && ! command -v sudo >/dev/null; then
        fail "There is no sudo here. As root, run: apt-get install ${missing[*]}"
    fi
    if [[ -t 0 ]]; then
        read -r -p "Install them with apt-get? [Y/n] " answer || answer=n
        if [[ ${answer:-y} != [Yy]* ]]; then
            say "Trying without them." # Qt may have been installed some other way
            return 0
        fi
    fi

    say "Installing them."
    local install=(apt_get install --no-install-recommends)
    "${install[@]}" "${missing[@]}" && return 0
    say "Updating the package lists, which may be out of date, and trying again."
    apt_get update || true # one unreachable source need not stop the rest
    pass_over_old_qt
    "${install[@]}" "${missing[@]}" || fail "Could not install: ${missing[*]}"
}

# Configures the build directory, passing any arguments to CMake.
# shellcheck disable=SC2120 # .ci/run passes some
configure() {
    command -v cmake >/dev/null || fail_with_needs "CMake was not found."
    local options=(-S "$root" -B "$build_dir" "$@")
    # CMake refuses to change the generator of a directory that has one.
    if [[ ! -f $build_dir/CMakeCache.txt && -z ${CMAKE_GENERATOR:-} ]] &&
        command -v ninja >/dev/null; then
        options+=(-G Ninja)
    fi
    cmake "${options[@]}" </dev/null >&2 || fail_with_needs "CMake could not set up the build."
}

# Runs moc alone, for the files that include its output. Its own targets would compile everything.
run_moc() {
    find "$build_dir" -name AutogenInfo.json -print0 |
        xargs -0 -P "$jobs" -I {} cmake -E cmake_autogen {} Release
}

# Changes to a build directory of its own, for the fuzzer and the monkey. Only a long run repays
# the time that it takes to optimise the window's code, and asks for it with -O1.
# shellcheck disable=SC2120
configure_with_sanitizers() {
    build_dir=$root/build-fuzz
    install_packages "${debian_packages[@]}" "${sanitizer_packages[@]}"
    local flags=(
        "${1:--O0}" -gline-tables-only -D_GLIBCXX_ASSERTIONS
        "-fsanitize=address,undefined" -fno-sanitize-recover=all
    )
    # With no flags of the build type's own, Qt's assertions stay on. Compiling each library as one
    # file instruments Qt's templates once, which saves minutes.
    configure -DPARLOUR_FUZZ=ON -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_CXX_FLAGS_DEBUG= -DCMAKE_CXX_FLAGS="${flags[*]}" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
}

# Builds, passing any arguments to `cmake --build`.
build() {
    # Not the cache: a failed configuration leaves one of those too.
    [[ -f $build_dir/cmake_install.cmake ]] || configure
    cmake --build "$build_dir" --parallel "$jobs" "$@" </dev/null >&2
}
