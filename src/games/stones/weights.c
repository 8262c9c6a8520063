#include "games/stones/weights.h"

// Standard, then classic.
static const int32_t WEIGHTS[2][WEIGHT_COUNT] = {
    {-400, 150, 100, 100, 0,    0,   100, 120, 0,  20,   20,  -80, -80,
     -8,   20,  -20, -30, -200, -80, -40, -40, 20, 4000, -60, 1000},
    {-250, 200, 150, 120, 30,   0,   120, 150, 0,  20,   20,  -80, -80,
     -8,   20,  -20, -30, -200, -80, -40, -30, 14, 7000, -60, 1000},
};

const int32_t *stones_weights(const StonesMode *mode) {
    return WEIGHTS[mode->classic];
}
