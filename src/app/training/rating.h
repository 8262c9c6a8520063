// A player's puzzle rating in one game, by Glicko-2. Each theme has a handicap, so that the rating
// stands for all themes alike, however many puzzles are of the weakest.
#pragma once

#include "base/glicko.h"
#include "formats/training_log.h"

typedef struct {
    int tries;
    int solved;
    double handicap; // how much harder its puzzles are for this player; they add up to 0
} ThemeRecord;

typedef struct {
    Glicko glicko;
    int puzzles;
    ThemeRecord themes[MAX_THEMES];
} Rating;

Rating rating_at_first(void);
void rating_add(Rating *rating, const TrainingEvent *puzzle);

int rating_rounded(const Rating *rating);
// That of the puzzles which they solve half of the time. `theme` may be NO_THEME.
int rating_in_theme(const Rating *rating, int theme);
// Too few puzzles stand behind it to take it at its word.
bool rating_is_provisional(const Rating *rating);
