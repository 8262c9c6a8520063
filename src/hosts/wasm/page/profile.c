// What the player has: bests, daily results, lessons, drills and games in progress. Each `game` is
// the name of one.
#include "app/profile/profile.h"
#include "app/coach/still_board.h"
#include "app/practice/lessons.h"
#include "app/profile/drills.h"
#include "app/profile/saved_game.h"
#include "app/profile/saves.h"
#include "app/profile/streak.h"
#include "base/json.h"
#include "hosts/wasm/page/page.h"

// 0 if there is none.
double EXPORT(player_best)(Page *page, const char *game, int variant) {
    return (double)profile_best(&page->app, games_named(span_of(game)), variant);
}

// The challenge of the UTC date that `time` falls on, with the player's result and streaks.
char *EXPORT(player_daily)(Page *page, const char *game, double time) {
    const Game *named = games_named(span_of(game));
    Day day = day_at((Millis)time);
    Streak streak = streak_of(&page->app, named);
    Text reply = reply_begin();
    json_put_string(&reply, "date", day_name(day).text);
    json_put_number(&reply, "variant", daily_variant(named));
    json_put_number(&reply, "result", profile_daily_result(&page->app, named, day));
    json_put_number(&reply, "closes_at", (day + 1) * DAY_MS);
    json_put_number(&reply, "streak", streak.current);
    json_put_number(&reply, "longest", streak.longest);
    return reply_end(&reply);
}

// The game's variants, in the order in which to show them.
char *EXPORT(player_modes)(Page *page, const char *game) {
    const Game *named = games_named(span_of(game));
    int order[MAX_VARIANTS];
    profile_order_modes(&page->app, named, order);
    Text reply = {0};
    json_open_array(&reply, NULL);
    for (int i = 0; i < game_solo_variants(named); i++) {
        json_put_number(&reply, NULL, order[i]);
    }
    json_close_array(&reply);
    return reply_text(&reply);
}

static void write_save(App *app, const SaveInfo *save, Text *out) {
    const Setup *setup = &save->request.setup;
    int64_t best = profile_best(app, setup->game, setup->start.variant);
    json_open_object(out, NULL);
    json_put_string(out, "id", save->id.text);
    json_put_number(out, "variant", setup->start.variant);
    json_put_bool(out, "is_best", best != 0 && save->record == best);
    json_put_number(out, "record", save->record);
    json_put_number(out, "score", save->score);
    json_put_number(out, "moves", save->moves);
    json_put_number(out, "played_at", save->updated_at);
    json_put_bool(out, "parked", save->parked);
    result_write_match_json(&(Result){setup->game, setup->start.variant, .score = save->score},
                            out);
    json_open_object(out, "request");
    game_request_write_json(&save->request, out);
    json_close_object(out);
    json_close_object(out);
}

// The games in progress, the latest first.
char *EXPORT(player_playing)(Page *page) {
    saves_tidy(&page->app);
    SaveList saves = saves_in_progress(&page->app);
    Text reply = {0};
    json_open_array(&reply, NULL);
    for (size_t i = 0; i < saves.count; i++) {
        write_save(&page->app, &saves.list[i], &reply);
    }
    json_close_array(&reply);
    free(saves.list);
    return reply_text(&reply);
}

// Opens a still picture of a game in progress. JSON's null if it cannot be read.
char *EXPORT(player_picture)(Page *page, const char *id) {
    SaveInfo save;
    SavedGame game;
    StillBoard *board = malloc(sizeof *board);
    if (board == NULL || !saves_look_up(&page->app, id, &save) ||
        !saved_game_peek(&page->app, &save, &game)) {
        free(board);
        Text nothing = {0};
        json_put_null(&nothing, NULL);
        return reply_text(&nothing);
    }
    still_board_open(board, &page->app, game.session.setup.game, &game.session.run.play.position);
    saved_game_free(&game);
    Text reply = reply_opened(&board->base);
    return reply_end(&reply);
}

bool EXPORT(player_is_new)(Page *page) {
    return profile_is_new(&page->app);
}

bool EXPORT(player_wants_backup)(Page *page, int past_games) {
    return profile_wants_backup(&page->app, past_games);
}

void EXPORT(player_decline_backup)(Page *page, int past_games) {
    profile_note_backup(&page->app, past_games);
}

// The game's lessons in order, each with its "id" and whether it is "done".
char *EXPORT(player_course)(Page *page, const char *game) {
    Course course = lessons_course(games_named(span_of(game)));
    Text reply = {0};
    json_open_array(&reply, NULL);
    for (int lesson = course.first; lesson < course.first + course.count; lesson++) {
        json_open_object(&reply, NULL);
        json_put_string(&reply, "id", LESSONS[lesson].id);
        json_put_bool(&reply, "done", profile_has_lesson(&page->app, lesson));
        json_close_object(&reply);
    }
    json_close_array(&reply);
    return reply_text(&reply);
}

static void write_drill(const Drill *drill, Text *out) {
    json_open_object(out, NULL);
    json_put_string(out, "id", drill->id.text);
    json_put_string(out, "game", drill->game->name);
    json_put_number(out, "missed_at", drill->missed_at);
    json_close_object(out);
}

// Those that have waited longest first. An empty `game` stands for all.
char *EXPORT(player_drills)(Page *page, const char *game) {
    Drills drills = drills_list(&page->app, games_named(span_of(game)));
    Text reply = {0};
    json_open_array(&reply, NULL);
    for (size_t i = 0; i < drills.count; i++) {
        write_drill(&drills.list[i], &reply);
    }
    json_close_array(&reply);
    drills_free(&drills);
    return reply_text(&reply);
}

// The drill to try after this one, or JSON's null.
char *EXPORT(player_drill_after)(Page *page, const char *game, const char *id) {
    Drills drills = drills_list(&page->app, games_named(span_of(game)));
    const Drill *next = drills_after(&drills, id);
    Text reply = {0};
    if (next != NULL) {
        write_drill(next, &reply);
    } else {
        json_put_null(&reply, NULL);
    }
    drills_free(&drills);
    return reply_text(&reply);
}
