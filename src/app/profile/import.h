// Merges an export file into what is stored. It adds and brings up to date, and loses nothing.
#pragma once

#include "app/app.h"

typedef enum {
    TALLY_GAMES,
    TALLY_PLAYING,
    TALLY_BESTS,
    TALLY_DAILIES,
    TALLY_LESSONS,
    TALLY_DRILLS,
    TALLY_SETTINGS,
    TALLY_STUDIES,
    TALLY_TRAINING,
    TALLY_COUNT,
} ImportTally;

extern const char *const TALLY_NAMES[TALLY_COUNT];

typedef struct {
    int added[TALLY_COUNT]; // or improved, or brought up to date
    int known[TALLY_COUNT]; // there already
} ImportCounts;

// False, with the player told, if the store fails. Then `counts` has what was stored before that,
// and importing the file again adds the rest.
bool import_file(App *app, const ExportFile *file, ImportCounts *counts);
