// Blocks in real time: gravity, drops, hold, lock delay, and the stages of a clear.
#pragma once

#include "engine/play.h"
#include "games/blocks/rules/rules.h"

enum {
    LOCK_DELAY_MS = 500,
    LINE_FLASH_MS = 200,
    LINE_VANISH_MS = 180,
    LINE_DROP_MS = 140,
    CLEAR_MS = LINE_FLASH_MS + LINE_VANISH_MS + LINE_DROP_MS,
};

typedef struct {
    bool clearing; // full lines are on show, until CLEAR_MS after the move
    int shown_level;
    bool soft;            // soft drop is held
    Millis guarded_until; // hard drop is ignored until then
    int dropped_lines;    // how far the last piece was hard-dropped

    Piece piece;
    bool used_hold;
    int line_us; // how long a line takes now
    int fall_us; // time spent toward the next line; 0 while the piece rests
    Millis lock_timer_ms;
    int lock_resets;
    int lowest_line;
} BlocksMotion;

CHECK_FITS(BlocksMotion, MotionState);

extern const Motion BLOCKS_MOTION;

static inline const BlocksMotion *blocks_motion(const Play *play) {
    return (const BlocksMotion *)&play->motion;
}

// The position as the player sees it: with any hold made, and only the previews on show.
Position blocks_seen(const Play *play);
