#include "games/cube/ai/grade.h"

#include "games/cube/ai/explain.h"
#include "games/cube/ai/search.h"
#include "games/cube/ai/weights.h"

enum {
    PERCENT = 100,
    // Untidiness counts in full once this much of the board stays filled.
    CROWDED_PERCENT = 60,
    // As a share of the board, the room that makes a position worth about half.
    HALF_WORTH_PERCENT = 20,
    // A large board frees so many cells that one more or less is a matter of style.
    CELLS_FOR_ONE_OF_SLACK = 24,
    // Just short of an inaccuracy, and of a blunder.
    SOUND_LIMIT = 55,
    MISTAKE_LIMIT = 245,
    LEAST_LARGE_POWER = 6,
};

// The upper limit on the loss for untidiness, which keeps other sound styles from being penalised.
static int untidiness_limit(const Position *position, Move played, Move best) {
    CubeMoveFacts by_move[CUBE_MOVES];
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES; move++) {
        by_move[move] = cube_move_facts(position, move);
    }
    if (!cube_fault_is_visible(&by_move[played], &by_move[best])) {
        return SOUND_LIMIT;
    }
    bool has_corner = by_move[played].features[FEATURE_CORNER];
    int slack = has_corner ? cube_cell_count(cube_mode(position)) / CELLS_FOR_ONE_OF_SLACK : 0;
    KEEP_ROLLED
    for (const CubeMoveFacts *other = by_move; other < by_move + CUBE_MOVES; other++) {
        bool merges_more = other->merges > by_move[played].merges + slack;
        if (other->features[FEATURE_CORNER] ? !has_corner || merges_more
                                            : !has_corner && merges_more) {
            return FULL_WORTH;
        }
    }
    // It keeps to a corner if any move does, and merges about as much as such a move can.
    return has_corner ? SOUND_LIMIT : by_move[played].merges > 0 ? MISTAKE_LIMIT : FULL_WORTH;
}

static bool loses_large_corner(const Position *position, Move move) {
    CubeMoveFacts facts = cube_move_facts(position, move);
    return facts.top >= LEAST_LARGE_POWER && !facts.features[FEATURE_CORNER] &&
           cube_holds_corner(position);
}

static int64_t within_safe_value(int64_t value) {
    return value < 0 ? 0 : value > SAFE_VALUE ? SAFE_VALUE : value;
}

// The chance of surviving the next few moves, scaled by the free room.
int cube_worth(const Position *position, int64_t value) {
    int cells = cube_cell_count(cube_mode(position));
    int room = cube_most_room(position);
    int half = cells * HALF_WORTH_PERCENT / PERCENT;
    int for_room = FULL_WORTH * room * (cells + half) / (cells * (room + half));
    return (int)(for_room * within_safe_value(value) / SAFE_VALUE);
}

// The larger of two readings of the gap in value: as the risk of losing soon, which always counts,
// and as untidiness, which counts for little on a nearly empty board.
int cube_loss(const Position *position, const Plan *played, const Plan *best) {
    const CubeMode *mode = cube_mode(position);
    int cells = cube_cell_count(mode);
    int gap = (int)within_safe_value(best->value - played->value);
    int filled = min_int(PERCENT * (cells - cube_most_room(position)) / cells, CROWDED_PERCENT);
    int scaled_gap =
        max_int(gap - mode->ai->noise, 0) * filled / CROWDED_PERCENT * filled / CROWDED_PERCENT;
    int limit = untidiness_limit(position, played->line[0], best->line[0]);
    int untidiness = limit * scaled_gap / (scaled_gap + mode->ai->half_limit);
    if (filled < CROWDED_PERCENT && !loses_large_corner(position, played->line[0])) {
        untidiness = min_int(untidiness, MISTAKE_LIMIT);
    }
    return max_int(FULL_WORTH * gap / SAFE_VALUE, untidiness);
}
