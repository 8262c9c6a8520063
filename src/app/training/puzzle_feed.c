#include "app/training/puzzle_feed.h"

#include "app/profile/past_games.h"

#include <string.h>

enum {
    OWN_GAME_EVERY = 4, // puzzles
    LATEST_GAMES = 30,
    FEWEST_MOVES = 12,
};

static void take_puzzle(void *owner, const Answer *answer, Millis now) {
    PuzzleFeed *feed = owner;
    feed->has_failed = answer == NULL;
    if (answer != NULL) {
        int64_t id = rated_puzzle_id(feed->game, &answer->puzzle);
        if (feed->wish.is_exact || !rota_has_had(&feed->rota, id)) {
            rota_add(&feed->rota, id, answer->puzzle.themes);
            feed->ready[feed->ready_count++] = answer->puzzle;
            feed->mined++;
        }
    }
    controller_update(feed->controller, now);
}

void puzzle_feed_fill(PuzzleFeed *feed) {
    App *app = feed->controller->app;
    if (feed->ready_count == PUZZLES_AHEAD || search_is_running(&feed->search) ||
        feed->has_failed) {
        return;
    }
    PuzzleWish *wish = &feed->wish;
    *wish = feed->make_wish(feed->controller, feed->mined);
    wish->seed = wish->is_exact ? wish->seed : app->host->seed() << 32 ^ app->host->seed();
    wish->is_urgent = feed->ready_count == 0;
    wish->avoided = wish->is_set_up ? 0 : rota_tired_themes(&feed->rota);
    bool is_own = feed->mined % OWN_GAME_EVERY == OWN_GAME_EVERY - 1;
    Job *job = job_puzzle(feed->game, wish, span_of(is_own ? text_string(&feed->replay) : ""));
    if (is_own) {
        text_free(&feed->replay);
    }
    feed->has_failed = !search_start(app, &feed->search, job, take_puzzle, feed);
}

bool puzzle_feed_take(PuzzleFeed *feed, RatedPuzzle *rated) {
    if (feed->ready_count == 0) {
        return false;
    }
    *rated = feed->ready[0];
    memmove(feed->ready, feed->ready + 1, (size_t)--feed->ready_count * sizeof *rated);
    return true;
}

void puzzle_feed_close(PuzzleFeed *feed) {
    search_cancel(feed->controller->app, &feed->search);
    free(feed->rota.ids);
    text_free(&feed->replay);
}

bool puzzle_feed_choose_game(const PuzzleFeed *feed, PastGame *game) {
    App *app = feed->controller->app;
    PastGames games = past_games_list(app);
    past_games_keep_mode(&games, feed->game, -1);
    Random random = random_new(app->host->seed(), STREAM_PLAYER);
    int seen = 0;
    for (size_t i = 0; i < games.count && seen < LATEST_GAMES; i++) {
        const Result *result = &games.list[i].result;
        if (result->moves >= FEWEST_MOVES && !feed->game->variants[result->variant].is_versus &&
            random_below(&random, ++seen) == 0) {
            *game = games.list[i];
        }
    }
    free(games.list);
    return seen > 0;
}

void puzzle_feed_add_game(PuzzleFeed *feed, const PastGame *game) {
    Store *store = feed->controller->app->store;
    Text place = {0};
    text_free(&feed->replay);
    if (!store->history->read(store, game, &feed->replay, &place)) {
        text_free(&feed->replay);
    }
    text_free(&place);
}
