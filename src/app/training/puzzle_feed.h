// Keeps the next puzzles mined ahead of the player.
#pragma once

#include "analysis/puzzles/rota.h"
#include "app/controller.h"

enum {
    PUZZLES_AHEAD = 2,
};

// Says what the puzzle with this number, from 0, is to be. The seed and the rota are seen to.
typedef PuzzleWish WishMaker(const Controller *controller, int number);

typedef struct {
    Controller *controller;
    const Game *game;
    WishMaker *make_wish;
    Rota rota;
    int mined; // how many so far
    int ready_count;
    RatedPuzzle ready[PUZZLES_AHEAD];
    PuzzleWish wish; // that is being mined
    Search search;
    Text replay; // a game of the player's, for a later puzzle
    bool has_failed;
} PuzzleFeed;

// Starts mining if there is room.
void puzzle_feed_fill(PuzzleFeed *feed);
// False if none is ready.
bool puzzle_feed_take(PuzzleFeed *feed, RatedPuzzle *rated);
void puzzle_feed_close(PuzzleFeed *feed);

// One of the player's latest games, by chance. False if there is none.
bool puzzle_feed_choose_game(const PuzzleFeed *feed, PastGame *game);
// Reads its replay, to be mined when the turn of the player's own games comes.
void puzzle_feed_add_game(PuzzleFeed *feed, const PastGame *game);
