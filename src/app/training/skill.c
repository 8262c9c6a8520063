#include "app/training/skill.h"

#include "games/list.h"

enum {
    FIRST_RATING = 750,
    PUZZLE_DEVIATION = 100, // their ratings come from a formula
    SETTLED_DEVIATION = 110,
    RECENT_GAMES = 10,
    FEWEST_EARLIER_GAMES = 3,
    LEAST_WEAKNESS = 4, // in hundredths, as an edge is
    // A habit that caused all of the loss counts as an edge of minus this.
    HABIT_WEAKNESS = 30,
};

// A theme's record is of about its last forty puzzles, and starts as if this many had gone as
// expected, so that two misses do not make a weakness.
#define THEME_MEMORY 0.975
#define THEME_PRIOR 6.0

int trainer_level(const TrainingLog *log, const Game *game, const Trainer *trainer) {
    const TrainingEvent *latest = training_log_latest(log, game, EVENT_TRAINER, trainer->name);
    return latest != NULL ? (int)min_millis(latest->trainer.level, TOP_TRAINER_LEVEL) : 0;
}

Glicko rating_at_first(void) {
    return glicko_new(FIRST_RATING);
}

static GlickoGames as_game(const TrainingEvent *event) {
    bool is_solved = event->puzzle.is_solved != 0;
    double rating = (double)min_millis(event->puzzle.rating, MOST_RATING);
    return (GlickoGames){rating, PUZZLE_DEVIATION, is_solved, !is_solved};
}

Glicko rating_after(Glicko player, const TrainingEvent *puzzle) {
    GlickoGames game = as_game(puzzle);
    player = glicko_update(player, &game, 1);
    player.rating = player.rating < LEAST_RATING ? LEAST_RATING : player.rating;
    return player;
}

bool rating_is_provisional(Glicko player) {
    return player.deviation > SETTLED_DEVIATION;
}

static void add_puzzles(Skill *skill, const TrainingLog *log, const Game *game, Day until) {
    double surprises[MAX_THEMES] = {0};
    double weights[MAX_THEMES] = {0};
    for (const TrainingEvent *event = log->events; event < log->events + log->count; event++) {
        if (event->game != game || event->kind != EVENT_PUZZLE || event->day >= until) {
            continue;
        }
        GlickoGames played = as_game(event);
        double surprise = played.wins - glicko_expected(skill->rating, played);
        for (Themes rest = training_event_themes(event); rest != 0; rest &= rest - 1) {
            int theme = lowest_bit(rest);
            surprises[theme] = THEME_MEMORY * surprises[theme] + surprise;
            weights[theme] = THEME_MEMORY * weights[theme] + 1;
            skill->themes[theme].tries++;
            skill->themes[theme].solved += played.wins;
            skill->themes[theme].edge =
                (int)(100 * surprises[theme] / (weights[theme] + THEME_PRIOR));
        }
        skill->rating = rating_after(skill->rating, event);
        skill->puzzles++;
    }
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
        int weakness = (int)(HABIT_WEAKNESS * losses[theme] / total) - skill->themes[theme].edge;
        weakest = weakness > most ? theme : weakest;
        most = max_int(most, weakness);
    }
    return weakest;
}

Skill skill_of(const TrainingLog *log, const Game *game, Day until) {
    Skill skill = {.rating = rating_at_first(), .costliest_habit = -1};
    add_puzzles(&skill, log, game, until);
    add_reviews(&skill, log, game, until);
    skill.weakest_theme = find_weakest(&skill, games_syllabus(game));
    for (size_t i = 0; i < log->count; i++) {
        const TrainingEvent *event = &log->events[i];
        if (event->game == game && event->kind == EVENT_RUSH && event->day < until) {
            skill.best_rush =
                max_int(skill.best_rush, (int)min_millis(event->rush.solved, INT32_MAX));
        }
    }
    return skill;
}
