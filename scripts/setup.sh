#!/bin/sh
# Installs what the named jobs need and this machine lacks. With nothing missing it is silent,
# quick, and uses no network.
#
# Usage: scripts/setup.sh [native] [site] [dist] [core-tests] [page-tests] [release-tests]
#                         [coverage] [screenshots] [lint]
set -eu
cd "$(dirname "$0")/.."

OLDEST_NODE=18.12
WASI_ADVICE="Where no package gives a clang for WebAssembly, set WASI_SDK_PATH to an unpacked wasi-sdk,
or WASI_SYSROOT to a sysroot for the clang on your PATH. See docs/installing.md."
missing=

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

is_missing() {
    case " $missing " in
    *" $1 "*) return 0 ;;
    *) return 1 ;;
    esac
}

# need "PACKAGES" CHECK...: notes the Debian packages if the check fails.
need() {
    packages=$1
    shift
    "$@" >/dev/null 2>&1 && return
    for package in $packages; do
        is_missing "$package" || missing="$missing $package"
    done
}

has() {
    command -v "$1"
}

# builds SOURCE COMPILER FLAGS...: whether a small program compiles and links.
builds() {
    source=$1
    shift
    scratch=$(mktemp)
    status=0
    printf '#include <stdio.h>\n%s\n' "$source" | "$@" -x c - -o "$scratch" || status=1
    rm -f "$scratch"
    return $status
}

links() {
    builds 'int main(void) { return 0; }' "$@"
}

has_libfuzzer() {
    builds 'int LLVMFuzzerTestOneInput(const char *data, size_t size) { return 0; }' \
        clang -fsanitize=fuzzer
}

links_wasm() {
    scripts/wasm-compiler.sh | {
        read -r compiler && read -r target && read -r sysroot
        links "$compiler" --target="$target" ${sysroot:+--sysroot="$sysroot"}
    }
}

has_chromium() {
    [ -x "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome
}

has_firefox() {
    [ -x "${FIREFOX:-}" ] || has firefox-esr || has firefox
}

has_nginx() {
    (PATH=$PATH:/usr/sbin && has nginx && has openssl)
}

has_font() {
    fc-list -q "$1"
}

is_ubuntu() {
    grep -qsi '^ID\(_LIKE\)\?=.*ubuntu' /etc/os-release
}

# check_node WHOSE VERSION: refuses too old a version. A blank one passes.
check_node() {
    version=${2#v}
    lower=$(printf '%s\n' $OLDEST_NODE "$version" | sort -t . -k 1,1n -k 2,2n | sed 1q)
    [ -z "$version" ] || [ "$lower" = $OLDEST_NODE ] ||
        fail "Building the site needs Node.js $OLDEST_NODE or later, and $1 $version." \
            "Install a newer one, from https://nodejs.org or with nvm, and put it first on your PATH." \
            "Or use \"make native\": the program and the library need no Node."
}

check_node_on_offer() {
    if is_missing nodejs; then
        check_node "this system's package is" "$(LC_ALL=C apt-cache policy nodejs 2>/dev/null |
            sed -n 's/^ *Candidate: \([0-9]*:\)\{0,1\}\([0-9][0-9.]*\).*/\2/p')"
    fi
}

check_job() {
    case $1 in
    native)
        need "gcc libc6-dev" links "${CC:-cc}"
        need cmake has cmake
        need ninja-build has ninja
        need libjansson-dev links "${CC:-cc}" -include jansson.h -ljansson
        need libncurses-dev links "${CC:-cc}" -include curses.h -lncursesw
        need libwebsockets-dev links "${CC:-cc}" -include libwebsockets.h -lwebsockets
        ;;
    site)
        need cmake has cmake
        need ninja-build has ninja
        if [ -n "${WASI_SDK_PATH:-}${WASI_SYSROOT:-}" ]; then
            links_wasm || fail "Nothing links with this WASI_SDK_PATH or WASI_SYSROOT." "$WASI_ADVICE"
        else
            need "clang lld wasi-libc libclang-rt-dev-wasm32" links_wasm
        fi
        need binaryen has wasm-opt
        need zopfli has zopfli
        check_node "this is" "$(node --version 2>/dev/null)"
        need nodejs has node
        need npm has npm
        ;;
    core-tests)
        check_job native
        need "clang lld libclang-rt-dev" links clang -fsanitize=address,undefined -fuse-ld=lld
        need "clang libclang-rt-dev" has_libfuzzer
        need pkg-config has pkg-config
        need libcmocka-dev pkg-config --exists cmocka
        need libvterm-dev pkg-config --exists vterm
        ;;
    coverage)
        need "clang libclang-rt-dev" links clang -fprofile-instr-generate
        need llvm has llvm-cov
        need llvm has llvm-profdata
        ;;
    page-tests)
        need "$(is_ubuntu && echo chromium-browser || echo chromium)" has_chromium
        # The tests run much faster in it, and do without it where there is no package.
        if has apt-get >/dev/null && ! is_ubuntu && [ -z "${CHROMIUM:-}" ]; then
            need chromium-headless-shell has chromium-headless-shell
        fi
        # Without it, the tests would fit empty boxes to the window in place of Japanese.
        need "fontconfig fonts-noto-cjk" has_font :lang=ja
        ;;
    dist)
        need dpkg-dev has dpkg-shlibdeps
        ;;
    release-tests)
        check_job dist
        need "$(is_ubuntu && echo firefox || echo firefox-esr)" has_firefox
        need webkit2gtk-driver has WebKitWebDriver
        need "xvfb xauth" has xvfb-run
        need g++ has c++
        need git has git
        need groff-base has groff
        need "nginx openssl" has_nginx
        need "gcc-aarch64-linux-gnu libc6-dev-arm64-cross" links aarch64-linux-gnu-gcc
        need qemu-user has qemu-aarch64
        need pkg-config has pkg-config
        need python3 has python3
        ;;
    screenshots)
        need ffmpeg has ffmpeg
        need tmux has tmux
        need "fontconfig fonts-dejavu-core" has_font "DejaVu Sans Mono"
        ;;
    lint)
        need clang-format has clang-format
        need clang-tidy has clang-tidy
        ;;
    *)
        echo "setup: unknown job \"$1\"" >&2
        exit 2
        ;;
    esac
}

