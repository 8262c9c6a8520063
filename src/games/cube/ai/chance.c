#include "games/cube/ai/chance.h"

enum {
    GLITCH_RANK = RANKS - 1,
    MOST_PROGRESS = 8 * PROGRESS_STEPS,
    // The odds stay within this many doublings of even.
    MOST_DOUBLINGS = 10,
    // However far off the target is, the chance stays large enough for moves to differ in it.
    LEAST_PROGRESS_WEIGHT = -6 * ODDS_UNIT,
};

static void add(Traits *traits, int trait) {
    traits->list[traits->count++] = (uint16_t)trait;
}

// A bit for each axis along which the cell is not at a wall.
static unsigned inside_axes(const int *size, int cell) {
    unsigned inside = 0;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        int at = cube_coordinate(cell, axis);
        inside |= (unsigned)(at > 0 && at < size[axis] - 1) << axis;
    }
    return inside;
}

static void add_cell(const int *size, const CubeBoard *ranks, int cell, Traits *traits) {
    const uint8_t *rank = &ranks->cells[cell];
    unsigned inside = inside_axes(size, cell);
    add(traits, TRAIT_CELL + count_bits(inside) * RANKS + *rank);
    if (*rank == 0) {
        return;
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        int stride = 1 << 2 * axis;
        int at = cube_coordinate(cell, axis);
        int next = at < size[axis] - 1 ? rank[stride] : 0;
        if (next == 0) {
            continue;
        }
        int high = max_int(*rank, next);
        int gap = min_int(high - min_int(*rank, next), RANK_GAPS - 1);
        bool is_on_edge = (inside & ~(1U << axis)) == 0;
        add(traits, TRAIT_NEIGHBOURS + (is_on_edge * RANK_GAPS + gap) * RANKS + high);
        int around = at > 0 ? min_int(rank[-stride], next) : 0;
        if (around > *rank) {
            add(traits, TRAIT_WEDGE + around);
        }
    }
}

static bool are_neighbours(int cell, int other) {
    int steps = 0;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        steps += abs(cube_coordinate(cell, axis) - cube_coordinate(other, axis));
    }
    return steps == 1;
}

// The first of `cells` that has the largest tile, or failing that a gap.
static int largest_among(const CubeBoard *ranks, CubeCells cells) {
    int largest = lowest_bit(cells);
    int most = 0;
    for (; cells != 0; cells &= cells - 1) {
        int rank = ranks->cells[lowest_bit(cells)];
        if (rank > most && rank != GLITCH_RANK) {
            largest = lowest_bit(cells);
            most = rank;
        }
    }
    return largest;
}

// A tile's rank alone does not say whether it belongs in the corner or next in line.
static void list_leaders(const Human *human, const CubeBoard *ranks, int *leaders) {
    CubeCells rest = human->eval.cells;
    for (int i = 0, last = 0; i < LEADERS; i++) {
        int cell = largest_among(ranks, rest);
        int rank = ranks->cells[cell] == GLITCH_RANK ? 0 : ranks->cells[cell];
        int shortfall = clamp_int(human->target - rank - 1, 0, SHORTFALLS - 1);
        bool follows = i > 0 && are_neighbours(cell, last);
        int place = 2 * count_bits(inside_axes(human->mode->size, cell)) + follows;
        leaders[i] = TRAIT_LEADER + (i * SHORTFALLS + shortfall) * PLACES + place;
        rest &= ~((CubeCells)1 << cell);
        last = cell;
    }
}

int cube_progress(const CubeBoard *board, int power) {
    int64_t sum = 0;
    for (int i = 0; i < CUBE_SIDE; i++) {
        U64x2 halves = sum_tiles_by_half(board->layers[i] & (U8x16)(board->layers[i] < GLITCH));
        sum += (int64_t)(halves[0] + halves[1]);
    }
    int64_t steps = sum / (((int64_t)1 << power) / PROGRESS_STEPS);
    return steps < MOST_PROGRESS ? (int)steps : MOST_PROGRESS;
}

void cube_list_traits(const Human *human, const CubeBoard *board, Traits *traits) {
    const int *size = human->mode->size;
    CubeBoard ranks;
    for (int i = 0; i < CUBE_SIDE; i++) {
        U8x16 tiles = lanes_min(board->layers[i], (U8x16){0} + (GLITCH_RANK - 1));
        ranks.layers[i] =
            lanes_select((U8x16)(board->layers[i] >= GLITCH), (U8x16){0} + GLITCH_RANK, tiles);
    }
    traits->count = 0;
    int counts[RANKS] = {0};
    for (CubeCells rest = human->eval.cells; rest != 0; rest &= rest - 1) {
        int cell = lowest_bit(rest);
        add_cell(size, &ranks, cell, traits);
        if (++counts[ranks.cells[cell]] == 2) {
            add(traits, TRAIT_TWINS + ranks.cells[cell]);
        }
    }
    int cells_a_step = size[AXIS_Z] == CUBE_SIDE ? 2 : 1;
    add(traits, TRAIT_ROOM + min_int(counts[0] / cells_a_step, ROOM_STEPS - 1));
    int stage = min_int(human->target - human->mode->goal_power, STAGES - 1);
    int step = min_int(cube_progress(board, human->target), STAGE_STEPS - 1);
    traits->progress = TRAIT_PROGRESS + stage * STAGE_STEPS + step;
    list_leaders(human, &ranks, traits->leaders);
}

static int64_t logistic(int weight) {
    const int even = MOST_DOUBLINGS * ODDS_UNIT;
    int sum = clamp_int(even + weight, 0, 2 * even);
    // Between whole doublings, 2^x is within 0.4% of 1 + x (2 + x) / 3.
    int part = sum % ODDS_UNIT;
    int64_t odds = (int64_t)(ODDS_UNIT + part * (2 * ODDS_UNIT + part) / (3 * ODDS_UNIT))
                   << sum / ODDS_UNIT;
    return SURE_CHANCE * odds / (odds + (ODDS_UNIT << MOST_DOUBLINGS));
}

int cube_chance(const Traits *traits, const int16_t *weights) {
    int sum = 0;
    for (int i = 0; i < traits->count; i++) {
        sum += weights[traits->list[i]];
    }
    int prospect = max_int(weights[traits->progress], LEAST_PROGRESS_WEIGHT);
    for (int i = 0; i < LEADERS; i++) {
        prospect += weights[traits->leaders[i]];
    }
    return (int)(logistic(sum) * logistic(prospect) / SURE_CHANCE);
}
