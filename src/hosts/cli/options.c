#include "hosts/cli/options.h"

#include "analysis/coach.h"
#include "base/span.h"
#include "hosts/cli/output.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>

typedef struct {
    const char *name;
    char letter;       // 0 if it has no short form
    const char *value; // null if it takes none
    const char *summary;
} OptionInfo;

static const OptionInfo OPTIONS[OPTION_COUNT] = {
    [OPTION_HELP] = {"help", 'h', NULL, "show this help"},
    [OPTION_VERSION] = {"version", 0, NULL, "show the version"},
    [OPTION_JSON] = {"json", 0, NULL, "write JSON, one object a line"},
    [OPTION_PATH] = {"path", 0, NULL, "only print where the site's index.html is"},
    [OPTION_DEPTH] = {"depth", 0, "N", "how many moves deep to count"},
    [OPTION_NODES] = {"nodes", 0, "N", "the budget of each search, in moves tried"},
    [OPTION_PAGE] = {"page", 0, "N", "the page of a fumen, a game record or a study"},
    [OPTION_ALL] = {"all", 0, NULL, "list every solution"},
    [OPTION_LINES] = {"lines", 0, "N", "the lines to clear (default: 4, where that can be)"},
    [OPTION_PIECES] = {"pieces", 0, "N", "the pieces at hand (default: one more than are placed)"},
    [OPTION_MODE] = {"mode", 0, "MODE", "the mode to play (default: the game's first)"},
    [OPTION_SIZE] = {"size", 0, "SIZE", "the size of the cube (default: 3x3x3)"},
    [OPTION_TURNS] = {"turns", 0, "KIND", "quarter (default) or half, in Blocks"},
    [OPTION_AGAINST] = {"against", 0, "PLAYER", "level:1 to level:10, or in Blocks tbp:COMMAND"},
    [OPTION_WINS] = {"wins", 0, "N", "the rounds that take the match: 1 to 7 (default: 2)"},
    [OPTION_LEFT] = {"left", 0, "PLAYER", "level:1 to level:10, or in Blocks tbp:COMMAND"},
    [OPTION_RIGHT] = {"right", 0, "PLAYER", "the other side, named as for --left"},
    [OPTION_ROUNDS] = {"rounds", 0, "N", "how many rounds to play (default: 1)"},
    [OPTION_PACE] = {"pace", 0, "N", "pieces a second for both (default: each one's own)"},
    [OPTION_SIDE] = {"side", 0, "SIDE", "the side of a match: left (default) or right"},
    [OPTION_ROUND] = {"round", 0, "N", "the round of a match (default: 1)"},
    [OPTION_GAMES] = {"games", 0, "N", "how many games to play (default: 1)"},
    [OPTION_SEED] = {"seed", 0, "N", "the first game's seed (default: 1, or in play any)"},
    [OPTION_MAX_MOVES] = {"max-moves", 0, "N", "stop each game after this many moves"},
    [OPTION_PLAYER] = {"player", 0, "NAME", "random (default), cycle, coach or tbp:COMMAND"},
    [OPTION_EFFORT] = {"effort", 0, "LEVEL",
                       "how long the coach thinks: fast, normal (default) or deep"},
    [OPTION_THINK] = {"think", 0, "MS",
                      "the milliseconds that a tbp: bot gets a move (default: 50)"},
    [OPTION_UNTIL_WON] = {"until-won", 0, NULL, "stop each game at its mode's goal"},
    [OPTION_THREADS] = {"threads", 0, "N", "how many games to play at once (default: one a core)"},
    [OPTION_RECORD] = {"record", 0, "DIR", "write each game's replay as DIR/<seed>.tsubu"},
    [OPTION_OUTPUT] = {"output", 'o', "FILE", "the file to write, or - for standard output"},
    [OPTION_DAILY] = {"daily", 0, NULL, "play today's challenge"},
    [OPTION_PRACTICE] = {"practice", 0, NULL, "play with undo, no gravity and no record"},
    [OPTION_LESSON] = {"lesson", 0, "ID", "open a lesson; tsubu lessons lists them"},
    [OPTION_POSITION] = {"position", 0, "FILE", "start from a POSITION, or study its pages"},
    [OPTION_REPLAY] = {"replay", 0, "FILE", "a REPLAY to watch, or to mine puzzles from"},
    [OPTION_PUZZLE_COUNT] = {"count", 0, "N", "how many puzzles (default: 1)"},
    [OPTION_RATING] = {"rating", 0, "N", "how hard, from about 500 to 2400 (default: 1200)"},
    [OPTION_THEME] = {"theme", 0, "THEME", "only puzzles of this theme, such as rescue"},
    [OPTION_PUZZLES] = {"puzzles", 0, NULL, "solve puzzles near your rating"},
    [OPTION_RUSH] = {"rush", 0, NULL, "solve as many puzzles as you can in three minutes"},
    [OPTION_HOST] = {"host", 0, "ADDRESS", "0.0.0.0 lets in the network (default: 127.0.0.1)"},
    [OPTION_PORT] = {"port", 0, "N", "the port, or 0 for any that is free (default: 8000)"},
    [OPTION_ORIGIN] = {"origin", 0, "URLS", "other sites that may use the rooms, with commas"},
    [OPTION_OPEN] = {"open", 0, NULL, "open the site in a browser"},
};

