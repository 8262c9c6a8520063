#include "games/blocks/rules/rules.h"

#include "games/blocks/game.h"
#include "games/blocks/rules/garbage.h"
#include "games/blocks/rules/movegen.h"
#include "games/blocks/rules/validity.h"

#include <limits.h>

const BlocksMode *blocks_mode(const Position *position) {
    ASSERT(is_index(position->variant, BLOCKS.variant_count));
    return BLOCKS.variants[position->variant].rules;
}

int blocks_lines_left(const Position *position) {
    if (blocks_mode(position)->standing_garbage > 0) {
        return position->garbage + blocks_garbage_lines(&blocks_state(position)->board);
    }
    int goal = blocks_mode(position)->goal_lines;
    return goal > 0 ? goal - blocks_state(position)->lines : INT_MAX;
}

static BlocksState *mutable_state(Position *position) {
    return (BlocksState *)&position->state;
}

static bool can_enter(const Position *position, Kind kind) {
    return piece_fits(&blocks_state(position)->board, entering_piece(kind));
}

static void check_entry(Position *position) {
    if (position->queue.length > 0 && !can_enter(position, queue_at(&position->queue, 0))) {
        position->over = true;
    }
}

void blocks_set_board(Position *position, const BlocksBoard *board, Kind held) {
    ASSERT(held < PIECE_KINDS || held == KIND_NONE);
    mutable_state(position)->board = *board;
    mutable_state(position)->held = held;
    blocks_set_bag(position, FULL_BAG);
    position->won = blocks_lines_left(position) <= 0;
    position->over = position->won;
    check_entry(position);
}

void blocks_set_combo(Position *position, int combo_length, bool difficult) {
    BlocksState *state = mutable_state(position);
    state->combo_length = state->longest_combo = combo_length;
    state->difficult = difficult;
}

void blocks_set_bag(Position *position, Kinds left) {
    mutable_state(position)->bag = bag_after(&position->queue, left);
}

void blocks_set_lines(Position *position, int lines) {
    mutable_state(position)->lines = lines;
}

Kinds blocks_bag_left(const Position *position) {
    return bag_left(&blocks_state(position)->bag, &position->queue);
}

void blocks_add_piece(Position *position, Kind kind) {
    queue_push(&position->queue, (uint8_t)kind);
    check_entry(position);
}

static Kind take_piece(Position *position) {
    Kind kind = queue_pop(&position->queue);
    bag_note_taken(&mutable_state(position)->bag, kind);
    return kind;
}

Kind blocks_piece_after_hold(const Position *position) {
    Kind kind = blocks_state(position)->held;
    if (kind == KIND_NONE && position->queue.length > 1) {
        kind = queue_at(&position->queue, 1);
    }
    return kind != KIND_NONE && can_enter(position, kind) ? kind : KIND_NONE;
}

void blocks_hold(Position *position) {
    BlocksState *state = mutable_state(position);
    Kind released = state->held;
    state->held = take_piece(position);
    if (released != KIND_NONE) {
        queue_push_front(&position->queue, (uint8_t)released);
        state->bag.counted++;
    }
}

void blocks_add_points(Position *position, int64_t points) {
    BlocksState *state = mutable_state(position);
    position->score = add_saturating(position->score, points);
    while (blocks_mode(position)->marathon &&
           position->score >= level_threshold(state->level + 1)) {
        state->level++;
    }
}

void blocks_set_level(Position *position, int level) {
    mutable_state(position)->level = level;
}

static void start(Position *position, int level) {
    *mutable_state(position) = (BlocksState){.held = KIND_NONE, .level = level};
    const BlocksMode *mode = blocks_mode(position);
    position->garbage = mode->standing_garbage > 0 ? mode->goal_lines : 0;
}

static void list_moves(const Position *position, MoveFilter filter, MoveList *list) {
    const BlocksState *state = blocks_state(position);
    list->count = 0;
    if (position->over || position->queue.length == 0) {
        return;
    }
    Kind current = queue_at(&position->queue, 0);
    blocks_add_placements(&state->board.filled, current, placement_flags(position), list);
    // Holding for a piece of the same kind changes nothing, so those moves are already listed.
    if (filter == MOVES_ALL && state->held != current) {
        Kind other = blocks_piece_after_hold(position);
        if (other != KIND_NONE) {
            blocks_add_placements(&state->board.filled, other,
                                  placement_flags(position) | PLACE_HELD, list);
        }
    }
}

COMPACT static void lock(BlocksBoard *board, Piece piece) {
    plane_add_piece(&board->filled, piece);
    for (int plane = 0; plane < KIND_PLANES; plane++) {
        if ((piece.kind >> plane & 1) != 0) {
            plane_add_piece(&board->kinds[plane], piece);
        }
    }
}

