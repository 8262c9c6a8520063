// `tsubu play`: the games in the terminal. This reads what to open; the terminal host does the
// rest.
#include "app/practice/lessons.h"
#include "formats/study_import.h"
#include "games/list.h"
#include "hosts/cli/input.h"
#include "hosts/cli/match_options.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/sim_options.h"
#include "platform/environment.h"

#define MODE_OPTIONS (OPTION_BIT(OPTION_MODE) | OPTION_BIT(OPTION_SIZE))
#define FREE_OPTIONS (OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_PRACTICE))
#define SOURCE_OPTIONS                                                                             \
    (OPTION_BIT(OPTION_REPLAY) | OPTION_BIT(OPTION_LESSON) | OPTION_BIT(OPTION_POSITION) |         \
     OPTION_BIT(OPTION_DAILY))
#define PUZZLE_OPTIONS                                                                             \
    (OPTION_BIT(OPTION_PUZZLES) | OPTION_BIT(OPTION_RUSH) | OPTION_BIT(OPTION_THEME))
#define MATCH_OPTIONS                                                                              \
    (OPTION_BIT(OPTION_AGAINST) | OPTION_BIT(OPTION_WINS) | OPTION_BIT(OPTION_THINK))

// Each source of a game goes only with the options that it leaves open.
static bool check_company(const Call *call) {
    static const struct {
        const char *name;
        Option source;
        uint64_t company;
    } SOURCES[] = {
        {"play --replay", OPTION_REPLAY, OPTION_BIT(OPTION_PAGE)},
        {"play --lesson", OPTION_LESSON, 0},
        {"play --puzzles", OPTION_PUZZLES, PUZZLE_OPTIONS | OPTION_BIT(OPTION_SEED)},
        {"play --rush", OPTION_RUSH, OPTION_BIT(OPTION_PUZZLES)},
        {"play --theme", OPTION_THEME, OPTION_BIT(OPTION_PUZZLES) | OPTION_BIT(OPTION_SEED)},
        {"play --daily", OPTION_DAILY, 0},
        {"play --position", OPTION_POSITION, FREE_OPTIONS | OPTION_BIT(OPTION_PAGE)},
    };
    for (int i = 0; i < COUNT_OF(SOURCES); i++) {
        Command usage = {SOURCES[i].name,
                         .options = OPTION_BIT(SOURCES[i].source) | SOURCES[i].company};
        if (call->options[SOURCES[i].source] != NULL && !options_check(call, &usage)) {
            return false;
        }
    }
    if (call->options[OPTION_PAGE] != NULL && call->options[OPTION_POSITION] == NULL &&
        call->options[OPTION_REPLAY] == NULL) {
        complain("--page goes with --position or --replay");
        return false;
    }
    Command usage = {"play without a GAME", .options = (SOURCE_OPTIONS | OPTION_BIT(OPTION_PAGE)) &
                                                       ~(OPTION_BIT(OPTION_DAILY))};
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

static bool read_replay(const Call *call, Opening *opening) {
    opening->destination = OPEN_REPLAY;
    return input_read_game(call, call->options[OPTION_REPLAY], &opening->replay) == STATUS_DONE &&
           adopt_game(opening, recording_game(&opening->replay));
}

// Only a bare position starts a game. A goal, pages and comments need the arena.
static bool read_position(const Call *call, uint64_t seed, Opening *opening) {
    Study *study = &opening->study;
    if (!input_read_study(call, call->options[OPTION_POSITION], seed, study, &opening->notes) ||
        !adopt_game(opening, study_game(study))) {
        return false;
    }
    const Puzzle *first = &study->steps[0].puzzle;
    opening->request.setup = setup_from_position(first->game, &first->position, seed);
    if (first->goal.count > 0 || !study_is_one_position(study) ||
        opening->destination == OPEN_PRACTICE) {
        opening->destination = OPEN_STUDY;
    }
    return true;
}

static bool read_puzzles(const Call *call, Opening *opening) {
    const char *theme = call->options[OPTION_THEME];
    const char *seed = call->options[OPTION_SEED];
    PuzzleMode mode = call->options[OPTION_RUSH] != NULL ? PUZZLES_RUSH : PUZZLES_RATED;
    Error error;
    opening->destination = OPEN_PUZZLES;
    bool ok = puzzle_request_read(opening->game->name, PUZZLE_MODE_NAMES[mode],
                                  theme != NULL ? theme : "", seed != NULL ? seed : "",
                                  &opening->puzzles, &error);
    if (!ok) {
        complain_of_error(NULL, &error);
    }
    return ok;
}

// Without --against, the player chooses a rival.
static bool read_match(const Call *call, uint64_t seed, Opening *opening) {
    Command usage = {"a match",
                     .options = MATCH_OPTIONS | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_MODE)};
    bool has_rival = call->options[OPTION_AGAINST] != NULL;
    Contestant against = {0};
    TbpOptions bot = {0};
    uint64_t wins = USUAL_WINS;
    if (!options_read_versus_game(call, &opening->game) || !options_check(call, &usage) ||
        !options_read_number(call, OPTION_WINS, 1, MOST_WINS, &wins) ||
        (has_rival &&
         !options_read_contestant(call, OPTION_AGAINST, opening->game, &against, &bot))) {
        return false;
    }
    opening->destination = has_rival ? OPEN_MATCH : OPEN_RIVALS;
    opening->match = match_request_new(opening->game, against, (int)wins);
    opening->match.has_seed = call->options[OPTION_SEED] != NULL;
    opening->match.setup.seed = seed;
    opening->bot_command = bot.command;
    opening->bot_thinking_ms = bot.thinking_ms;
    return true;
}

static bool read_mode(const Call *call, uint64_t seed, Opening *opening) {
    int variant = 0;
    if (!options_read_variant(call, &opening->game, &variant)) {
        return false;
    }
    const char *const *options = call->options;
    bool is_versus = opening->game->variants[variant].is_versus;
    bool has_match_option = options[OPTION_AGAINST] != NULL || options[OPTION_WINS] != NULL ||
                            options[OPTION_THINK] != NULL;
    if (has_match_option && options[OPTION_MODE] != NULL && !is_versus) {
        complain("a match is played in the mode versus; leave --mode out");
        return false;
    }
    if (has_match_option || (is_versus && options[OPTION_PRACTICE] == NULL)) {
        return read_match(call, seed, opening);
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
        return read_replay(call, opening);
    }
    if (options[OPTION_LESSON] != NULL) {
        return read_lesson(options[OPTION_LESSON], opening);
    }
    if (options[OPTION_POSITION] != NULL) {
        return read_position(call, seed, opening);
    }
    if (opening->game == NULL) {
        opening->destination = OPEN_HOME;
        return true;
    }
    if (options[OPTION_PUZZLES] != NULL || options[OPTION_RUSH] != NULL ||
        options[OPTION_THEME] != NULL) {
        return read_puzzles(call, opening);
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
    recording_close(&opening.replay);
    study_free(&opening.study);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "[GAME]",
    .summary = "play in the terminal, alone or against a rival",
    .most_operands = 1,
    .options = MODE_OPTIONS | FREE_OPTIONS | SOURCE_OPTIONS | MATCH_OPTIONS | PUZZLE_OPTIONS |
               OPTION_BIT(OPTION_PAGE),
    .run = run,
};
