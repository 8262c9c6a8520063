// Lays a game out in the window and draws it: its title, its board, the pieces to come and the
// gauges. It leaves room for whatever a screen has to say.
#pragma once

#include "app/line_preview.h"
#include "app/play/run_log.h"
#include "hosts/terminal/draw/pen.h"

typedef struct {
    const char *title;
    const char *subtitle;
    const char *best;   // null where no record is at stake
    const RunLog *race; // for the pace and the last split, or null
    bool shows_clock;
    bool hides_gauges;
    bool faded;
    LinePreview line_preview;
    const Scene *scene; // in place of the session's and that preview, or null
} StageLabels;

typedef struct {
    Rect board;
    Pen notes;
    Pen beside; // a second panel, in layouts that are wide rather than tall
    bool moving;
    bool is_cut; // the canvas is compact, and this game has no such look
} Stage;

Stage stage_draw(Canvas *canvas, const Session *session, const StageLabels *labels);

// Where to write what follows the notes: beside them, or after a blank line.
Pen *stage_next_panel(Stage *stage);

// Where the notes are narrow, gives them the room beside them too, as a table needs.
void stage_widen_notes(Stage *stage);

// A card in the middle of a board. Empty lines are left out.
void banner_draw(Canvas *canvas, Rect board, Colour colour, const char *heading, const char *figure,
                 const char *remark);
