#include "games/blocks/motion/effects.h"

#include "games/blocks/rules/rules.h"

enum {
    MIDDLE = (BLOCKS_COLUMNS - 1) * UNIT / 2,
    CALLOUT_SPACING = UNIT * 3 / 2,
    HIGHEST_FIRST_CALLOUT = 10,
    LEVEL_CALLOUT_LINE = 17,
};

static void burst_lines(Play *play, const BlocksReport *report, Millis start) {
    for (Lines left = report->full_lines; left != 0; left &= left - 1) {
        int y = lowest_bit(left);
        for (int x = y % 2; x < BLOCKS_COLUMNS; x += 2) {
            effects_burst(&play->effects, start, (int)blocks_at(&report->locked, x, y), x, y);
        }
    }
}

// Call-outs are stacked upward from `*y`.
static void stack_callout(Play *play, CalloutKind kind, int64_t number, int *y) {
    play_call_out(play, kind, number, MIDDLE, *y);
    *y += CALLOUT_SPACING;
}

static void name_clear(Play *play, const BlocksReport *report) {
    Clear clear = report->clear;
    int y = min_int(report->piece.y + 1, HIGHEST_FIRST_CALLOUT) * UNIT;
    effects_clear_callouts(&play->effects);
    if (report->points > 0) {
        stack_callout(play, CALLOUT_POINTS, report->points, &y);
    }
    if (clear.combo_length > 1) {
        stack_callout(play, CALLOUT_COMBO, clear.combo_length - 1, &y);
    }
    if (clear.spin != SPIN_NONE) {
        CalloutKind kind = clear.spin == SPIN_FULL ? CALLOUT_SPIN : CALLOUT_MINI_SPIN;
        stack_callout(play, kind, clear.lines, &y);
    } else if (clear.lines >= PIECE_GRAINS) {
        stack_callout(play, CALLOUT_FOUR_LINES, clear.lines, &y);
    }
    if (clear.back_to_back) {
        stack_callout(play, CALLOUT_BACK_TO_BACK, 0, &y);
    }
    if (clear.perfect) {
        stack_callout(play, CALLOUT_PERFECT_CLEAR, 0, &y);
    }
}

void blocks_announce_lock(Play *play, Millis burst_delay) {
    const BlocksReport *report = blocks_report(&play->report);
    Clear clear = report->clear;
    if (clear.lines > 0 || clear.spin != SPIN_NONE) {
        name_clear(play, report);
    }
    if (clear.lines > 0) {
        burst_lines(play, report, play->clock + burst_delay);
        play_cue(play, CUE_CLEAR, clear.lines);
    }
    if (report->risen_lines > 0) {
        play_cue(play, CUE_GARBAGE, 0);
    }
    if (clear.spin != SPIN_NONE) {
        play_cue(play, CUE_SPIN, 0);
    }
    if (clear.perfect) {
        play_cue(play, CUE_ALL_CLEAR, 0);
    }
}

void blocks_announce_level(Play *play, int level) {
    play_call_out(play, CALLOUT_LEVEL, level, MIDDLE, LEVEL_CALLOUT_LINE * UNIT);
    play_cue(play, CUE_LEVEL_UP, 0);
}
