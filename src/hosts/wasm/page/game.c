// A real game, and the ones that the coach plays on the home screen.
#include "app/play/demo.h"
#include "app/play/game_controller.h"
#include "base/json.h"
#include "hosts/wasm/page/page.h"
#include "hosts/wasm/store/browser_store.h"

#include <string.h>

enum {
    PACE_STRETCHES = 16,
};

// The reply also has "hints". `save` is the id of a game in progress, or empty.
char *EXPORT(game_open)(Page *page, const char *name, const char *mode, const char *size,
                        const char *seed, const char *position, const char *daily, int level,
                        const char *save, bool is_new, bool is_watched, double now) {
    GameRequest request;
    Error error;
    RequestText text = {name, mode, size, seed, position, daily, page->read_position};
    if (!game_request_read(&text, &request, &error) ||
        !game_request_check(&request, app_today(&page->app), &error)) {
        return reply_error(&error);
    }
    GameController *game = malloc(sizeof *game);
    if (game == NULL) {
        return NULL;
    }
    game_request_set_level(&request, level);
    if (is_watched) {
        game_controller_watch(game, &page->app, &request, (Millis)now);
    } else {
        game_controller_open(game, &page->app, &request, (GameChoice){is_new, save}, (Millis)now);
    }
    Text reply = reply_opened(&game->base);
    json_put_unsigned(&reply, "hints", (uintptr_t)&game->hints);
    return reply_end(&reply);
}

static void write_choice(const GameController *game, Text *out) {
    const Autoplay *autoplay = &game->autoplay;
    if (!autoplay->has_choice || !autoplay->pace->explains) {
        json_put_null(out, "choice");
        return;
    }
    json_open_object(out, "choice");
    advised_move_write_json(controller_game(&game->base), &autoplay->choice, out);
    json_close_object(out);
}

char *EXPORT(game_state)(const GameController *game) {
    Text reply = reply_begin();
    const SaveInfo *save = &game->current.saved.info;
    Standing standing = game_controller_standing(game);
    json_put_number(&reply, "serial", game->serial);
    json_put_string(&reply, "save", save_has_play(save) ? save->id.text : "");
    json_open_object(&reply, "request");
    game_request_write_json(&save->request, &reply);
    json_close_object(&reply);
    json_put_number(&reply, "earned", standing.earned);
    json_put_bool(&reply, "closed", standing.is_closed);
    json_put_number(&reply, "best", game_controller_best(game));
    json_put_bool(&reply, "holds_best", game_controller_holds_best(game));
    json_put_bool(&reply, "watched", game->is_watched);
    json_put_number(&reply, "interrupted", game->has_interrupted ? game->interruptions + 1 : 0);
    json_put_number(&reply, "start_levels", game_controller_start_levels(game));
    json_put_string(&reply, "past_game",
                    game->has_past_game ? browser_past_game_id(&game->past_game).text : NULL);
    write_choice(game, &reply);
    return reply_end(&reply);
}

// The live "figures", and the "splits".
char *EXPORT(game_log)(GameController *game) {
    const RunLog *log = game_controller_log(game);
    Facts figures = {0};
    run_log_add_figures(log, &figures);
    Text reply = reply_begin();
    json_open_object(&reply, "figures");
    facts_write_json(&figures, &reply);
    json_close_object(&reply);
    run_log_write_splits_json(log, "splits", &reply);
    return reply_end(&reply);
}

// An array: the pace in each stretch of the game.
char *EXPORT(game_pace)(GameController *game) {
    int paces[PACE_STRETCHES];
    run_log_pace(game_controller_log(game), paces, PACE_STRETCHES);
    Text reply = {0};
    json_open_array(&reply, NULL);
    for (int i = 0; i < PACE_STRETCHES; i++) {
        json_put_number(&reply, NULL, paces[i]);
    }
    json_close_array(&reply);
    return reply_text(&reply);
}

void EXPORT(game_proceed)(GameController *game, double now) {
    game_controller_proceed(game, (Millis)now);
}

void EXPORT(game_restart)(GameController *game, double now) {
    game_controller_restart(game, (Millis)now);
}

void EXPORT(game_take_back)(GameController *game, double now) {
    game_controller_take_back(game, (Millis)now);
}

void EXPORT(game_undo)(GameController *game, double now) {
    game_controller_undo(game, (Millis)now);
}

void EXPORT(game_set_level)(GameController *game, int level, double now) {
    game_controller_set_level(game, level, (Millis)now);
}

void EXPORT(game_set_piloted)(GameController *game, bool piloted, double now) {
    game_controller_set_piloted(game, piloted, (Millis)now);
}

void EXPORT(game_set_pace)(GameController *game, const char *name) {
    for (int i = 0; i < PACE_COUNT; i++) {
        if (strcmp(PACES[i].name, name) == 0) {
            game->autoplay.pace = &PACES[i];
        }
    }
}

// Call when another tab has written to the store.
void EXPORT(game_catch_up)(GameController *game, double now) {
    game_controller_catch_up(game, (Millis)now);
}

bool EXPORT(game_guards_result)(const GameController *game, double now) {
    return game_controller_guards_result(game, (Millis)now);
}

char *EXPORT(sample_open)(Page *page, const char *position, double now) {
    Puzzle puzzle;
    Error error;
    if (!puzzle_read(position, strlen(position), &puzzle, &error)) {
        return reply_error(&error);
    }
    Demo *demo = malloc(sizeof *demo);
    if (demo == NULL) {
        return NULL;
    }
    demo_open(demo, &page->app, &puzzle, (Millis)now);
    Text reply = reply_opened(&demo->base);
    return reply_end(&reply);
}

void EXPORT(sample_start)(Demo *demo, double now) {
    demo_start(demo, (Millis)now);
}
