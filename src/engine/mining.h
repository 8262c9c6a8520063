// Where a game's puzzles are found, and what makes them hard for people.
#pragma once

#include "engine/goal.h"
#include "engine/syllabus.h"
#include "engine/weighing.h"

enum {
    MOST_RECIPES = 64, // of one game
};

// A seeded game in which the coach plays as a person might: briefly, and with slips.
typedef struct {
    int variant;
    int nodes;         // a move
    int slips;         // in a hundred moves
    int garbage_every; // moves, in the variant for versus; 0 for never
    int garbage_size;
} SourceGame;

typedef enum {
    RECIPE_AS_PLAYED = 1 << 0, // it is tried only where the game itself went on to meet the goal
    RECIPE_WITH_HOLD = 1 << 1,
    RECIPE_OWN_GAMES = 1 << 2, // it is tried on a player's games too
    RECIPE_SET_UP = 1 << 3,    // for unrated practice, where any first move may solve it
    RECIPE_SLOW = 1 << 4,      // it is left out while someone is waiting
} RecipeFlag;

// One kind of puzzle. A puzzle's seed holds the index of its recipe, so only append.
typedef struct {
    int theme;
    int rating; // the median of those that it gives
    int moves;
    const SourceGame *source;
    int first_turn; // of the source game
    int last_turn;
    int deals;       // other pieces to try at each turn, in place of the game's own; 0 for those
    Condition least; // if it has an amount, the goal is the most that can be reached
    unsigned flags;
} Recipe;

typedef struct {
    const Recipe *recipes;
    int recipe_count;
    // For each theme, the codes of the coach's reasons that show it, with spaces between.
    const char *const *theme_reasons;
    Themes plain_themes; // named only where no other is

    // Makes a turn of a game the start of a puzzle, as position text would give it. The recipe's
    // moves follow it in `turn`. It may change the goal. False if the place is not worth a search.
    bool (*pose)(const Recipe *recipe, const Turn *turn, Position *start, Condition *least);
    // Replaces the pieces of a start with others that the game might have dealt. Null without any.
    void (*redeal)(Position *start, Random *random);
    // How readily the eye finds a move that scores nothing. More is sooner.
    int (*appeal)(const Position *before, Move move, const Position *after);
    // The rating that is due to what a person must picture, whatever the search.
    int (*burden)(const Position *start, const Plan *solution);
} Mining;
