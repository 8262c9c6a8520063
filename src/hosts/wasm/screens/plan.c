// The day's plan, the player's progress, and the coach's work in idle time. Each `game` is the name
// of one.
#include "app/training/plan.h"
#include "app/profile/past_games.h"
#include "app/training/progress.h"
#include "base/json.h"
#include "games/list.h"
#include "hosts/wasm/page/page.h"
#include "hosts/wasm/store/browser_store.h"

// An empty `game` stands for the one that is played most.
char *EXPORT(training_today)(Page *page, const char *game) {
    TrainingLog log = training_log_read(&page->app);
    DayPlan plan = plan_today(&page->app, &log, games_named(span_of(game)));
    free(log.events);
    Text reply = reply_begin();
    plan_write_json(&plan, &reply);
    return reply_end(&reply);
}

static void write_trainers(const TrainingLog *log, const Game *game, Text *out) {
    const Syllabus *syllabus = games_syllabus(game);
    json_put_bool(out, "has_set_ups", syllabus->has_set_ups);
    json_put_number(out, "top_level", TOP_TRAINER_LEVEL);
    json_open_array(out, "trainers");
    for (int i = 0; i < syllabus->trainer_count; i++) {
        const Trainer *trainer = &syllabus->trainers[i];
        json_open_object(out, NULL);
        json_put_string(out, "name", trainer->name);
        json_put_string(out, "kind", TRAINER_KIND_NAMES[trainer->kind]);
        json_put_number(out, "level", trainer_level(log, game, trainer));
        json_close_object(out);
    }
    json_close_array(out);
}

// The rating, themes, habits and trainers.
char *EXPORT(training_skill)(Page *page, const char *game) {
    const Game *named = games_named(span_of(game));
    TrainingLog log = training_log_read(&page->app);
    Skill skill = skill_of(&log, named, LAST_DAY + 1);
    Text reply = reply_begin();
    skill_write_json(named, &skill, &reply);
    write_trainers(&log, named, &reply);
    free(log.events);
    return reply_end(&reply);
}

// It reads the history's rows.
char *EXPORT(training_progress)(Page *page, const char *game) {
    TrainingLog log = training_log_read(&page->app);
    PastGames games = past_games_list(&page->app);
    Progress progress = progress_of_player(&page->app, &log, &games, games_named(span_of(game)));
    free(log.events);
    free(games.list);
    Text reply = reply_begin();
    progress_write_json(&progress, &reply);
    return reply_end(&reply);
}

// The "scores" of a date's medals, which are none until they have been set, and how many are "won".
char *EXPORT(training_medals)(Page *page, const char *game, const char *date) {
    TrainingLog log = training_log_read(&page->app);
    Medals medals =
        homework_medals(&page->homework, &log, games_named(span_of(game)), day_read(span_of(date)));
    free(log.events);
    Text reply = reply_begin();
    json_open_array(&reply, "scores");
    for (int medal = 0; medal < MEDAL_COUNT && medals.is_set; medal++) {
        json_put_number(&reply, NULL, medals.scores.scores[medal]);
    }
    json_close_array(&reply);
    json_put_number(&reply, "won", medals.won);
    return reply_end(&reply);
}

// The id of the next past game to review, or an empty one. It reads the history's rows.
char *EXPORT(idle_choose_game)(Page *page) {
    PastGame game;
    Text id = {0};
    text_add(&id,
             homework_next_game(&page->homework, &game) ? browser_past_game_id(&game).text : "");
    return reply_text(&id);
}

// It reads that game's replay.
void EXPORT(idle_review)(Page *page, const char *id) {
    PastGame game;
    if (browser_find_past_game(&page->app, id, &game)) {
        homework_review(&page->homework, &game);
    }
}

bool EXPORT(idle_is_reviewing)(const Page *page) {
    return search_is_running(&page->homework.review);
}

void EXPORT(idle_stop)(Page *page) {
    homework_stop_review(&page->homework);
}
