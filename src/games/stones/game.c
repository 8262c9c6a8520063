#include "games/stones/game.h"

#include "games/stones/ai/weights.h"
#include "games/stones/motion/motion.h"

// The coach's numbers are an argument, so that a mode without them does not compile.
#define MODE(ai_params, ...)                                                                       \
    { .ai = &(ai_params), __VA_ARGS__ }

static const StonesMode STANDARD =
    MODE(STONES_STANDARD_AI, .rows = STONES_VISIBLE_ROWS, .previews = 1);
static const StonesMode CLASSIC =
    MODE(STONES_CLASSIC_AI, .classic = true, .rows = STONES_VISIBLE_ROWS + 1, .previews = 2);
static const StonesMode SURVIVAL =
    MODE(STONES_STANDARD_AI, .rows = STONES_VISIBLE_ROWS, .previews = 1, .has_waves = true);
static const StonesMode VERSUS =
    MODE(STONES_CLASSIC_AI, .classic = true, .rows = STONES_VISIBLE_ROWS + 1, .previews = 2,
         .is_versus = true);

static const Variant VARIANTS[] = {
    [STONES_STANDARD] = {.mode = "standard", .rules = &STANDARD},
    [STONES_RUSH] = {.mode = "rush",
                     .time_limit_ms = 2 * MINUTE_MS,
                     .counts_down = true,
                     .rules = &STANDARD},
    [STONES_CLASSIC] = {.mode = "classic", .has_instant_drop = true, .rules = &CLASSIC},
    [STONES_SURVIVAL] = {.mode = "survival", .has_garbage = true, .rules = &SURVIVAL},
    [STONES_VERSUS_VARIANT] = {.mode = "versus",
                               .counts_down = true,
                               .has_garbage = true,
                               .is_versus = true,
                               .rules = &VERSUS},
};

static const Highlight HIGHLIGHTS[] = {
    {"all_clear", CUE_ALL_CLEAR, 0},
    {"chain", CUE_CHAIN, 2},
};

const Game STONES = {
    .name = "stones",
    .variants = VARIANTS,
    .variant_count = COUNT_OF(VARIANTS),
    .buttons = 1 << BUTTON_LEFT | 1 << BUTTON_RIGHT | 1 << BUTTON_DOWN | 1 << BUTTON_CLOCKWISE |
               1 << BUTTON_ANTICLOCKWISE,
    .optional_buttons = 1 << BUTTON_DROP,
    .brushes = ". R B G Y P X",
    .music = MUSIC_PLAYFUL,
    .rules = &STONES_RULES,
    .motion = &STONES_MOTION,
    .painter = &STONES_PAINTER,
    .judge = &STONES_JUDGE,
    .notation = &STONES_NOTATION,
    .versus = &STONES_VERSUS,
    .highlights = HIGHLIGHTS,
    .highlight_count = COUNT_OF(HIGHLIGHTS),
};
