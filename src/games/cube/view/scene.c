// Draws the cube as a scene. Sprites are placed as the viewer sees them.
#include "engine/play.h"
#include "games/cube/game.h"
#include "games/cube/motion/effects.h"
#include "games/cube/motion/motion.h"
#include "games/cube/view/marks.h"

enum {
    SLIDE_MS = 110,
    HEAD_START_MS = 8, // so that even a frame drawn at the moment of the move shows it
    POP_MS = 150,
    MERGE_SWELL = 180,

    XRAY_OPACITY = 260,
    SLICED_OPACITY = 70,
    SPREAD_GAP = 2400,
    MOST_LARGE_TILES = 3,
};

typedef struct {
    const CubeMode *mode;
    const View *view;
    Scene *scene;
    bool may_flash;
} Drawing;

static Sprite *draw_cell(const Drawing *drawing, uint8_t content, int cell) {
    CubePoint point = cube_seen_at(drawing->mode, drawing->view, cell);
    SpriteKind kind = is_tile(content) ? SPRITE_TILE : SPRITE_GLITCH;
    Sprite *sprite = scene_add(drawing->scene, content == 0 ? SPRITE_SLOT : kind, content % GLITCH,
                               point.along[AXIS_X], point.along[AXIS_Y]);
    sprite->z = point.along[AXIS_Z];
    return sprite;
}

static void resize(Sprite *sprite, int size) {
    sprite->width = size;
    sprite->height = size;
}

static void draw_slide(const Drawing *drawing, const CubeBoard *before, const CubeTrail *trail,
                       int progress) {
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        CubePoint end = cube_seen_at(drawing->mode, drawing->view, cell);
        int origins[] = {trail->partners.cells[cell] - 1, trail->origins.cells[cell] - 1};
        for (int i = 0; i < COUNT_OF(origins); i++) {
            if (origins[i] >= 0) {
                Sprite *sprite = draw_cell(drawing, before->cells[origins[i]], origins[i]);
                sprite->x = blend(sprite->x, end.along[AXIS_X], progress);
                sprite->y = blend(sprite->y, end.along[AXIS_Y], progress);
                sprite->z = blend(sprite->z, end.along[AXIS_Z], progress);
            }
        }
    }
}

// After the slide: merged tiles pulse, new ones grow, and a glitch that has expired shrinks away.
static void draw_arrival(const Drawing *drawing, const CubeBoard *board, const CubeReport *report,
                         int progress) {
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        if (report->slid.cells[cell] == GLITCH + 1 && progress < UNIT) {
            resize(draw_cell(drawing, GLITCH + 1, cell), UNIT - ease_out(progress));
        }
        if (board->cells[cell] == 0) {
            continue;
        }
        Sprite *sprite = draw_cell(drawing, board->cells[cell], cell);
        if (report->dealt >> cell & 1) {
            sprite->flags = IS_NEW;
            resize(sprite, ease_out(progress));
        } else if (report->trail.partners.cells[cell] != 0) {
            resize(sprite, UNIT + swell(progress) * MERGE_SWELL / UNIT);
            sprite->glow = drawing->may_flash ? swell(progress) / 2 : 0;
        }
    }
}

// Shows the board that a previewed move would leave, with its merges lit. False if it would do
// nothing.
static bool draw_preview(const Drawing *drawing, const Position *position) {
    const View *view = drawing->view;
    if (view->preview == BUTTON_NONE && !view->shows_move) {
        return false;
    }
    Move move = view->shows_move ? view->move : CUBE_TURNS.move_for(position, view, view->preview);
    if (!game_allows(&CUBE, position, move)) {
        return false;
    }
    Position after = *position;
    Report report;
    CUBE_RULES.apply(&after, move, &report);
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        if (cube_board(&after)->cells[cell] != 0) {
            Sprite *sprite = draw_cell(drawing, cube_board(&after)->cells[cell], cell);
            sprite->flags = IS_GHOST;
            sprite->glow = cube_report(&report)->trail.partners.cells[cell] != 0 ? PREVIEW_GLOW : 0;
        }
    }
    return true;
}

// How far a sprite is from the outer shell, up to a whole cell.
static int depth_inside(const Drawing *drawing, const int *along) {
    int depth = UNIT;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        int far_wall = (drawing->mode->size[axis] - 1) * UNIT;
        depth = min_int(depth, min_int(along[axis], far_wall - along[axis]));
    }
    return depth;
}

