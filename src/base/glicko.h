// Ratings by Mark Glickman's Glicko-2 ("Example of the Glicko-2 system", 2013).
#pragma once

typedef struct {
    double rating;
    double deviation;
    double volatility;
} Glicko;

// Games against one opponent.
typedef struct {
    double rating;
    double deviation;
    int wins;
    int losses;
} GlickoGames;

// A player of whom nothing is known.
Glicko glicko_new(double rating);

// The chance of beating that opponent.
double glicko_expected(Glicko player, GlickoGames opponent);

// After one rating period, which has at least one game.
Glicko glicko_update(Glicko player, const GlickoGames *games, int count);
