// The benchmark's loop, around the rules' own move.
#include "games/stones/rules/bench.h"

static int64_t fire(const Shot *shots, int count, int rounds) {
    int64_t points = 0;
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < count; i++) {
            // Hides from the compiler that every round is the same.
            const Shot *volatile hidden = &shots[i];
            const Shot *shot = hidden;
            StonesBoard board = shot->board;
            points += stones_play(&board, shot->mode, shot->pair, shot->move, NULL).points;
        }
    }
    return points;
}

const ShotKernel TUNED(STONES_SHOTS) = {fire};
