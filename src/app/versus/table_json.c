#include "app/versus/table_json.h"

#include "app/session_json.h"
#include "app/versus/match_request.h"
#include "base/json.h"

#include <stdio.h>

void side_write_json(const char *key, Side side, Text *out) {
    json_put_string(out, key, side != SIDE_NONE ? SIDE_NAMES[side] : NULL);
}

void players_write_json(const MatchSetup *setup, Text *out) {
    json_open_object(out, "players");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Contestant *contestant = &setup->contestants[side];
        char named[sizeof "online:" + sizeof contestant->name];
        snprintf(named, sizeof named, "online:%s", contestant->name.text);
        json_put_string(out, SIDE_NAMES[side],
                        setup->is_online ? named : match_against_name(contestant).text);
    }
    json_close_object(out);
}

void table_write_state(const Table *table, const TableScore *score, Millis countdown, Text *out) {
    const Play *rival = &table->seats[side_other(table->near)].session.run.play;
    // A lost round does not end the match, and a won match does.
    Session own = table->seats[table->near].session;
    own.paused = score->paused;
    own.run.play.finished = score->stage == STAGE_OVER;
    summary_write_state(&own, out);
    json_put_number(out, "countdown", countdown);
    json_put_number(out, "owed", play_owed(&own.run.play));
    json_open_object(out, "rival");
    rival->game->notation->write_board_json(&rival->position, out);
    json_put_number(out, "moves", rival->position.moves);
    json_put_number(out, "score", rival->position.score);
    json_close_object(out);
    side_write_json("winner", score->winner, out);
}

static void write_meter(const Table *table, const TableScore *score, Side side, Text *out) {
    GarbageMeter meter = match_meter(table->match, side);
    json_open_object(out, SIDE_NAMES[side]);
    json_put_number(out, "wins", score->wins[side]);
    json_put_number(out, "ready", meter.ready);
    json_put_number(out, "later", meter.later);
    json_put_number(out, "flying", meter.flying);
    json_close_object(out);
}

static void write_volleys(const Table *table, Text *out) {
    json_open_array(out, "volleys");
    for (int id = max_int(table->volley_count - KEPT_VOLLEYS, 0); id < table->volley_count; id++) {
        const Volley *volley = &table->volleys[id % KEPT_VOLLEYS];
        json_open_object(out, NULL);
        json_put_number(out, "id", id);
        side_write_json("side", volley->side, out);
        json_put_number(out, "attack", volley->attack);
        json_put_number(out, "cancelled", volley->cancelled);
        json_close_object(out);
    }
    json_close_array(out);
}

void table_write_status(const Table *table, const TableScore *score, Text *out) {
    static const char *const STAGE_NAMES[] = {[STAGE_TITLE] = "title",
                                              [STAGE_ROUND] = "round",
                                              [STAGE_BETWEEN] = "between",
                                              [STAGE_OVER] = "over"};
    json_put_string(out, "stage", STAGE_NAMES[score->stage]);
    players_write_json(score->setup, out);
    json_put_bool(out, "paused", score->paused);
    json_put_number(out, "wins", score->setup->wins);
    json_put_number(out, "round", score->round);
    side_write_json("round_winner", score->round_winner, out);
    side_write_json("winner", score->winner, out);
    write_meter(table, score, SIDE_LEFT, out);
    write_meter(table, score, SIDE_RIGHT, out);
    write_volleys(table, out);
}
