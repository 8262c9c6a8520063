#!/bin/sh
# Runs the fuzz targets that `make sanitized` has built, from seeds made of the repository's files.
#
# Usage: scripts/fuzz.sh quick|SECONDS [TARGET...]
# A timed run keeps what it learns in build/fuzz/corpus/. An input that fails is left in build/fuzz/.
set -eu
cd "$(dirname "$0")/.."

QUICK_RUNS=4000
LONGEST_INPUT=8192
HANG_SECONDS=20
work=build/fuzz
length=$1
shift
[ $# -gt 0 ] || set -- position link replay save archive match study protocol

# make_seeds TARGET FOLDER
make_seeds() {
    case $1 in
    position)
        cp --backup=numbered tests/fuzz/positions/* lessons/*/* "$2"
        ;;
    link)
        sed -n 's/^{"\(fumen\|url\)":"\([^"]*\)".*/\2/p' tests/vectors/*.jsonl | split -l 1 -a 3 - "$2/"
        ;;
    replay) cp tests/replays/*.tsubu "$2" ;;
    save) cp tests/replays/*.save "$2" ;;
    archive) cp tests/replays/*.export "$2" ;;
    study) cp tests/replays/studies/* tests/fuzz/positions/* "$2" ;;
    match) cp tests/replays/matches/* "$2" ;;
    protocol) cp tests/fuzz/conversations/* "$2" ;;
    *)
        echo "fuzz: unknown target \"$1\"" >&2
        exit 2
        ;;
    esac
}

for target in "$@"; do
    seeds=$work/seeds/$target
    rm -rf "$seeds"
    mkdir -p "$seeds"
    make_seeds "$target" "$seeds"
    cp tests/fuzz/messages/* "$seeds"
    if [ "$length" = quick ]; then
        options="-seed=1 -runs=$QUICK_RUNS -reload=0"
    else
        mkdir -p "$work/corpus/$target"
        options="-max_total_time=$length $work/corpus/$target"
    fi
    log=$work/$target.log
    # shellcheck disable=SC2086 # one word an option
    if ! "build/check/tests/fuzz_$target" -max_len=$LONGEST_INPUT -timeout=$HANG_SECONDS \
        -dict=tests/fuzz/words.dict -artifact_prefix="$work/$target-" $options "$seeds" \
        >"$log" 2>&1; then
        tail -n 60 "$log" >&2
        exit 1
    fi
    echo "fuzz $target: $(grep '^Done' "$log")"
done
