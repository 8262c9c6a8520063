// What the player has: bests, daily results, lessons, drills and games in progress. Each `game` is
// the name of one.
#include "app/profile/profile.h"
#include "app/practice/lessons.h"
#include "app/profile/drills.h"
#include "app/profile/saves.h"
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
    Streak streak = profile_streak(&page->app, named);
    Text reply = reply_begin();
    json_string(&reply, "date", day_name(day).text);
    json_number(&reply, "variant", daily_variant(named));
    json_number(&reply, "result", profile_daily_result(&page->app, named, day));
    json_number(&reply, "streak", streak.current);
    json_number(&reply, "longest", streak.longest);
    return reply_end(&reply);
}

// The "request" and "score" of the game to offer as "Continue", or JSON's null.
char *EXPORT(player_unfinished)(Page *page, const char *game) {
    SaveList saves = saves_list(&page->app);
    const SaveInfo *save = saves_find_unfinished(&saves, games_named(span_of(game)));
    Text reply = {0};
    if (save != NULL) {
        json_open_object(&reply, NULL);
        json_number(&reply, "score", save->score);
        json_open_object(&reply, "request");
        game_request_write_json(&save->request, &reply);
        json_close_object(&reply);
        json_close_object(&reply);
    } else {
        json_null(&reply, NULL);
    }
    free(saves.list);
    return reply_text(&reply);
}

// The game's lessons in order, each with its "id" and whether it is "done".
char *EXPORT(player_course)(Page *page, const char *game) {
    Course course = lessons_course(games_named(span_of(game)));
    Text reply = {0};
    json_open_array(&reply, NULL);
    for (int lesson = course.first; lesson < course.first + course.count; lesson++) {
        json_open_object(&reply, NULL);
        json_string(&reply, "id", LESSONS[lesson].id);
        json_bool(&reply, "done", profile_has_lesson(&page->app, lesson));
        json_close_object(&reply);
    }
    json_close_array(&reply);
    return reply_text(&reply);
}

static void write_drill(const Drill *drill, Text *out) {
    json_open_object(out, NULL);
    json_string(out, "id", drill->id.text);
    json_string(out, "game", drill->game->name);
    json_number(out, "missed_at", drill->missed_at);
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
        json_null(&reply, NULL);
    }
    drills_free(&drills);
    return reply_text(&reply);
}
