// Tuned by self-play with bench/tune.c. Waste, delay and fire are then adjusted to fire a little
// sooner, because the tuned coach can keep a full board for many moves.
#include "games/stones/ai/weights.h"

const StonesAiParams STONES_STANDARD_AI = {
    .weights =
        {
            [WEIGHT_SECOND_KEY] = -346,  [WEIGHT_TRIGGER_HEIGHT] = 165,
            [WEIGHT_TRIGGER_ROOM] = 159, [WEIGHT_SPARE_BOND] = 139,
            [WEIGHT_SPARE_TRIPLE] = 23,  [WEIGHT_SPARE_STONE] = 12,
            [WEIGHT_UPRIGHT_BOND] = 97,  [WEIGHT_LEVEL_BOND] = 57,
            [WEIGHT_TRIPLE] = 34,        [WEIGHT_DIAGONAL] = 34,
            [WEIGHT_SANDWICH] = 29,      [WEIGHT_WELL] = -116,
            [WEIGHT_SPIKE] = -59,        [WEIGHT_STEP] = -8,
            [WEIGHT_EDGE] = 20,          [WEIGHT_MIDDLE] = -44,
            [WEIGHT_ENTRY] = -27,        [WEIGHT_NUISANCE] = -200,
            [WEIGHT_WASTE] = -60,        [WEIGHT_DELAY] = -50,
            [WEIGHT_CROWDING] = -23,     [WEIGHT_COMFORT] = 16,
            [WEIGHT_FIRE] = 4460,        [WEIGHT_DROPOUT] = -59,
            [WEIGHT_FIRED_LINK] = 1000,  [WEIGHT_TIDINESS] = 120,
            [WEIGHT_CANCEL] = 500,
        },
    .deep_delay = -60,
    .deep_waste = -60,
};

const StonesAiParams STONES_CLASSIC_AI = {
    .weights =
        {
            [WEIGHT_SECOND_KEY] = -211,  [WEIGHT_TRIGGER_HEIGHT] = 305,
            [WEIGHT_TRIGGER_ROOM] = 100, [WEIGHT_SPARE_BOND] = 124,
            [WEIGHT_SPARE_TRIPLE] = 110, [WEIGHT_SPARE_STONE] = 1,
            [WEIGHT_UPRIGHT_BOND] = 91,  [WEIGHT_LEVEL_BOND] = 111,
            [WEIGHT_TRIPLE] = -71,       [WEIGHT_DIAGONAL] = 41,
            [WEIGHT_SANDWICH] = 23,      [WEIGHT_WELL] = -142,
            [WEIGHT_SPIKE] = -128,       [WEIGHT_STEP] = -8,
            [WEIGHT_EDGE] = 74,          [WEIGHT_MIDDLE] = -22,
            [WEIGHT_ENTRY] = -29,        [WEIGHT_NUISANCE] = -200,
            [WEIGHT_WASTE] = -70,        [WEIGHT_DELAY] = -20,
            [WEIGHT_CROWDING] = -39,     [WEIGHT_COMFORT] = 5,
            [WEIGHT_FIRE] = 8300,        [WEIGHT_DROPOUT] = -101,
            [WEIGHT_FIRED_LINK] = 1000,  [WEIGHT_TIDINESS] = 120,
            [WEIGHT_CANCEL] = 200,
        },
    .deep_delay = -40,
    .deep_waste = -20,
};
