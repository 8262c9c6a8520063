#include "games/blocks/ai/styles.h"

#include "games/blocks/ai/battle.h"

// A level top matters more to it than what is underneath.
static const int32_t BEGINNER[WEIGHT_COUNT] = {
    [WEIGHT_HEIGHT] = -20,
    [WEIGHT_HOLE] = -20,
    [WEIGHT_STEP_1] = -10,
    [WEIGHT_STEP_2] = -10,
};

// It takes each line as it comes, and thinks nothing of stacking over a hole.
static const int32_t SWEEPER[WEIGHT_COUNT] = {
    [WEIGHT_SINGLE] = 60, [WEIGHT_DOUBLE] = 60,  [WEIGHT_HEIGHT] = -20,
    [WEIGHT_HOLE] = -50,  [WEIGHT_STEP_1] = -15, [WEIGHT_STEP_2] = -15,
};

static const int32_t DIGGER[WEIGHT_COUNT] = {
    [WEIGHT_ATTACK] = 60,  [WEIGHT_GRAIN] = -8,        [WEIGHT_HEIGHT] = -20, [WEIGHT_HIGH] = -6,
    [WEIGHT_HOLE] = -80,   [WEIGHT_HOLED_LINE] = -200, [WEIGHT_COVER] = -35,  [WEIGHT_STEP_1] = -25,
    [WEIGHT_STEP_2] = -20, [WEIGHT_PIT_2] = -25,       [WEIGHT_PIT_3] = -30,
};

// It stacks beside three empty columns, and then clears a line with every piece.
static const int32_t COMBO_BUILDER[WEIGHT_COUNT] = {
    [WEIGHT_SINGLE] = -200, [WEIGHT_DOUBLE] = -200,     [WEIGHT_HEIGHT] = -20,
    [WEIGHT_HOLE] = -200,   [WEIGHT_HOLED_LINE] = -300, [WEIGHT_COVER] = -30,
    [WEIGHT_STEP_1] = -20,  [WEIGHT_STEP_2] = -25,      [WEIGHT_PIT_2] = -30,
    [WEIGHT_PIT_3] = -30,   [WEIGHT_SIDE_GRAIN] = -90,
};

static const int32_t COMBO_SPENDER[WEIGHT_COUNT] = {
    [WEIGHT_ATTACK] = 50, [WEIGHT_SINGLE] = 200, [WEIGHT_COMBO] = 200,
    [WEIGHT_HIGH] = -6,   [WEIGHT_HOLE] = -60,   [WEIGHT_HOLED_LINE] = -150,
    [WEIGHT_COVER] = -20, [WEIGHT_STEP_1] = -10, [WEIGHT_STEP_2] = -10,
};

// The rest go with the network, and are only for clears.

// Small attacks, each of which lands with a hole of its own.
static const int32_t HARASSER[WEIGHT_COUNT] = {
    [WEIGHT_ATTACK] = ATTACK_VALUE, [WEIGHT_DOUBLE] = 450, [WEIGHT_TRIPLE] = 400,
    [WEIGHT_SPIN_DOUBLE] = -450,    [WEIGHT_FOUR] = -300,
};

static const int32_t SPINNER[WEIGHT_COUNT] = {
    [WEIGHT_ATTACK] = ATTACK_VALUE, [WEIGHT_FOUR] = -400,     [WEIGHT_SPIN_SINGLE] = 300,
    [WEIGHT_SPIN_DOUBLE] = 300,     [WEIGHT_WASTED_T] = -200,
};

// It would rather wait than break back to back.
static const int32_t PURIST[WEIGHT_COUNT] = {
    [WEIGHT_ATTACK] = ATTACK_VALUE, [WEIGHT_SINGLE] = -150,     [WEIGHT_DOUBLE] = -150,
    [WEIGHT_TRIPLE] = -150,         [WEIGHT_FOUR] = 200,        [WEIGHT_MINI_SPIN] = 100,
    [WEIGHT_SPIN_SINGLE] = 50,      [WEIGHT_SPIN_DOUBLE] = 150,
};

enum {
    PLAIN = SKILL_HOLD | SKILL_METER,
    EXPERT = PLAIN | SKILL_TUCKS | SKILL_NETWORK,
};

const RivalStyle BLOCKS_RIVAL_STYLES[RIVAL_LEVELS] = {
    // sight, nodes, skills, misdrops, weights, hurried weights, nerve
    {1, 0, 0, 80, BEGINNER, NULL, 0},
    {1, 0, 0, 32, SWEEPER, NULL, 0},
    {1, 0, 0, 20, BLOCKS_MARATHON_AI.weights, SWEEPER, 14},
    {2, 300, SKILL_METER, 35, DIGGER, NULL, 0},
    {2, 400, PLAIN, 44, BLOCKS_MARATHON_AI.weights, DIGGER, 13},
    {4, 1000, PLAIN, 24, COMBO_BUILDER, COMBO_SPENDER, 12},
    {2, 400, EXPERT, 60, HARASSER, NULL, 0},
    {4, 1500, EXPERT, 46, SPINNER, NULL, 0},
    {6, 6000, EXPERT, 14, PURIST, NULL, 0},
    {6, 50000, EXPERT | SKILL_READING, 0, BLOCKS_ATTACK_ALONE, NULL, 0},
};
