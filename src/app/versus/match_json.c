#include "app/versus/match_json.h"

#include "app/versus/table_json.h"
#include "base/json.h"

static Millis time_to_start(const MatchController *match) {
    const Seat *own = &match->table.seats[SIDE_LEFT];
    if (match->stage != STAGE_BETWEEN) {
        return own->session.countdown;
    }
    return BETWEEN_ROUNDS_MS - match->stage_ms +
           own->base.preferences.values[COUNTDOWN_SECONDS] * SECOND_MS;
}

static TableScore score_of(const MatchController *match) {
    const MatchLog *log = match_controller_log(match);
    return (TableScore){
        .setup = &log->setup,
        .stage = match->stage,
        .round = log->round_count,
        .wins = {match_log_wins(log, SIDE_LEFT), match_log_wins(log, SIDE_RIGHT)},
        .round_winner = match_log_round(log)->winner,
        .winner = match_log_winner(log),
        .paused = match->paused,
    };
}

void match_write_state(const MatchController *match, Text *out) {
    TableScore score = score_of(match);
    table_write_state(&match->table, &score, time_to_start(match), out);
    json_put_null(out, "room");
}

void match_write_status(const MatchController *match, Text *out) {
    TableScore score = score_of(match);
    json_put_number(out, "serial", match->serial);
    json_put_string(out, "against", match_against_name(&score.setup->contestants[SIDE_RIGHT]).text);
    table_write_status(&match->table, &score, out);
}

static void write_rates(const MatchLog *log, Side side, Text *out) {
    MatchRates rates = match_log_rates(log, side);
    json_open_object(out, SIDE_NAMES[side]);
    json_put_number(out, "attack_a_minute", rates.attack_a_minute);
    json_put_number(out, "pieces_a_second", rates.pieces_a_second);
    json_close_object(out);
}

void match_write_summary(const MatchLog *log, Text *out) {
    json_put_string(out, "game", log->setup.game->name);
    json_put_bool(out, "over", match_log_is_over(log));
    players_write_json(&log->setup, out);
    json_open_object(out, "wins");
    json_put_number(out, "needed", log->setup.wins);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        json_put_number(out, SIDE_NAMES[side], match_log_wins(log, side));
    }
    json_close_object(out);
    match_log_write_json(log, out);
    json_open_object(out, "hundredths");
    write_rates(log, SIDE_LEFT, out);
    write_rates(log, SIDE_RIGHT, out);
    json_close_object(out);
    json_open_array(out, "rounds");
    for (int i = 0; i < log->round_count; i++) {
        json_open_object(out, NULL);
        json_put_bool(out, "over", log->rounds[i].is_over);
        side_write_json("winner", log->rounds[i].winner, out);
        json_put_number(out, "time", log->rounds[i].clock);
        json_close_object(out);
    }
    json_close_array(out);
}

void standings_write_json(const Standings *standings, const Game *game, Text *out) {
    json_put_number(out, "matches", standings->matches);
    json_put_number(out, "rating", standings->rating);
    json_put_number(out, "deviation", standings->deviation);
    json_put_number(out, "suggested", standings->suggested);
    json_open_array(out, "rivals");
    for (int i = 0; i < RIVAL_LEVELS; i++) {
        json_open_object(out, NULL);
        json_put_number(out, "level", i + 1);
        json_put_number(out, "rating", game->versus->rivals[i].rating);
        json_put_number(out, "won", standings->records[i].won);
        json_put_number(out, "lost", standings->records[i].lost);
        json_close_object(out);
    }
    json_close_array(out);
}
