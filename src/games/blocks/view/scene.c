// Draws Blocks as a scene.
#include "games/blocks/game.h"
#include "games/blocks/motion/motion.h"
#include "games/blocks/rules/garbage.h"
#include "games/blocks/view/marks.h"

enum {
    HEADROOM = 2,
    SAFE_HEIGHT = 13,
    AFTERGLOW_MS = 200,
    RISE_MS = 160,
    RISE_JOLT = 140,
    LOCK_GLOW = 550,
    LOCK_DELAY_GLOW = 350,
    TRAIL_OPACITY = 280,
    SPENT_HOLD_OPACITY = 350,
};

static void begin_scene(const Position *position, int level, Scene *scene) {
    scene_begin(scene, BLOCKS_COLUMNS, STAGE_ROWS, 1);
    scene->headroom = HEADROOM;
    scene->level = level;
    scene->due = blocks_mode(position)->is_versus
                     ? min_int(position_garbage_ready(position), MOST_LINES_A_RISE)
                     : blocks_garbage_due(position);
    int height = blocks_height(&blocks_state(position)->board);
    scene->danger = progress_of(height - SAFE_HEIGHT, ENTRY_LINE - 1 - SAFE_HEIGHT);
}

// Returns the first of the line's sprites.
static Sprite *draw_line(const BlocksBoard *board, int y, int shown_y, Scene *scene) {
    Sprite *first = scene_end(scene);
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        Kind kind = blocks_at(board, x, y);
        if (kind != KIND_NONE) {
            scene_add(scene, SPRITE_GRAIN, (int)kind, x * UNIT, shown_y);
        }
    }
    return first;
}

static void draw_stack(const BlocksBoard *board, Scene *scene) {
    int height = blocks_height(board);
    for (int y = 0; y < height; y++) {
        draw_line(board, y, y * UNIT, scene);
    }
}

// A full line flashes, then vanishes from the middle outward.
static void draw_full_line(const BlocksBoard *board, int y, Millis elapsed, Scene *scene) {
    int vanished = progress_of(elapsed - LINE_FLASH_MS, LINE_VANISH_MS);
    if (vanished == UNIT) {
        return;
    }
    for (Sprite *grain = draw_line(board, y, y * UNIT, scene); grain < scene_end(scene); grain++) {
        int from_middle = abs(2 * grain->x - (BLOCKS_COLUMNS - 1) * UNIT) / BLOCKS_COLUMNS;
        grain->glow = ease_out(progress_of(elapsed, LINE_FLASH_MS));
        grain->width = UNIT - progress_of(2 * vanished - from_middle, UNIT);
        grain->height = grain->width;
    }
}

static void draw_clear(const BlocksReport *report, Millis elapsed, Scene *scene) {
    int dropped = ease_in(progress_of(elapsed - LINE_FLASH_MS - LINE_VANISH_MS, LINE_DROP_MS));
    int height = blocks_height(&report->locked);
    int lines_below = 0;
    for (int y = 0; y < height; y++) {
        if (report->full_lines >> y & 1) {
            draw_full_line(&report->locked, y, elapsed, scene);
            lines_below++;
        } else {
            draw_line(&report->locked, y, y * UNIT - lines_below * dropped, scene);
        }
    }
}

// Returns the first of the piece's sprites.
static Sprite *draw_piece(Piece piece, Cell offset, int flags, Scene *scene) {
    Sprite *first = scene_end(scene);
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell cell = piece_grain(piece, i);
        int x = cell.x * UNIT + offset.x;
        scene_add(scene, SPRITE_GRAIN, (int)piece.kind, x, cell.y * UNIT + offset.y)->flags = flags;
    }
    return first;
}

static Cell piece_size(Piece piece) {
    Cell size = {0, 0};
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell cell = piece_grain(piece, i);
        size.x = max_int(size.x, cell.x - piece.x + 1);
        size.y = max_int(size.y, cell.y - piece.y + 1);
    }
    return size;
}

