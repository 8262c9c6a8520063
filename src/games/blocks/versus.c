// Blocks for two.
#include "games/blocks/game.h"
#include "games/blocks/motion/finesse.h"
#include "games/blocks/motion/motion.h"

static const Rival RIVALS[RIVAL_LEVELS] = {
    {2200, 500},  {1500, 735}, {1200, 1000}, {1000, 1275}, {1000, 1500},
    {1000, 1760}, {680, 1965}, {780, 2195},  {780, 2430},  {780, 2635},
};

static int attack(const Report *report) {
    Clear clear = blocks_report(report)->clear;
    return clear.lines > 0 ? clear_attack(clear) : 0;
}

static bool find_route(const Play *play, Move move, Steering *route) {
    const BlocksMotion *motion = blocks_motion(play);
    Piece target = move_piece(move);
    if (motion->used_hold == move_holds(move)) {
        return finesse_find_route(&play->position, motion->piece, target, route);
    }
    if (motion->used_hold ||
        !finesse_find_route(&play->position, entering_piece(target.kind), target, route)) {
        return false;
    }
    *route = (Steering){.presses = route->presses + 1, .button = BUTTON_HOLD};
    return true;
}

const Versus BLOCKS_VERSUS = {
    .variant = BLOCKS_VERSUS_VARIANT,
    .rivals = RIVALS,
    .bot_handling = {{[DAS_MS] = 160, [ARR_MS] = 33, [SOFT_DROP_MS] = 1, [SOFT_DROP_ENDS] = 1}},
    .attack = attack,
    .land = blocks_land_garbage,
    .find_route = find_route,
};
