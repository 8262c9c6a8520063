#include "games/stones/motion/effects.h"

void stones_announce_link(Play *play, const Link *link, int number) {
    ASSERT(mask_any(link->popped));
    Cell sum = {0, 0};
    for (int x = 0; x < STONES_COLUMNS; x++) {
        for (unsigned rows = link->popped[x]; rows != 0; rows &= rows - 1) {
            int y = lowest_bit(rows);
            effects_burst(&play->effects, play->clock, (int)stones_at(&link->board, x, y), x, y);
            sum = (Cell){sum.x + x * UNIT, sum.y + y * UNIT};
        }
    }
    int count = mask_count(link->popped);
    // Kept a little way from the walls and the floor, so that the words fit.
    int x = clamp_int(sum.x / count, UNIT, (STONES_COLUMNS - 2) * UNIT);
    int y = max_int(sum.y / count, UNIT / 2);
    effects_clear_callouts(&play->effects);
    play_call_out(play, CALLOUT_POINTS, link->points, x, y);
    if (number > 1) {
        play_call_out(play, CALLOUT_CHAIN, number, x, y + UNIT * 4 / 5);
    }
    play_cue(play, CUE_CHAIN, number);
}

void stones_announce_all_clear(Play *play) {
    int middle = (STONES_COLUMNS - 1) * UNIT / 2;
    play_call_out(play, CALLOUT_ALL_CLEAR, 0, middle, STONES_VISIBLE_ROWS * UNIT / 2);
    play_cue(play, CUE_ALL_CLEAR, 0);
}
