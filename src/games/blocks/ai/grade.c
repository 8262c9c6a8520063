#include "games/blocks/ai/grade.h"

#include "games/blocks/ai/move_facts.h"
#include "games/blocks/ai/search.h"
#include "games/blocks/ai/weights.h"
#include "games/blocks/rules/rules.h"

enum {
    WORTH_SPREAD = 2000, // so far above or below an even value, worth is 750 or 250
    NOISE_VALUE = 100,   // searches of equal moves differ by about this much
    VALUE_A_LOSS = 2,
    HOLE_WIDENING = 2, // each new hole adds this many times the gap between two values

    // In the units of a loss.
    STYLE_LOSS = 20,
    MISS_LOSS = 80,       // passing up a big clear that one move would make
    PIECE_ALLOWANCE = 30, // any piece may roughen a stack by this much
    HOLE_LOSS = 280,
    COVER_LOSS = 15,
    BUMPINESS_LOSS = 12,
    PIT_LOSS = 50,
    HIGH_LOSS = 3,
};

// A sigmoid that is about 700 for a clean stack in every mode.
int blocks_worth(const Position *position, int64_t value) {
    if (llabs(value) > WON_VALUE / 2) {
        return value > 0 ? FULL_WORTH : 0;
    }
    int64_t lead = value - blocks_mode(position)->ai->even_value;
    return (int)(FULL_WORTH / 2 + FULL_WORTH / 2 * lead / (llabs(lead) + WORTH_SPREAD));
}

// A stack's defects in any style of play, in the units of a loss.
static int untidiness(const StackFacts *stack) {
    int high = max_int(stack->height - COMFORTABLE_HEIGHT, 0);
    return HOLE_LOSS * stack_bad_holes(stack) + COVER_LOSS * stack->cover +
           BUMPINESS_LOSS * stack->bumpiness + PIT_LOSS * stack->pits + HIGH_LOSS * high * high;
}

// The upper limit on a move's loss. A move that only departs from the coach's plan is still graded
// good.
static int loss_limit(const BlocksMoveFacts *played, const BlocksMoveFacts *best) {
    int fair = min_int(untidiness(&best->after), untidiness(&best->before) + PIECE_ALLOWANCE);
    int harm = STYLE_LOSS + max_int(untidiness(&played->after) - fair - PIECE_ALLOWANCE, 0);
    bool is_in_hand = false;
    for (Event event = 0; event < EVENT_COUNT; event++) {
        is_in_hand |= best->event_move[event] == 1 && played->event_move[event] == 0;
    }
    return harm + (is_in_hand && best->clear.lines > 1 ? MISS_LOSS : 0);
}

int blocks_loss(const Position *position, const Plan *played, const Plan *best) {
    BlocksMoveFacts bad = blocks_move_facts(position, played);
    BlocksMoveFacts good = blocks_move_facts(position, best);
    if (bad.top_out_move != 0 && (good.top_out_move == 0 || good.top_out_move > bad.top_out_move)) {
        return good.top_out_move == 0 ? FULL_WORTH : STYLE_LOSS;
    }
    // The search repairs holes by exact play, which a player may not manage, so new holes widen the
    // gap.
    int unavoidable = max_int(stack_bad_holes(&bad.before), stack_bad_holes(&good.after));
    int holes = max_int(stack_bad_holes(&bad.after) - unavoidable, 0);
    int64_t gap =
        (best->value - played->value - NOISE_VALUE) * (1 + HOLE_WIDENING * holes) / VALUE_A_LOSS;
    return clamp_int((int)gap, 0, min_int(loss_limit(&bad, &good), FULL_WORTH));
}