static void apply_view(const Drawing *drawing, Sprite *sprite) {
    const View *view = drawing->view;
    int along[AXIS_COUNT] = {sprite->x, sprite->y, sprite->z};
    int *sliced = &along[view->slice_axis];
    if (view->slice > 0) {
        int distance = min_int(abs(*sliced - (view->slice - 1) * UNIT), UNIT);
        sprite->opacity = blend(UNIT, SLICED_OPACITY, distance);
    } else if (view->xray) {
        sprite->opacity = blend(XRAY_OPACITY, UNIT, depth_inside(drawing, along));
    }
    int from_middle = *sliced - (drawing->mode->size[view->slice_axis] - 1) * UNIT / 2;
    *sliced += from_middle * blend(0, SPREAD_GAP, view->spread) / UNIT;
    sprite->layer = LAYER_SOLID;
    sprite->x = along[AXIS_X];
    sprite->y = along[AXIS_Y];
    sprite->z = along[AXIS_Z];
}

// The largest few tiles, unless there are too many alike to choose from.
static void flag_large_tiles(Sprite *first, const Sprite *end) {
    for (Sprite *tile = first; tile < end; tile++) {
        if (tile->kind != SPRITE_TILE || tile->value < FIRST_NOTABLE_POWER ||
            tile->opacity <= SLICED_OPACITY) {
            continue;
        }
        int as_large = 0;
        for (const Sprite *other = first; other < end; other++) {
            as_large += other->kind == SPRITE_TILE && other->value >= tile->value;
        }
        tile->flags |= as_large <= MOST_LARGE_TILES ? IS_LARGE : 0;
    }
}

// Draws the board a second time, with a slot in every cell, for the view in three dimensions.
static void draw_solid(const Drawing *drawing) {
    Scene *scene = drawing->scene;
    int count = scene->count;
    for (CubeCells cells = cube_all_cells(drawing->mode); cells != 0; cells &= cells - 1) {
        apply_view(drawing, draw_cell(drawing, 0, lowest_bit(cells)));
    }
    for (int i = 0; i < count; i++) {
        Sprite *copy = scene_add(scene, SPRITE_SLOT, 0, 0, 0);
        *copy = scene->sprites[i];
        apply_view(drawing, copy);
    }
    flag_large_tiles(scene_end(scene) - count, scene_end(scene));
}

static Drawing begin_scene(const Position *position, const View *view, Scene *scene) {
    const CubeMode *mode = cube_mode(position);
    scene_begin(scene, mode->size[AXIS_X], mode->size[AXIS_Y], mode->size[AXIS_Z]);
    int tight = 3 * mode->new_tiles;
    scene->danger = progress_of(tight - count_bits(cube_empty_cells(position)), tight);
    return (Drawing){.mode = mode, .view = view, .scene = scene};
}

static void draw_position(const Position *position, Scene *scene) {
    View view = view_default();
    Drawing drawing = begin_scene(position, &view, scene);
    draw_arrival(&drawing, cube_board(position), &(CubeReport){0}, UNIT);
}

static void draw_play(const Play *play, const View *view, Scene *scene) {
    Drawing drawing = begin_scene(&play->position, view, scene);
    drawing.may_flash = play_may_flash(play);
    const CubeReport *report = cube_report(&play->report);
    Millis elapsed = view->calm ? NEVER : play->clock - play->moved_at;
    scene->moving = elapsed < SLIDE_MS + POP_MS;
    if (elapsed < SLIDE_MS) {
        int progress = ease_out(progress_of(elapsed + HEAD_START_MS, SLIDE_MS + HEAD_START_MS));
        draw_slide(&drawing, cube_board(&play->before), &report->trail, progress);
    } else if (scene->moving || !draw_preview(&drawing, &play->position)) {
        int progress = progress_of(elapsed - SLIDE_MS, POP_MS);
        draw_arrival(&drawing, cube_board(&play->position), report, progress);
    }
    draw_solid(&drawing);
}

static void read_gauges(const Play *play, Facts *gauges) {
    const Position *position = &play->position;
    facts_add_number(gauges, "score", position->score);
    facts_add_number(gauges, "goal", (int64_t)1 << cube_mode(position)->goal_power);
    facts_add_number(gauges, "empty", count_bits(cube_empty_cells(position)));
}

const Painter CUBE_PAINTER = {draw_position, draw_play, read_gauges, cube_draw_marks};