static void light_up_piece(Piece piece, int glow, Scene *scene) {
    for (Sprite *grain = scene->sprites; grain < scene_end(scene); grain++) {
        for (int i = 0; i < PIECE_GRAINS; i++) {
            Cell cell = piece_grain(piece, i);
            if (grain->kind == SPRITE_GRAIN && grain->x == cell.x * UNIT &&
                grain->y == cell.y * UNIT) {
                grain->glow = glow;
            }
        }
    }
}

static void draw_trail(Piece piece, int lines, int strength, Scene *scene) {
    Cell size = piece_size(piece);
    int x = piece.x * UNIT + (size.x - 1) * UNIT / 2;
    int y = (piece.y + size.y) * UNIT + (lines - 1) * UNIT / 2;
    Sprite *trail = scene_add(scene, SPRITE_BEAM, (int)piece.kind, x, y);
    trail->flags = IS_FALLING;
    trail->width = size.x * UNIT;
    trail->height = lines * UNIT;
    trail->opacity = strength * TRAIL_OPACITY / UNIT;
}

// The fading trail and glow of the last move, drawn while the next piece is in play.
static void draw_afterglow(const Play *play, Scene *scene) {
    const BlocksReport *report = blocks_report(&play->report);
    int strength = ease_in(UNIT - progress_of(play->clock - play->moved_at, AFTERGLOW_MS));
    if (strength == 0) {
        return;
    }
    scene->moving = 1;

    if (blocks_motion(play)->dropped_lines > 0) {
        draw_trail(report->piece, blocks_motion(play)->dropped_lines, strength, scene);
    }
    if (!play_may_flash(play)) {
        return;
    }
    if (report->full_lines == 0) {
        light_up_piece(report->piece, strength * LOCK_GLOW / UNIT, scene);
    }
    Lines unstaged = blocks_motion(play)->clearing ? 0 : report->full_lines;
    for (; unstaged != 0; unstaged &= unstaged - 1) {
        int x = (BLOCKS_COLUMNS - 1) * UNIT / 2;
        Sprite *beam = scene_add(scene, SPRITE_BEAM, KIND_GARBAGE, x, lowest_bit(unstaged) * UNIT);
        beam->width = BLOCKS_COLUMNS * UNIT;
        beam->height = strength;
        beam->opacity = strength;
    }
}

// Lowers the stack that has been drawn to where it has risen so far. A line is squeezed out of the
// floor, which heaves.
static void show_rise(const Play *play, Scene *scene) {
    int progress = progress_of(play->clock - play->moved_at, RISE_MS);
    int lag = blocks_report(&play->report)->risen_lines * (UNIT - ease_out(progress));
    int kept = 0;
    for (Sprite *grain = scene->sprites; grain < scene_end(scene); grain++) {
        grain->y -= lag;
        if (grain->y < 0) {
            grain->height = UNIT + grain->y;
            grain->y /= 2;
        }
        if (grain->height > 0) {
            scene->sprites[kept++] = *grain;
        }
    }
    scene->count = kept;
    scene->jolt = blend(0, RISE_JOLT, swell(progress));
    scene->moving = progress < UNIT;
}

// Draws the ghost of the previewed move, with the lines that it would clear lit, or else of the
// piece in hand.
static void draw_ghost(const Play *play, const View *view, Scene *scene) {
    const BlocksBoard *board = &blocks_state(&play->position)->board;
    Piece ghost = piece_dropped(board, blocks_motion(play)->piece);
    if (view->shows_move && game_allows(&BLOCKS, &play->position, view->move)) {
        ghost = move_piece(view->move);
        Position after = play->position;
        Report report;
        BLOCKS_RULES.apply(&after, view->move, &report);
        for (Sprite *grain = scene->sprites; grain < scene_end(scene); grain++) {
            if (grain->kind == SPRITE_GRAIN &&
                blocks_report(&report)->full_lines >> (grain->y / UNIT) & 1) {
                grain->glow = PREVIEW_GLOW;
            }
        }
    }
    draw_piece(ghost, (Cell){0, 0}, IS_GHOST, scene);
}

