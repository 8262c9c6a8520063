// Lines drop whole, so a line keeps its gaps, each in its own column, until pieces fill them.
#include "games/blocks/rules/goal_bounds.h"

#include "games/blocks/rules/rules.h"

enum {
    ODD_COLUMNS = 0x2AA,
};

// The lines that hold a grain.
typedef struct {
    int count;
    int grains;
    uint64_t lines[BLOCKS_ROWS];
} Stack;

static void read_stack(const Position *position, Stack *stack) {
    const BlocksBoard *board = &blocks_state(position)->board;
    int height = blocks_height(board);
    stack->count = 0;
    stack->grains = 0;
    for (int y = 0; y < height; y++) {
        uint64_t line = plane_line(&board->filled, y);
        stack->lines[stack->count] = line;
        stack->count += line != 0;
        stack->grains += count_bits(line);
    }
}

// The pieces of each kind that are available for some number of moves. With hold, that is one more
// than the moves.
typedef struct {
    int counts[PIECE_KINDS];
} PieceCounts;

static PieceCounts count_pieces(const Position *position, int moves) {
    PieceCounts available = {0};
    Kind held = blocks_state(position)->held;
    if (held != KIND_NONE) {
        available.counts[held]++;
    }
    int spare = held == KIND_NONE;
    for (int i = 0; i < position->queue.length && i - spare < moves; i++) {
        available.counts[queue_at(&position->queue, i)]++;
    }
    return available;
}

// The pieces must at least fill the lines that have the fewest gaps.
bool blocks_lines_are_in_reach(const Position *position, Condition wanted, int moves) {
    Stack stack;
    read_stack(position, &stack);
    int lines_by_gaps[BLOCKS_COLUMNS] = {0};
    for (int i = 0; i < stack.count; i++) {
        lines_by_gaps[BLOCKS_COLUMNS - count_bits(stack.lines[i])]++;
    }
    int grains = PIECE_GRAINS * min_int(moves, position->queue.length);
    int filled = lines_by_gaps[0];
    for (int gaps = 1; gaps < BLOCKS_COLUMNS; gaps++) {
        int taken = min_int(lines_by_gaps[gaps], grains / gaps);
        filled += taken;
        grains -= taken * gaps;
    }
    return filled + grains / BLOCKS_COLUMNS >= wanted.amount;
}

bool blocks_t_spin_is_in_reach(const Position *position, Condition wanted, int moves) {
    return count_pieces(position, moves).counts[KIND_T] > 0 &&
           blocks_lines_are_in_reach(position, wanted, moves);
}

// When no line is to be added, no piece can cross between two columns that are never open side by
// side. The gaps to the left of such a wall must then make whole pieces.
//     . . X|. . .
//     . . .|X . .
static bool walls_leave_whole_pieces(const Stack *stack) {
    uint64_t crossings = 0;
    for (int i = 0; i < stack->count; i++) {
        crossings |= ~stack->lines[i] & ~stack->lines[i] >> 1;
    }
    for (uint64_t walls = ~crossings & LINE_CELLS >> 1; walls != 0; walls &= walls - 1) {
        uint64_t left_of_wall = walls ^ (walls - 1);
        int gaps = 0;
        for (int i = 0; i < stack->count; i++) {
            gaps += count_bits(~stack->lines[i] & left_of_wall);
        }
        if (gaps % PIECE_GRAINS != 0) {
            return false;
        }
    }
    return true;
}

// Odd and even columns must end with as many grains. O, S and Z put two in each; J, L and an
// upright T put three in one; an upright I puts four.
static bool pieces_can_even_columns(const Stack *stack, const PieceCounts *available) {
    int in_odd_columns = 0;
    for (int i = 0; i < stack->count; i++) {
        in_odd_columns += count_bits(stack->lines[i] & ODD_COLUMNS);
    }
    const int *counts = available->counts;
    int shift = 2 * (counts[KIND_J] + counts[KIND_L] + counts[KIND_T]) + 4 * counts[KIND_I];
    return abs(2 * in_odd_columns - stack->grains) <= shift;
}

static bool clears_with_exactly(const Position *position, const Stack *stack, int moves) {
    int grains = stack->grains + PIECE_GRAINS * moves;
    int lines = grains / BLOCKS_COLUMNS;
    if (grains % BLOCKS_COLUMNS != 0 || lines < stack->count) {
        return false;
    }
    PieceCounts available = count_pieces(position, moves);
    return (lines > stack->count || walls_leave_whole_pieces(stack)) &&
           pieces_can_even_columns(stack, &available);
}

bool blocks_perfect_clear_is_in_reach(const Position *position, Condition wanted, int moves) {
    (void)wanted;
    Stack stack;
    read_stack(position, &stack);
    for (int count = 1; count <= min_int(moves, position->queue.length); count++) {
        if (clears_with_exactly(position, &stack, count)) {
            return true;
        }
    }
    return false;
}

// At best each move goes on with the combo, with the best clear of the best piece that is left.
bool blocks_attack_is_in_reach(const Position *position, Condition wanted, int moves) {
    const BlocksState *state = blocks_state(position);
    int64_t attack = wanted.amount;
    if (plane_full_lines(&state->board.filled, BANDS) != 0 ||
        blocks_perfect_clear_is_in_reach(position, wanted, moves)) {
        return true;
    }
    PieceCounts available = count_pieces(position, moves);
    int spins = available.counts[KIND_T];
    int difficult = spins + available.counts[KIND_I];
    for (int i = 0; i < min_int(moves, position->queue.length); i++) {
        attack -= clear_attack((Clear){
            .lines = i >= spins && i < difficult ? PIECE_GRAINS : PIECE_GRAINS - 1,
            .spin = i < spins ? SPIN_FULL : SPIN_NONE,
            .back_to_back = i < difficult,
            .combo_length = state->combo_length + i + 1,
        });
    }
    return attack <= 0;
}
