#include "games/blocks/rules/validity.h"

#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"

static bool pieces_are_valid(const Queue *queue, Kind held) {
    for (int i = 0; i < queue->length; i++) {
        if (queue_at(queue, i) >= PIECE_KINDS) {
            return false;
        }
    }
    return held < PIECE_KINDS || held == KIND_NONE;
}

// Every grain is on the board, and only a grain has a kind.
static bool board_is_valid(const BlocksBoard *board) {
    uint64_t stray = 0;
    for (int band = 0; band < BANDS; band++) {
        uint64_t filled = board->filled.bands[band];
        stray |= filled & ~band_below(band, BLOCKS_ROWS);
        for (int plane = 0; plane < KIND_PLANES; plane++) {
            stray |= board->kinds[plane].bands[band] & ~filled;
        }
    }
    return stray == 0;
}

static bool totals_are_valid(const BlocksState *state) {
    return state->combo_length >= 0 && state->combo_length <= state->longest_combo &&
           state->fours * PIECE_GRAINS <= state->lines && state->spins <= state->lines &&
           state->perfect_clears <= state->lines && state->attack >= 0;
}

// A game may start at a higher level than its score has earned, but is never at a lower one.
static bool level_is_valid(const Position *position) {
    int level = blocks_state(position)->level;
    return level >= 1 &&
           (!blocks_mode(position)->marathon || position->score < level_threshold(level + 1));
}

// A time limit can also end a game, so `over` may be set for no reason that shows here.
static bool ending_is_valid(const Position *position) {
    const Queue *queue = &position->queue;
    bool is_blocked = queue->length > 0 && !piece_fits(&blocks_state(position)->board,
                                                       entering_piece(queue_at(queue, 0)));
    return position->won == (blocks_lines_left(position) <= 0) &&
           (position->over || !(position->won || is_blocked));
}

bool blocks_is_valid(const Position *position) {
    const BlocksState *state = blocks_state(position);
    return position_is_in_range(&BLOCKS, position) &&
           pieces_are_valid(&position->queue, state->held) && board_is_valid(&state->board) &&
           totals_are_valid(state) && level_is_valid(position) && ending_is_valid(position);
}

bool blocks_is_resolved(const Position *position) {
    return plane_full_lines(&blocks_state(position)->board.filled, BANDS) == 0;
}
