// A match. Each of its seats is a board, which is closed only with the match.
#include "app/versus/match_json.h"
#include "base/json.h"
#include "formats/match_file.h"
#include "games/list.h"
#include "hosts/wasm/page/page.h"
#include "hosts/wasm/store/browser_store.h"

// The reply is that of the left seat, and also has the "match" and its "right" seat. `save` is the
// id of a match in progress, or empty. An empty `against` reads the history's rows.
char *EXPORT(versus_open)(Page *page, const char *game, const char *against, const char *wins,
                          const char *seed, const char *save, double now) {
    MatchRequest request;
    Error error;
    if (!match_request_read(&page->app, &(MatchRequestText){game, against, wins, seed}, &request,
                            &error)) {
        return reply_error(&error);
    }
    MatchController *match = malloc(sizeof *match);
    if (match == NULL || !match_controller_open(match, &page->app, &request, save, (Millis)now)) {
        free(match);
        return NULL;
    }
    Text reply = reply_opened(&match->table.seats[SIDE_LEFT].base);
    json_put_unsigned(&reply, "match", (uintptr_t)match);
    json_put_unsigned(&reply, "right", (uintptr_t)&match->table.seats[SIDE_RIGHT].base);
    return reply_end(&reply);
}

void EXPORT(versus_close)(MatchController *match, double now) {
    match_controller_close(match, (Millis)now);
    free(match);
}

void EXPORT(versus_proceed)(MatchController *match, double now) {
    match_controller_proceed(match, (Millis)now);
}

void EXPORT(versus_restart)(MatchController *match, double now) {
    match_controller_restart(match, (Millis)now);
}

bool EXPORT(versus_guards_result)(const MatchController *match) {
    return match_controller_guards_result(match);
}

// For scripts.
char *EXPORT(versus_state)(const MatchController *match) {
    Text reply = reply_begin();
    match_write_state(match, &reply);
    return reply_end(&reply);
}

// It also has the id of the "past_game", once the history has the match.
char *EXPORT(versus_status)(const MatchController *match) {
    Text reply = reply_begin();
    match_write_status(match, &reply);
    json_put_string(&reply, "past_game",
                    match->has_past_game ? browser_past_game_id(&match->past_game).text : NULL);
    return reply_end(&reply);
}

char *EXPORT(versus_summary)(const MatchController *match) {
    Text reply = reply_begin();
    match_write_summary(match_controller_log(match), &reply);
    return reply_end(&reply);
}

// As text: the match file so far.
char *EXPORT(versus_file)(const MatchController *match) {
    Text text = {0};
    match_file_write(match_controller_log(match), &text);
    return reply_text(&text);
}

// It reads the history's rows. `game` is the name of one that has versus.
char *EXPORT(versus_standings)(Page *page, const char *game) {
    const Game *named = games_named(span_of(game));
    Standings standings = standings_of(&page->app, named);
    Text reply = reply_begin();
    standings_write_json(&standings, named, &reply);
    return reply_end(&reply);
}
