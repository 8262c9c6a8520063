#include "games/stones/motion/motion.h"

#include "games/stones/motion/effects.h"

enum {
    ROW_MS = 800,
    QUICKEST_ROW_MS = 100,
    ROW_MS_A_WAVE = 25, // by which each wave after the first shortens it
    FLIP_WINDOW_MS = 330,
    SOFT_DROP_ROW_MS = 33,
    FLASH_MS = 300,
    POP_MS = 160,
};

static StonesMotion *motion_of(Play *play) {
    return (StonesMotion *)&play->motion;
}

static Skyline skyline_in(const Play *play) {
    return skyline_of(&stones_state(&play->position)->board);
}

static Millis row_time(const Play *play) {
    int waves = max_int(stones_state(&play->position)->wave - 1, 0);
    return max_int(ROW_MS - waves * ROW_MS_A_WAVE, QUICKEST_ROW_MS);
}

StonesBoard stones_before_fall(const StonesReport *report, int link) {
    ASSERT(link >= 0 && link <= report->link_count);
    if (link == 0) {
        return report->touched;
    }
    StonesBoard board = report->links[link - 1].board;
    stones_keep(&board, ~report->links[link - 1].popped);
    return board;
}

Millis stones_fall_time(int rows) {
    ASSERT(rows >= 0);
    // 95 ms times the square root of the distance: a steady acceleration.
    static const Millis TIMES[] = {0, 95, 134, 165, 190, 212, 233, 251, 269, 285, 300, 315, 329};
    return TIMES[min_int(rows, COUNT_OF(TIMES) - 1)];
}

static void begin_stage(Play *play, StonesStage stage, Millis length) {
    StonesMotion *motion = motion_of(play);
    motion->stage = stage;
    motion->stage_began = play->clock;
    motion->stage_ends = play->clock + length;
}

static void spawn_next(Play *play) {
    StonesMotion *motion = motion_of(play);
    if (!play_take_piece(play)) {
        motion->stage = STONES_WAITING;
        return;
    }
    *motion = (StonesMotion){
        .stage = STONES_STEERING,
        .stage_began = play->clock,
        .pair = ENTERING_PAIR,
        .lowest_row = ENTRY_ROW,
        // With no gravity there is no hurry, and a key that is still down would spoil a puzzle.
        .soft =
            motion->soft && !play->handling.values[SOFT_DROP_ENDS] && !play->practice.no_gravity,
        .soft_step_at = play->clock + SOFT_DROP_DELAY_MS,
        .fell_at = LONG_AGO,
    };
}

// In a match, garbage that arrives while a chain is shown still lands after it.
static bool is_in_match(const Play *play) {
    return play_variant(play)->is_versus && !play->practice.no_time_limit;
}

static void begin_attack(Play *play, Move move) {
    StonesPurse purse = stones_state(&play->position)->purse;
    purse.target_points = min_int(purse.target_points, stones_target_points(play->clock));
    stones_set_purse(&play->position, purse);
    int before = play->garbage.attack;
    play_apply(play, move);
    play->garbage.unshown = play->garbage.attack - before;
    play->garbage.is_open = play->garbage.unshown > 0;
}

static void show_attack(Play *play, int links) {
    const StonesReport *report = stones_report(&play->report);
    if (play->garbage.is_open) {
        play->garbage.unshown = stones_attack_of_links(report, report->link_count) -
                                stones_attack_of_links(report, links);
    }
}

static void end_chain(Play *play) {
    if (is_in_match(play)) {
        play->garbage.is_open = false;
        play_deal(play);
    }
    if (mask_any(stones_report(&play->report)->nuisance)) {
        begin_stage(play, STONES_RAINING, stones_fall_time(STONES_VISIBLE_ROWS) + SQUASH_MS);
        play_cue(play, CUE_GARBAGE, 0);
    } else {
        spawn_next(play);
    }
}

static int longest_fall(const StonesBoard *board) {
    StoneMask occupied = stones_occupied(board);
    int longest = 0;
    for (int x = 0; x < STONES_COLUMNS; x++) {
        longest = max_int(longest, bit_length(occupied[x]) - count_bits(occupied[x]));
    }
    return longest;
}

