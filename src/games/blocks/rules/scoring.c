#include "games/blocks/rules/scoring.h"

enum {
    COMBO_POINTS = 50,
    PERFECT_ATTACK = 10,
};

// A loaded position can clear more lines at once than a piece can; those take the last entry.
#define LOOK_UP(table, index) ((table)[min_int(index, COUNT_OF(table) - 1)])

bool clear_is_difficult(Clear clear) {
    return clear.lines >= PIECE_GRAINS || (clear.lines > 0 && clear.spin != SPIN_NONE);
}

int64_t clear_marathon_points(Clear clear, int level) {
    ASSERT(clear.lines <= BLOCKS_ROWS && level >= 1);
    return 100 * (((int64_t)1 << clear.lines) - 1) * level;
}

int64_t clear_modern_points(Clear clear) {
    static const int PLAIN[] = {0, 100, 300, 500, 800};
    static const int MINI_SPIN[] = {100, 200, 400};
    static const int FULL_SPIN[] = {400, 800, 1200, 1600};
    static const int PERFECT[] = {0, 800, 1200, 1800, 2000};
    int64_t points = LOOK_UP(PLAIN, clear.lines);
    if (clear.spin == SPIN_MINI) {
        points = LOOK_UP(MINI_SPIN, clear.lines);
    } else if (clear.spin == SPIN_FULL) {
        points = LOOK_UP(FULL_SPIN, clear.lines);
    }
    if (clear.back_to_back) {
        points += points / 2;
    }
    points += (int64_t)COMBO_POINTS * max_int(clear.combo_length - 1, 0);
    return points + (clear.perfect ? LOOK_UP(PERFECT, clear.lines) : 0);
}

int clear_attack(Clear clear) {
    static const int PLAIN[] = {0, 0, 1, 2, 4};
    static const int COMBO[] = {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    if (clear.perfect) {
        return PERFECT_ATTACK;
    }
    int attack = clear.spin == SPIN_FULL ? 2 * clear.lines : LOOK_UP(PLAIN, clear.lines);
    return attack + clear.back_to_back + LOOK_UP(COMBO, clear.combo_length);
}

int64_t level_threshold(int level) {
    return (int64_t)1500 * level * (level - 1);
}

int level_line_microseconds(int level) {
    ASSERT(level >= 1);
    // (0.8 - 0.007 (L - 1)) ^ (L - 1) seconds, as a table so that no replay needs floating point.
    static const int TIMES[] = {
        1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
        42976,   28218,  18153,  11439,  7059,   4264,   2520,   1457,   824,   455,
    };
    return LOOK_UP(TIMES, level - 1);
}
