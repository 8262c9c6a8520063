// `tsubu play`: the games in the terminal. This reads what to open; the terminal host does the
// rest.
#include "app/practice/lessons.h"
#include "games/list.h"
#include "hosts/cli/input.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/sim_options.h"
#include "platform/environment.h"
#include "sim/match_playback.h"

enum {
    MODE_OPTIONS = OPTION_BIT(OPTION_MODE) | OPTION_BIT(OPTION_SIZE),
    FREE_OPTIONS = OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_PRACTICE),
    SOURCE_OPTIONS = OPTION_BIT(OPTION_REPLAY) | OPTION_BIT(OPTION_LESSON) |
                     OPTION_BIT(OPTION_POSITION) | OPTION_BIT(OPTION_DAILY),
};

// Each source of a game goes only with the options that it leaves open.
static bool check_company(const Call *call) {
    static const struct {
        const char *name;
        Option source;
        unsigned company;
    } SOURCES[] = {
        {"play --replay", OPTION_REPLAY, 0},
        {"play --lesson", OPTION_LESSON, 0},
        {"play --daily", OPTION_DAILY, 0},
        {"play --position", OPTION_POSITION, FREE_OPTIONS},
    };
    for (int i = 0; i < COUNT_OF(SOURCES); i++) {
        Command usage = {SOURCES[i].name, .options = 1U << SOURCES[i].source | SOURCES[i].company};
        if (call->options[SOURCES[i].source] != NULL && !options_check(call, &usage)) {
            return false;
        }
    }
    Command usage = {"play without a GAME",
                     .options = SOURCE_OPTIONS & ~(OPTION_BIT(OPTION_DAILY))};
    return call->operand_count > 0 || call->options[OPTION_POSITION] != NULL ||
           options_check(call, &usage);
}

static bool adopt_game(Opening *opening, const Game *game) {
    if (opening->game != NULL && opening->game != game) {
        complain("that is for %s, not %s", game->name, opening->game->name);
        return false;
    }
    opening->game = game;
    return true;
}

static bool read_lesson(const char *id, Opening *opening) {
    opening->destination = OPEN_LESSON;
    return input_find_lesson(id, &opening->lesson) &&
           adopt_game(opening, lesson_puzzle(opening->lesson).game);
}

static bool read_replay(const char *operand, Opening *opening) {
    Refusal refusal;
    opening->destination = OPEN_REPLAY;
    Recording recording;
    bool ok = input_read_recording(operand, &recording, &refusal) == STATUS_DONE;
    if (ok && recording.is_match) {
        ok = match_log_expand(&recording.match, 0, SIDE_LEFT, &recording.session);
    }
    opening->replay = recording.session;
    match_log_close(&recording.match);
    return ok && adopt_game(opening, opening->replay.setup.game);
}

static bool read_position(const char *operand, uint64_t seed, Opening *opening) {
    Puzzle puzzle;
    if (!input_read_puzzle(operand, &puzzle) || !adopt_game(opening, puzzle.game)) {
        return false;
    }
    opening->request.setup = setup_from_position(puzzle.game, &puzzle.position, seed);
    opening->goal = puzzle.goal;
    opening->destination = puzzle.goal.count > 0 ? OPEN_PRACTICE : opening->destination;
    return true;
}

static bool read_mode(const Call *call, uint64_t seed, Opening *opening) {
    int variant = 0;
    if (!options_read_variant(call, &opening->game, &variant)) {
        return false;
    }
    opening->request.setup = setup_new(opening->game, variant, 1, seed);
    return true;
}

static bool read_opening(const Call *call, Opening *opening) {
    const char *const *options = call->options;
    Error error;
    if (call->operand_count > 0 &&
        !games_find(span_of(call->operands[0]), &opening->game, &error)) {
        complain_of_error(NULL, &error);
        return false;
    }
    uint64_t seed = environment_seed();
    if (!check_company(call) || !options_read_number(call, OPTION_SEED, 0, UINT64_MAX, &seed)) {
        return false;
    }
    opening->destination = options[OPTION_PRACTICE] != NULL ? OPEN_PRACTICE : OPEN_GAME;
    opening->request = (GameRequest){.has_seed = options[OPTION_SEED] != NULL, .day = NO_DAY};
    if (options[OPTION_REPLAY] != NULL) {
        return read_replay(options[OPTION_REPLAY], opening);
    }
    if (options[OPTION_LESSON] != NULL) {
        return read_lesson(options[OPTION_LESSON], opening);
    }
    if (options[OPTION_POSITION] != NULL) {
        return read_position(options[OPTION_POSITION], seed, opening);
    }
    if (opening->game == NULL) {
        opening->destination = OPEN_HOME;
        return true;
    }
    if (options[OPTION_DAILY] != NULL) {
        opening->request = game_request_daily(opening->game, day_at(environment_date()));
        return true;
    }
    return read_mode(call, seed, opening);
}

static bool check_request(const Opening *opening) {
    Error error;
    bool ok = opening->destination != OPEN_GAME ||
              game_request_check(&opening->request, day_at(environment_date()), &error);
    if (!ok) {
        complain_of_error(NULL, &error);
    }
    return ok;
}

static Status run(Call *call) {
    Opening opening = {0};
    bool ok = read_opening(call, &opening) && check_request(&opening) && call->play(&opening);
    session_close(&opening.replay);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "[GAME]",
    .summary = "play in the terminal, from a menu or one game",
    .most_operands = 1,
    .options = MODE_OPTIONS | FREE_OPTIONS | SOURCE_OPTIONS,
    .run = run,
};
