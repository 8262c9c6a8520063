#include "games/blocks/game.h"

#include "games/blocks/ai/weights.h"
#include "games/blocks/motion/motion.h"

enum {
    SPRINT_LINES = 40,
    DIG_LINES = 18,
};

// The coach's numbers are an argument, so that a mode without them does not compile.
#define MODE(ai_params, ...)                                                                       \
    { .ai = &(ai_params), __VA_ARGS__ }

static const BlocksMode MARATHON = MODE(BLOCKS_MARATHON_AI, .marathon = true, .previews = 3);
static const BlocksMode SPRINT = MODE(BLOCKS_SPRINT_AI, .previews = 5, .goal_lines = SPRINT_LINES);
static const BlocksMode ULTRA = MODE(BLOCKS_ULTRA_AI, .previews = 5);
static const BlocksMode DIG =
    MODE(BLOCKS_DIG_AI, .previews = 5, .goal_lines = DIG_LINES, .standing_garbage = DIG_LINES / 2);
static const BlocksMode VERSUS = MODE(BLOCKS_ULTRA_AI, .previews = 5, .is_versus = true);

static const Variant VARIANTS[] = {
    [BLOCKS_MARATHON] = {.mode = "marathon", .start_levels = 15, .rules = &MARATHON},
    [BLOCKS_SPRINT] = {.mode = "sprint",
                       .is_race = true,
                       .counts_down = true,
                       .fewest_moves = SPRINT_LINES * BLOCKS_COLUMNS / PIECE_GRAINS,
                       .rules = &SPRINT},
    [BLOCKS_ULTRA] = {.mode = "ultra",
                      .time_limit_ms = 2 * MINUTE_MS,
                      .counts_down = true,
                      .rules = &ULTRA},
    [BLOCKS_DIG] =
        {.mode = "dig", .is_race = true, .counts_down = true, .has_garbage = true, .rules = &DIG},
    [BLOCKS_VERSUS_VARIANT] = {.mode = "versus",
                               .counts_down = true,
                               .has_garbage = true,
                               .is_versus = true,
                               .rules = &VERSUS},
};

static const Highlight HIGHLIGHTS[] = {
    {"perfect_clear", CUE_ALL_CLEAR, 0},
    {"four_lines", CUE_CLEAR, PIECE_GRAINS},
    {"spin", CUE_SPIN, 0},
    {"clear", CUE_CLEAR, 1},
};

const Game BLOCKS = {
    .name = "blocks",
    .variants = VARIANTS,
    .variant_count = COUNT_OF(VARIANTS),
    .buttons = 1 << BUTTON_LEFT | 1 << BUTTON_RIGHT | 1 << BUTTON_DOWN | 1 << BUTTON_CLOCKWISE |
               1 << BUTTON_ANTICLOCKWISE | 1 << BUTTON_DROP | 1 << BUTTON_HOLD,
    .optional_buttons = 1 << BUTTON_HALF_TURN,
    .brushes = ". X I O T S Z J L",
    .music = MUSIC_BY_LEVEL,
    .rules = &BLOCKS_RULES,
    .motion = &BLOCKS_MOTION,
    .painter = &BLOCKS_PAINTER,
    .judge = &BLOCKS_JUDGE,
    .notation = &BLOCKS_NOTATION,
    .versus = &BLOCKS_VERSUS,
    .highlights = HIGHLIGHTS,
    .highlight_count = COUNT_OF(HIGHLIGHTS),
};
