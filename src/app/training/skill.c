#include "app/training/skill.h"

#include "games/list.h"

enum {
    RECENT_GAMES = 10,
    FEWEST_EARLIER_GAMES = 3,
    LEAST_WEAKNESS = 30,  // in points of rating
    HABIT_WEAKNESS = 250, // for a habit that caused all of the loss
};

int trainer_level(const TrainingLog *log, const Game *game, const Trainer *trainer) {
    const TrainingEvent *latest = training_log_latest(log, game, EVENT_TRAINER, trainer->name);
    return latest != NULL ? (int)min_millis(latest->trainer.level, TOP_TRAINER_LEVEL) : 0;
}

typedef struct {
    int games;
    int64_t moves;
    int64_t losses[MAX_HABITS];
} Spell;

static void add_to_spell(Spell *spell, const TrainingEvent *review) {
    spell->games++;
    spell->moves += review->review.graded;
    for (int habit = 0; habit < MAX_HABITS; habit++) {
        spell->losses[habit] += review->tags[habit];
    }
}

static int cost_in(const Spell *spell, int habit) {
    return (int)(100 * spell->losses[habit] / max_millis(spell->moves, 1));
}

static bool is_review(const TrainingEvent *event, const Game *game, Day until) {
    return event->game == game && event->kind == EVENT_REVIEW && event->day < until &&
           event->review.graded > 0;
}

static void add_reviews(Skill *skill, const TrainingLog *log, const Game *game, Day until) {
    for (size_t i = 0; i < log->count; i++) {
        skill->reviews += is_review(&log->events[i], game, until);
    }
    bool has_two_spells = skill->reviews >= 2 * FEWEST_EARLIER_GAMES;
    int length = has_two_spells ? min_int(skill->reviews / 2, RECENT_GAMES) : RECENT_GAMES;
    Spell recent = {0};
    Spell earlier = {0};
    for (size_t i = log->count; i-- > 0 && earlier.games < length;) {
        if (is_review(&log->events[i], game, until)) {
            add_to_spell(recent.games < length ? &recent : &earlier, &log->events[i]);
        }
    }
    int most = 0;
    for (int habit = 0; habit < MAX_HABITS; habit++) {
        int cost = cost_in(&recent, habit);
        skill->habits[habit] = (HabitCost){cost, has_two_spells ? cost_in(&earlier, habit) : -1};
        skill->costliest_habit = cost > most ? habit : skill->costliest_habit;
        most = max_int(most, cost);
    }
}

// Both misses in puzzles and losses in real games count against a theme.
static int find_weakest(const Skill *skill, const Syllabus *syllabus) {
    int64_t losses[MAX_THEMES] = {0};
    int64_t total = 1;
    for (int habit = 0; habit < syllabus_habit_count(syllabus); habit++) {
        int theme = syllabus_theme_named(syllabus, span_of(syllabus->habits[habit].theme));
        losses[theme] += skill->habits[habit].cost;
        total += skill->habits[habit].cost;
    }
    int weakest = NO_THEME;
    int most = LEAST_WEAKNESS;
    for (int theme = 0; theme < syllabus->theme_count; theme++) {
        int weakness = (int)(HABIT_WEAKNESS * losses[theme] / total) +
                       (int)skill->rating.themes[theme].handicap;
        weakest = weakness > most ? theme : weakest;
        most = max_int(most, weakness);
    }
    return weakest;
}

static Skill skill_until(const TrainingLog *log, const Game *game, Day until, Day games_until) {
    Skill skill = {.rating = rating_at_first(), .costliest_habit = -1};
    for (size_t i = 0; i < log->count; i++) {
        const TrainingEvent *event = &log->events[i];
        if (event->game == game && event->day < until && event->kind == EVENT_PUZZLE) {
            rating_add(&skill.rating, event);
        } else if (event->game == game && event->day < until && event->kind == EVENT_RUSH) {
            skill.best_rush =
                max_int(skill.best_rush, (int)min_millis(event->rush.solved, INT32_MAX));
        }
    }
    add_reviews(&skill, log, game, games_until);
    skill.weakest_theme = find_weakest(&skill, games_syllabus(game));
    return skill;
}

Skill skill_of(const TrainingLog *log, const Game *game, Day until) {
    return skill_until(log, game, until, until);
}

Skill skill_with_days_games(const TrainingLog *log, const Game *game, Day until) {
    return skill_until(log, game, until, until + 1);
}
