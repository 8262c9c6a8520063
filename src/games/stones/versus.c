// Stones for two.
#include "games/stones/game.h"
#include "games/stones/motion/route.h"
#include "games/stones/rules/rules.h"

static const Rival RIVALS[RIVAL_LEVELS] = {
    {4000, 600},  {3700, 835},  {3100, 1075}, {2600, 1290}, {1750, 1480},
    {1200, 1690}, {1050, 1905}, {850, 2120},  {700, 2250},  {560, 2545},
};

static int attack(const Report *report) {
    return stones_attack_of_links(stones_report(report), stones_report(report)->link_count);
}

const Versus STONES_VERSUS = {
    .variant = STONES_VERSUS_VARIANT,
    .rivals = RIVALS,
    .bot_handling = {{[DAS_MS] = 170, [ARR_MS] = 50, [SOFT_DROP_MS] = 20, [SOFT_DROP_ENDS] = 1}},
    .attack = attack,
    .land = stones_land_garbage,
    .find_route = stones_find_route,
};
