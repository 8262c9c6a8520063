#include "app/training/progress.h"

#include "app/versus/standings.h"
#include "base/json.h"
#include "games/list.h"

enum {
    WEEK = 7,
    FEWEST_PERIODS = 7,
    DAYS_BEFORE_WEEKS = 3 * WEEK,
    STEADY_PERCENT = 15,
};

static Period measure_games(const TrainingLog *log, const Game *game, Day first, Day until) {
    int64_t graded = 0;
    int64_t accuracy = 0;
    int64_t moves = 0;
    int64_t time = 0;
    for (size_t i = 0; i < log->count; i++) {
        const TrainingEvent *event = &log->events[i];
        if (event->game == game && event->kind == EVENT_REVIEW && event->review.graded > 0 &&
            event->day >= first && event->day < until) {
            graded += event->review.graded;
            accuracy += event->review.graded * min_millis(event->review.accuracy, 100);
            moves += min_millis(event->review.moves, INT32_MAX);
            time += event->review.time;
        }
    }
    bool has_speed = game->motion != NULL && time > 0;
    return (Period){
        .first_day = first,
        .accuracy = graded > 0 ? (int)((accuracy + graded / 2) / graded) : NO_FIGURE,
        .speed = has_speed ? (int)(moves * 100 * SECOND_MS / time) : NO_FIGURE,
        .puzzle_rating = NO_FIGURE,
        .versus_rating = NO_FIGURE,
    };
}

// Null for a day before the first period or after the last.
static Period *period_of(Progress *progress, Day day) {
    int since = day - progress->periods[0].first_day;
    return since >= 0 && since / progress->days < progress->count
               ? &progress->periods[since / progress->days]
               : NULL;
}

static void add_puzzle_ratings(Progress *progress, const TrainingLog *log, const Game *game) {
    Rating rating = rating_at_first();
    for (size_t i = 0; i < log->count; i++) {
        const TrainingEvent *event = &log->events[i];
        if (event->game == game && event->kind == EVENT_PUZZLE) {
            rating_add(&rating, event);
            Period *period = period_of(progress, event->day);
            if (period != NULL) {
                period->puzzle_rating = rating_rounded(&rating);
            }
        }
    }
}

static bool is_match_of(const PastGame *past, const Game *game) {
    return past->result.game == game && game->variants[past->result.variant].is_versus;
}

static void add_versus_ratings(Progress *progress, const App *app, const PastGames *games,
                               const Game *game) {
    for (size_t i = 0; i < games->count; i++) {
        const PastGame *past = &games->list[i];
        if (!is_match_of(past, game)) {
            continue;
        }
        Period *period = period_of(progress, app_local_day(app, past->played_at));
        if (period != NULL && period->versus_rating == NO_FIGURE) {
            Standings then = standings_in(&(PastGames){games->list + i, games->count - i}, game);
            period->versus_rating = then.matches > 0 ? then.rating : NO_FIGURE;
        }
    }
}

Progress progress_of_player(const App *app, const TrainingLog *log, const PastGames *games,
                            const Game *game) {
    Day today = app_local_day(app, app->host->date());
    Day first = today;
    for (size_t i = 0; i < log->count; i++) {
        first = log->events[i].game == game ? min_int(first, log->events[i].day) : first;
    }
    // A match is not reviewed, so the log may have nothing of it.
    for (size_t i = 0; i < games->count; i++) {
        if (is_match_of(&games->list[i], game)) {
            first = min_int(first, app_local_day(app, games->list[i].played_at));
        }
    }
    Progress progress = {.days = today - first >= DAYS_BEFORE_WEEKS ? WEEK : 1};
    int fewest = progress.days == WEEK ? 1 : FEWEST_PERIODS;
    progress.count = clamp_int((today - first) / progress.days + 1, fewest, MOST_PERIODS);
    for (int i = 0; i < progress.count; i++) {
        Day until = today + 1 - (progress.count - 1 - i) * progress.days;
        progress.periods[i] = measure_games(log, game, until - progress.days, until);
    }
    add_puzzle_ratings(&progress, log, game);
    add_versus_ratings(&progress, app, games, game);
    return progress;
}

