#include "games/stones/ai/palette.h"

static bool is_in_play(const Position *position, Stone colour) {
    bool is_found = mask_any(stones_of(&stones_state(position)->board, colour));
    for (int i = 0; i < position->queue.length; i++) {
        uint8_t pair = queue_at(&position->queue, i);
        is_found |= pivot_colour(pair) == colour || child_colour(pair) == colour;
    }
    return is_found;
}

Palette palette_of(const Position *position) {
    Palette palette = {{STONE_RED, STONE_BLUE, STONE_GREEN, STONE_YELLOW}, STONE_YELLOW};
    if (!is_in_play(position, STONE_PURPLE)) {
        return palette;
    }
    palette.last = STONE_PURPLE;
    for (int i = DEALT_COLOURS - 1; i >= 0; i--) {
        if (!is_in_play(position, palette.colours[i])) {
            palette.colours[i] = STONE_PURPLE;
            break;
        }
    }
    return palette;
}
