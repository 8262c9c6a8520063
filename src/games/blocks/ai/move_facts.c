#include "games/blocks/ai/move_facts.h"

#include "games/blocks/ai/node.h"

static bool rewards_spins(const Position *position) {
    return blocks_mode(position)->ai->rewards_spins;
}

COMPACT static void measure_column(StackFacts *stack, const Plane *filled, int x) {
    for (int y = 0; y < stack->heights[x]; y++) {
        bool is_grain = plane_has(filled, x, y);
        stack->holes_in[x] += !is_grain;
        stack->cover_in[x] += is_grain && stack->holes_in[x] > 0;
    }
    stack->cover += stack->cover_in[x];
    if (x + 1 == stack->well) {
        return;
    }
    int left = x > 0 ? stack->heights[x - 1] : BLOCKS_ROWS;
    int right = x + 1 < BLOCKS_COLUMNS ? stack->heights[x + 1] : BLOCKS_ROWS;
    if (x > 0 && x != stack->well) {
        stack->bumpiness += abs(left - stack->heights[x]);
    }
    int depth = min_int(left, right) - stack->heights[x];
    stack->pits += depth >= DEEP_PIT;
    if (depth >= DEEP_PIT && depth > stack->pit_depth) {
        stack->pit = x + 1;
        stack->pit_depth = depth;
    }
}

COMPACT static int lines_cleared_by(Plane filled, Piece piece) {
    plane_add_piece(&filled, piece);
    return count_bits(plane_full_lines(&filled, BANDS));
}

COMPACT static void measure_spins(StackFacts *stack, const Position *position) {
    const Plane *filled = &blocks_state(position)->board.filled;
    MoveList list;
    list.count = 0;
    if (plane_fits(filled, entering_piece(KIND_T))) {
        blocks_add_placements(filled, KIND_T, placement_flags(position), &list);
    }
    for (int i = 0; i < list.count; i++) {
        Piece piece = move_piece(list.moves[i]);
        if (piece.spin == SPIN_FULL) {
            stack->spin_columns |= (unsigned)(piece.facing == FACING_DOWN) << (piece.x + 2);
            stack->spin_lines = max_int(stack->spin_lines, lines_cleared_by(*filled, piece));
        }
    }
}

COMPACT static int most_lines(const Position *position) {
    const Plane *filled = &blocks_state(position)->board.filled;
    MoveList list;
    BLOCKS_RULES.list_moves(position, MOVES_ALL, &list);
    int most = 0;
    for (int i = 0; i < list.count; i++) {
        most = max_int(most, lines_cleared_by(*filled, move_piece(list.moves[i])));
    }
    return most;
}

COMPACT static void measure_stack(StackFacts *stack, const Position *position) {
    const Plane *filled = &blocks_state(position)->board.filled;
    Features features;
    features_measure(&features, filled);
    stack->height = features.height;
    stack->holes = features.holes;
    stack->well = features.well + 1;
    stack->ready_lines = features_ready_lines(&features, filled);
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        stack->heights[x] = features_column_height(&features, x);
    }
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        measure_column(stack, filled, x);
    }
    if (rewards_spins(position)) {
        measure_spins(stack, position);
    }
    Piece slot;
    if (features_find_slot(&features, filled, &slot) && stack_can_spin(stack, slot.x + 2)) {
        stack->slot = slot.x + 2;
    }
}

// The column in which a count has grown the most.
COMPACT static int column_of_growth(const int *before, const int *after) {
    int column = 0;
    int most = 0;
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        if (after[x] - before[x] > most) {
            most = after[x] - before[x];
            column = x + 1;
        }
    }
    return column;
}

// Of the columns whose holes got more cover, from 1, the one that had the least to dig through.
COMPACT static int shallowest_buried(const StackFacts *before, const StackFacts *after) {
    int column = 0;
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        bool is_buried = before->holes_in[x] > 0 && after->cover_in[x] > before->cover_in[x];
        if (is_buried && (column == 0 || before->cover_in[x] < before->cover_in[column - 1])) {
            column = x + 1;
        }
    }
    return column;
}

// Whether the piece could be lifted out without turning. `tried` has the positions met so far.
COMPACT static bool slides_out(const Plane *filled, const Plane *shadow, Piece piece,
                               Plane *tried) {
    if (!plane_fits(filled, piece) || plane_has(tried, piece.x, piece.y)) {
        return false;
    }
    plane_add_shape(tried, 1, piece.y / BAND_ROWS, lowest_bit(band_bit(piece.x, piece.y)));
    static const Cell STEPS[] = {{0, 1}, {-1, 0}, {1, 0}};
    bool is_out = plane_fits(shadow, piece);
    for (int i = 0; i < COUNT_OF(STEPS) && !is_out; i++) {
        Piece moved = piece;
        moved.x += STEPS[i].x;
        moved.y += STEPS[i].y;
        is_out = slides_out(filled, shadow, moved, tried);
    }
    return is_out;
}

