#!/bin/sh
# Installs what the named jobs need and this machine lacks. With nothing missing it is silent,
# quick, and uses no network.
#
# Usage: scripts/setup.sh [native] [site] [dist] [core-tests] [page-tests] [release-tests]
#                         [coverage] [screenshots] [lint]
set -eu
cd "$(dirname "$0")/.."

OLDEST_NODE=18
missing=

# need "PACKAGES" CHECK...: notes the Debian packages if the check fails.
need() {
    packages=$1
    shift
    "$@" >/dev/null 2>&1 && return
    for package in $packages; do
        case " $missing " in
        *" $package "*) ;;
        *) missing="$missing $package" ;;
        esac
    done
}

has() {
    command -v "$1"
}

# links COMPILER FLAGS...: whether a small program builds.
links() {
    scratch=$(mktemp)
    status=0
    printf '#include <stdio.h>\nint main(void) { return 0; }\n' |
        "$@" -x c - -o "$scratch" || status=1
    rm -f "$scratch"
    return $status
}

has_libfuzzer() {
    ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer*.a
}

has_chromium() {
    [ -x "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome
}

has_firefox() {
    [ -x "${FIREFOX:-}" ] || has firefox-esr || has firefox
}

has_font() {
    fc-list -q "$1"
}

is_ubuntu() {
    grep -qsi '^ID\(_LIKE\)\?=.*ubuntu' /etc/os-release
}

check_job() {
    case $1 in
    native)
        need "gcc libc6-dev" links "${CC:-cc}"
        need cmake has cmake
        need ninja-build has ninja
        need libncurses-dev links "${CC:-cc}" -include curses.h -lncursesw
        ;;
    site)
        need cmake has cmake
        need ninja-build has ninja
        need "clang lld wasi-libc libclang-rt-dev-wasm32" links clang --target=wasm32-wasi
        need binaryen has wasm-opt
        need zopfli has zopfli
        need nodejs has node
        need npm has npm
        ;;
    core-tests)
        check_job native
        need "clang lld libclang-rt-dev" links clang -fsanitize=address,undefined -fuse-ld=lld
        need "clang libclang-rt-dev" has_libfuzzer
        need pkg-config has pkg-config
        need libcmocka-dev pkg-config --exists cmocka
        need libjansson-dev pkg-config --exists jansson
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
        need g++ has c++
        need git has git
        need groff-base has groff
        need pkg-config has pkg-config
        need python3 has python3
        ;;
    screenshots)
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

give_up() {
    echo "$1" >&2
    echo "Install these (as Debian names them), then try again:$missing" >&2
    exit 1
}

install_packages() {
    has apt-get >/dev/null || give_up "Tsubu installs what it needs only on Debian and Ubuntu."
    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        has sudo >/dev/null || give_up "You are not root, and there is no sudo."
        as_root=sudo
    fi
    echo "Installing with apt-get:$missing"
    $as_root apt-get update -qq || echo "apt-get update failed; using the lists at hand." >&2
    # shellcheck disable=SC2086 # one word a package
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing >/dev/null
}

install_node_modules() {
    version=$(node -p 'parseInt(process.versions.node)')
    if [ "$version" -lt $OLDEST_NODE ]; then
        echo "Tsubu needs Node.js $OLDEST_NODE or later, and this is $version." >&2
        exit 1
    fi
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
