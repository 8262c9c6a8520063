#include "sim/match.h"

const char *const SIDE_NAMES[SIDE_COUNT] = {"left", "right"};

void match_begin(Match *match, const Setup setups[SIDE_COUNT]) {
    *match = (Match){.forfeited = SIDE_NONE};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        run_init(&match->runs[side], &setups[side]);
        ASSERT(play_variant(&match->runs[side].play)->is_versus);
        run_begin(&match->runs[side]);
    }
}

static bool has_lost(const Match *match, Side side) {
    return match->runs[side].play.finished || match->forfeited == side;
}

bool match_is_over(const Match *match) {
    return has_lost(match, SIDE_LEFT) || has_lost(match, SIDE_RIGHT);
}

Side match_winner(const Match *match) {
    if (has_lost(match, SIDE_LEFT) == has_lost(match, SIDE_RIGHT)) {
        return SIDE_NONE;
    }
    return has_lost(match, SIDE_LEFT) ? SIDE_RIGHT : SIDE_LEFT;
}

static const Parcel *parcel_at(const Flight *flight, int number) {
    return &flight->parcels[number % KEPT_PARCELS];
}

// Null if all have arrived.
static const Parcel *last_in_flight(const Flight *flight) {
    return flight->sent > flight->received ? parcel_at(flight, flight->sent - 1) : NULL;
}

// A parcel must count for everything in the millisecond of its arrival, so it is handed over as
// the clock leaves the one before.
static Millis handover_time(const Flight *flight, int number) {
    return number < flight->sent ? parcel_at(flight, number)->sent_at + LONGEST_LEAD_MS : NEVER;
}

// From when another parcel may be sent.
static Millis room_time(const Flight *flight) {
    int oldest = flight->sent - MOST_IN_FLIGHT;
    return oldest >= 0 ? handover_time(flight, oldest) + 1 : 0;
}

static void send(Match *match, Side side) {
    const Play *play = &match->runs[side].play;
    Flight *flight = &match->flights[side];
    int attack = play->garbage.attack - play->garbage.unshown;
    bool has_news = attack > flight->attack || (flight->is_open && !play->garbage.is_open);
    if (has_news && play->clock >= room_time(flight)) {
        ASSERT(flight->sent - flight->received < KEPT_PARCELS);
        flight->is_open = play->garbage.is_open;
        flight->parcels[flight->sent++ % KEPT_PARCELS] =
            (Parcel){play->clock, play_paid(play), attack - flight->attack, !flight->is_open};
        flight->attack = attack;
    }
}

static bool receive(Match *match, Side side, Journal *received) {
    Flight *flight = &match->flights[side_other(side)];
    Millis clock = match_side_clock(match, side);
    for (; handover_time(flight, flight->received) == clock; flight->received++) {
        const Parcel *parcel = parcel_at(flight, flight->received);
        Input input = {clock, INPUT_GARBAGE, parcel->is_ready, parcel->paid};
        if (received != NULL && !journal_add(&received[side], input)) {
            return false;
        }
        run_apply(&match->runs[side], input);
    }
    return true;
}

static Millis side_time_to_event(const Match *match, Side side) {
    const Flight *coming = &match->flights[side_other(side)];
    Millis clock = match_side_clock(match, side);
    Millis wait = min_millis(run_time_to_event(&match->runs[side]),
                             handover_time(coming, coming->received) - clock);
    // An attack that is waiting for room takes it at once.
    Millis room_at = room_time(&match->flights[side]);
    return max_millis(room_at > clock ? min_millis(wait, room_at - clock) : wait, 1);
}

Millis match_time_to_event(const Match *match) {
    return min_millis(side_time_to_event(match, SIDE_LEFT), side_time_to_event(match, SIDE_RIGHT));
}

bool match_step(Match *match, Millis until, Journal received[SIDE_COUNT]) {
    ASSERT(until > match_clock(match) && !match_is_over(match));
    Millis wait = match_time_to_event(match);
    if (!receive(match, SIDE_LEFT, received) || !receive(match, SIDE_RIGHT, received)) {
        return false;
    }
    Millis next = match_clock(match) + min_millis(until - match_clock(match), wait);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        run_advance(&match->runs[side], next);
        send(match, side);
    }
    ASSERT(play_owed(&match->runs[SIDE_LEFT].play) == 0 ||
           play_owed(&match->runs[SIDE_RIGHT].play) == 0);
    return true;
}

void match_advance(Match *match, Millis until) {
    while (match_clock(match) < until && !match_is_over(match)) {
        match_step(match, until, NULL);
    }
}

bool match_takes_input(const Match *match, Side side) {
    return !match->runs[side].play.finished && match->forfeited == SIDE_NONE;
}

void match_apply(Match *match, Side side, Input input) {
    ASSERT(input.kind != INPUT_GARBAGE && input.time >= match_clock(match));
    match_advance(match, input.time);
    if (input.time == match_clock(match) && match_takes_input(match, side)) {
        match_apply_side(match, side, input);
    }
}

void match_forfeit(Match *match, Side side) {
    if (!match_is_over(match)) {
        match->forfeited = side;
    }
}

void match_advance_side(Match *match, Side side, Millis until) {
    ASSERT(until <= match_side_clock(match, side_other(side)) + LONGEST_LEAD_MS);
    Run *run = &match->runs[side];
    while (run->play.clock < until) {
        Millis wait = side_time_to_event(match, side);
        receive(match, side, NULL);
        run_advance(run, run->play.clock + min_millis(until - run->play.clock, wait));
        send(match, side);
    }
}

void match_apply_side(Match *match, Side side, Input input) {
    ASSERT(input.kind != INPUT_GARBAGE && input.time >= match_side_clock(match, side));
    match_advance_side(match, side, input.time);
    run_apply(&match->runs[side], input);
    send(match, side);
}

GarbageMeter match_meter(const Match *match, Side side) {
    const Play *play = &match->runs[side].play;
    const Parcel *last = last_in_flight(&match->flights[side_other(side)]);
    int sent = last != NULL ? last->paid : 0;
    return (GarbageMeter){
        .ready = play_owed(play) - play_owed_later(play),
        .later = play_owed_later(play),
        .flying = max_int(sent - play_paid(play) - play_owed(play), 0),
    };
}

// Plays a copy on, with no input, until its last move has been shown.
static Millis time_to_next_piece(const Run *run) {
    if (run->play.has_piece) {
        return 0;
    }
    Run ahead = *run;
    while (!ahead.play.has_piece && !ahead.play.finished) {
        run_advance(&ahead, ahead.play.clock + run_time_to_event(&ahead));
    }
    return ahead.play.clock - run->play.clock;
}

Threat match_threat(const Match *match, Side side) {
    const Play *own = &match->runs[side].play;
    const Run *rival_run = &match->runs[side_other(side)];
    const Play *rival = &rival_run->play;
    const Parcel *last = last_in_flight(&match->flights[side_other(side)]);
    int lead =
        rival->garbage.attack + rival->garbage.taken - own->garbage.attack - own->garbage.taken;
    Threat threat = {
        .rival = position_as_seen(rival->game, &rival->position),
        .rival_busy_ms = time_to_next_piece(rival_run),
        .rival_move_ms = rival->clock / max_int(rival->position.moves, 1),
        .coming = max_int(lead - own->position.garbage, 0),
    };
    if (rival->garbage.is_open) {
        threat.ready_in_ms = threat.rival_busy_ms + GARBAGE_DELAY_MS;
    } else if (last != NULL) {
        threat.ready_in_ms = last->sent_at + GARBAGE_DELAY_MS - own->clock;
    }
    return threat;
}
