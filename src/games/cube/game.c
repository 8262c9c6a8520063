#include "games/cube/game.h"

#include "games/cube/ai/weights.h"
#include "games/cube/motion/motion.h"

// The coach's numbers are an argument, so that a mode without them does not compile.
#define MODE(ai_params, ...)                                                                       \
    { .ai = &(ai_params), __VA_ARGS__ }

// the coach's numbers, size, new tiles, even tiles, glitch every, glitch life, goal power
static const CubeMode SMALL_CLASSIC = MODE(CUBE_SMALL_AI, {3, 3, 3}, 2, false, 0, 0, 11);
static const CubeMode SMALL_HARD = MODE(CUBE_SMALL_AI, {3, 3, 3}, 2, false, 15, 20, 11);
static const CubeMode SMALL_PARTY = MODE(CUBE_SMALL_AI, {3, 3, 3}, 3, false, 20, 10, 10);
static const CubeMode LARGE_CLASSIC = MODE(CUBE_LARGE_AI, {4, 4, 4}, 4, true, 0, 0, 13);
static const CubeMode LARGE_HARD = MODE(CUBE_LARGE_AI, {4, 4, 4}, 4, false, 10, 100, 12);
static const CubeMode LARGE_PARTY = MODE(CUBE_LARGE_AI, {4, 4, 4}, 6, true, 10, 10, 12);
static const CubeMode FLAT_CLASSIC = MODE(CUBE_FLAT_AI, {4, 4, 1}, 1, false, 0, 0, 11);

static const Variant VARIANTS[] = {
    [CUBE_SMALL] = {.size = "3x3x3", .mode = "classic", .rules = &SMALL_CLASSIC},
    {.size = "3x3x3", .mode = "hard", .rules = &SMALL_HARD},
    {.size = "3x3x3", .mode = "party", .rules = &SMALL_PARTY},
    [CUBE_LARGE] = {.size = "4x4x4", .mode = "classic", .rules = &LARGE_CLASSIC},
    {.size = "4x4x4", .mode = "hard", .rules = &LARGE_HARD},
    {.size = "4x4x4", .mode = "party", .rules = &LARGE_PARTY},
    [CUBE_FLAT] = {.size = "4x4x1", .mode = "classic", .rules = &FLAT_CLASSIC},
};

static const Highlight HIGHLIGHTS[] = {
    {"merge", CUE_MERGE, 7}, // into 128 or more
};

const Game CUBE = {
    .name = "cube",
    .variants = VARIANTS,
    .variant_count = COUNT_OF(VARIANTS),
    .buttons = 1 << BUTTON_LEFT | 1 << BUTTON_RIGHT | 1 << BUTTON_DOWN | 1 << BUTTON_UP |
               1 << BUTTON_TOWARD | 1 << BUTTON_AWAY,
    .brushes = ". 2 4 8 16 32 64 128 256 512 1024 2048 4096 G G3 G10",
    .music = MUSIC_CALM,
    .rules = &CUBE_RULES,
    .turns = &CUBE_TURNS,
    .painter = &CUBE_PAINTER,
    .judge = &CUBE_JUDGE,
    .notation = &CUBE_NOTATION,
    .highlights = HIGHLIGHTS,
    .highlight_count = COUNT_OF(HIGHLIGHTS),
};
