#include "app/versus/match_json.h"

#include "app/session_json.h"
#include "base/json.h"

static void write_side_name(const char *key, Side side, Text *out) {
    json_put_string(out, key, side != SIDE_NONE ? SIDE_NAMES[side] : NULL);
}

// A lost round does not end the match, and a won match does.
static Session with_phase_of_match(const MatchController *match) {
    Session own = match->seats[SIDE_LEFT].session;
    own.paused = match->paused;
    own.run.play.finished = match->stage == STAGE_OVER;
    return own;
}

static Millis time_to_start(const MatchController *match) {
    const Seat *own = &match->seats[SIDE_LEFT];
    if (match->stage != STAGE_BETWEEN) {
        return own->session.countdown;
    }
    return BETWEEN_ROUNDS_MS - match->stage_ms +
           own->base.preferences.values[COUNTDOWN_SECONDS] * SECOND_MS;
}

void match_write_state(const MatchController *match, Text *out) {
    const MatchLog *log = match_controller_log(match);
    const Play *rival = &match->seats[SIDE_RIGHT].session.run.play;
    Session own = with_phase_of_match(match);
    summary_write_state(&own, out);
    json_put_number(out, "countdown", time_to_start(match));
    json_put_number(out, "owed", play_owed(&own.run.play));
    json_open_object(out, "rival");
    rival->game->notation->write_board_json(&rival->position, out);
    json_put_number(out, "moves", rival->position.moves);
    json_put_number(out, "score", rival->position.score);
    json_close_object(out);
    write_side_name("winner", match_log_winner(log), out);
    json_put_null(out, "room");
}

static void write_meter(const MatchLog *log, Side side, Text *out) {
    GarbageMeter meter = match_meter(&log->match, side);
    json_open_object(out, SIDE_NAMES[side]);
    json_put_number(out, "wins", match_log_wins(log, side));
    json_put_number(out, "ready", meter.ready);
    json_put_number(out, "later", meter.later);
    json_put_number(out, "flying", meter.flying);
    json_close_object(out);
}

static void write_volleys(const MatchController *match, Text *out) {
    json_open_array(out, "volleys");
    for (int id = max_int(match->volley_count - KEPT_VOLLEYS, 0); id < match->volley_count; id++) {
        const Volley *volley = &match->volleys[id % KEPT_VOLLEYS];
        json_open_object(out, NULL);
        json_put_number(out, "id", id);
        write_side_name("side", volley->side, out);
        json_put_number(out, "attack", volley->attack);
        json_put_number(out, "cancelled", volley->cancelled);
        json_close_object(out);
    }
    json_close_array(out);
}

void match_write_status(const MatchController *match, Text *out) {
    static const char *const STAGE_NAMES[] = {[STAGE_TITLE] = "title",
                                              [STAGE_ROUND] = "round",
                                              [STAGE_BETWEEN] = "between",
                                              [STAGE_OVER] = "over"};
    const MatchLog *log = match_controller_log(match);
    json_put_number(out, "serial", match->serial);
    json_put_string(out, "stage", STAGE_NAMES[match->stage]);
    json_put_bool(out, "paused", match->paused);
    json_put_string(out, "against", match_against_name(&log->setup.contestants[SIDE_RIGHT]).text);
    json_put_number(out, "wins", log->setup.wins);
    json_put_number(out, "round", log->round_count);
    write_side_name("round_winner", match_log_round(log)->winner, out);
    write_side_name("winner", match_log_winner(log), out);
    write_meter(log, SIDE_LEFT, out);
    write_meter(log, SIDE_RIGHT, out);
    write_volleys(match, out);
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
    json_open_object(out, "players");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        json_put_string(out, SIDE_NAMES[side],
                        match_against_name(&log->setup.contestants[side]).text);
    }
    json_close_object(out);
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
        write_side_name("winner", log->rounds[i].winner, out);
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
