#include "games/blocks/motion/motion.h"

#include "games/blocks/motion/effects.h"
#include "games/blocks/motion/finesse.h"

enum {
    MICROSECONDS_A_MS = 1000,
    MAX_LOCK_RESETS = 15,
    SOFT_DROP_POINTS = 1,
    HARD_DROP_POINTS = 2,
    VERSUS_LEVEL_MS = 30000,
    LAST_VERSUS_LEVEL = 20, // no later one is faster
};

static BlocksMotion *motion_of(Play *play) {
    return (BlocksMotion *)&play->motion;
}

static const BlocksBoard *board_in(const Play *play) {
    return &blocks_state(&play->position)->board;
}

static bool rests(const Play *play) {
    return piece_rests(board_in(play), blocks_motion(play)->piece);
}

Position blocks_seen(const Play *play) {
    Position seen = play->position;
    if (play->has_piece && blocks_motion(play)->used_hold) {
        blocks_hold(&seen);
    }
    queue_keep_first(&seen.queue,
                     play_previews(play, blocks_mode(&seen)->previews) + play->has_piece);
    return seen;
}

// Follows the level and soft drop. The share of a line already fallen stays, so nothing jumps.
static void update_speed(Play *play) {
    BlocksMotion *motion = motion_of(play);
    int line_us = level_line_microseconds(blocks_state(&play->position)->level);
    if (motion->soft) {
        line_us = clamp_int(play->handling.values[SOFT_DROP_MS] * MICROSECONDS_A_MS, 1, line_us);
    }
    if (motion->fall_us > 0) {
        motion->fall_us = (int)((int64_t)motion->fall_us * line_us / motion->line_us);
    }
    motion->line_us = line_us;
}

static void notice_level(Play *play) {
    int level = blocks_state(&play->position)->level;
    if (blocks_mode(&play->position)->is_versus && !play->practice.no_time_limit) {
        level =
            max_int(level, (int)min_millis(1 + play->clock / VERSUS_LEVEL_MS, LAST_VERSUS_LEVEL));
        blocks_set_level(&play->position, level);
    }
    if (level > motion_of(play)->shown_level) {
        motion_of(play)->shown_level = level;
        blocks_announce_level(play, level);
    }
}

static void spawn(Play *play, Kind kind, bool by_hold) {
    BlocksMotion *motion = motion_of(play);
    motion->piece = entering_piece(kind);
    motion->used_hold = by_hold;
    motion->fall_us = 0;
    motion->lock_timer_ms = 0;
    motion->lock_resets = 0;
    motion->lowest_line = motion->piece.y;
    update_speed(play);
}

static void spawn_next(Play *play) {
    motion_of(play)->clearing = false;
    notice_level(play);
    if (play_take_piece(play)) {
        spawn(play, queue_at(&play->position.queue, 0), false);
    }
}

static void begin(Play *play) {
    motion_of(play)->shown_level = blocks_state(&play->position)->level;
    spawn_next(play);
}

static void lock_piece(Play *play, int dropped_lines) {
    ASSERT(play->has_piece);
    BlocksMotion *motion = motion_of(play);
    motion->dropped_lines = dropped_lines;
    motion->soft &= !play->handling.values[SOFT_DROP_ENDS];
    play_move(play, blocks_move(motion->piece, motion->used_hold));
    const BlocksReport *report = blocks_report(&play->report);
    motion->clearing = report->full_lines != 0 && blocks_mode(&play->position)->marathon;
    blocks_announce_lock(play, motion->clearing ? LINE_FLASH_MS : 0);
    if (!motion->clearing) {
        spawn_next(play);
    }
}

static void place(Play *play, Move move) {
    motion_of(play)->piece = move_piece(move);
    motion_of(play)->used_hold = move_holds(move);
    play_cue(play, CUE_LAND, 0);
    lock_piece(play, 0);
}

// Call after the piece moves. A new lowest line renews the lock delay and its resets.
static void note_step(Play *play) {
    BlocksMotion *motion = motion_of(play);
    if (motion->piece.y < motion->lowest_line) {
        motion->lowest_line = motion->piece.y;
        motion->lock_resets = 0;
        motion->lock_timer_ms = 0;
    }
    if (rests(play)) {
        motion->fall_us = 0;
    }
}

static bool fall_one_line(Play *play) {
    BlocksMotion *motion = motion_of(play);
    if (!piece_step(board_in(play), &motion->piece, 0, -1)) {
        return false;
    }
    note_step(play);
    if (motion->soft) {
        blocks_add_points(&play->position, SOFT_DROP_POINTS);
    }
    return true;
}

// A turn if `turn` is not 0, or else a step to the side.
static bool shift_or_turn(Play *play, int dx, int turn) {
    BlocksMotion *motion = motion_of(play);
    bool in_lock_delay = rests(play) || motion->lock_timer_ms > 0;
    bool moved = turn != 0 ? piece_turn(board_in(play), &motion->piece, turn)
                           : piece_step(board_in(play), &motion->piece, dx, 0);
    if (!moved) {
        return false;
    }
    if (in_lock_delay &&
        (blocks_mode(&play->position)->marathon || motion->lock_resets < MAX_LOCK_RESETS)) {
        motion->lock_resets = min_int(motion->lock_resets + 1, MAX_LOCK_RESETS);
        motion->lock_timer_ms = 0;
    }
    note_step(play);
    play_cue(play, turn != 0 ? CUE_TURN : CUE_MOVE, 0);
    return true;
}