COMPACT static Route find_route(const Position *position, Piece piece, Clear clear) {
    if (piece.spin != SPIN_NONE && clear.lines > 0 && rewards_spins(position)) {
        return ROUTE_TWIST;
    }
    const Plane *filled = &blocks_state(position)->board.filled;
    Features features;
    features_measure(&features, filled);
    if (plane_fits(&features.shadow, piece)) {
        return ROUTE_DROP;
    }
    return slides_out(filled, &features.shadow, piece, &(Plane){0}) ? ROUTE_TUCK : ROUTE_TWIST;
}

COMPACT static void note_first_move(BlocksMoveFacts *facts, const Position *before,
                                    const Position *after, const BlocksReport *report) {
    measure_stack(&facts->before, before);
    measure_stack(&facts->after, after);
    Clear clear = report->clear;
    facts->kind = report->piece.kind;
    facts->column = report->piece.x + 1;
    facts->route = find_route(before, report->piece, clear);
    facts->saved = report->used_hold ? blocks_state(after)->held : KIND_NONE;
    facts->clear = clear;
    facts->most_lines = most_lines(before);
    bool is_big = rewards_spins(before) ? clear_is_difficult(clear) : clear.lines >= PIECE_GRAINS;
    facts->is_small_clear =
        clear.lines > 0 && !is_big && !clear.perfect && blocks_mode(before)->goal_lines == 0;
    facts->breaks_back_to_back =
        rewards_spins(before) && blocks_state(before)->difficult && !blocks_state(after)->difficult;
    facts->new_hole = column_of_growth(facts->before.holes_in, facts->after.holes_in);
    facts->buried_hole = shallowest_buried(&facts->before, &facts->after);
}

// The rules raise garbage only with the deal, which no plan includes, so a node tells of that.
COMPACT static void note_garbage(BlocksMoveFacts *facts, const Position *before,
                                 const Position *after, Move move) {
    Node node = node_of(before);
    Features features;
    node_advance(&node, &before->queue, move, &features);
    facts->cancelled = before->garbage - after->garbage;
    facts->sent = blocks_state(after)->attack - blocks_state(before)->attack - facts->cancelled;
    facts->risen = node.risen;
    facts->held_off = facts->clear.lines > 0 ? position_garbage_ready(after) : 0;
    facts->is_buried = node.lost && !after->over;
}

COMPACT static void note_move(BlocksMoveFacts *facts, int number, const Position *after,
                              Clear clear) {
    bool events[EVENT_COUNT] = {
        [EVENT_WIN] = after->won,
        [EVENT_PERFECT] = clear.perfect,
        [EVENT_SPIN] = rewards_spins(after) && clear.lines > 0 && clear.spin == SPIN_FULL,
        [EVENT_FOUR] = blocks_mode(after)->goal_lines == 0 && clear.lines == PIECE_GRAINS,
    };
    for (Event event = 0; event < EVENT_COUNT; event++) {
        if (events[event] && facts->event_move[event] == 0) {
            facts->event_move[event] = number;
        }
    }
    facts->top_out_move = after->over && !after->won ? number : 0;
    facts->last_holes = blocks_count_holes(&blocks_state(after)->board);
    if (facts->mended_move == 0 && facts->last_holes <= facts->before.holes) {
        facts->mended_move = number;
    }
    facts->attack += rewards_spins(after) ? clear_attack(clear) : 0;
}

COMPACT BlocksMoveFacts blocks_move_facts(const Position *position, const Plan *plan) {
    ASSERT(is_index(plan->line_length - 1, MAX_LINE_MOVES));
    BlocksMoveFacts facts = {0};
    Position after = *position;
    for (int i = 0; i < plan->line_length; i++) {
        Report report;
        BLOCKS_RULES.apply(&after, plan->line[i], &report);
        if (i == 0) {
            note_first_move(&facts, position, &after, blocks_report(&report));
        }
        if (i == 0 && blocks_mode(position)->is_versus) {
            note_garbage(&facts, position, &after, plan->line[0]);
        }
        note_move(&facts, i + 1, &after, blocks_report(&report)->clear);
    }
    return facts;
}
