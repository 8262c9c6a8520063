#include "app/support/player.h"

#include "app/profile/backup.h"
#include "app/profile/past_games.h"
#include "app/profile/profile.h"
#include "app/profile/saves.h"

enum {
    FRAME_MS = 50,
    SAVED_WITHIN_MS = 500,
};

GameRequest request_read(RequestText text) {
    const char **parts[] = {&text.mode, &text.size, &text.seed, &text.position, &text.daily};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        *parts[i] = *parts[i] != NULL ? *parts[i] : "";
    }
    GameRequest request;
    Error error;
    assert_true(game_request_read(&text, &request, &error));
    return request;
}

// An App is the first member of its tab.
static void settle(Controller *controller) {
    tab_settle((Tab *)controller->app);
}

void player_wait(Controller *controller, Millis time) {
    for (Millis end = now + time; now < end;) {
        now = min_millis(now + FRAME_MS, end);
        controller_advance(controller, now);
        settle(controller);
    }
}

void player_tap(Controller *controller, Button button) {
    controller_press(controller, button, now);
    controller_release(controller, button, now);
    settle(controller);
}

GameController *player_open(Tab *where, GameRequest request) {
    return player_choose(where, request, (GameChoice){0});
}

GameController *player_choose(Tab *where, GameRequest request, GameChoice choice) {
    GameController *game = malloc(sizeof *game);
    assert_non_null(game);
    game_controller_open(game, &where->app, &request, choice, now);
    settle(&game->base);
    return game;
}

void player_leave(GameController *game) {
    controller_close(&game->base, now);
    settle(&game->base);
    free(game);
}

GameController *player_reopen(GameController *game) {
    Tab *where = (Tab *)game->base.app;
    GameRequest request = game->request;
    player_leave(game);
    return player_open(where, request);
}

int moves_of(const Controller *controller) {
    return controller_play(controller)->position.moves;
}

Printed board_of(const Controller *controller) {
    return position_rows(controller_game(controller), &controller_play(controller)->position);
}

static void try_move(Controller *controller, int attempt) {
    static const Button SLIDES[] = {BUTTON_LEFT,  BUTTON_DOWN, BUTTON_TOWARD,
                                    BUTTON_RIGHT, BUTTON_UP,   BUTTON_AWAY};
    const Game *game = controller_game(controller);
    if (game->motion == NULL) {
        player_tap(controller, SLIDES[(moves_of(controller) + attempt) % COUNT_OF(SLIDES)]);
    } else if (game_always_has_button(game, BUTTON_DROP)) {
        player_wait(controller, FRAME_MS);
        player_tap(controller, BUTTON_DROP);
    } else {
        controller_press(controller, BUTTON_DOWN, now);
        player_wait(controller, FRAME_MS);
        controller_release(controller, BUTTON_DOWN, now);
    }
}

void player_move(GameController *game, int count) {
    Controller *controller = &game->base;
    game_controller_proceed(game, now);
    int target = moves_of(controller) + count;
    for (int attempt = 0;
         moves_of(controller) < target && session_phase(controller->session) == PHASE_PLAYING;
         attempt++) {
        try_move(controller, attempt);
    }
    player_wait(controller, SAVED_WITHIN_MS);
}

void player_lose(GameController *game) {
    player_move(game, INT16_MAX);
    assert_phase(game, PHASE_OVER);
}

void player_play(GameRequest request, int moves) {
    GameController *game = player_open(tab, request);
    player_move(game, moves);
    player_leave(game);
}

PastGame player_add_past_game(GameRequest request, int moves, int64_t score) {
    const Setup *setup = &request.setup;
    Millis time = app_timestamp(&tab->app);
    PastGame game = {.began_at = time, .played_at = time, .day = request.day};
    game.result = (Result){setup->game,  setup->start.variant, .score = score, .moves = moves,
                           .over = true, .ranked = true,       .record = score};
    player_store_past_game(&game, "no replay\n");
    profile_take_in(&tab->app, &game);
    return game;
}

void player_store_past_game(const PastGame *game, const char *replay) {
    assert_true(past_games_add(&tab->app, game, replay, NULL));
    tab_settle(tab);
}

PastGame latest_past_game(void) {
    PastGames games = past_games_list(&tab->app);
    assert_true(games.count > 0);
    PastGame latest = games.list[0];
    free(games.list);
    return latest;
}

SaveInfo latest_save(void) {
    SaveList saves = saves_list(&tab->app);
    assert_true(saves.count > 0);
    SaveInfo latest = saves.list[0];
    free(saves.list);
    return latest;
}

int count_saves(void) {
    SaveList saves = saves_list(&tab->app);
    free(saves.list);
    return (int)saves.count;
}

int count_past_games(void) {
    PastGames games = past_games_list(&tab->app);
    free(games.list);
    return (int)games.count;
}

int count_in_progress(void) {
    SaveList saves = saves_in_progress(&tab->app);
    free(saves.list);
    return (int)saves.count;
}

Text player_export(void) {
    ExportWriter writer = {0};
    Refusal refusal;
    assert_int_equal(backup_write(&tab->app, &writer, &refusal), BACKUP_WHOLE);
    return writer.text;
}

bool player_try_import(const Text *text, ImportCounts *counts) {
    ExportFile file;
    Refusal refusal;
    assert_true(export_file_read(text_string(text), text->length, &file, &refusal));
    bool ok = import_file(&tab->app, &file, counts);
    tab_settle(tab);
    export_file_free(&file);
    return ok;
}

ImportCounts player_import(const Text *text) {
    ImportCounts counts;
    assert_true(player_try_import(text, &counts));
    return counts;
}

int64_t best_of(GameRequest request) {
    return profile_best(&tab->app, request.setup.game, request.setup.start.variant);
}

bool player_offer(GameRequest request, int64_t record) {
    int64_t before = best_of(request);
    Result result = {request.setup.game, request.setup.start.variant, .record = record};
    profile_take_in(&tab->app, &(PastGame){.day = NO_DAY, .result = result});
    return best_of(request) != before;
}
