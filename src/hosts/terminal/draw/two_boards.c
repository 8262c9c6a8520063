#include "hosts/terminal/draw/two_boards.h"

#include "hosts/terminal/draw/well.h"
#include "platform/words.h"

enum {
    NARROWEST_MIDDLE = 16,
    WIDEST_MIDDLE = 26,
    MIDDLE_GAPS = 4, // beside each well, and between the two queues
    HEADING_LINES = 3,
    FIGURE_LINES = 3,
    LEAST_LINES = 23, // of the middle, where the window has them
};

typedef struct {
    Well well;
    int hold; // the width of that column, or 0
    int next; // likewise
} Half;

typedef struct {
    int attack;
    int owed;
    int ready;
} Figures;

static Half half_with(Well well) {
    int waiting = well_waiting_width(&well);
    return well.kind == SPRITE_GRAIN ? (Half){well, waiting, waiting}
                                     : (Half){well, 0, well.cell.width};
}

static int least_middle(const Half *halves) {
    return max_int(halves[SIDE_LEFT].next + halves[SIDE_RIGHT].next + MIDDLE_GAPS,
                   NARROWEST_MIDDLE);
}

static int outer_width(const Half *halves) {
    return halves[SIDE_LEFT].hold + halves[SIDE_LEFT].well.size.width +
           halves[SIDE_RIGHT].well.size.width + halves[SIDE_RIGHT].hold;
}

static bool fit(const Half *halves, const Canvas *canvas) {
    return outer_width(halves) + least_middle(halves) <= canvas->size.width;
}

static void choose_sizes(const Canvas *canvas, const Game *game, const Scene *scene, Half *halves) {
    SpriteKind kind = game_has_button(game, BUTTON_HOLD) ? SPRITE_GRAIN : SPRITE_STONE;
    Size room = canvas->size;
    Well smallest = well_fit(scene, kind, (Size){0, room.height}, canvas->look.plain);
    Well well;
    do {
        well = well_fit(scene, kind, room, canvas->look.plain);
        halves[SIDE_LEFT] = halves[SIDE_RIGHT] = half_with(well);
        if (well.cell.height == 2 && !fit(halves, canvas)) {
            halves[SIDE_RIGHT] = half_with(smallest);
        }
        room.width = well.size.width - 1;
    } while (!fit(halves, canvas) && well.cell.height > 1);
    if (!fit(halves, canvas) && kind == SPRITE_GRAIN) {
        halves[SIDE_RIGHT] = (Half){.well = well_narrowed(&well, scene)};
    }
}

static Figures figures_of(const Session *session) {
    const Play *play = &session->run.play;
    Facts gauges = {0};
    play->game->painter->read_gauges(play, &gauges);
    int owed = (int)facts_find(&gauges, "garbage")->number;
    return (Figures){(int)facts_find(&gauges, "attack")->number, owed,
                     owed - (int)facts_find(&gauges, "garbage_later")->number};
}

static void write_heading(Pen *pen, const MatchPicture *picture) {
    const SidePicture *left = &picture->sides[SIDE_LEFT];
    const SidePicture *right = &picture->sides[SIDE_RIGHT];
    canvas_text(pen->canvas, pen_take_line(pen), ALIGN_LEFT, left->name,
                picture->chosen == SIDE_LEFT ? chosen_style() : in_bold(PROSE));
    canvas_text(pen->canvas, pen_take_line(pen), ALIGN_CENTRE,
                words_printf("%d – %d", left->wins, right->wins).text, in_bold(ACCENT));
    canvas_text(pen->canvas, pen_take_line(pen), ALIGN_RIGHT, right->name,
                picture->chosen == SIDE_RIGHT ? chosen_style() : in_bold(PROSE));
}

// A figure that is not 0 is in that colour.
static void write_figure(Pen *pen, const char *phrase, int left, int right, Colour colour) {
    Canvas *canvas = pen->canvas;
    Rect line = pen_take_line(pen);
    canvas_text(canvas, line, ALIGN_CENTRE, say(canvas->look.language, phrase), in(SOFT));
    canvas_text(canvas, line, ALIGN_LEFT, number_name(left).text,
                left > 0 ? in_bold(colour) : in(MUTED));
    canvas_text(canvas, line, ALIGN_RIGHT, number_name(right).text,
                right > 0 ? in_bold(colour) : in(MUTED));
}