static bool soft_drop(Play *play) {
    motion_of(play)->fall_us = 0;
    bool moved = fall_one_line(play);
    while (play->handling.values[SOFT_DROP_MS] == 0 && fall_one_line(play)) {
    }
    notice_level(play);
    update_speed(play);
    return moved;
}

static bool hard_drop(Play *play) {
    BlocksMotion *motion = motion_of(play);
    if (play->clock < motion->guarded_until) {
        return false;
    }
    int from = motion->piece.y;
    motion->piece = piece_dropped(board_in(play), motion->piece);
    blocks_add_points(&play->position, HARD_DROP_POINTS * (from - motion->piece.y));
    play_cue(play, CUE_DROP, 0);
    lock_piece(play, from - motion->piece.y);
    return true;
}

static bool hold(Play *play) {
    Kind kind = blocks_piece_after_hold(&play->position);
    if (motion_of(play)->used_hold || kind == KIND_NONE) {
        return false;
    }
    spawn(play, kind, true);
    play->pieces_entered++;
    play_cue(play, CUE_HOLD, 0);
    return true;
}

static bool press(Play *play, Button button) {
    motion_of(play)->soft |= button == BUTTON_DOWN;
    if (!play->has_piece) {
        return false;
    }
    switch (button) {
    case BUTTON_LEFT:
        return shift_or_turn(play, -1, 0);
    case BUTTON_RIGHT:
        return shift_or_turn(play, 1, 0);
    case BUTTON_CLOCKWISE:
        return shift_or_turn(play, 0, 1);
    case BUTTON_ANTICLOCKWISE:
        return shift_or_turn(play, 0, -1);
    case BUTTON_HALF_TURN:
        return play->position.half_turns && shift_or_turn(play, 0, HALF_TURN);
    case BUTTON_DOWN:
        return soft_drop(play);
    case BUTTON_DROP:
        return hard_drop(play);
    case BUTTON_HOLD:
        return hold(play);
    default:
        return false;
    }
}

static void release(Play *play, Button button) {
    if (button == BUTTON_DOWN) {
        motion_of(play)->soft = false;
        motion_of(play)->fall_us *= !play->practice.no_gravity;
        update_speed(play);
    }
}

static bool is_suspended(const Play *play) {
    bool pulled = !play->practice.no_gravity || (blocks_motion(play)->soft && !rests(play));
    return !play->has_piece || !pulled;
}

static Millis time_to_event(const Play *play) {
    const BlocksMotion *motion = blocks_motion(play);
    if (motion->clearing) {
        return play->moved_at + CLEAR_MS - play->clock;
    }
    if (is_suspended(play)) {
        return NEVER;
    }
    if (rests(play)) {
        return LOCK_DELAY_MS - motion->lock_timer_ms;
    }
    return (motion->line_us - motion->fall_us + MICROSECONDS_A_MS - 1) / MICROSECONDS_A_MS;
}

static void fall(Play *play, Millis time) {
    BlocksMotion *motion = motion_of(play);
    motion->fall_us += (int)time * MICROSECONDS_A_MS;
    if (motion->fall_us < motion->line_us) {
        return;
    }
    while (motion->fall_us >= motion->line_us) {
        motion->fall_us -= motion->line_us;
        fall_one_line(play);
    }
    notice_level(play);
    update_speed(play);
}

static void elapse(Play *play, Millis time) {
    BlocksMotion *motion = motion_of(play);
    if (motion->clearing) {
        if (play->clock >= play->moved_at + CLEAR_MS) {
            spawn_next(play);
        }
    } else if (is_suspended(play)) {
        return;
    } else if (!rests(play)) {
        fall(play, time);
    } else {
        motion->lock_timer_ms += time;
        if (motion->lock_timer_ms >= LOCK_DELAY_MS) {
            // A hard drop meant for this piece may arrive late, and must not drop the next one.
            motion->guarded_until = play->clock + play->handling.values[DROP_GUARD_MS];
            play_cue(play, CUE_LAND, 0);
            lock_piece(play, 0);
        }
    }
}

static void observe(const Play *play, Position *seen, Facts *facts) {
    *seen = blocks_seen(play);
    if (play->has_piece) {
        piece_add_cells(blocks_motion(play)->piece, "piece", facts);
    }
}

static void keep_possible(const Play *play, MoveList *moves) {
    ASSERT(play->has_piece);
    const BlocksMotion *motion = blocks_motion(play);
    // A swap for a piece of the same kind is listed as a move without hold.
    bool is_twin = blocks_state(&play->position)->held == queue_at(&play->position.queue, 0);
    finesse_keep_reachable(&play->position, motion->piece, motion->used_hold && !is_twin,
                           !motion->used_hold, moves);
}

static int fewest_presses(const Position *position, Move move, Keystrokes *keys) {
    return finesse_fewest_presses(position, move_piece(move), keys);
}

const Motion BLOCKS_MOTION = {
    .default_handling = {{
        [DAS_MS] = 160,
        [ARR_MS] = 33,
        [SOFT_DROP_MS] = 40,
        [KEEP_CHARGE] = 1,
        [DROP_GUARD_MS] = 100,
    }},
    .begin = begin,
    .press = press,
    .release = release,
    .place = place,
    .time_to_event = time_to_event,
    .elapse = elapse,
    .observe = observe,
    .keep_possible = keep_possible,
    .fewest_presses = fewest_presses,
};
