// Draws Stones as a scene.
#include "games/stones/game.h"
#include "games/stones/motion/motion.h"
#include "games/stones/rules/garbage.h"
#include "games/stones/view/marks.h"

enum {
    HEADROOM = 1,
    STEP_MS = 55,
    SWING_MS = 80,
    SQUASH_DEPTH = 220,
    SAFE_HEIGHT = 7,
    WARNING_PAIRS = 3, // nuisance is due when it lands within so many
    LEAST_JOLT = 50,
    JOLT_A_STONE = 4,
};

static void begin_scene(const Position *position, const StonesBoard *board, Scene *scene) {
    scene_begin(scene, STONES_COLUMNS, STONES_VISIBLE_ROWS, 1);
    scene->headroom = HEADROOM;
    bool classic = stones_mode(position)->classic;
    Skyline skyline = skyline_of(board);
    int height = classic ? skyline.heights[ENTRY_COLUMN] : skyline_peak(&skyline);
    scene->danger = progress_of(height - SAFE_HEIGHT, ENTRY_ROW - SAFE_HEIGHT);
    for (int x = 0; x < STONES_COLUMNS; x++) {
        if (!classic || x == ENTRY_COLUMN) {
            scene_add(scene, SPRITE_LIMIT, 0, x * UNIT, ENTRY_ROW * UNIT);
        }
    }
}

static int joins_at(const Connections *connections, int x, int y) {
    return mask_has(connections->up, x, y) * JOINS_UP |
           mask_has(connections->right, x, y) * JOINS_RIGHT |
           mask_has(connections->down, x, y) * JOINS_DOWN |
           mask_has(connections->left, x, y) * JOINS_LEFT;
}

// Draws the stones in `shown`, joined to one another, and returns the first of their sprites.
static Sprite *draw_stones(StonesBoard board, StoneMask shown, Scene *scene) {
    Sprite *first = scene_end(scene);
    stones_keep(&board, shown);
    Connections connections = stones_connections(&board);
    for (int x = 0; x < STONES_COLUMNS; x++) {
        for (unsigned rows = stones_occupied(&board)[x]; rows != 0; rows &= rows - 1) {
            int y = lowest_bit(rows);
            int colour = (int)stones_at(&board, x, y);
            scene_add(scene, SPRITE_STONE, colour, x * UNIT, y * UNIT)->flags =
                joins_at(&connections, x, y);
        }
    }
    return first;
}

static void draw_whole_board(const StonesBoard *board, Scene *scene) {
    draw_stones(*board, stones_occupied(board), scene);
}

static void squash(Sprite *sprite, Millis since_landing) {
    int depth = swell(progress_of(since_landing, SQUASH_MS)) * SQUASH_DEPTH / UNIT;
    sprite->width += depth / 2;
    sprite->height -= depth;
    sprite->y -= depth / 2;
}

// Loose stones drop and squash as they land. So do those in `fresh`, though they need not drop.
static void draw_fall(const StonesBoard *board, StoneMask fresh, Millis elapsed, const View *view,
                      Scene *scene) {
    StoneMask occupied = stones_occupied(board);
    StoneMask still = mask_supported(occupied) & ~fresh;
    draw_stones(*board, still, scene);
    for (Sprite *stone = draw_stones(*board, ~still, scene); stone < scene_end(scene); stone++) {
        int y = stone->y / UNIT;
        int rest_row = count_bits(occupied[stone->x / UNIT] & ((1U << y) - 1));
        Millis duration = stones_fall_time(y - rest_row);
        stone->flags = 0;
        stone->y = blend(stone->y, rest_row * UNIT, ease_in(progress_of(elapsed, duration)));
        if (!view->calm) {
            squash(stone, elapsed - duration);
        }
    }
}

static void draw_link(const Link *link, StonesStage stage, int progress, Scene *scene) {
    draw_stones(link->board, ~link->popped, scene);
    Sprite *first = draw_stones(link->board, link->popped, scene);
    for (Sprite *stone = first; stone < scene_end(scene); stone++) {
        stone->glow = stage == STONES_FLASHING ? ease_out(progress) : PREVIEW_GLOW;
        if (stage == STONES_POPPING) {
            stone->glow = UNIT;
            stone->flags = 0;
            stone->width = UNIT - ease_in(progress) + swell(progress) / 4;
            stone->height = stone->width;
        }
    }
}

static void light_up(StoneMask cells, Scene *scene) {
    for (Sprite *stone = scene->sprites; stone < scene_end(scene); stone++) {
        if (stone->kind == SPRITE_STONE && mask_has(cells, stone->x / UNIT, stone->y / UNIT)) {
            stone->glow = PREVIEW_GLOW;
        }
    }
}

