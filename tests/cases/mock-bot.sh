#!/bin/sh
# A bot of the Tetris Bot Protocol that follows a script. It adds what it is told to LOG, and meets
# each "suggest" with the next ANSWER: moves such as "T,north,4,0 I,east,0,2", "" for none, or
# "!COMMAND" to run.
#
# Usage: mock-bot.sh LOG ANSWER...
log=$1
shift

suggest() {
    moves=
    for move in $1; do
        moves="$moves${moves:+,}$(echo "$move" | awk -F , '{
            printf "{\"location\":{\"type\":\"%s\",\"orientation\":\"%s\",", $1, $2
            printf "\"x\":%d,\"y\":%d},\"spin\":\"none\"}", $3, $4
        }')"
    done
    echo "{\"type\":\"suggestion\",\"moves\":[$moves]}"
}

printf '%s\n' '{"type":"info","name":"Mock\u001b"}' '' '{"type":"gossip"}'
while read -r line; do
    echo "$line" >>"$log"
    case $line in
    *'"rules"'*) echo '{"type":"ready"}' ;;
    *'"suggest"'*)
        case ${1-} in
        !*) eval "${1#!}" ;;
        *) suggest "${1-}" ;;
        esac
        [ $# = 0 ] || shift
        ;;
    esac
done
