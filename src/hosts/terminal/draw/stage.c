#include "hosts/terminal/draw/stage.h"

#include "app/session_json.h"
#include "hosts/terminal/draw/layers.h"
#include "hosts/terminal/draw/well.h"
#include "platform/words.h"
#include "sim/records.h"

enum {
    NARROWEST_NOTES = 33,
    WIDEST_NOTES = 44,
    GAUGE_COLUMNS = 11,
    NEXT_COLUMNS = 8,      // for that label, in either language
    ROOM_BESIDE_WELL = 48, // for the notes, the gauges and the gaps
    HEADER_LINES = 3,
    LEAST_NOTE_LINES = 8,
    MOST_NOTE_LINES = 13,
    LEAST_PANEL_LINES = 21, // beside a well
    BESIDE_COLUMNS = 30,
    LEAST_COLUMNS = 78,
    GAP = 2,
    MAX_GAUGES = MAX_FACTS + 4,
    GAUGE_LINES = 2,
    HUNDREDTHS = 100,
};

typedef struct {
    Name label;
    Name value;
} Gauge;

typedef struct {
    int count;
    Gauge list[MAX_GAUGES];
    int garbage; // that is coming
} Gauges;

// What the parts of a layout share.
typedef struct {
    Brush brush;
    const Game *game;
    const StageLabels *labels;
    Scene scene;
    Gauges gauges;
} StageContext;

static Name in_capitals(const char *text) {
    Name name = {0};
    for (size_t i = 0; i + 1 < sizeof name.text && text[i] != '\0'; i++) {
        name.text[i] = (char)(text[i] >= 'a' && text[i] <= 'z' ? text[i] - 'a' + 'A' : text[i]);
    }
    return name;
}

static void add_gauge(Gauges *gauges, const char *label, Name value) {
    gauges->list[gauges->count++] = (Gauge){in_capitals(label), value};
}

static void add_race_gauges(Gauges *gauges, const RunLog *log, Language language) {
    Facts figures = {0};
    run_log_add_figures(log, &figures);
    const Fact *pace = facts_find(&figures, "pace");
    if (pace != NULL) {
        Words value = words_printf("%d.%02d", (int)(pace->number / HUNDREDTHS),
                                   (int)(pace->number % HUNDREDTHS));
        add_gauge(gauges, say(language, "stat.pace"), in_capitals(value.text));
    }
    int split = 0;
    for (int next = run_log_next_split(log, 0); next > 0 && next <= run_log_progress(log);
         next = run_log_next_split(log, next)) {
        split = next;
    }
    if (split > 0) {
        add_gauge(gauges, words_printf("%s %d", say(language, "stat.split"), split).text,
                  time_name(run_log_time_of(log, split), 2));
    } else {
        add_gauge(gauges, say(language, "stat.split"),
                  record_name(play_variant(&log->iterator.run.play), NO_RECORD));
    }
}

static Gauges read_gauges(const Session *session, const StageLabels *labels, Language language) {
    const Play *play = &session->run.play;
    Facts facts = {0};
    if (!labels->hides_gauges) {
        play->game->painter->read_gauges(play, &facts);
    }
    const Fact *garbage = facts_find(&facts, "garbage");
    Gauges gauges = {.garbage = garbage != NULL ? (int)garbage->number : 0};
    for (const Fact *fact = facts.list; fact < facts.list + facts.count; fact++) {
        const char *group = has_words("stat", fact->name) ? "stat" : "column";
        if (has_words(group, fact->name)) {
            add_gauge(&gauges, say_named(language, group, fact->name), number_name(fact->number));
        }
    }
    if (labels->shows_clock && play->game->motion != NULL) {
        bool counts_down = run_time_limit(&session->run) != NEVER;
        int decimals = counts_down || play_variant(play)->is_race ? 1 : 0;
        add_gauge(&gauges, say(language, counts_down ? "stat.time_left" : "stat.time"),
                  time_name(summary_clock(session), decimals));
    }
    if (labels->race != NULL) {
        add_race_gauges(&gauges, labels->race, language);
    }
    if (labels->best != NULL) {
        add_gauge(&gauges, say(language, "stat.best"), in_capitals(labels->best));
    }
    return gauges;
}

static void write_gauge(Pen *pen, const Gauge *gauge, Align align, bool is_first) {
    canvas_text(pen->canvas, pen_take_line(pen), align, gauge->label.text, in(SOFT));
    canvas_text(pen->canvas, pen_take_line(pen), align, gauge->value.text,
                in_bold(is_first ? ACCENT : PAPER));
}

