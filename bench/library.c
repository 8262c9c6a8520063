// How many moves a second a bot gets through the shared library, over the positions of a game.
#include "base/numbers.h"
#include "games/list.h"
#include "hosts/cli/machine.h"

#include <stdio.h>
#include <tsubu/tsubu.h>

enum {
    POSITIONS = 100,
};

static const double SECONDS_EACH = 0.5;

// Each returns how many times it did its job.
typedef int Job(tsubu_game *game, tsubu_game *sketch);

static int sketch_and_play(tsubu_game *game, tsubu_game *sketch) {
    tsubu_move moves[TSUBU_MAX_MOVES];
    int count = tsubu_moves(game, moves, TSUBU_MAX_MOVES);
    for (int i = 0; i < count; i++) {
        tsubu_sketch(sketch, game);
        tsubu_play(sketch, moves[i]);
    }
    return count;
}

static int copy_and_play(tsubu_game *game, tsubu_game *sketch) {
    (void)sketch;
    tsubu_move moves[TSUBU_MAX_MOVES];
    int count = tsubu_moves(game, moves, TSUBU_MAX_MOVES);
    for (int i = 0; i < count; i++) {
        tsubu_game *copy = NULL;
        tsubu_copy(&copy, game);
        tsubu_play(copy, moves[i]);
        tsubu_free(copy);
    }
    return count;
}

static int roll_out(tsubu_game *game, tsubu_game *sketch) {
    tsubu_move moves[TSUBU_MAX_MOVES];
    Random random = random_new((uint64_t)tsubu_score(game), STREAM_PLAYER);
    tsubu_sketch(sketch, game);
    tsubu_imagine(sketch, random_next(&random));
    int played = 0;
    for (int count; (count = tsubu_moves(sketch, moves, TSUBU_MAX_MOVES)) > 0; played++) {
        tsubu_play(sketch, moves[random_below(&random, count)]);
    }
    return played;
}

static int read_board(tsubu_game *game, tsubu_game *sketch) {
    (void)sketch;
    int8_t cells[TSUBU_MAX_CELLS];
    return tsubu_board(game, cells, TSUBU_MAX_CELLS) > 0;
}

static double millions_a_second(Job *job, tsubu_game **games, tsubu_game *sketch) {
    double start = machine_thread_seconds();
    double done = 0;
    while (machine_thread_seconds() - start < SECONDS_EACH) {
        for (int i = 0; i < POSITIONS; i++) {
            done += job(games[i], sketch);
        }
    }
    return done / (machine_thread_seconds() - start) / 1e6;
}

static bool measure(const char *name, tsubu_coach *coach) {
    tsubu_game *games[POSITIONS] = {0};
    tsubu_game *game = NULL;
    bool ok = tsubu_new(&game, name, NULL, NULL, 1, NULL, 0) == TSUBU_OK;
    for (int i = 0; ok && i < POSITIONS; i++) {
        ok = tsubu_coach_ask(coach, game, TSUBU_EFFORT_FAST) > 0 &&
             tsubu_play(game, tsubu_coach_move(coach, 0)) == TSUBU_OK &&
             tsubu_copy(&games[i], game) == TSUBU_OK;
    }
    if (ok) {
        static Job *const JOBS[] = {sketch_and_play, copy_and_play, roll_out, read_board};
        printf("%-8s", name);
        for (int i = 0; i < COUNT_OF(JOBS); i++) {
            printf("%12.2f", millions_a_second(JOBS[i], games, game));
        }
        putchar('\n');
    }
    for (int i = 0; i < POSITIONS; i++) {
        tsubu_free(games[i]);
    }
    tsubu_free(game);
    return ok;
}

int main(void) {
    tsubu_coach *coach = NULL;
    bool ok = tsubu_coach_new(&coach) == TSUBU_OK;
    puts("million/s sketch+play   copy+play    roll-out       board");
    for (int i = 0; ok && i < GAME_COUNT; i++) {
        ok = measure(GAMES[i]->name, coach);
    }
    tsubu_coach_free(coach);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
