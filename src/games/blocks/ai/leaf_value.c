#include "games/blocks/ai/leaf_value.h"

static const LeafValue MARATHON = {
    .moves = 24,
    .weights = {228013, 1816, 1403, 0, 129, 124, -5, -728},
    .par = 4150,
    .piece_gain = 125,
    .stake = 2100,
    .accuracy_scale = 140,
};

static const LeafValue SPRINT = {
    .moves = 32,
    .weights = {74725, 460, -283, 0, -6, -10, 5, -665},
    .par = 800,
    .piece_gain = 100,
    .stake = 560,
    .accuracy_scale = 120,
};

static const LeafValue ULTRA = {
    .moves = 24,
    .weights = {80209, 683, 117, 2685, 30, 24, -3, -317},
    .par = 1600,
    .piece_gain = 45,
    .stake = 1150,
    .accuracy_scale = 78,
};

static const LeafValue DIG = {
    .moves = 20,
    .weights = {102117, 455, -144, 0, 34, 0, 29, -114},
    .par = 800,
    .piece_gain = 100,
    .stake = 560,
    .accuracy_scale = 120,
};

const LeafValue *leaf_value_of(const BlocksMode *mode) {
    if (mode->goal_lines > 0) {
        return mode->standing_garbage > 0 ? &DIG : &SPRINT;
    }
    return mode->marathon ? &MARATHON : &ULTRA;
}

static int count_clean_grains(const Features *features, const Plane *filled) {
    int grains = 0;
    for (int y = features->height - 1;
         y >= 0 && plane_line(filled, y) == plane_line(&features->shadow, y); y--) {
        grains += count_bits(plane_line(filled, y));
    }
    return grains;
}

void leaf_value_measure(const BlocksMode *mode, const Future *future, int terms[LEAF_TERMS]) {
    const Node *node = &future->node;
    Features features;
    features_measure(&features, &node->filled);
    int shape = future->value - node->reward;
    terms[LEAF_BASE] = 1;
    terms[LEAF_GRAINS] = features.grains;
    terms[LEAF_CLEAN_GRAINS] = count_clean_grains(&features, &node->filled);
    terms[LEAF_BACK_TO_BACK] = mode->ai->rewards_spins && node->difficult;
    terms[LEAF_SHAPE] = shape;
    // Garbage makes every shape a poor one, so there the term would only repeat the shape.
    terms[LEAF_POOR] = node->digs ? 0 : max_int(POOR_SHAPE - shape, 0);
    terms[LEAF_RUINED] = max_int(RUINED_SHAPE - shape, 0);
    int excess = max_int(node_burdened_height(node, &features) - SAFE_HEIGHT, 0);
    terms[LEAF_DANGER] = excess * excess;
}

static int expected_gain(const BlocksMode *mode, const Future *future) {
    int terms[LEAF_TERMS];
    leaf_value_measure(mode, future, terms);
    int sum = 0;
    for (int i = 0; i < LEAF_TERMS; i++) {
        sum += leaf_value_of(mode)->weights[i] * terms[i];
    }
    return max_int(sum / LEAF_DIVISOR, 0);
}

int leaf_value_total(const BlocksMode *mode, const Future *future) {
    const Node *node = &future->node;
    if (node->lost && node->lines_left > 0) {
        return mode->goal_lines > 0 ? 0 : future->gain;
    }
    // After the finish, each move that is spared gains a whole piece.
    int finished = GAIN_UNIT * RACE_REACH;
    int expected = node->lines_left > 0 ? expected_gain(mode, future) : finished;
    if (node->lines_left > 0 && node->lines_left <= PIECE_GRAINS) {
        expected = min_int(expected, finished - GAIN_UNIT);
    }
    return max_int(future->gain + expected * future->chance / CERTAIN, 0);
}
