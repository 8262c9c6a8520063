// Threads copy one game, which they share, and each plays its copy on with a coach of its own. All
// must end with the same replay.
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <tsubu/tsubu.h>

enum {
    THREADS = 4,
    MOVES = 2,
};

typedef struct {
    const tsubu_game *shared;
    pthread_t thread;
    char replay[1024];
} Worker;

// The library has a function of this name inside, which must not clash with ours.
int random_new(void);
int random_new(void) {
    return 1;
}

static int32_t play_on(tsubu_game *game) {
    tsubu_coach *coach = NULL;
    int32_t result = tsubu_coach_new(&coach);
    for (int i = 0; i < MOVES && result == TSUBU_OK; i++) {
        tsubu_coach_ask(coach, game, TSUBU_EFFORT_FAST);
        result = tsubu_play(game, tsubu_coach_move(coach, 0));
    }
    tsubu_coach_free(coach);
    return result;
}

static void *work(void *argument) {
    Worker *worker = argument;
    tsubu_game *game = NULL;
    if (tsubu_copy(&game, worker->shared) == TSUBU_OK && play_on(game) == TSUBU_OK) {
        tsubu_replay(game, worker->replay, sizeof worker->replay);
    }
    tsubu_free(game);
    return NULL;
}

static int count_agreeing(const char *name) {
    tsubu_game *game = NULL;
    tsubu_new(&game, name, NULL, NULL, (uint64_t)random_new(), NULL, 0);
    play_on(game);
    Worker workers[THREADS] = {{0}};
    for (int i = 0; i < THREADS; i++) {
        workers[i].shared = game;
        pthread_create(&workers[i].thread, NULL, work, &workers[i]);
    }
    int agreeing = 0;
    for (int i = 0; i < THREADS; i++) {
        pthread_join(workers[i].thread, NULL);
        const char *replay = workers[i].replay;
        agreeing += strstr(replay, "moves=4") != NULL && strcmp(replay, workers[0].replay) == 0;
    }
    tsubu_free(game);
    return agreeing;
}

int main(void) {
    printf("%d %d %d\n", count_agreeing("stones"), count_agreeing("blocks"),
           count_agreeing("cube"));
    return 0;
}
