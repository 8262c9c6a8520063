// A ghost beside a real game.
#include "app/play/ghost.h"
#include "app/profile/past_games.h"
#include "base/json.h"
#include "hosts/wasm/page/page.h"
#include "hosts/wasm/store/browser_store.h"

// The "id" of the past game that holds a mode's best, or null. It reads the rows.
char *EXPORT(race_best)(Page *page, const char *name, int variant) {
    PastGames games = past_games_list(&page->app);
    past_games_keep_mode(&games, games_named(span_of(name)), variant);
    const PastGame *best = NULL;
    for (size_t i = 0; i < games.count; i++) {
        best = games.list[i].is_best ? &games.list[i] : best;
    }
    Text reply = reply_begin();
    json_put_string(&reply, "id", best != NULL ? browser_past_game_id(best).text : NULL);
    free(games.list);
    return reply_end(&reply);
}

// The ghost's "pointer", "result" and "splits".
char *EXPORT(race_open)(GameController *game, const uint8_t *replay, size_t count) {
    Ghost *ghost = malloc(sizeof *ghost);
    Refusal refusal;
    if (ghost == NULL) {
        return NULL;
    }
    if (!ghost_open(ghost, game, (Span){(const char *)replay, count}, &refusal)) {
        free(ghost);
        return reply_error(&refusal.error);
    }
    Text reply = reply_begin();
    json_put_unsigned(&reply, "pointer", (uintptr_t)ghost);
    json_put_number(&reply, "result", ghost->result);
    run_log_write_splits_json(&ghost->log, "splits", &reply);
    return reply_end(&reply);
}

void EXPORT(race_close)(Ghost *ghost) {
    ghost_close(ghost);
    free(ghost);
}

void EXPORT(race_share_deal)(Ghost *ghost, double now) {
    ghost_share_deal(ghost, (Millis)now);
}

// Brings the ghost level with the game. The scene lasts until any board is next drawn.
const Scene *EXPORT(race_draw)(Page *page, Ghost *ghost) {
    ghost_follow(ghost);
    session_draw(&ghost->session, &page->scene);
    return &page->scene;
}

// As of the last drawing.
char *EXPORT(race_lead)(Ghost *ghost) {
    Lead lead = ghost_lead(ghost);
    Text reply = reply_begin();
    json_put_number(&reply, "progress", lead.progress);
    if (lead.has_time) {
        json_put_number(&reply, "time", lead.time);
    }
    return reply_end(&reply);
}