enum {
    FIRST_LONG_CODE = 256, // clear of every letter
};

static int code_of(int option) {
    return OPTIONS[option].letter != 0 ? OPTIONS[option].letter : FIRST_LONG_CODE + option;
}

static int option_with_code(int code) {
    for (int option = 0; option < OPTION_COUNT; option++) {
        if (code_of(option) == code) {
            return option;
        }
    }
    return -1;
}

static void explain_refusal(int code, const char *argument) {
    int option = option_with_code(optopt);
    if (option >= 0) {
        complain("--%s %s", OPTIONS[option].name, code == ':' ? "needs a value" : "takes no value");
        return;
    }
    char letter[] = {'-', (char)optopt, '\0'};
    complain("unknown option %s; try tsubu --help",
             span_quote(span_of(optopt != 0 ? letter : argument)).text);
}

bool options_parse(int argc, char **argv, Call *call) {
    struct option long_options[OPTION_COUNT + 1] = {0};
    char letters[2 * OPTION_COUNT + 2] = ":";
    for (int option = 0, length = 1; option < OPTION_COUNT; option++) {
        const OptionInfo *info = &OPTIONS[option];
        int argument = info->value != NULL ? required_argument : no_argument;
        long_options[option] = (struct option){info->name, argument, NULL, code_of(option)};
        if (info->letter != 0) {
            length += sprintf(letters + length, "%c%s", info->letter, info->value ? ":" : "");
        }
    }
    for (int code; (code = getopt_long(argc, argv, letters, long_options, NULL)) != -1;) {
        int option = option_with_code(code);
        if (option < 0) {
            explain_refusal(code, argv[optind - 1]);
            return false;
        }
        call->options[option] = optarg != NULL ? optarg : "";
    }
    call->operands = argv + optind;
    call->operand_count = argc - optind;
    return true;
}

const char *option_name(Option option) {
    return OPTIONS[option].name;
}

bool options_check(const Call *call, const Command *command) {
    for (int option = 0; option < OPTION_COUNT; option++) {
        if (call->options[option] != NULL && (command->options >> option & 1) == 0) {
            complain("%s does not take --%s", command->name, OPTIONS[option].name);
            return false;
        }
    }
    return true;
}

bool options_read_number(const Call *call, Option option, uint64_t lowest, uint64_t highest,
                         uint64_t *number) {
    if (call->options[option] == NULL) {
        return true;
    }
    Span text = span_of(call->options[option]);
    if (span_to_number(text, number) && *number >= lowest && *number <= highest) {
        return true;
    }
    complain("--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not %s",
             OPTIONS[option].name, lowest, highest, span_quote(text).text);
    return false;
}

bool options_read_choice(const Call *call, Option option, const char *const *names, int count,
                         int *choice) {
    if (call->options[option] == NULL) {
        return true;
    }
    Span text = span_of(call->options[option]);
    for (int i = 0; i < count; i++) {
        if (span_equals(text, names[i])) {
            *choice = i;
            return true;
        }
    }
    Text choices = {0};
    for (int i = 0; i < count; i++) {
        text_printf(&choices, "%s%s", i > 0 ? ", " : "", names[i]);
    }
    complain("unknown %s %s; the choices are %s", OPTIONS[option].name, span_quote(text).text,
             text_string(&choices));
    text_free(&choices);
    return false;
}

bool options_read_effort(const Call *call, Effort *effort) {
    int choice = EFFORT_NORMAL;
    bool ok = options_read_choice(call, OPTION_EFFORT, EFFORT_NAMES, EFFORT_COUNT, &choice);
    *effort = (Effort)choice;
    return ok;
}

void options_describe(uint64_t options, Text *out) {
    for (int option = 0; option < OPTION_COUNT; option++) {
        const OptionInfo *info = &OPTIONS[option];
        if ((options >> option & 1) == 0) {
            continue;
        }
        char short_form[] = {'-', info->letter, ',', '\0'};
        char long_form[32];
        snprintf(long_form, sizeof long_form, "--%s %s", info->name,
                 info->value ? info->value : "");
        text_printf(out, "  %3s %-16s %s\n", info->letter != 0 ? short_form : "", long_form,
                    info->summary);
    }
}
