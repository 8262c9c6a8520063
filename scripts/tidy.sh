#!/bin/sh
# Runs clang-tidy on the given files, without its count of what it hid in system headers.
findings=$(clang-tidy --quiet "$@" -- -std=gnu17 -Iinclude -Isrc -Itests \
    -DTSUBU_VERSION='"0"' -DPROGRAM='"tsubu"' -DTESTS_DIR='"tests"' 2>&1) && exit 0
echo "$findings" | grep -v 'warnings\? generated' >&2
exit 1
