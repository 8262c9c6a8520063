// What a command of the `tsubu` program is, and what it is handed.
#pragma once

#include "app/opening.h"
#include "base/text.h"
#include "platform/serving.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_NO = 1, // the answer is no, as for an illegal move
    STATUS_BAD_INPUT = 2,
} Status;

typedef enum {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_JSON,
    OPTION_PATH,
    OPTION_DEPTH,
    OPTION_PAGE,
    OPTION_NODES,
    OPTION_ALL,
    OPTION_LINES,
    OPTION_PIECES,
    OPTION_MODE,
    OPTION_SIZE,
    OPTION_TURNS,
    OPTION_GAMES,
    OPTION_SEED,
    OPTION_MAX_MOVES,
    OPTION_PLAYER,
    OPTION_EFFORT,
    OPTION_THINK,
    OPTION_UNTIL_WON,
    OPTION_THREADS,
    OPTION_RECORD,
    OPTION_OUTPUT,
    OPTION_DAILY,
    OPTION_PRACTICE,
    OPTION_LESSON,
    OPTION_POSITION,
    OPTION_REPLAY,
    OPTION_AGAINST,
    OPTION_WINS,
    OPTION_LEFT,
    OPTION_RIGHT,
    OPTION_ROUNDS,
    OPTION_PACE,
    OPTION_SIDE,
    OPTION_ROUND,
    OPTION_PUZZLE_COUNT,
    OPTION_RATING,
    OPTION_THEME,
    OPTION_PUZZLES,
    OPTION_RUSH,
    OPTION_HOST,
    OPTION_PORT,
    OPTION_ORIGIN,
    OPTION_OPEN,
    OPTION_COUNT,
} Option;

#define OPTION_BIT(option) (UINT64_C(1) << (option))

typedef struct {
    const char *options[OPTION_COUNT]; // null if not given; "" for one that takes no value
    int operand_count;
    char **operands;
    bool json;
    bool colour;
    PlayFunction *play;
    ServeFunction *serve;
    int interrupt; // a signal that the command has taken, which ends the program after the output
    Text out;      // written to standard output when the command returns, or by output_flush()
} Call;

enum {
    ANY_NUMBER = INT32_MAX,
};

typedef struct {
    const char *name;
    const char *operands; // as the help shows them
    const char *summary;
    int fewest_operands;
    int most_operands;
    uint64_t options; // the OPTION_BIT() of each that it takes
    Status (*run)(Call *call);
} Command;

extern const Command PLAY_COMMAND;
extern const Command IMPORT_COMMAND;
extern const Command EXPORT_COMMAND;
extern const Command SHOW_COMMAND;
extern const Command MOVE_COMMAND;
extern const Command COMPARE_COMMAND;
extern const Command LINK_COMMAND;
extern const Command WEB_COMMAND;
extern const Command SERVE_COMMAND;
extern const Command PERFT_COMMAND;
extern const Command SOLVE_COMMAND;
extern const Command CHANCE_COMMAND;
extern const Command LESSONS_COMMAND;
extern const Command PUZZLES_COMMAND;
extern const Command SIM_COMMAND;
extern const Command MATCH_COMMAND;
extern const Command VERIFY_COMMAND;
extern const Command SOUND_COMMAND;
extern const Command HINT_COMMAND;
extern const Command REVIEW_COMMAND;
extern const Command BENCH_COMMAND;
extern const Command TBP_COMMAND;
