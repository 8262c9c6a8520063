// Stones for two.
#include "games/stones/game.h"
#include "games/stones/motion/route.h"
#include "games/stones/rules/rules.h"

static const Rival RIVALS[RIVAL_LEVELS] = {
    {4000, 600},  {3700, 800},  {3100, 1000}, {2600, 1200}, {1750, 1400},
    {1200, 1600}, {1050, 1800}, {850, 2000},  {700, 2200},  {560, 2400},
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
