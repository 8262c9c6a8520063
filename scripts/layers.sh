#!/bin/sh
# Checks that includes point one way, that no host includes another, and that the layers which games
# share name none of them.
#
# Usage: scripts/layers.sh [FOLDER], where the folder is src unless it is given
set -eu
cd "${1:-$(dirname "$0")/../src}"

# Each folder in games/ is a game.
games=$(find games -mindepth 1 -maxdepth 1 -type d | sed 's|games/||' | paste -s -d '|' -)

find -- * -name '*.[ch]' | sort | xargs awk -v games="$games" '
BEGIN {
    count = split("base engine games sim formats net analysis sound app platform tools hosts", layers)
    for (i = 1; i <= count; i++) {
        height[layers[i]] = i
    }
}

function fault(reason) {
    print "src/" FILENAME ":" FNR ": " reason
    failed = 1
}

function layer_of(path,    parts) {
    split(path, parts, "/")
    return parts[1]
}

function folder_in(parent, path,    parts) {
    return split(path, parts, "/") > 2 && parts[1] == parent ? parts[2] : ""
}

function game_of(path) {
    return folder_in("games", path)
}

function host_of(path) {
    return folder_in("hosts", path)
}

function check_include(path,    target) {
    target = layer_of(path)
    if (path ~ /(^|\/)\.\.?\//) {
        fault("write the path of " path " from src")
    } else if (target in height && height[target] > height[layer]) {
        fault(layer " may not include " target)
    } else if (game_of(path) != "" && game_of(path) != game && !is_list) {
        fault("only games/list.c and the game itself may include " game_of(path))
    } else if (host_of(path) != host_of(FILENAME) && target == "hosts" && !is_main) {
        fault("only hosts/main.c and the host itself may include " path)
    }
}

# A comment may give a game as an example. Code may not start a name or a string with one.
function check_names(code) {
    sub(/(^|[ \t])\/\/.*/, "", code)
    if (match(" " tolower(code), "[^a-z0-9_](" games ")([^a-z]|$)")) {
        fault("a shared layer names a game")
    }
}

FNR == 1 {
    layer = layer_of(FILENAME)
    game = game_of(FILENAME)
    is_list = FILENAME == "games/list.c"
    is_main = FILENAME == "hosts/main.c"
    if (!(layer in height)) {
        fault(layer " is no layer")
    }
}

/^[ \t]*#[ \t]*include/ {
    split($0, quoted, /["<>]/)
    check_include(quoted[2])
    next
}

layer != "hosts" && game == "" && !is_list {
    check_names($0)
}

END {
    exit failed
}' >&2 || exit 1
