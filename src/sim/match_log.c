#include "sim/match_log.h"

#include "base/json.h"

#include <stdio.h>

static const char LEVEL_PREFIX[] = "level:";

Contestant contestant_new(const Game *game, ContestantKind kind, int level) {
    ASSERT(kind != CONTESTANT_RIVAL || is_index(level - 1, RIVAL_LEVELS));
    bool is_person = kind == CONTESTANT_PERSON;
    return (Contestant){
        .kind = kind,
        .level = kind == CONTESTANT_RIVAL ? level : 0,
        .handling = is_person ? game->motion->default_handling : game->versus->bot_handling,
    };
}

Name contestant_name(const Contestant *contestant) {
    if (contestant->kind != CONTESTANT_RIVAL) {
        return contestant->kind == CONTESTANT_PERSON ? (Name){"person"} : (Name){"program"};
    }
    Name name;
    snprintf(name.text, sizeof name.text, "%s%d", LEVEL_PREFIX, contestant->level);
    return name;
}

bool contestant_read(const Game *game, Span name, Contestant *contestant) {
    uint64_t level = 0;
    if (span_equals(name, "person")) {
        *contestant = contestant_new(game, CONTESTANT_PERSON, 0);
    } else if (span_equals(name, "program")) {
        *contestant = contestant_new(game, CONTESTANT_PROGRAM, 0);
    } else if (span_take_prefix(&name, LEVEL_PREFIX) && span_to_number(name, &level) &&
               level >= 1 && level <= RIVAL_LEVELS) {
        *contestant = contestant_new(game, CONTESTANT_RIVAL, (int)level);
    } else {
        return false;
    }
    return true;
}

MatchSetup match_setup_new(const Game *game, int wins) {
    Contestant person = contestant_new(game, CONTESTANT_PERSON, 0);
    return (MatchSetup){
        .game = game,
        .wins = wins,
        .half_turns = game_has_button(game, BUTTON_HALF_TURN),
        .contestants = {person, person},
    };
}

// A match of one win is a single round, even if that is drawn.
bool match_setup_is_decided(const MatchSetup *setup, int rounds, const int wins[SIDE_COUNT]) {
    return max_int(wins[SIDE_LEFT], wins[SIDE_RIGHT]) >= setup->wins ||
           rounds == (setup->wins == 1 ? 1 : MOST_ROUNDS);
}

Setup match_setup_side(const MatchSetup *setup, int round, Side side) {
    const Game *game = setup->game;
    Setup own = setup_new(game, game->versus->variant, 1, setup->seed + (uint64_t)round);
    own.start.half_turns = setup->half_turns;
    own.handling = setup->contestants[side].handling;
    return own;
}

void match_setup_begin(const MatchSetup *setup, int round, Match *match) {
    Setup setups[SIDE_COUNT] = {match_setup_side(setup, round, SIDE_LEFT),
                                match_setup_side(setup, round, SIDE_RIGHT)};
    match_begin(match, setups);
}

static void note_state(MatchLog *log) {
    const Match *match = &log->match;
    Round *round = &log->rounds[log->round_count - 1];
    round->clock = match_clock(match);
    round->is_over = match_is_over(match);
    round->winner = match_winner(match);
    round->forfeited = match->forfeited;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Play *play = &match->runs[side].play;
        round->totals[side] =
            (SideTotals){play->position.moves, play->garbage.attack - play->garbage.unshown,
                         play->garbage.taken};
    }
}

static void begin_round(MatchLog *log) {
    match_setup_begin(&log->setup, log->round_count++, &log->match);
    note_state(log);
}

void match_log_open(MatchLog *log, const MatchSetup *setup) {
    ASSERT(setup->game->versus != NULL && is_index(setup->wins - 1, MOST_WINS));
    *log = (MatchLog){.setup = *setup};
    begin_round(log);
}

void match_log_close(MatchLog *log) {
    for (int i = 0; i < log->round_count; i++) {
        journal_free(&log->rounds[i].journals[SIDE_LEFT]);
        journal_free(&log->rounds[i].journals[SIDE_RIGHT]);
    }
}

void match_log_advance(MatchLog *log, Millis until) {
    match_advance(&log->match, until);
    note_state(log);
}

bool match_log_perform(MatchLog *log, Side side, InputKind kind, uint32_t subject, int value) {
    Input input = {match_clock(&log->match), kind, subject, value};
    if (!match_takes_input(&log->match, side) ||
        !journal_add(&log->rounds[log->round_count - 1].journals[side], input)) {
        return false;
    }
    match_apply(&log->match, side, input);
    note_state(log);
    return true;
}

void match_log_forfeit(MatchLog *log, Side side) {
    match_forfeit(&log->match, side);
    note_state(log);
}

void match_log_next_round(MatchLog *log) {
    ASSERT(match_log_round(log)->is_over && !match_log_is_over(log));
    begin_round(log);
}

int match_log_wins(const MatchLog *log, Side side) {
    int wins = 0;
    for (int i = 0; i < log->round_count; i++) {
        wins += log->rounds[i].winner == side;
    }
    return wins;
}

Side match_log_winner(const MatchLog *log) {
    Side side = 0;
    while (side < SIDE_COUNT && match_log_wins(log, side) < log->setup.wins) {
        side++;
    }
    return side;
}

bool match_log_is_over(const MatchLog *log) {
    int wins[SIDE_COUNT] = {match_log_wins(log, SIDE_LEFT), match_log_wins(log, SIDE_RIGHT)};
    return match_log_round(log)->is_over &&
           match_setup_is_decided(&log->setup, log->round_count, wins);
}

SideTotals match_log_totals(const MatchLog *log, Side side) {
    SideTotals sum = {0};
    for (int i = 0; i < log->round_count; i++) {
        const SideTotals *totals = &log->rounds[i].totals[side];
        sum.moves += totals->moves;
        sum.attack += totals->attack;
        sum.taken += totals->taken;
    }
    return sum;
}

Millis match_log_time(const MatchLog *log) {
    Millis time = 0;
    for (int i = 0; i < log->round_count; i++) {
        time += log->rounds[i].clock;
    }
    return time;
}

MatchRates match_log_rates(const MatchLog *log, Side side) {
    SideTotals totals = match_log_totals(log, side);
    Millis time = max_millis(match_log_time(log), SECOND_MS);
    return (MatchRates){(int)(100 * MINUTE_MS * totals.attack / time),
                        (int)(100 * SECOND_MS * totals.moves / time)};
}

void match_log_write_json(const MatchLog *log, Text *out) {
    Side winner = match_log_winner(log);
    json_put_string(out, "winner", winner != SIDE_NONE ? SIDE_NAMES[winner] : NULL);
    json_put_number(out, "time", match_log_time(log));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        SideTotals totals = match_log_totals(log, side);
        json_open_object(out, SIDE_NAMES[side]);
        json_put_string(out, "player", contestant_name(&log->setup.contestants[side]).text);
        if (log->setup.is_online) {
            json_put_string(out, "name", log->setup.contestants[side].name.text);
        }
        json_put_number(out, "wins", match_log_wins(log, side));
        json_put_number(out, "moves", totals.moves);
        json_put_number(out, "attack", totals.attack);
        json_put_number(out, "taken", totals.taken);
        json_close_object(out);
    }
}
