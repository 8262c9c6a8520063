// Players of Blocks, from one who drops each piece where it lands lowest to one who keeps a clean
// stack for four lines with the help of hold and a preview.
#include "games/blocks/rules/rules.h"
#include "styles.h"

#include <limits.h>

enum {
    WELL = BLOCKS_COLUMNS - 1,
    NERVOUS_HEIGHT = 11, // above it, whoever keeps a well clears what they can
    BLUNDER_HOLES = 3,
};

// How much a player minds each thing, and how they look for a move.
typedef struct {
    int hole;
    int step;
    int landing; // each line of the height at which the piece rests
    int well;    // each grain in the last column
    bool holds;
    bool previews;
    int slips; // per cent of pieces that land one column off
} Habits;

static int column_height(const BlocksBoard *board, int x) {
    int height = blocks_height(board);
    while (height > 0 && !plane_has(&board->filled, x, height - 1)) {
        height--;
    }
    return height;
}

static int holes_of(const Position *position) {
    return blocks_count_holes(&blocks_state(position)->board);
}

// These players neither tuck nor spin.
static bool is_plain_drop(const Position *position, Move move) {
    Piece piece = move_piece(move);
    Piece above = {piece.kind, piece.facing, piece.x, STAGE_ROWS, SPIN_NONE};
    const BlocksBoard *board = &blocks_state(position)->board;
    return piece_fits(board, above) && piece_dropped(board, above).y == piece.y;
}

static int dislike(const Habits *habits, const Position *before, Move move, const Position *after) {
    const BlocksState *state = blocks_state(after);
    bool keeps_well = habits->well > 0 && holes_of(before) == 0 &&
                      blocks_height(&blocks_state(before)->board) <= NERVOUS_HEIGHT;
    int cost = habits->hole * holes_of(after) + habits->landing * move_piece(move).y;
    for (int x = 1; x < BLOCKS_COLUMNS - keeps_well; x++) {
        int step = abs(column_height(&state->board, x) - column_height(&state->board, x - 1));
        cost += habits->step * (step + max_int(step - 2, 0));
    }
    if (state->fours > blocks_state(before)->fours) {
        return cost - PIECE_GRAINS * habits->well;
    }
    for (int i = 0; i < PIECE_GRAINS && keeps_well; i++) {
        cost += habits->well * (piece_grain(move_piece(move), i).x == WELL);
    }
    return cost;
}

static int find_favourite(const Habits *habits, const Position *position, bool previews,
                          Move *favourite) {
    MoveList list;
    BLOCKS_RULES.list_moves(position, habits->holds ? MOVES_ALL : MOVES_WITHOUT_HOLD, &list);
    int least = INT_MAX / 2;
    *favourite = list.count > 0 ? list.moves[0] : 0;
    for (int i = 0; i < list.count; i++) {
        if (!is_plain_drop(position, list.moves[i])) {
            continue;
        }
        Position after = *position;
        BLOCKS_RULES.apply(&after, list.moves[i], NULL);
        Move next = 0;
        int cost = dislike(habits, position, list.moves[i], &after);
        cost += previews && !after.won ? find_favourite(habits, &after, false, &next) : 0;
        if (cost < least) {
            least = cost;
            *favourite = list.moves[i];
        }
    }
    return least;
}

// The same drop one column to the side, if there is one.
static Move slip(const Position *position, Move move, int side) {
    MoveList list;
    BLOCKS_RULES.list_moves(position, MOVES_ALL, &list);
    Piece meant = move_piece(move);
    for (int i = 0; i < list.count; i++) {
        Piece piece = move_piece(list.moves[i]);
        if (piece.kind == meant.kind && piece.facing == meant.facing && piece.x == meant.x + side &&
            is_plain_drop(position, list.moves[i])) {
            return list.moves[i];
        }
    }
    return move;
}

static Move choose(Habits habits, const Position *seen, Random *random) {
    Move move = 0;
    find_favourite(&habits, seen, habits.previews, &move);
    if (random_below(random, 100) < habits.slips) {
        return slip(seen, move, 2 * random_below(random, 2) - 1);
    }
    return move;
}

static Move lowest_place(const Position *seen, Random *random) {
    return choose((Habits){.landing = 1}, seen, random);
}

static Move flat_top(const Position *seen, Random *random) {
    return choose((Habits){.hole = 1, .step = 2, .landing = 2}, seen, random);
}

static Move hasty(const Position *seen, Random *random) {
    return choose((Habits){.hole = 16, .step = 2, .landing = 3, .slips = 20}, seen, random);
}

static Move line_by_line(const Position *seen, Random *random) {
    return choose((Habits){.hole = 16, .step = 2, .landing = 3}, seen, random);
}

static Move well_no_hold(const Position *seen, Random *random) {
    return choose((Habits){.hole = 24, .step = 2, .landing = 2, .well = 10}, seen, random);
}

static Move well_and_hold(const Position *seen, Random *random) {
    Habits habits = {.hole = 24, .step = 2, .landing = 2, .well = 10, .holds = true};
    return choose(habits, seen, random);
}

static Move planner(const Position *seen, Random *random) {
    Habits habits = {
        .hole = 24, .step = 2, .landing = 2, .well = 10, .holds = true, .previews = true};
    return choose(habits, seen, random);
}

// In a race, the fewer pieces the better, and an unfinished one counts by its lines.
static int64_t result(const Position *end) {
    const BlocksMode *mode = blocks_mode(end);
    const BlocksState *state = blocks_state(end);
    if (mode->goal_lines > 0) {
        return end->won ? 200 - end->moves : state->lines;
    }
    return mode->marathon ? end->score : state->attack;
}

// The drop that roofs over the most cells of a clean stack, when another would make no hole.
static bool plant_blunder(const Position *seen, Move *move) {
    MoveList list;
    BLOCKS_RULES.list_moves(seen, MOVES_WITHOUT_HOLD, &list);
    int fewest = INT_MAX;
    int most = 0;
    for (int i = 0; i < list.count; i++) {
        Position after = *seen;
        BLOCKS_RULES.apply(&after, list.moves[i], NULL);
        fewest = min_int(fewest, holes_of(&after));
        if (holes_of(&after) > most) {
            most = holes_of(&after);
            *move = list.moves[i];
        }
    }
    return holes_of(seen) == 0 && fewest == 0 && most >= BLUNDER_HOLES;
}

static const Style STYLES[] = {
    {"lowest place", lowest_place},
    {"flat top", flat_top},
    {"hasty", hasty},
    {"line by line", line_by_line},
    {"well, no hold", well_no_hold},
    {"well and hold", well_and_hold},
    {"planner", planner},
};

const Styles BLOCKS_STYLES = {STYLES, COUNT_OF(STYLES), result, plant_blunder};
