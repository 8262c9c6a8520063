// The evaluation's weights. One link of a chain is worth LINK_VALUE.
#pragma once

#include <stdint.h>

enum {
    LINK_VALUE = 1000,
};

typedef enum {
    // The best chain that one or two more stones would set off.
    WEIGHT_SECOND_KEY,     // if it takes two
    WEIGHT_TRIGGER_HEIGHT, // for each row under the trigger
    WEIGHT_TRIGGER_ROOM,   // for each column beside it that leaves room to extend the chain
    WEIGHT_SPARE_BOND,     // for each bond that is left after the chain
    WEIGHT_SPARE_TRIPLE,   // and each group of three
    WEIGHT_SPARE_STONE,    // and each stone
    // The board as it stands.
    WEIGHT_UPRIGHT_BOND,
    WEIGHT_LEVEL_BOND,
    WEIGHT_TRIPLE,
    WEIGHT_DIAGONAL, // two stones of a colour, corner to corner
    WEIGHT_SANDWICH, // two stones of a colour, with another between them in the column
    WEIGHT_WELL,     // for each row of depth
    WEIGHT_SPIKE,    // for each row of height
    WEIGHT_STEP,     // for each row of difference between neighbours, squared
    WEIGHT_EDGE,     // for each stone in the outer columns
    WEIGHT_MIDDLE,   // for each stone in the two middle columns
    WEIGHT_ENTRY,    // for each row of the entry column near the top, squared
    WEIGHT_NUISANCE,
    // The moves that lead to it.
    WEIGHT_WASTE,      // for each stone popped or dropped over the top
    WEIGHT_DELAY,      // for each move
    WEIGHT_CROWDING,   // for each move, and each stone beyond a comfortable number
    WEIGHT_COMFORT,    // that number, as free cells
    WEIGHT_FIRE,       // for a chain that is fired, not merely ready
    WEIGHT_DROPOUT,    // for each move that a line was not followed for
    WEIGHT_FIRED_LINK, // for each link of a chain that is fired
    WEIGHT_TIDINESS,   // percent of what the first move fails to add to the shape
    WEIGHT_CANCEL,     // for each nuisance stone that is cancelled
    WEIGHT_SPLIT,      // for each pair whose halves part, which takes time
    WEIGHT_COUNT,
} StonesWeight;

// The coach's numbers for one mode.
typedef struct StonesAiParams {
    int32_t weights[WEIGHT_COUNT];
    // What a deep search adds to those two weights on a crowded board, so as not to put off firing.
    int32_t deep_delay;
    int32_t deep_waste;
} StonesAiParams;

extern const StonesAiParams STONES_STANDARD_AI;
extern const StonesAiParams STONES_CLASSIC_AI;