// Removes the full lines, and counts the clear in the state's combo and totals.
static Clear clear_lines(BlocksState *state, Lines full, Spin spin) {
    blocks_remove_lines(&state->board, full);
    Clear clear = clear_classify(count_bits(full), spin, blocks_height(&state->board) == 0,
                                 &state->combo_length, &state->difficult);
    if (full == 0) {
        return clear;
    }
    state->lines += clear.lines;
    state->attack += clear_attack(clear);
    state->fours += clear.lines >= PIECE_GRAINS;
    state->spins += spin != SPIN_NONE;
    state->perfect_clears += clear.perfect;
    state->longest_combo = max_int(state->longest_combo, state->combo_length);
    return clear;
}

static void apply(Position *position, Move move, Report *report) {
    const BlocksMode *mode = blocks_mode(position);
    BlocksState *state = mutable_state(position);
    Piece piece = move_piece(move);
    if (move_holds(move)) {
        blocks_hold(position);
    }
    // A player's move need not be listed: it may have less of a spin than the listed one.
    ASSERT(!position->over && piece.kind == queue_at(&position->queue, 0));
    ASSERT(piece_fits(&state->board, piece) && piece_rests(&state->board, piece));
    take_piece(position);
    lock(&state->board, piece);
    Lines full = plane_full_lines(&state->board.filled, BANDS);
    BlocksReport *details = (BlocksReport *)report;
    if (details != NULL) {
        *details = (BlocksReport){state->board, full, piece, .used_hold = move_holds(move)};
    }
    Clear clear = clear_lines(state, full, piece.spin);
    int64_t points =
        mode->marathon ? clear_marathon_points(clear, state->level) : clear_modern_points(clear);
    if (details != NULL) {
        details->clear = clear;
        details->points = points;
    }
    blocks_add_points(position, points);
    if (mode->is_versus && full != 0) {
        position_cancel_garbage(position, clear_attack(clear));
    }
    position->moves++;
    position->won = blocks_lines_left(position) <= 0;
    position->over = position->won;
    check_entry(position);
    ASSERT(blocks_is_valid(position));
    ASSERT(blocks_is_resolved(position));
}

// Never that of the line above.
static int next_hole(const BlocksBoard *board, Dealer *dealer) {
    bool has_garbage = blocks_garbage_lines(board) > 0;
    uint64_t open = has_garbage ? ~plane_line(&board->filled, 0) & LINE_CELLS : 0;
    int above = open != 0 ? lowest_bit(open) : dealer->last_hole;
    int hole = random_below(&dealer->garbage, BLOCKS_COLUMNS - (above >= 0));
    dealer->last_hole = hole + (above >= 0 && hole >= above);
    return dealer->last_hole;
}

int blocks_garbage_due(const Position *position) {
    int wanted = blocks_mode(position)->standing_garbage;
    if (wanted == 0) {
        return 0;
    }
    int standing = blocks_garbage_lines(&blocks_state(position)->board);
    return clamp_int(wanted - standing, 0, position->garbage);
}

// Returns how many lines rose.
static int refill_garbage(Position *position, Dealer *dealer) {
    BlocksState *state = mutable_state(position);
    if (state->combo_length > 0 || position->over) {
        return 0;
    }
    int lines = blocks_garbage_due(position);
    for (int i = 0; i < lines; i++) {
        position->over |= !blocks_raise_garbage(&state->board, next_hole(&state->board, dealer));
    }
    position->garbage -= lines;
    return lines;
}

int blocks_land_garbage(Position *position, Dealer *dealer, Report *report) {
    BlocksState *state = mutable_state(position);
    int ready = state->combo_length > 0 ? 0 : position_garbage_ready(position);
    int lines = min_int(ready, MOST_LINES_A_RISE);
    for (int i = 0; i < lines; i++) {
        if (dealer_lands_new_attack(dealer, position->garbage--)) {
            dealer->last_hole = random_below(&dealer->garbage, BLOCKS_COLUMNS);
        }
        position->over |= !blocks_raise_garbage(&state->board, dealer->last_hole);
    }
    check_entry(position);
    if (report != NULL) {
        ((BlocksReport *)report)->risen_lines = lines;
    }
    return lines;
}

static void deal(Position *position, Dealer *dealer, Report *report) {
    int risen_lines = refill_garbage(position, dealer);
    if (report != NULL && risen_lines > 0) {
        ((BlocksReport *)report)->risen_lines = risen_lines;
    }
    // A first hold uses up a preview in the middle of a move, so one more piece is dealt but not
    // shown.
    int spare = blocks_state(position)->held == KIND_NONE;
    while (position->queue.length <= blocks_mode(position)->previews + spare) {
        bag_deal(&mutable_state(position)->bag, &position->queue, dealer);
    }
    check_entry(position);
    ASSERT(blocks_is_valid(position));
}

static int pieces_seen(const Position *position) {
    return blocks_mode(position)->previews + 1;
}

const Rules BLOCKS_RULES = {start, list_moves, apply, deal, pieces_seen};
