// Everything that a player has, to and from one export file.
#pragma once

#include "app/app.h"

// Games in progress go as replays of what has been played so far. What cannot be read is left out,
// and the player is told. False if the file would be too large, or memory runs out. Free the
// writer's text either way.
bool transfer_export(App *app, ExportWriter *writer, Refusal *refusal);

typedef struct {
    int games;
    int bests;
    int lessons;
} ImportCounts;

// Merges a file that has been read into what is stored. False if that will not last.
bool transfer_import(App *app, const ExportFile *file, ImportCounts *counts);