// Draws the ghost of the previewed move, with the stones that it would pop first lit, or else of
// the pair in hand.
static void draw_ghost(const Play *play, const View *view, Scene *scene) {
    const Position *position = &play->position;
    bool previewed = view->shows_move && game_allows(&STONES, position, view->move);
    Pair pair = stones_motion(play)->pair;
    Move move = previewed ? view->move : stones_move(pair.x, pair.side);
    Position after = *position;
    Report report;
    STONES_RULES.apply(&after, move, &report);
    if (previewed && stones_report(&report)->link_count > 0) {
        light_up(stones_report(&report)->links[0].popped, scene);
    }
    const StonesBoard *landed = &stones_report(&report)->landed;
    // The pair is on top of its columns, whatever has settled beneath it.
    Skyline skyline = skyline_of(landed);
    int columns[] = {move_column(move), move_column(move) + child_offset(move_side(move)).x};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        int x = columns[i];
        int y = --skyline.heights[x];
        if (y < stones_mode(position)->rows) {
            int colour = (int)stones_at(landed, x, y);
            scene_add(scene, SPRITE_STONE, colour, x * UNIT, y * UNIT)->flags = IS_GHOST;
        }
    }
}

// How much of a step that began at `began` is still to be shown.
static int lag(const Play *play, const View *view, Millis began, Millis duration) {
    return view->calm ? 0 : UNIT - progress_of(play->clock - began, duration);
}

// Where the halves of the pair are drawn, in sprite units.
typedef struct {
    Cell pivot;
    Cell child;
} Halves;

static Halves eased_halves(const Play *play, const View *view) {
    const StonesMotion *motion = stones_motion(play);
    int behind = ease_in(lag(play, view, motion->shifted_at, STEP_MS));
    int x = motion->pair.x * UNIT - motion->shifted_by * behind;
    int y = motion->pair.y * UNIT + ease_in(lag(play, view, motion->fell_at, STEP_MS));

    // Two opposite easings make a near quarter circle.
    int unswung = lag(play, view, motion->turned_at, SWING_MS);
    Cell from = child_offset(motion->turned_from);
    Cell to = child_offset(motion->pair.side);
    if (from.x * to.x + from.y * to.y != 0) {
        unswung = 0;
    }
    int child_x = x + from.x * ease_out(unswung) + to.x * ease_out(UNIT - unswung);
    int child_y = y + from.y * ease_out(unswung) + to.y * ease_out(UNIT - unswung);
    return (Halves){{x, y}, {child_x, child_y}};
}

// Between two columns, a stone must clear both.
static bool is_in_the_open(const Skyline *skyline, Cell at) {
    if (at.x < 0 || at.x > (STONES_COLUMNS - 1) * UNIT) {
        return false;
    }
    int left = skyline->heights[at.x / UNIT];
    int right = skyline->heights[(at.x + UNIT - 1) / UNIT];
    return at.y >= max_int(left, right) * UNIT;
}

static void draw_pair(const Play *play, const View *view, Scene *scene) {
    Skyline skyline = skyline_of(&stones_state(&play->position)->board);
    Halves at = eased_halves(play, view);
    // Easing cuts corners. Where that would cross a wall or the stack, the pair is drawn without
    // easing.
    if (!is_in_the_open(&skyline, at.pivot) || !is_in_the_open(&skyline, at.child)) {
        at = eased_halves(play, &(View){.calm = true});
    }
    uint8_t colours = queue_at(&play->position.queue, 0);
    scene_add(scene, SPRITE_STONE, (int)pivot_colour(colours), at.pivot.x, at.pivot.y)->flags =
        IS_FALLING | IS_PIVOT;
    scene_add(scene, SPRITE_STONE, (int)child_colour(colours), at.child.x, at.child.y)->flags =
        IS_FALLING;
}

static void draw_previews(const Play *play, Scene *scene) {
    const Position *position = &play->position;
    int first = play->has_piece;
    int most = min_int(play_previews(play, stones_mode(position)->previews), MAX_DRAWN_PREVIEWS);
    int count = min_int(most, position->queue.length - first);
    for (int i = 0; i < count; i++) {
        uint8_t colours = queue_at(&position->queue, first + i);
        Sprite *pivot = scene_add(scene, SPRITE_STONE, (int)pivot_colour(colours), 0, -UNIT / 2);
        Sprite *child = scene_add(scene, SPRITE_STONE, (int)child_colour(colours), 0, UNIT / 2);
        pivot->layer = child->layer = LAYER_NEXT;
        pivot->z = child->z = i * UNIT;
    }
}

static void draw_position(const Position *position, Scene *scene) {
    const StonesBoard *board = &stones_state(position)->board;
    begin_scene(position, board, scene);
    draw_whole_board(board, scene);
}

// Between chains. A landing with no fall or chain does not delay the next pair, so its squash
// overlaps with that pair.
static void draw_at_rest(const Play *play, const View *view, Scene *scene) {
    const StonesReport *report = stones_report(&play->report);
    const StonesBoard *board = &stones_state(&play->position)->board;
    Millis since_move = play->clock - play->moved_at;
    begin_scene(&play->position, board, scene);
    if (since_move < SQUASH_MS) {
        draw_fall(&report->touched, report->pair, since_move, view, scene);
        scene->moving = 1;
    } else if (play->finished && play->position.moves > 0 && report->link_count == 0 &&
               !mask_any(report->nuisance)) {
        draw_whole_board(&report->landed, scene);
    } else {
        draw_whole_board(board, scene);
    }
}

