#include "games/cube/ai/human.h"

#include "games/cube/ai/successors.h"

enum {
    WHIM_BITS = 10, // one random number has these for each move
};

static Move choose(const Human *human, Successors *successors, uint64_t whims) {
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES; move++, whims >>= WHIM_BITS) {
        if (successors->values[move] == NO_MOVE) {
            continue;
        }
        if (board_has_power(&successors->boards[move], human->target)) {
            return move;
        }
        successors->values[move] += (int)(whims % (1 << WHIM_BITS)) * human->doubt >> WHIM_BITS;
    }
    return best_by_eval(successors);
}

static Move slide(const Human *human, CubeBoard *board, Move wanted, Random *random) {
    Successors successors;
    list_successors_in(human->mode, &human->eval, board, &successors);
    uint64_t whims = random_next(random);
    bool is_given = wanted < CUBE_MOVES && successors.values[wanted] != NO_MOVE;
    Move move = is_given ? wanted : choose(human, &successors, whims);
    if (successors.values[move] == NO_MOVE) {
        return CUBE_MOVES;
    }
    *board = successors.boards[move];
    cube_age_glitches(board);
    return move;
}

const CubeHuman TUNED(CUBE_HUMAN) = {slide};
