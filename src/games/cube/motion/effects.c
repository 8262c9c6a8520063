#include "games/cube/motion/effects.h"

#include "games/cube/rules/rules.h"

void cube_announce_move(Play *play) {
    const CubeReport *report = cube_report(&play->report);
    int top_merged = cube_largest_merge(report);
    play_cue(play, CUE_SLIDE, 0);
    // A new top tile stays on show through the quick moves after it.
    effects_clear_callouts_of(&play->effects, CALLOUT_POINTS);
    if (top_merged > 0) {
        play_cue(play, CUE_MERGE, top_merged);
        play_call_out(play, CALLOUT_POINTS, report->points, 0, 0);
    }
    if (play->position.won && !play->before.won) {
        play_cue(play, CUE_WIN, 0);
        effects_clear_callouts_of(&play->effects, CALLOUT_TOP_TILE);
        play_call_out(play, CALLOUT_GOAL, 1 << cube_mode(&play->position)->goal_power, 0, 0);
    } else if (top_merged >= FIRST_NOTABLE_POWER &&
               top_merged > cube_top_power(cube_board(&play->before))) {
        play_cue(play, CUE_TOP_TILE, 0);
        effects_clear_callouts_of(&play->effects, CALLOUT_TOP_TILE);
        play_call_out(play, CALLOUT_TOP_TILE, (int64_t)1 << min_int(top_merged, 62), 0, 0);
    }
}