static void write_figures(Pen *pen, const MatchPicture *picture) {
    Figures left = figures_of(picture->sides[SIDE_LEFT].session);
    Figures right = figures_of(picture->sides[SIDE_RIGHT].session);
    write_figure(pen, "stat.attack", left.attack, right.attack, PAPER);
    write_figure(pen, "terminal.owed", left.owed, right.owed, ACCENT);
    write_figure(pen, "terminal.can_land", left.ready, right.ready, ALARM);
}

static void draw_board(const Brush *brush, const Half *half, const SidePicture *side,
                       const Scene *scene, Rect board) {
    Figures figures = figures_of(side->session);
    well_draw(brush, &half->well, scene, board);
    well_draw_meter(brush, &half->well, scene, board, figures.ready,
                    figures.owed - figures.ready + side->flying);
}

static void draw_hold(const Brush *brush, const Half *half, const Scene *scene, Rect column) {
    if (half->hold > 0) {
        Pen pen = pen_in(brush->canvas, column);
        canvas_text(pen.canvas, pen_take_line(&pen), ALIGN_CENTRE,
                    say(pen.canvas->look.language, "stat.hold"), in(SOFT));
        well_draw_waiting(brush, &half->well, scene, LAYER_HOLD, &pen);
    }
}

// Each queue is beside its own well.
static void draw_next(const Brush *brush, const Half *half, const Scene *scene, Side side,
                      Rect room) {
    if (half->next == 0) {
        return;
    }
    int x = side == SIDE_LEFT ? room.x : room.x + room.width - half->next;
    Pen pen = pen_in(brush->canvas, (Rect){x, room.y, half->next, room.height});
    well_draw_waiting(brush, &half->well, scene, LAYER_NEXT, &pen);
}

static Rect standing_at(Rect all, int x, Size size) {
    return (Rect){x, all.y + all.height - size.height, size.width, size.height};
}

TwoBoards two_boards_draw(Canvas *canvas, const MatchPicture *picture) {
    const Game *game = picture->sides[SIDE_LEFT].session->setup.game;
    Brush brush = {canvas, game->notation, picture->faded};
    Scene scenes[SIDE_COUNT];
    session_draw(picture->sides[SIDE_LEFT].session, &scenes[SIDE_LEFT]);
    session_draw(picture->sides[SIDE_RIGHT].session, &scenes[SIDE_RIGHT]);
    Half halves[SIDE_COUNT];
    choose_sizes(canvas, game, &scenes[SIDE_LEFT], halves);
    const Half *left = &halves[SIDE_LEFT];
    const Half *right = &halves[SIDE_RIGHT];

    int spare = min_int(canvas->size.width - outer_width(halves), WIDEST_MIDDLE);
    int middle = max_int(least_middle(halves), spare);
    int lines = max_int(left->well.size.height, min_int(canvas->size.height, LEAST_LINES));
    Rect all = rect_centred(canvas_area(canvas), (Size){outer_width(halves) + middle, lines});
    Rect between = {all.x + left->hold + left->well.size.width, all.y, middle, lines};
    TwoBoards drawn = {
        .boards = {standing_at(all, all.x + left->hold, left->well.size),
                   standing_at(all, between.x + middle, right->well.size)},
        .notes = pen_in(canvas, rect_inset(between, 1, 0)),
        .is_cut = lines > canvas->size.height || !fit(halves, canvas),
    };

    write_heading(&drawn.notes, picture);
    Rect queues = drawn.notes.room;
    queues.height = max_int(lines - HEADING_LINES - FIGURE_LINES - picture->note_lines, 0);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Half *half = &halves[side];
        Rect board = drawn.boards[side];
        int hold_x = side == SIDE_LEFT ? all.x : board.x + board.width;
        draw_board(&brush, half, &picture->sides[side], &scenes[side], board);
        draw_hold(&brush, half, &scenes[side],
                  (Rect){hold_x, board.y + HEADING_LINES - 1, half->hold, board.height});
        draw_next(&brush, half, &scenes[side], side, queues);
        drawn.moving |= scenes[side].moving;
    }
    for (int line = 0; line < queues.height; line++) {
        pen_take_line(&drawn.notes);
    }
    write_figures(&drawn.notes, picture);
    return drawn;
}