Trend habit_trend(HabitCost cost) {
    int64_t change = (int64_t)cost.cost - cost.earlier_cost;
    if (cost.earlier_cost < 0) {
        return TREND_UNKNOWN;
    }
    if (100 * llabs(change) <= STEADY_PERCENT * (int64_t)cost.earlier_cost) {
        return TREND_STEADY;
    }
    return change < 0 ? TREND_SHRINKING : TREND_GROWING;
}

static void put_figure(Text *out, const char *key, int figure) {
    if (figure == NO_FIGURE) {
        json_put_null(out, key);
    } else {
        json_put_number(out, key, figure);
    }
}

void progress_write_json(const Progress *progress, Text *out) {
    json_put_number(out, "days", progress->days);
    json_open_array(out, "periods");
    for (const Period *period = progress->periods; period < progress->periods + progress->count;
         period++) {
        json_open_object(out, NULL);
        json_put_string(out, "date", day_name(max_int(period->first_day, 0)).text);
        put_figure(out, "accuracy", period->accuracy);
        put_figure(out, "speed", period->speed);
        put_figure(out, "puzzles", period->puzzle_rating);
        put_figure(out, "versus", period->versus_rating);
        json_close_object(out);
    }
    json_close_array(out);
}

static void write_habits(const Syllabus *syllabus, const Skill *skill, Text *out) {
    static const char *const TRENDS[] = {
        [TREND_SHRINKING] = "shrinking", [TREND_STEADY] = "steady", [TREND_GROWING] = "growing"};
    int64_t total = 0;
    for (int habit = 0; habit < MAX_HABITS; habit++) {
        total += skill->habits[habit].cost;
    }
    unsigned written = 0;
    json_open_array(out, "habits");
    for (int shown = 0; shown < SHOWN_HABITS; shown++) {
        int worst = -1;
        for (int habit = 0, most = 0; habit < MAX_HABITS; habit++) {
            if ((written >> habit & 1) == 0 && skill->habits[habit].cost > most) {
                worst = habit;
                most = skill->habits[habit].cost;
            }
        }
        if (worst < 0) {
            break;
        }
        written |= 1U << worst;
        json_open_object(out, NULL);
        json_put_string(out, "habit", syllabus->habits[worst].name);
        json_put_string(out, "lesson", syllabus->habits[worst].lesson);
        json_put_string(out, "theme", syllabus->habits[worst].theme);
        json_put_number(out, "share", 100 * (int64_t)skill->habits[worst].cost / total);
        json_put_string(out, "trend", TRENDS[habit_trend(skill->habits[worst])]);
        json_close_object(out);
    }
    json_close_array(out);
}

void skill_write_json(const Game *game, const Skill *skill, Text *out) {
    const Syllabus *syllabus = games_syllabus(game);
    json_put_number(out, "rating", rating_rounded(&skill->rating));
    json_put_bool(out, "provisional", rating_is_provisional(&skill->rating));
    json_put_number(out, "puzzles", skill->rating.puzzles);
    json_put_number(out, "best_rush", skill->best_rush);
    json_put_number(out, "reviews", skill->reviews);
    json_open_array(out, "themes");
    for (int theme = 0; theme < syllabus->theme_count; theme++) {
        json_open_object(out, NULL);
        json_put_string(out, "theme", syllabus->themes[theme]);
        json_put_number(out, "tries", skill->rating.themes[theme].tries);
        json_put_number(out, "solved", skill->rating.themes[theme].solved);
        json_put_bool(out, "is_weakest", theme == skill->weakest_theme);
        json_close_object(out);
    }
    json_close_array(out);
    write_habits(syllabus, skill, out);
}