static void begin_fall(Play *play) {
    const StonesReport *report = stones_report(&play->report);
    int link = motion_of(play)->link;
    StonesBoard board = stones_before_fall(report, link);
    int rows = longest_fall(&board);
    if (rows == 0 && link == report->link_count) {
        end_chain(play);
    } else {
        begin_stage(play, STONES_FALLING, stones_fall_time(rows) + SQUASH_MS);
    }
}

void stones_show_chain(Play *play) {
    motion_of(play)->link = 0;
    begin_fall(play);
}

static void place(Play *play, Move move) {
    ASSERT(play->has_piece);
    if (is_in_match(play)) {
        begin_attack(play, move);
    } else {
        play_move(play, move);
    }
    play_cue(play, CUE_LAND, 0);
    stones_show_chain(play);
}

static void lock_pair(Play *play) {
    Pair pair = motion_of(play)->pair;
    place(play, stones_move(pair.x, pair.side));
}

static void end_pop(Play *play) {
    StonesMotion *motion = motion_of(play);
    motion->link++;
    StonesBoard left = stones_before_fall(stones_report(&play->report), motion->link);
    if (!mask_any(stones_occupied(&left))) {
        stones_announce_all_clear(play);
    }
    begin_fall(play);
}

static void end_stage(Play *play) {
    const StonesMotion *motion = motion_of(play);
    const StonesReport *report = stones_report(&play->report);
    if (motion->stage == STONES_POPPING) {
        end_pop(play);
    } else if (motion->stage == STONES_FLASHING && play->practice.stepwise) {
        play->waiting = true;
        begin_stage(play, STONES_LIT, 0);
    } else if (motion->stage == STONES_FLASHING || motion->stage == STONES_LIT) {
        stones_announce_link(play, &report->links[motion->link], motion->link + 1);
        show_attack(play, motion->link + 1);
        begin_stage(play, STONES_POPPING, POP_MS);
    } else if (motion->link < report->link_count) {
        begin_stage(play, STONES_FLASHING, FLASH_MS);
    } else if (motion->stage == STONES_RAINING) {
        spawn_next(play);
    } else {
        end_chain(play);
    }
}

static bool fall_one_row(Play *play) {
    StonesMotion *motion = motion_of(play);
    Skyline skyline = skyline_in(play);
    if (!pair_step(&skyline, &motion->pair, 0, -1)) {
        return false;
    }
    motion->fall_ms = 0;
    motion->fell_at = play->clock;
    // Only a new depth resets the lock delay, or lifting and falling could go on for ever.
    if (motion->pair.y < motion->lowest_row) {
        motion->lowest_row = motion->pair.y;
        motion->lock_timer_ms = 0;
    }
    return true;
}

static void soft_drop(Play *play, Millis wait) {
    motion_of(play)->soft_step_at = play->clock + wait;
    if (!fall_one_row(play)) {
        lock_pair(play);
        return;
    }
    bool instant = play->handling.values[SOFT_DROP_MS] == 0;
    while (instant && fall_one_row(play)) {
    }
}

static void note_shift(Play *play, int columns) {
    if (columns != 0) {
        motion_of(play)->shifted_by = columns;
        motion_of(play)->shifted_at = play->clock;
    }
}

static bool shift(Play *play, int direction) {
    Skyline skyline = skyline_in(play);
    if (!pair_step(&skyline, &motion_of(play)->pair, direction, 0)) {
        return false;
    }
    note_shift(play, direction);
    play_cue(play, CUE_MOVE, 0);
    return true;
}

static bool turn(Play *play, int direction) {
    StonesMotion *motion = motion_of(play);
    Skyline skyline = skyline_in(play);
    Pair before = motion->pair;
    bool may_flip = play->clock < motion->flip_until;
    if (!pair_turn(&skyline, &motion->pair, direction) &&
        !(may_flip && pair_flip(&skyline, &motion->pair))) {
        motion->flip_until = play->clock + FLIP_WINDOW_MS + 1;
        return false;
    }
    motion->flip_until = 0;
    motion->turned_from = before.side;
    motion->turned_at = play->clock;
    note_shift(play, motion->pair.x - before.x);
    play_cue(play, CUE_TURN, 0);
    return true;
}

