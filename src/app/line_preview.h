// Shows a planned line on the board, one step at a time, without playing it.
#pragma once

#include "engine/ai.h"
#include "sim/session.h"

// Start from {0}, which shows nothing.
typedef struct {
    int length;
    Move line[MAX_LINE_MOVES];
    int step; // so many moves are shown as made, and any next one as a ghost
    bool is_marked;
    Move rival; // that the first move is compared with, or that move itself
} LinePreview;

// These two are marked.
LinePreview line_preview_of(const Plan *plan, int step);
// From move names with spaces between. It takes those up to the first that is no move.
LinePreview line_preview_read(const Game *game, Span names, int step);

// Stands in for session_draw(). A move that the player is pointing at is shown instead of the line.
void line_preview_draw(const LinePreview *preview, const Session *session, Scene *scene);
