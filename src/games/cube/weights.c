#include "games/cube/weights.h"

#include "games/cube/game.h"

static const int32_t FLAT[CUBE_WEIGHTS] = {1,   -93, -24, 17,   -145, -373, -130,
                                           416, 98,  91,  -192, -325, 18};
static const int32_t SOLID[CUBE_WEIGHTS] = {-177, -24, -173, -43, 0,   -262, -113,
                                            215,  234, 46,   720, -56, 426};

const int32_t *cube_weights(int variant) {
    return cube_is_flat(CUBE.variants[variant].rules) ? FLAT : SOLID;
}
