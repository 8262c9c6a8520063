#include "games/cube/ai/technique.h"

#include "games/cube/ai/move_facts.h"

enum {
    // A large tile is 64 or more, and at least half of the largest.
    LEAST_LARGE_POWER = 6,
    // A board is nearly full with at most one cell in this many free.
    CELLS_A_LAST_GAP = 16,
};

// So many merges come at most about once in fifty moves.
static int many_merges(const CubeMode *mode) {
    int beyond_the_deal = mode->size[AXIS_Z] == CUBE_SIDE ? 5 : 3;
    return mode->new_tiles + beyond_the_deal;
}

// What the other moves could have done.
typedef struct {
    int count;
    int most_merges; // along another axis, since both ways along one make the same
    int largest_made;
    int largest_pair;
} Rivals;

static Rivals survey_rivals(const Position *position, Move played) {
    Rivals rivals = {0};
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES; move++) {
        CubeMoveFacts facts = cube_move_facts(position, move);
        if (move == played || !facts.is_legal) {
            continue;
        }
        rivals.count++;
        if (move_axis(move) != move_axis(played)) {
            rivals.most_merges = max_int(rivals.most_merges, facts.merges);
        }
        rivals.largest_made = max_int(rivals.largest_made, facts.features[FEATURE_MADE]);
        rivals.largest_pair = max_int(rivals.largest_pair, facts.features[FEATURE_PAIR]);
    }
    return rivals;
}

static CubeCells cells_holding(const CubeBoard *board, int power) {
    CubeCells cells = 0;
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        cells |= (CubeCells)(board->cells[cell] == power) << cell;
    }
    return cells;
}

// Whether the move leaves just two tiles of this power, with no cell between them for a new tile.
static bool leaves_side_by_side(const Position *position, Move move, int power) {
    CubeBoard board = *cube_board(position);
    cube_slide_in(cube_mode(position), &board, move, NULL);
    CubeCells cells = cells_holding(&board, power);
    if (count_bits(cells) != 2) {
        return false;
    }
    int first = lowest_bit(cells);
    int second = lowest_bit(cells & (cells - 1));
    int distance = 0;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        int step = cube_coordinate(first, axis) - cube_coordinate(second, axis);
        distance += max_int(step, -step);
    }
    return distance == 1;
}

static Reason find_pairing(const Position *position, Move move, const CubeMoveFacts *facts,
                           const Rivals *rivals) {
    int power = facts->features[FEATURE_PAIR];
    int made = facts->features[FEATURE_MADE];
    if (power < max_int(LEAST_LARGE_POWER, facts->top - 1) ||
        !leaves_side_by_side(position, move, power)) {
        return (Reason){0};
    }
    int64_t tile = (int64_t)1 << power;
    if (made == power && count_bits(cells_holding(cube_board(position), power)) == 1) {
        return (Reason){"technique_cascade", {tile, 2 * tile}};
    }
    if (made < power && rivals->largest_made <= power && rivals->largest_pair < power) {
        return (Reason){"technique_line_up", {tile, 2 * tile}};
    }
    return (Reason){0};
}

static Reason find_clearing(const Position *position, const CubeMoveFacts *facts,
                            const Rivals *rivals) {
    const CubeMode *mode = cube_mode(position);
    int free = count_bits(cube_empty_cells(position));
    if (facts->merges <= rivals->most_merges) {
        return (Reason){0};
    }
    bool is_nearly_full = free <= cube_cell_count(mode) / CELLS_A_LAST_GAP;
    if (is_nearly_full && facts->merges >= many_merges(mode) - 1) {
        return (Reason){"technique_escape", {facts->features[FEATURE_FREE], free}};
    }
    if (facts->merges >= many_merges(mode)) {
        return (Reason){"technique_many_merges", {facts->merges}};
    }
    return (Reason){0};
}

Reason cube_find_technique(const Position *position, const Plan *plan) {
    Move move = plan->line[0];
    CubeMoveFacts facts = cube_move_facts(position, move);
    Rivals rivals = survey_rivals(position, move);
    if (facts.features[FEATURE_RISK] > 0 || rivals.count == 0) {
        return (Reason){0};
    }
    Reason pairing = find_pairing(position, move, &facts, &rivals);
    return pairing.code != NULL ? pairing : find_clearing(position, &facts, &rivals);
}
