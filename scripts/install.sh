#!/bin/sh
# Installs what has been built under $DESTDIR$PREFIX, or removes it again. The installed tree lists
# its own files and the folders that were made for them, so removing needs no build, takes nothing
# else, and works after the tree has been moved.
#
# Usage: scripts/install.sh install [native] [site] | uninstall
set -eu
cd "$(dirname "$0")/.."
umask 022

LIST=share/tsubu/installed.txt

# Some shells leave the tilde of PREFIX=~/folder as it is.
absolute() {
    case $1 in
    /*) printf '%s' "$1" ;;
    \~ | \~/*) printf '%s' "$HOME${1#?}" ;;
    *) printf '%s' "$PWD/$1" ;;
    esac
}

root=${DESTDIR:+$(absolute "$DESTDIR")}$(absolute "${PREFIX:-/usr/local}")

fail() {
    echo "$1" >&2
    exit 1
}

# The loader finds a library in a system folder only through its cache.
refresh_loader() {
    if [ "$(id -u)" -eq 0 ] && command -v ldconfig >/dev/null &&
        grep -qsF -- "${root%/}/lib" /etc/ld.so.conf /etc/ld.so.conf.d/*.conf; then
        ldconfig
    fi
}

remove_empty_folder() {
    rmdir "$1" 2>/dev/null || true
}

remove() {
    printf '%s\n' "$(cat "$root/$LIST")" | {
        above=$root
        while read -r kind path; do
            case $kind in
            file) rm -f "$root/$path" ;;
            folder) remove_empty_folder "$root/$path" ;;
            root)
                remove_empty_folder "$above"
                above=$(dirname "$above")
                ;;
            esac
        done
    }
}

# What copying the staged tree will add, in the order of removal. A "root" stands for the prefix,
# and each further one for the folder above.
list_additions() (
    cd "$stage"
    find . ! -type d | sort | sed 's|^\./|file |'
    find . -mindepth 1 -type d | sort -r | while read -r folder; do
        [ -d "$root/$folder" ] || echo "folder ${folder#./}"
    done
    above=$root
    while [ ! -d "$above" ]; do
        echo root
        above=$(dirname "$above")
    done
)

check_writable() {
    nearest=$root
    while [ ! -e "$nearest" ]; do
        nearest=$(dirname "$nearest")
    done
    [ -d "$nearest" ] || fail "$nearest is not a folder."
    [ -w "$nearest" ] || fail "You may not write to $nearest. Use sudo, or PREFIX=~/.local."
}

install_components() {
    stage=$(mktemp -d)
    trap 'rm -rf "$stage"' EXIT
    for component in "$@"; do
        DESTDIR='' cmake --install build/native --prefix "$stage" --component "$component" >/dev/null
    done
    # Left by root, these would stop the owner of the build from installing again.
    rm -f build/native/install_manifest*.txt
    [ ! -f "$root/$LIST" ] || remove
    mkdir -p "$(dirname "$stage/$LIST")"
    : >"$stage/$LIST"
    list_additions >"$stage/$LIST"
    mkdir -p "$root"
    # Folder by folder, since one of the prefix's may be a link, as /usr/local/man often is.
    (cd "$stage" && find . ! -type d) | while read -r path; do
        mkdir -p "$(dirname "$root/$path")"
        rm -f "$root/$path"
        cp -RP "$stage/$path" "$root/$path"
    done
}

check_writable
case $1 in
install)
    shift
    install_components "$@"
    echo "Installed Tsubu in $(cd "$root" && pwd)"
    ;;
uninstall)
    if [ ! -f "$root/$LIST" ]; then
        echo "Tsubu is not installed in $root"
        exit 0
    fi
    remove
    echo "Removed Tsubu from $root"
    ;;
*) fail "install.sh: unknown job \"$1\"" ;;
esac
refresh_loader
