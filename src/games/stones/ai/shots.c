#include "games/stones/ai/shots.h"

enum {
    MOST_QUICK_LINKS = 3,
    // A shot's promise, in nuisance stones.
    MOST_USEFUL_ATTACK = 20,
    COST_A_PAIR = 3,
    COST_A_LINK = 3,
};

typedef struct {
    const Position *position;
    const StonesMode *mode;
    int least_attack;
    Shots *shots;
    Shot best; // of the first move that is being tried
    // The last skyline's, since most have the same.
    int skyline_key;
    uint32_t placements;
} Hunt;

static void consider(Hunt *hunt, Shot shot, Chain chain) {
    int left = mask_count(stones_occupied(&shot.rest));
    Shot *all_clear = &hunt->shots->all_clear;
    if (left == 0 && (all_clear->links == 0 || shot.pairs < all_clear->pairs)) {
        *all_clear = shot;
    }
    shot.promise = min_int(shot.attack, MOST_USEFUL_ATTACK) - COST_A_PAIR * shot.pairs -
                   COST_A_LINK * shot.links - chain.stones;
    if (shot.links <= MOST_QUICK_LINKS && shot.attack >= hunt->least_attack &&
        (hunt->best.links == 0 || shot.promise > hunt->best.promise)) {
        hunt->best = shot;
    }
}

static uint32_t placements_on(Hunt *hunt, const StonesBoard *board) {
    Skyline skyline = skyline_of(board);
    int key = skyline_key(&skyline);
    if (hunt->placements == 0 || key != hunt->skyline_key) {
        hunt->skyline_key = key;
        hunt->placements = pair_placements(&skyline);
    }
    return hunt->placements;
}

static void try_move(Hunt *hunt, Shot shot, Move move) {
    const Queue *queue = &hunt->position->queue;
    Chain chain = stones_play(&shot.rest, hunt->mode, queue_at(queue, shot.pairs++), move, NULL);
    if (chain.is_fatal) {
        return;
    }
    if (chain.links > 0) {
        shot.links = chain.links;
        shot.attack = stones_attack(stones_state(hunt->position)->purse, chain.points);
        consider(hunt, shot, chain);
    } else if (shot.pairs < queue->length) {
        for (uint32_t moves = placements_on(hunt, &shot.rest); moves != 0; moves &= moves - 1) {
            try_move(hunt, shot, (Move)lowest_bit(moves));
        }
    }
}

static void short_list(Shots *shots, Shot shot) {
    int at = shots->count;
    shots->count = min_int(shots->count + 1, MOST_SHOTS);
    for (; at > 0 && shots->best[at - 1].promise < shot.promise; at--) {
        if (at < MOST_SHOTS) {
            shots->best[at] = shots->best[at - 1];
        }
    }
    if (at < MOST_SHOTS) {
        shots->best[at] = shot;
    }
}

void stones_find_shots(const Position *position, uint32_t roots, int least_attack, Shots *shots) {
    *shots = (Shots){0};
    Hunt hunt = {position, stones_mode(position), least_attack, .shots = shots};
    for (; roots != 0; roots &= roots - 1) {
        hunt.best = (Shot){0};
        Shot start = {stones_state(position)->board, .first = (Move)lowest_bit(roots)};
        stones_settle(&start.rest);
        try_move(&hunt, start, start.first);
        if (hunt.best.links > 0) {
            short_list(shots, hunt.best);
        }
    }
}
