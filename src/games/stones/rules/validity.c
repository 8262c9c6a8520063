#include "games/stones/rules/validity.h"

#include "games/stones/game.h"
#include "games/stones/rules/rules.h"

static bool is_colour(Stone stone) {
    return stone >= STONE_RED && stone < STONE_NUISANCE;
}

static bool queue_is_valid(const Queue *queue) {
    for (int i = 0; i < queue->length; i++) {
        uint8_t pair = queue_at(queue, i);
        if (!is_colour(pivot_colour(pair)) || !is_colour(child_colour(pair))) {
            return false;
        }
    }
    return true;
}

static bool board_is_valid(const StonesBoard *board, int rows) {
    StoneMask inside = {0};
    for (int x = 0; x < STONES_COLUMNS; x++) {
        inside |= mask_of_column(x) & mask_of_rows_below(rows);
    }
    // No Stone has all three bits set.
    StoneMask unknown = board->planes[0] & board->planes[1] & board->planes[2];
    return !mask_any(stones_occupied(board) & ~inside) && !mask_any(unknown);
}

static bool totals_are_valid(const StonesState *state, int group_size) {
    return state->last_chain >= 0 && state->last_chain <= state->best_chain &&
           state->best_chain <= MAX_LINKS &&
           state->best_chain * group_size <= state->stones_cleared;
}

bool stones_is_valid(const Position *position) {
    if (!position_is_in_range(&STONES, position)) {
        return false;
    }
    const StonesMode *mode = stones_mode(position);
    const StonesState *state = stones_state(position);
    bool ending_is_valid =
        !position->won && (position->over || !stones_entry_is_blocked(&state->board));
    return ending_is_valid && queue_is_valid(&position->queue) &&
           board_is_valid(&state->board, mode->rows) &&
           totals_are_valid(state, stones_group_size(mode->classic));
}

bool stones_is_resolved(const Position *position) {
    const StonesBoard *board = &stones_state(position)->board;
    bool has_groups = mask_any(stones_groups(board, stones_mode(position)->classic));
    return stones_is_settled(board) && (position->over || !has_groups);
}