find_missing() {
    missing=
    for job in "$@"; do
        check_job "$job"
    done
}

# missing_as COLUMN: the missing packages, as that column of package-names.txt has them.
missing_as() {
    for package in $missing; do
        awk -v name="$package" -v column="$1" '$1 == name { other = $column }
            END { print other == "" ? name : other }' scripts/package-names.txt
    done | grep -vx -- - | sort -u | paste -s -d ' ' -
}

# suggest COMMAND COLUMN
suggest() {
    names=$(missing_as "$2")
    [ -z "$names" ] || echo "Run this, and try again: $1 $names"
}

give_up() {
    echo "$1"
    if has apt-get >/dev/null; then
        echo "Run this as root, and try again:"
        echo "  apt-get update && apt-get install --no-install-recommends$missing"
    elif has dnf >/dev/null; then
        suggest "sudo dnf install" 2
    elif [ "$(uname)" = Darwin ]; then
        suggest "brew install" 3
    else
        echo "Install these (as Debian names them), and try again:$missing"
    fi
    if is_missing wasi-libc; then
        echo "$WASI_ADVICE"
    fi
    exit 1
} >&2

install_packages() {
    has apt-get >/dev/null || give_up "Tsubu installs what it needs only on Debian and Ubuntu."
    check_node_on_offer
    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        has sudo >/dev/null || give_up "You are not root, and there is no sudo."
        as_root=sudo
    fi
    echo "Installing with apt-get:$missing"
    $as_root apt-get update -qq || echo "apt-get update failed; using the lists at hand." >&2
    # A new machine had no lists until now.
    check_node_on_offer
    # shellcheck disable=SC2086 # one word a package
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing >/dev/null ||
        give_up "The packages could not be installed."
}

install_node_modules() {
    installed=node_modules/.installed-lock.json
    if ! cmp -s package-lock.json $installed; then
        echo "Installing the page's libraries and tools with npm, into node_modules/"
        npm ci --no-audit --no-fund --loglevel=error
        cp package-lock.json $installed
    fi
}

find_missing "$@"
if [ -n "$missing" ]; then
    install_packages
    find_missing "$@"
    [ -z "$missing" ] || give_up "Some tools still do not work after installing them."
fi
case " $* " in
*" site "*) install_node_modules ;;
esac