// With a line between them if there is room.
static void write_gauges(Pen *pen, const Gauges *gauges, Align align) {
    bool is_roomy = gauges->count * (GAUGE_LINES + 1) - 1 <= pen->room.height;
    for (int i = 0; i < gauges->count; i++) {
        write_gauge(pen, &gauges->list[i], align, i == 0);
        if (is_roomy) {
            pen_skip(pen);
        }
    }
}

static void write_title(Pen *pen, const StageLabels *labels) {
    pen_write(pen, labels->title, in_bold(ACCENT));
    pen_write(pen, labels->subtitle, in(SOFT));
    pen_skip(pen);
}

static void write_waiting(const StageContext *context, const Well *well, Layer layer, Pen *pen) {
    Language language = pen->canvas->look.language;
    Name label = in_capitals(say(language, layer == LAYER_HOLD ? "stat.hold" : "stat.next"));
    canvas_text(pen->canvas, pen_take_line(pen), layer == LAYER_HOLD ? ALIGN_RIGHT : ALIGN_LEFT,
                label.text, in(SOFT));
    well_draw_waiting(&context->brush, well, &context->scene, layer, pen);
}

// Takes a column from the left of `row`.
static Pen take_column(Canvas *canvas, Rect *row, int width, int gap) {
    Pen pen = pen_in(canvas, (Rect){row->x, row->y, width, row->height});
    row->x += width + gap;
    return pen;
}

//     notes   hold,    well   next            notes   well   next,
//             gauges                   or                    gauges
static Stage draw_with_well(const StageContext *context) {
    Canvas *canvas = context->brush.canvas;
    const Scene *scene = &context->scene;
    bool has_hold = game_has_button(context->game, BUTTON_HOLD);
    int spare = canvas->size.width - ROOM_BESIDE_WELL;
    // The pieces that wait grow with the well.
    Size room = {has_hold ? spare * 2 / 3 + 1 : spare - (spare - 32) / 4, canvas->size.height};
    Well well = well_fit(scene, has_hold ? SPRITE_GRAIN : SPRITE_STONE, room, canvas->look.plain);
    int waiting = well_waiting_width(&well);
    int snug = context->gauges.count > 0 ? GAUGE_COLUMNS - 1 : NEXT_COLUMNS;
    int gutter = max_int(waiting, canvas_is_compact(canvas) ? snug : GAUGE_COLUMNS);
    int rest = well.size.width + 1 + gutter + (has_hold ? 1 + waiting : 0);
    int narrowest = min_int(NARROWEST_NOTES, canvas->size.width - rest - 1);
    int notes = clamp_int(canvas->size.width - rest - 2 * GAP, narrowest, WIDEST_NOTES);
    int gap = clamp_int(canvas->size.width - rest - notes - GAP, 1, 2 * GAP);
    int lines = max_int(well.size.height, min_int(canvas->size.height, LEAST_PANEL_LINES));
    Rect row = rect_centred(canvas_area(canvas), (Size){notes + gap + rest, lines});
    int margin = lines >= LEAST_PANEL_LINES;
    Rect panels = {row.x, row.y + margin, 0, row.height - margin};

    Stage stage = {.notes = take_column(canvas, &panels, notes, gap),
                   .is_cut = has_hold && canvas_is_compact(canvas)};
    Pen held = take_column(canvas, &panels, has_hold ? gutter : 0, has_hold);
    stage.board = rect_centred((Rect){panels.x, row.y, well.size.width, row.height}, well.size);
    panels.x += well.size.width + 1;
    Pen next = take_column(canvas, &panels, has_hold ? waiting : gutter, 0);

    write_title(&stage.notes, context->labels);
    well_draw(&context->brush, &well, scene, stage.board);
    well_draw_meter(&context->brush, &well, scene, stage.board, context->gauges.garbage, 0);
    write_waiting(context, &well, LAYER_NEXT, &next);
    if (has_hold) {
        write_waiting(context, &well, LAYER_HOLD, &held);
    }
    write_gauges(has_hold ? &held : &next, &context->gauges, has_hold ? ALIGN_RIGHT : ALIGN_LEFT);
    return stage;
}