static int links_popped(const Play *play) {
    const StonesMotion *motion = stones_motion(play);
    return motion->link + (motion->stage == STONES_POPPING);
}

static void draw_stage(const Play *play, const View *view, Scene *scene) {
    const StonesMotion *motion = stones_motion(play);
    const StonesReport *report = stones_report(&play->report);
    Millis elapsed = play->clock - motion->stage_began;
    StonesBoard loose = stones_before_fall(report, motion->link);
    StonesBoard settled = loose;
    stones_settle(&settled);
    begin_scene(&play->position, &settled, scene);
    scene->chain = links_popped(play);
    if (motion->stage == STONES_FALLING) {
        StoneMask fresh = motion->link == 0 ? report->pair : (StoneMask){0};
        draw_fall(&loose, fresh, elapsed, view, scene);
    } else {
        int progress = progress_of(elapsed, motion->stage_ends - motion->stage_began);
        draw_link(&report->links[motion->link], motion->stage, progress, scene);
    }
}

// The nuisance comes from above the board as one sheet, and each stone stops where it lands. The
// board sinks under the weight.
static void draw_rain(const Play *play, const View *view, Scene *scene) {
    const StonesBoard *board = &stones_state(&play->position)->board;
    StoneMask nuisance = stones_report(&play->report)->nuisance;
    Millis elapsed = play->clock - stones_motion(play)->stage_began;
    begin_scene(&play->position, board, scene);
    int weight = LEAST_JOLT + JOLT_A_STONE * mask_count(nuisance);
    draw_stones(*board, ~nuisance, scene);
    for (Sprite *stone = draw_stones(*board, nuisance, scene); stone < scene_end(scene); stone++) {
        int rows = STONES_VISIBLE_ROWS - lowest_bit(nuisance[stone->x / UNIT]);
        Millis duration = stones_fall_time(rows);
        stone->y += blend(rows * UNIT, 0, ease_in(progress_of(elapsed, duration)));
        if (stone->y > STONES_VISIBLE_ROWS * UNIT) {
            stone->y = STONES_VISIBLE_ROWS * UNIT;
            stone->opacity = 0;
        } else if (!view->calm) {
            int impact = swell(progress_of(elapsed - duration, SQUASH_MS));
            scene->jolt = min_int(scene->jolt, -blend(0, weight, impact));
            squash(stone, elapsed - duration);
        }
    }
}

static const Position *shown_position(const Play *play) {
    return stones_shows_a_move(play) ? &play->before : &play->position;
}

// The points of the links that have popped in the chain on show.
static int64_t points_so_far(const Play *play) {
    int64_t points = 0;
    for (int i = 0; stones_shows_a_move(play) && i < links_popped(play); i++) {
        points = add_saturating(points, stones_report(&play->report)->links[i].points);
    }
    return points;
}

// A chain is seen to cancel nuisance link by link.
static int shown_garbage(const Play *play) {
    int garbage = shown_position(play)->garbage;
    int64_t attack = stones_wave_attack(points_so_far(play));
    return attack < garbage ? garbage - (int)attack : 0;
}

static void draw_play(const Play *play, const View *view, Scene *scene) {
    if (stones_motion(play)->stage == STONES_RAINING) {
        draw_rain(play, view, scene);
        scene->moving = 1;
    } else if (stones_shows_a_move(play)) {
        draw_stage(play, view, scene);
        scene->moving = !play->waiting;
    } else {
        draw_at_rest(play, view, scene);
    }
    if (play->has_piece) {
        draw_ghost(play, view, scene);
        draw_pair(play, view, scene);
    }
    draw_previews(play, scene);
    if (stones_mode(&play->position)->is_versus) {
        scene->due = min_int(play_owed(play) - play_owed_later(play), MOST_NUISANCE_A_FALL);
    } else if (stones_state(shown_position(play))->wave_in <= WARNING_PAIRS) {
        scene->due = min_int(shown_garbage(play), MOST_NUISANCE_A_FALL);
    }
}

static void read_gauges(const Play *play, Facts *gauges) {
    const Position *shown = shown_position(play);
    int chain = stones_state(shown)->last_chain;
    if (stones_shows_a_move(play) && links_popped(play) > 0) {
        chain = links_popped(play);
    }
    facts_add_number(gauges, "score", add_saturating(shown->score, points_so_far(play)));
    facts_add_number(gauges, "chain", chain);
    facts_add_number(gauges, "best_chain", max_int(chain, stones_state(shown)->best_chain));
    if (stones_mode(shown)->is_versus) {
        play_read_versus_gauges(play, gauges);
    }
    if (stones_mode(shown)->has_waves) {
        facts_add_number(gauges, "wave", stones_state(shown)->wave);
        facts_add_number(gauges, "garbage", shown_garbage(play));
        facts_add_number(gauges, "wave_in", stones_state(shown)->wave_in);
    }
}

const Painter STONES_PAINTER = {draw_position, draw_play, read_gauges, stones_draw_marks};
