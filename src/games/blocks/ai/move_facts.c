#include "games/blocks/ai/move_facts.h"

#include "games/blocks/ai/features.h"
#include "games/blocks/rules/movegen.h"
#include "games/blocks/rules/rules.h"

static bool rewards_spins(const Position *position) {
    return !blocks_mode(position)->marathon && blocks_mode(position)->goal_lines == 0;
}

COMPACT static void measure_column(Shape *shape, const Plane *filled, int x) {
    for (int y = 0; y < shape->heights[x]; y++) {
        bool is_grain = plane_has(filled, x, y);
        shape->holes_in[x] += !is_grain;
        shape->cover_in[x] += is_grain && shape->holes_in[x] > 0;
    }
    shape->cover += shape->cover_in[x];
    if (x + 1 == shape->well) {
        return;
    }
    int left = x > 0 ? shape->heights[x - 1] : BLOCKS_ROWS;
    int right = x + 1 < BLOCKS_COLUMNS ? shape->heights[x + 1] : BLOCKS_ROWS;
    if (x > 0 && x != shape->well) {
        shape->bumps += abs(left - shape->heights[x]);
    }
    int depth = min_int(left, right) - shape->heights[x];
    shape->pits += depth >= DEEP_PIT;
    if (depth >= DEEP_PIT && depth > shape->pit_depth) {
        shape->pit = x + 1;
        shape->pit_depth = depth;
    }
}

COMPACT static unsigned find_spin_columns(const Plane *filled) {
    MoveList list;
    list.count = 0;
    if (plane_admits(filled, entering_piece(KIND_T))) {
        blocks_add_placements(filled, KIND_T, false, &list);
    }
    unsigned columns = 0;
    for (int i = 0; i < list.count; i++) {
        Piece piece = move_piece(list.moves[i]);
        columns |= (unsigned)(piece.spin == SPIN_FULL && piece.facing == FACING_DOWN)
                   << (piece.x + 2);
    }
    return columns;
}

COMPACT static void measure_shape(Shape *shape, const Position *position) {
    const Plane *filled = &blocks_state(position)->board.filled;
    Survey survey;
    survey_stack(&survey, filled);
    shape->height = survey.height;
    shape->holes = survey.holes;
    shape->well = survey.well + 1;
    shape->ready_lines = survey_ready_lines(&survey, filled);
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        shape->heights[x] = survey_column(&survey, x);
    }
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        measure_column(shape, filled, x);
    }
    Piece slot;
    shape->spin_columns = rewards_spins(position) ? find_spin_columns(filled) : 0;
    if (survey_find_slot(&survey, filled, &slot) && shape_can_spin(shape, slot.x + 2)) {
        shape->slot = slot.x + 2;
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

COMPACT static void note_first_move(Prospect *prospect, const Position *before,
                                    const Position *after, const BlocksReport *report) {
    measure_shape(&prospect->before, before);
    measure_shape(&prospect->after, after);
    Clear clear = report->clear;
    prospect->kind = report->piece.kind;
    prospect->saved = report->used_hold ? blocks_state(after)->held : KIND_NONE;
    prospect->clear = clear;
    bool is_big = rewards_spins(before) ? clear_is_difficult(clear) : clear.lines >= PIECE_GRAINS;
    prospect->is_small_clear =
        clear.lines > 0 && !is_big && !clear.perfect && blocks_mode(before)->goal_lines == 0;
    prospect->breaks_back_to_back =
        rewards_spins(before) && blocks_state(before)->difficult && !blocks_state(after)->difficult;
    prospect->new_hole = column_of_growth(prospect->before.holes_in, prospect->after.holes_in);
    prospect->buried_hole = column_of_growth(prospect->before.cover_in, prospect->after.cover_in);
    if (prospect->buried_hole != 0 && prospect->before.holes_in[prospect->buried_hole - 1] == 0) {
        prospect->buried_hole = 0;
    }
}

COMPACT static void note_move(Prospect *prospect, int number, const Position *after, Clear clear) {
    bool feats[FEAT_COUNT] = {
        [FEAT_WIN] = after->won,
        [FEAT_PERFECT] = clear.perfect,
        [FEAT_SPIN] = rewards_spins(after) && clear.lines > 0 && clear.spin == SPIN_FULL,
        [FEAT_FOUR] = blocks_mode(after)->goal_lines == 0 && clear.lines == PIECE_GRAINS,
    };
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (feats[feat] && prospect->feat_move[feat] == 0) {
            prospect->feat_move[feat] = number;
        }
    }
    prospect->top_out_move = after->over && !after->won ? number : 0;
    prospect->last_holes = blocks_count_holes(&blocks_state(after)->board);
    if (prospect->mended_move == 0 && prospect->last_holes <= prospect->before.holes) {
        prospect->mended_move = number;
    }
    prospect->attack += rewards_spins(after) ? clear_attack(clear) : 0;
}

COMPACT Prospect blocks_prospect(const Position *position, const Plan *plan) {
    Prospect prospect = {0};
    Position after = *position;
    for (int i = 0; i < plan->line_length; i++) {
        Report report;
        BLOCKS_RULES.apply(&after, plan->line[i], &report);
        if (i == 0) {
            note_first_move(&prospect, position, &after, blocks_report(&report));
        }
        note_move(&prospect, i + 1, &after, blocks_report(&report)->clear);
    }
    return prospect;
}
