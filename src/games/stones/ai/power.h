// The power of a classic chain: the length, in thousandths of a link, of the plain chain that
// scores as much. A plain chain pops one group of four in each link.
#pragma once

#include "games/stones/ai/weights.h"
#include "games/stones/rules/scoring.h"

// `link` counts from 0.
static inline int plain_link_points(int link) {
    return CLASSIC_GROUP * POINTS_A_STONE * max_int(classic_power(link), 1);
}

static inline int power_of_points(int64_t points) {
    int links = 0;
    for (; points >= plain_link_points(links); links++) {
        points -= plain_link_points(links);
    }
    return links * LINK_VALUE + (int)points * LINK_VALUE / plain_link_points(links);
}

static inline int points_of_power(int power) {
    int links = power / LINK_VALUE;
    int points = plain_link_points(links) * (power % LINK_VALUE) / LINK_VALUE;
    for (int link = 0; link < links; link++) {
        points += plain_link_points(link);
    }
    return points;
}