static bool instant_drop(Play *play) {
    if (!play_has_instant_drop(play)) {
        return false;
    }
    lock_pair(play);
    return true;
}

static bool press(Play *play, Button button) {
    motion_of(play)->soft |= button == BUTTON_DOWN;
    if (!play->has_piece) {
        return false;
    }
    switch (button) {
    case BUTTON_LEFT:
        return shift(play, -1);
    case BUTTON_RIGHT:
        return shift(play, 1);
    case BUTTON_CLOCKWISE:
        return turn(play, 1);
    case BUTTON_ANTICLOCKWISE:
        return turn(play, -1);
    case BUTTON_DOWN:
        soft_drop(play, SOFT_DROP_DELAY_MS);
        return true;
    case BUTTON_DROP:
        return instant_drop(play);
    default:
        return false;
    }
}

static void release(Play *play, Button button) {
    motion_of(play)->soft &= button != BUTTON_DOWN;
}

static Millis time_to_event(const Play *play) {
    const StonesMotion *motion = stones_motion(play);
    if (!play->has_piece) {
        bool running = stones_shows_a_move(play) && !play->waiting;
        return running ? max_millis(motion->stage_ends - play->clock, 1) : NEVER;
    }
    Skyline skyline = skyline_in(play);
    bool rests = pair_rests(&skyline, motion->pair);
    Millis wait =
        rests ? PAIR_LOCK_DELAY_MS - motion->lock_timer_ms : row_time(play) - motion->fall_ms;
    return motion->soft ? min_millis(wait, motion->soft_step_at - play->clock) : wait;
}

static void elapse(Play *play, Millis time) {
    StonesMotion *motion = motion_of(play);
    if (!play->has_piece) {
        if (stones_shows_a_move(play) && !play->waiting && play->clock >= motion->stage_ends) {
            end_stage(play);
        }
        return;
    }
    Skyline skyline = skyline_in(play);
    Millis pull = play->practice.no_gravity ? 0 : time;
    if (pair_rests(&skyline, motion->pair)) {
        motion->lock_timer_ms += pull;
        motion->fall_ms = 0;
    } else {
        motion->fall_ms += pull;
    }
    if (motion->lock_timer_ms >= PAIR_LOCK_DELAY_MS) {
        lock_pair(play);
    } else if (motion->soft && play->clock >= motion->soft_step_at) {
        int row_ms = play->handling.values[SOFT_DROP_MS];
        soft_drop(play, row_ms > 0 ? row_ms : SOFT_DROP_ROW_MS);
    } else if (motion->fall_ms >= row_time(play)) {
        fall_one_row(play);
    }
}

static void observe(const Play *play, Position *seen, Facts *facts) {
    *seen = play->position;
    queue_keep_first(&seen->queue,
                     play_previews(play, stones_mode(seen)->previews) + play->has_piece);
    if (play->has_piece) {
        Pair pair = stones_motion(play)->pair;
        Cell cells[] = {{pair.x, pair.y}, pair_child(pair)};
        facts_add_cells(facts, "piece", cells, COUNT_OF(cells));
    }
}

static void keep_possible(const Play *play, MoveList *moves) {
    ASSERT(play->has_piece);
    Skyline skyline = skyline_of(&stones_state(&play->position)->board);
    uint32_t placements = pair_placements_from(&skyline, stones_motion(play)->pair);
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        if ((placements >> moves->moves[i] & 1) != 0) {
            moves->moves[kept++] = moves->moves[i];
        }
    }
    moves->count = kept;
}

const Motion STONES_MOTION = {
    .default_handling = {{
        [DAS_MS] = 170,
        [ARR_MS] = 50,
        [SOFT_DROP_MS] = SOFT_DROP_ROW_MS,
        [KEEP_CHARGE] = 1,
    }},
    .begin = spawn_next,
    .press = press,
    .release = release,
    .place = place,
    .time_to_event = time_to_event,
    .elapse = elapse,
    .observe = observe,
    .keep_possible = keep_possible,
};
