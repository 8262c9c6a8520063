#!/bin/sh
# Runs commands in turn until one fails, and then prints how long each took and how many tests passed.
#
# Usage: scripts/stages.sh NAME COMMAND [NAME COMMAND]...
set -eu
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
began=$(date +%s)
total=0

time_since() {
    seconds=$(($(date +%s) - $1))
    printf '%d:%02d' $((seconds / 60)) $((seconds % 60))
}

# From the summary of CTest or of Playwright. A build has none.
count_passed() {
    sed -n -e 's/^100% tests passed, 0 tests failed out of \([0-9]*\)$/\1/p' \
        -e 's/^ *\([0-9][0-9]*\) passed (.*/\1/p' "$work/output"
}

note_stage() {
    printf '  %-14s %5s%s\n' "$1" "$(time_since "$stage_began")" "${2:+  $2}" >>"$work/table"
}

while [ $# -gt 0 ]; do
    echo "== $1"
    stage_began=$(date +%s)
    { sh -c "$2" 2>&1 || : >"$work/failed"; } | tee "$work/output"
    if [ -e "$work/failed" ]; then
        note_stage "$1" failed
        cat "$work/table"
        echo "The stage \"$1\" failed, after $total tests had passed in the stages before it."
        exit 1
    fi
    passed=$(count_passed)
    total=$((total + ${passed:-0}))
    note_stage "$1" "${passed:+$passed passed}"
    shift 2
done
cat "$work/table"
echo "$total passed, 0 failed, in $(time_since "$began")"
