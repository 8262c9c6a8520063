#include "analysis/medals.h"

#include "base/hash.h"
#include "sim/run.h"

enum {
    TRIES = 5, // of which the middle one counts, since one slip can decide a game
    MOST_MOVES = 2000,
    // Each medal asks for at least this many hundredths of the one below.
    LEAST_STEP = 125,
    LEAST_BRONZE_SHARE = 5, // one in so many of silver, since its player may top out at once
};

static bool choose(Coach *coach, const Pacemaker *player, const Position *position, Random *random,
                   Move *move) {
    const Game *game = coach->game;
    RivalView view = {
        .level = player->level,
        .luck = random_next(random),
        .position = position_as_seen(game, position),
    };
    game->rules->list_moves(position, MOVES_ALL, &view.offered);
    if (player->level > 0) {
        Millis move_ms = player->move_ms;
        view.threat = (Threat){game_start(game, position->variant, 1), 0, move_ms, move_ms, 0, 0};
        return coach_choose(coach, &view, move);
    }
    *move = view.offered.moves[random_below(random, view.offered.count)];
    if (random_below(random, 100) < player->slips) {
        return true;
    }
    bool ok = coach_rank(coach, position, player->nodes);
    *move = coach->ranking.plans[0].line[0];
    return ok;
}

// Lets the last move be shown, and the player take their time. False once the game has ended.
static bool await_turn(Run *run, const Pacemaker *player) {
    Play *play = &run->play;
    if (play->game->motion == NULL) {
        return !play->position.over && play->position.moves < MOST_MOVES;
    }
    Millis move_ms = player->move_ms;
    while (!play->finished && !(play->has_piece && play->clock >= play->entered_at + move_ms)) {
        Millis thought = play->has_piece ? play->entered_at + move_ms - play->clock : NEVER;
        run_advance(run, play->clock + min_millis(thought, run_time_to_event(run)));
    }
    return !play->finished;
}

static bool play_day(Coach *coach, const Pacemaker *player, Day day, int try, int64_t *score) {
    const Game *game = coach->game;
    Setup setup = setup_new(game, daily_variant(game), 1, daily_seed(game, day));
    Random random = random_new(hash_add(setup.seed, (uint64_t)try), STREAM_PLAYER);
    Run run;
    run_init(&run, &setup);
    run_begin(&run);
    while (await_turn(&run, player)) {
        Input input = {.time = run.play.clock, .kind = INPUT_MOVE};
        if (!choose(coach, player, &run.play.position, &random, &input.subject)) {
            return false;
        }
        run_apply(&run, input);
    }
    *score = run.play.position.score;
    return true;
}

static int lowest_first(const void *first, const void *second) {
    int64_t a = *(const int64_t *)first;
    int64_t b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

bool medals_set(Coach *coach, Day day, MedalScores *medals) {
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        int64_t scores[TRIES];
        for (int try = 0; try < TRIES; try++) {
            if (!play_day(coach, &games_ai(coach->game)->pacemakers[medal], day, try,
                          &scores[try])) {
                return false;
            }
        }
        qsort(scores, TRIES, sizeof scores[0], lowest_first);
        medals->scores[medal] = scores[TRIES / 2];
    }
    qsort(medals->scores, MEDAL_COUNT, sizeof medals->scores[0], lowest_first);
    int64_t least = medals->scores[1] / LEAST_BRONZE_SHARE + 1;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        medals->scores[medal] = max_millis(medals->scores[medal], least);
        least = medals->scores[medal] * LEAST_STEP / 100 + 1;
    }
    return true;
}
