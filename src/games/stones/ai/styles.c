#include "games/stones/ai/styles.h"

#include "games/stones/ai/incoming.h"

enum {
    ALL_NUISANCE = MOST_FORESEEN,
    A_GLANCE = 120, // nodes
};

const RivalStyle STONES_RIVAL_STYLES[RIVAL_LEVELS] = {
    // Snail. It sees no chain that would leave a stone behind, and is loath to steer.
    {A_GLANCE, .sight = 1, .goal = 1, .overlooks = ALL_NUISANCE, .misdrops = 20,
     .tastes = {{WEIGHT_SPARE_STONE, -LINK_VALUE}, {WEIGHT_MIDDLE, 280}}},
    // Frog
    {A_GLANCE, .sight = 1, .goal = 1, .heap = 22, .overlooks = ALL_NUISANCE, .misdrops = 25},
    // Rabbit
    {A_GLANCE, .sight = 1, .goal = 2, .misdrops = 25, .panics = true},
    // Mole
    {A_GLANCE, .sight = 2, .goal = 2, .overlooks = ALL_NUISANCE, .misdrops = 19,
     .tastes = {{WEIGHT_NUISANCE, -900}, {WEIGHT_TRIGGER_HEIGHT, -50}}},
    // Wasp
    {A_GLANCE, .sight = 2, .goal = 2, .overlooks = ALL_NUISANCE, .misdrops = 23,
     .tastes = {{WEIGHT_TRIGGER_HEIGHT, 50}}},
    // Beaver
    {3000, .goal = 10, .overlooks = 3, .misdrops = 3},
    // Hedgehog
    {4000, .misdrops = 2},
    // Fox
    {8000, .least_gain = 1},
    // Heron
    {30000, .finishes = true},
    // Dragon. It is the most patient on a full board, since the second to fire can go on building.
    {480000, .finishes = true, .least_gain = 300,
     .tastes = {{WEIGHT_WASTE, -25}, {WEIGHT_DELAY, 10}, {WEIGHT_CROWDING, -15}}},
};
