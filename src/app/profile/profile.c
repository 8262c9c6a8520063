#include "app/profile/profile.h"

#include "app/practice/lessons.h"
#include "app/profile/entries.h"
#include "app/profile/past_games.h"
#include "app/profile/streak.h"
#include "games/list.h"
#include "sim/records.h"

#include <stdio.h>

enum {
    WORTH_A_BACKUP = 25, // past games, lessons, daily results and sittings of training together
};

static const char BACKUP_MARK[] = "backup";

int64_t profile_best(App *app, const Game *game, int variant) {
    return entry_stored_value(app, best_entry(game, variant, NO_RECORD));
}

int64_t profile_daily_result(App *app, const Game *game, Day day) {
    return entry_stored_value(app, daily_entry(game, day, NO_RECORD));
}

void profile_take_in(App *app, const PastGame *game) {
    const Result *result = &game->result;
    Entry entries[3] = {best_entry(result->game, result->variant, result->record)};
    int count = 1;
    MarkName day_mark;
    if (result->record != NO_RECORD && past_game_counts_for_day(game)) {
        day_mark = streak_mark_name(app, game);
        entries[count++] = daily_entry(result->game, game->day, result->record);
        entries[count++] = mark_entry(day_mark.text, 1);
    }
    bool has_news = false;
    for (int i = 0; i < count; i++) {
        has_news |= entry_is_news(app, &entries[i]);
    }
    if (has_news) {
        app->store->entries->merge(app->store, entries, count);
    }
    app_keep_storage(app);
}

static MarkName mode_mark_name(const Game *game, int variant) {
    MarkName name;
    snprintf(name.text, sizeof name.text, "mode.%s.%d", game->name, variant);
    return name;
}

static Millis mode_played_at(App *app, const Game *game, int variant) {
    return entry_stored_value(app, mark_entry(mode_mark_name(game, variant).text, 0));
}

bool profile_has_touched_mode(App *app, const Game *game, int variant) {
    return mode_played_at(app, game, variant) != 0;
}

void profile_order_modes(App *app, const Game *game, int *variants) {
    Millis ranks[MAX_VARIANTS];
    ASSERT(game->variant_count <= MAX_VARIANTS);
    for (int variant = 0; variant < game_solo_variants(game); variant++) {
        bool has_best = profile_best(app, game, variant) != NO_RECORD;
        ranks[variant] = mode_played_at(app, game, variant) + has_best;
        int place = variant;
        for (; place > 0 && ranks[variants[place - 1]] < ranks[variant]; place--) {
            variants[place] = variants[place - 1];
        }
        variants[place] = variant;
    }
}

void profile_touch_mode(App *app, const Game *game, int variant) {
    int order[MAX_VARIANTS] = {0};
    profile_order_modes(app, game, order);
    // Only the order matters, so playing one mode again and again writes nothing.
    if (order[0] != variant || mode_played_at(app, game, variant) == 0) {
        MarkName name = mode_mark_name(game, variant);
        Entry mark = mark_entry(name.text, app_timestamp(app));
        app->store->entries->merge(app->store, &mark, 1);
    }
}

const Game *profile_latest_game(App *app) {
    const Game *latest = GAMES[0];
    Millis latest_at = 0;
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int variant = 0; variant < GAMES[game]->variant_count; variant++) {
            Millis played_at = mode_played_at(app, GAMES[game], variant);
            latest = played_at > latest_at ? GAMES[game] : latest;
            latest_at = max_millis(latest_at, played_at);
        }
    }
    return latest;
}

bool profile_has_lesson(App *app, int lesson) {
    Entry entry = lesson_entry(LESSONS[lesson].id);
    return app->store->entries->find(app->store, &entry);
}

void profile_mark_lesson(App *app, int lesson) {
    Entry entry = lesson_entry(LESSONS[lesson].id);
    app->store->entries->merge(app->store, &entry, 1);
}

int profile_next_lesson(App *app, const Game *game) {
    Course course = lessons_course(game);
    for (int lesson = course.first; lesson < course.first + course.count; lesson++) {
        if (!profile_has_lesson(app, lesson)) {
            return lesson;
        }
    }
    return course.first;
}

static void count_entry(void *count, const Entry *entry) {
    (void)entry;
    ++*(int *)count;
}

bool profile_is_new(App *app) {
    static const EntryKind KINDS[] = {ENTRY_BEST, ENTRY_LESSON, ENTRY_MARK};
    int count = 0;
    for (int i = 0; i < COUNT_OF(KINDS) && count == 0; i++) {
        app->store->entries->visit(app->store, KINDS[i], count_entry, &count);
    }
    return count == 0;
}

static int worth(App *app, int past_games) {
    int count = past_games;
    app->store->entries->visit(app->store, ENTRY_LESSON, count_entry, &count);
    app->store->entries->visit(app->store, ENTRY_DAILY, count_entry, &count);
    app->store->entries->visit(app->store, ENTRY_TRAINING, count_entry, &count);
    return count;
}

bool profile_wants_backup(App *app, int past_games) {
    int64_t backed_up = entry_stored_value(app, mark_entry(BACKUP_MARK, 0));
    // The offer comes more rarely as there is more.
    return worth(app, past_games) >= backed_up + backed_up / 4 + WORTH_A_BACKUP;
}

void profile_note_backup(App *app, int past_games) {
    int now = worth(app, past_games);
    Entry mark = mark_entry(BACKUP_MARK, now);
    if (now >= WORTH_A_BACKUP) {
        app->store->entries->merge(app->store, &mark, 1);
    }
}
