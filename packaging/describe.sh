#!/bin/sh
# Fills in the man page or the bash completion from what the program says of itself, so that
# neither can go stale. A line of the template such as @man_commands@ becomes that function's output.
#
# Usage: packaging/describe.sh PROGRAM TEMPLATE OUTPUT
set -eu
export LC_ALL=C
program=$1

commands() {
    "$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p'
}

# options [COMMAND]: a line each, as "-o|--output|FILE|the file to write".
options() {
    "$program" "$@" --help |
        sed -En 's/^ +((-[a-z]), )?(--[a-z-]+)( ([A-Z]+))? +(.*)/\2|\3|\5|\6/p'
}

operands() {
    "$program" "$1" --help | sed -n "s/^Usage: tsubu $1 *\(.*\) \[OPTION\.\.\.\]$/\1/p"
}

# choices ARGUMENT...: what the program offers when it refuses a name among these arguments.
choices() {
    "$program" "$@" 2>&1 >/dev/null | sed -En 's/.*; .* (are|has) //p' | tr -d ,
}

man_options() {
    options "$@" | while IFS='|' read -r short long value summary; do
        printf '.TP\n\\fB%s\\fR%s\n%s\n' "${short:+$short, }$long" "${value:+ \\fI$value\\fR}" "$summary"
    done | sed 's/-/\\-/g'
}

man_title() {
    printf '.TH TSUBU 1 "" "%s" "User Commands"\n' "$("$program" --version)"
}

man_commands() {
    for command in $(commands); do
        printf '.TP\n\\fB%s\\fR %s\n' "$command" "$(operands "$command" | sed 's/-/\\-/g')"
        "$program" "$command" --help | sed -n '1s/^[^:]*: //p'
        printf '.RS\n'
        man_options "$command"
        printf '.RE\n'
    done
}

bash_tables() {
    games=$(choices sim '?')
    echo "    local commands='$(commands | xargs)'"
    echo "    local games='$games'"
    echo "    local lessons='$("$program" lessons --json | cut -d '"' -f 4 | xargs)'"
    echo "    local -A operands options kinds choices"
    for command in $(commands); do
        echo "    operands[$command]='$(operands "$command")'"
        echo "    options[$command]='$(options "$command" | cut -d '|' -f 2 | xargs)'"
    done
    for command in $(commands); do
        options "$command"
    done | sort -u | while IFS='|' read -r short long value _; do
        for name in ${value:+$short $long}; do
            echo "    kinds[$name]=$value"
        done
    done
    for option in --player --effort; do
        echo "    choices[$option]='$(choices sim "${games%% *}" $option '?')'"
    done
    top_level=$(options match | sed -n 's/^|--left|.* to level:\([0-9]*\).*/\1/p')
    levels=$(seq -f level:%g "$top_level" | xargs)
    for option in --left --right --against; do
        echo "    choices[$option]='$levels'"
    done
    for game in $games; do
        echo "    choices[$game--theme]='$(choices puzzles "$game" --theme '?')'"
    done
    echo "    choices[--side]='$(choices review - --side '?')'"
    for game in $games; do
        for option in --mode --size --turns; do
            echo "    choices[$game$option]='$(choices sim "$game" $option '?')'"
        done
    done
}

while IFS= read -r line; do
    case $line in
    @*@) "$(echo "$line" | tr -d @)" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$2" >"$3.part"
mv "$3.part" "$3"