static void write_header(const StageContext *context, Rect area) {
    Canvas *canvas = context->brush.canvas;
    for (int i = context->gauges.count - 1; i >= 0; i--) {
        const Gauge *gauge = &context->gauges.list[i];
        int width = max_int(text_width(gauge->label.text), text_width(gauge->value.text));
        Pen pen = pen_in(canvas, (Rect){area.x + area.width - width, area.y, width, area.height});
        write_gauge(&pen, gauge, ALIGN_RIGHT, i == 0);
        area.width -= width + GAP + !canvas_is_compact(canvas);
    }
    const StageLabels *labels = context->labels;
    canvas_text(canvas, rect_line(area, 0), ALIGN_LEFT, labels->title, in_bold(ACCENT));
    canvas_text(canvas, rect_line(area, 1), ALIGN_LEFT, labels->subtitle, in(SOFT));
}

static void write_last_callout(const StageContext *context, Rect line) {
    Canvas *canvas = context->brush.canvas;
    const Scene *scene = &context->scene;
    for (int i = scene->count - 1; i >= 0 && !context->brush.faded; i--) {
        if (scene->sprites[i].kind == SPRITE_CALLOUT) {
            Words words = say_callout(canvas->look.language, &scene->sprites[i]);
            canvas_text(canvas, line, ALIGN_RIGHT, words.text, in_bold(GOOD));
            return;
        }
    }
}

//     title      gauges
//     the layers
//     notes      beside
static Stage draw_with_layers(const StageContext *context) {
    Canvas *canvas = context->brush.canvas;
    Size room = {canvas->size.width, canvas->size.height - HEADER_LINES - LEAST_NOTE_LINES};
    Layers layers = layers_fit(&context->scene, room, canvas->look.plain);
    int above = HEADER_LINES + layers.size.height + (layers.tile.height > 1);
    Size size = {max_int(layers.size.width, min_int(LEAST_COLUMNS, canvas->size.width)),
                 min_int(above + MOST_NOTE_LINES, canvas->size.height)};
    Rect all = rect_centred(canvas_area(canvas), size);
    Rect text = rect_inset(all, all.x == 0, 0);
    Rect below = {text.x, all.y + above, 0, all.height - above};

    Stage stage = {.board = rect_centred(all, layers.size)};
    stage.board.y = all.y + HEADER_LINES;
    int notes = min_int(text.width - BESIDE_COLUMNS - GAP, 2 * NARROWEST_NOTES);
    stage.notes = take_column(canvas, &below, notes, GAP);
    stage.beside = take_column(canvas, &below, text.width - notes - GAP, 0);

    write_header(context, (Rect){text.x, text.y, text.width, HEADER_LINES});
    write_last_callout(context, rect_line(text, HEADER_LINES - 1));
    layers_draw(&context->brush, &layers, &context->scene, stage.board);
    return stage;
}

Stage stage_draw(Canvas *canvas, const Session *session, const StageLabels *labels) {
    const Game *game = session->setup.game;
    StageContext context = {
        .brush = {canvas, game->notation, labels->faded},
        .game = game,
        .labels = labels,
        .gauges = read_gauges(session, labels, canvas->look.language),
    };
    if (labels->scene != NULL) {
        context.scene = *labels->scene;
    } else {
        line_preview_draw(&labels->line_preview, session, &context.scene);
    }
    Stage stage = game->motion != NULL ? draw_with_well(&context) : draw_with_layers(&context);
    stage.moving = context.scene.moving;
    return stage;
}

Pen *stage_next_panel(Stage *stage) {
    Pen *pen = stage->beside.canvas != NULL ? &stage->beside : &stage->notes;
    pen_skip(pen);
    return pen;
}

void stage_widen_notes(Stage *stage) {
    Rect *beside = &stage->beside.room;
    if (stage->beside.canvas != NULL && stage->notes.room.width < WIDEST_NOTES) {
        stage->notes.room.width = beside->x + beside->width - stage->notes.room.x;
        beside->height = 0;
    }
}

void banner_draw(Canvas *canvas, Rect board, Colour colour, const char *heading, const char *figure,
                 const char *remark) {
    const char *lines[] = {heading, figure, remark};
    const Style styles[] = {in_bold(colour), in_bold(PAPER), in(PROSE)};
    Size size = {0, 2};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        size.width = max_int(size.width, text_width(lines[i]) + 2 * GAP + 2);
        size.height += lines[i][0] != '\0';
    }
    size.width = min_int(size.width + (size.width + board.width) % 2, board.width);
    Rect card = rect_centred(board, size);
    Pen pen = pen_in(canvas, rect_inset(card, 1, 1));
    canvas_card(pen.canvas, card, colour);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i][0] != '\0') {
            canvas_text(pen.canvas, pen_take_line(&pen), ALIGN_CENTRE, lines[i], styles[i]);
        }
    }
}