static void draw_falling_piece(const Play *play, Scene *scene) {
    const BlocksMotion *motion = blocks_motion(play);
    // It is drawn on its way to the next line, which is free whenever it is falling.
    Cell fallen = {0, -progress_of(motion->fall_us, motion->line_us)};
    Sprite *first = draw_piece(motion->piece, fallen, IS_FALLING, scene);
    for (Sprite *grain = first; grain < scene_end(scene); grain++) {
        grain->glow = blend(0, LOCK_DELAY_GLOW, progress_of(motion->lock_timer_ms, LOCK_DELAY_MS));
    }
}

static void draw_preview_piece(Kind kind, Layer layer, int index, int opacity, Scene *scene) {
    Piece piece = {.kind = kind};
    Cell size = piece_size(piece);
    Cell centred = {(1 - size.x) * UNIT / 2, (1 - size.y) * UNIT / 2};
    for (Sprite *grain = draw_piece(piece, centred, 0, scene); grain < scene_end(scene); grain++) {
        grain->layer = (int32_t)layer;
        grain->z = index * UNIT;
        grain->opacity = opacity;
    }
}

static void draw_next_and_hold(const Play *play, Scene *scene) {
    Position seen = blocks_seen(play);
    queue_keep_first(&seen.queue, MAX_DRAWN_PREVIEWS + play->has_piece);
    for (int i = play->has_piece; i < seen.queue.length; i++) {
        draw_preview_piece(queue_at(&seen.queue, i), LAYER_NEXT, i - play->has_piece, UNIT, scene);
    }
    Kind held = blocks_state(&seen)->held;
    if (held != KIND_NONE) {
        bool spent = play->has_piece && blocks_motion(play)->used_hold;
        draw_preview_piece(held, LAYER_HOLD, 0, spent ? SPENT_HOLD_OPACITY : UNIT, scene);
    }
}

static void draw_position(const Position *position, Scene *scene) {
    begin_scene(position, blocks_state(position)->level, scene);
    draw_stack(&blocks_state(position)->board, scene);
}

static int shown_level(const Play *play) {
    const BlocksMotion *motion = blocks_motion(play);
    return motion->clearing ? motion->shown_level : blocks_state(&play->position)->level;
}

static void draw_play(const Play *play, const View *view, Scene *scene) {
    begin_scene(&play->position, shown_level(play), scene);
    if (blocks_motion(play)->clearing) {
        draw_clear(blocks_report(&play->report), play->clock - play->moved_at, scene);
        scene->moving = 1;
    } else {
        draw_stack(&blocks_state(&play->position)->board, scene);
    }
    if (!view->calm && blocks_report(&play->report)->risen_lines > 0) {
        show_rise(play, scene);
    } else if (!view->calm) {
        draw_afterglow(play, scene);
    }
    if (play->has_piece) {
        draw_ghost(play, view, scene);
        draw_falling_piece(play, scene);
    }
    draw_next_and_hold(play, scene);
}

static void read_gauges(const Play *play, Facts *gauges) {
    const BlocksState *state = blocks_state(&play->position);
    const BlocksMode *mode = blocks_mode(&play->position);
    facts_add_number(gauges, "score", play->position.score);
    if (mode->goal_lines > 0) {
        facts_add_number(gauges, "lines_left", max_int(blocks_lines_left(&play->position), 0));
    } else {
        facts_add_number(gauges, "lines", state->lines);
    }
    if (mode->marathon) {
        facts_add_number(gauges, "level", shown_level(play));
        facts_add_number(gauges, "next_level", level_threshold(shown_level(play) + 1));
    } else if (mode->is_versus) {
        play_read_versus_gauges(play, gauges);
    } else if (play_variant(play)->has_garbage) {
        facts_add_number(gauges, "garbage", play->position.garbage);
    } else {
        facts_add_number(gauges, "attack", state->attack);
    }
}

const Painter BLOCKS_PAINTER = {draw_position, draw_play, read_gauges, blocks_draw_marks};
