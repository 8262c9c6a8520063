#include "support/button_search.h"

#include "games/blocks/motion/motion.h"
#include "games/stones/game.h"
#include "games/stones/motion/motion.h"
#include "support/testing.h"

#include <string.h>

enum {
    KEY_BITS = 20,
    MAX_WAITING = 1024,
};

// Runs that have the same key offer the same choices.
static uint32_t key_of(const Play *play) {
    if (play->game == &STONES) {
        const StonesMotion *motion = stones_motion(play);
        uint32_t place = stones_move(motion->pair.x, motion->pair.side) << 4;
        return (place | (uint32_t)motion->pair.y) << 1 | (motion->flip_until > play->clock);
    }
    const BlocksMotion *motion = blocks_motion(play);
    return blocks_move(motion->piece, motion->used_hold) << 2 | motion->piece.facing;
}

// Breadth first, so that a pair comes to each place with few of its lifts used up.
typedef struct {
    bool seen[1 << KEY_BITS];
    int taken;
    int added;
    Run waiting[MAX_WAITING]; // a ring
} Frontier;

static void try_button(Frontier *frontier, const Run *from, Button button, MoveList *locked) {
    assert_true(frontier->added - frontier->taken < MAX_WAITING);
    Run *run = &frontier->waiting[frontier->added % MAX_WAITING];
    memcpy(run, from, sizeof *run);
    run_apply(run, (Input){run->play.clock, INPUT_PRESS, button, 0});
    run_apply(run, (Input){run->play.clock, INPUT_RELEASE, button, 0});
    if (run->play.position.moves > from->play.position.moves) {
        if (!move_list_has(locked, run->play.last_move)) {
            locked->moves[locked->count++] = run->play.last_move;
        }
    } else if (!frontier->seen[key_of(&run->play)]) {
        frontier->seen[key_of(&run->play)] = true;
        frontier->added++;
    }
}

void button_search(const Run *start, MoveList *locked) {
    static Frontier frontier;
    memset(frontier.seen, 0, sizeof frontier.seen);
    frontier.waiting[0] = *start;
    frontier.added = 1;
    locked->count = 0;
    for (frontier.taken = 0; frontier.taken < frontier.added; frontier.taken++) {
        const Run *from = &frontier.waiting[frontier.taken % MAX_WAITING];
        for (Button button = 0; button < BUTTON_COUNT; button++) {
            if (game_has_button(start->play.game, button)) {
                try_button(&frontier, from, button, locked);
            }
        }
    }
}
