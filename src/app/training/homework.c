#include "app/training/homework.h"

#include "app/profile/drills.h"
#include "app/profile/past_games.h"
#include "app/profile/profile.h"

#include <string.h>

enum {
    FEWEST_MOVES = 12,
    MOST_GAMES = 60, // of the latest; an import of thousands is not gone through
    MOST_WAITING_DRILLS = 6,
};

static bool is_reviewed(const TrainingLog *log, const PastGame *game) {
    for (size_t i = log->count; i-- > 0 && log->events[i].time >= game->played_at;) {
        const TrainingEvent *event = &log->events[i];
        if (event->kind == EVENT_REVIEW && event->time == game->played_at &&
            event->game == game->result.game) {
            return true;
        }
    }
    return false;
}

static bool is_reviewable(const PastGame *game) {
    const Result *result = &game->result;
    return result->moves >= FEWEST_MOVES && !result->game->variants[result->variant].is_versus &&
           game->played_at > 0;
}

static bool counts_day(const TrainingLog *log, Day day) {
    bool is_counted = false;
    for (size_t i = 0; i < log->count && !is_counted; i++) {
        is_counted = log->events[i].day == day && log->events[i].kind != EVENT_MEDALS;
    }
    return is_counted;
}

// The streak goes by the log, and would miss a day of only matches or short games.
static void log_other_days(App *app, const TrainingLog *log, const PastGames *games) {
    Day logged = NO_DAY;
    for (size_t i = 0; i < games->count && i < MOST_GAMES; i++) {
        const PastGame *game = &games->list[i];
        Day day = app_local_day(app, game->played_at);
        bool is_other = game->result.over && game->played_at > 0 && !is_reviewable(game);
        if (is_other && day != logged && !counts_day(log, day)) {
            TrainingEvent event = {
                .time = game->played_at, .kind = EVENT_GAME, .game = game->result.game};
            training_log_add(app, &event);
            logged = day;
        }
    }
}

bool homework_next_game(const Homework *homework, PastGame *game) {
    if (search_is_running(&homework->review) || homework->has_failed) {
        return false;
    }
    PastGames games = past_games_list(homework->app);
    TrainingLog log = training_log_read(homework->app);
    log_other_days(homework->app, &log, &games);
    bool is_found = false;
    for (size_t i = 0, seen = 0; i < games.count && seen < MOST_GAMES && !is_found; i++) {
        *game = games.list[i];
        if (is_reviewable(game)) {
            is_found = !is_reviewed(&log, game);
            seen++;
        }
    }
    free(games.list);
    free(log.events);
    return is_found;
}

static void keep_mistake(App *app, const Game *game, const Position *mistake) {
    Drills due = drills_list(app, game);
    Text position = {0};
    position_write(game, mistake, &position);
    if (due.count < MOST_WAITING_DRILLS && !position.failed) {
        drill_offer(app, text_string(&position));
    }
    text_free(&position);
    drills_free(&due);
}

static void take_summary(void *owner, const Answer *answer, Millis now) {
    (void)now;
    Homework *homework = owner;
    homework->has_failed |= answer == NULL;
    if (answer == NULL) {
        return;
    }
    const GameSummary *summary = &answer->summary;
    TrainingEvent event = {
        .time = homework->game.played_at,
        .kind = EVENT_REVIEW,
        .game = homework->game.result.game,
        .review = {summary->graded, summary->accuracy, summary->moves, summary->time},
    };
    memcpy(event.tags, summary->losses, sizeof summary->losses);
    training_log_add(homework->app, &event);
    if (summary->has_mistake) {
        keep_mistake(homework->app, event.game, &summary->mistake);
    }
}

void homework_review(Homework *homework, const PastGame *game) {
    Store *store = homework->app->store;
    Text replay = {0};
    Text place = {0};
    homework->game = *game;
    homework->has_failed |=
        !store->history->read(store, game, &replay, &place) ||
        !search_start(homework->app, &homework->review, job_summary(span_of(text_string(&replay))),
                      take_summary, homework);
    text_free(&replay);
    text_free(&place);
}

void homework_stop_review(Homework *homework) {
    search_cancel(homework->app, &homework->review);
}

static void take_medals(void *owner, const Answer *answer, Millis now) {
    (void)now;
    Homework *homework = owner;
    homework->has_failed |= answer == NULL;
    if (answer != NULL) {
        TrainingEvent event = {
            .kind = EVENT_MEDALS, .game = homework->medal_game, .medals.day = homework->medal_day};
        memcpy(event.medals.scores, answer->medals.scores, sizeof event.medals.scores);
        training_log_add(homework->app, &event);
    }
}

Medals homework_medals(Homework *homework, const TrainingLog *log, const Game *game, Day day) {
    Medals medals = {0};
    for (size_t i = 0; i < log->count; i++) {
        const TrainingEvent *event = &log->events[i];
        if (event->kind == EVENT_MEDALS && event->game == game && event->medals.day == day) {
            medals.is_set = true;
            memcpy(medals.scores.scores, event->medals.scores, sizeof event->medals.scores);
        }
    }
    int64_t result = profile_daily_result(homework->app, game, day);
    while (medals.is_set && medals.won < MEDAL_COUNT &&
           result >= medals.scores.scores[medals.won]) {
        medals.won++;
    }
    if (!medals.is_set && !homework->has_failed && !search_is_running(&homework->medals)) {
        homework->medal_game = game;
        homework->medal_day = day;
        homework->has_failed = !search_start(homework->app, &homework->medals,
                                             job_medals(game, day), take_medals, homework);
    }
    return medals;
}

void homework_close(Homework *homework) {
    search_cancel(homework->app, &homework->review);
    search_cancel(homework->app, &homework->medals);
}
