#include "games/blocks/training/openers.h"

#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"

#include <string.h>

// The cells of each piece, all in the lowest band.
typedef struct {
    uint64_t pieces[PIECE_KINDS];
    uint64_t all;
    int spin_lines;
} Shape;

static Shape shape_of(const Trainer *trainer, bool is_mirrored) {
    // In the order of Kind. A mirror swaps S with Z, and J with L.
    const char *letters = is_mirrored ? "IOTZSLJ" : "IOTSZJL";
    const Opener *opener = trainer->shape;
    Shape shape = {.spin_lines = opener->spin_lines};
    int count = (int)strlen(opener->rows);
    ASSERT(count <= BAND_BITS);
    for (int at = 0; at < count; at++) {
        const char *letter = strchr(letters, opener->rows[at]);
        int x = is_mirrored ? BLOCKS_COLUMNS - 1 - at % BLOCKS_COLUMNS : at % BLOCKS_COLUMNS;
        uint64_t cell = band_bit(x, (count - 1 - at) / BLOCKS_COLUMNS);
        if (letter != NULL) {
            shape.pieces[letter - letters] |= cell;
            shape.all |= cell;
        }
    }
    return shape;
}

static bool is_in_place(const Shape *shape, Piece piece) {
    Plane cells = {0};
    plane_add_piece(&cells, piece);
    return cells.bands[0] != 0 && cells.bands[0] == shape->pieces[piece.kind];
}

// Of the move alone, with no thought for the pieces to come.
static Ruling rule_on_move(const Shape *shape, const Position *after, const BlocksReport *report) {
    if (!is_in_place(shape, report->piece)) {
        return (Ruling){.fault = "off_shape"};
    }
    if (shape->spin_lines == 0 || report->piece.kind != KIND_T) {
        return (Ruling){.is_done = blocks_state(after)->board.filled.bands[0] == shape->all};
    }
    bool spins = report->clear.spin == SPIN_FULL && report->clear.lines == shape->spin_lines;
    return (Ruling){.is_done = spins, .fault = spins ? NULL : "no_spin"};
}

static bool can_be_finished(const Shape *shape, const Position *position) {
    MoveList list;
    BLOCKS_RULES.list_moves(position, MOVES_ALL, &list);
    for (int i = 0; i < list.count; i++) {
        if (!is_in_place(shape, move_piece(list.moves[i]))) {
            continue;
        }
        Position after = *position;
        Report report;
        BLOCKS_RULES.apply(&after, list.moves[i], &report);
        Ruling ruling = rule_on_move(shape, &after, blocks_report(&report));
        if (ruling.is_done || (ruling.fault == NULL && can_be_finished(shape, &after))) {
            return true;
        }
    }
    return false;
}

Ruling opener_rule(const Trainer *trainer, const Exercise *exercise, Attempted attempted) {
    Shape shape = shape_of(trainer, exercise->is_mirrored);
    Ruling ruling = rule_on_move(&shape, attempted.after, blocks_report(attempted.report));
    if (ruling.fault == NULL && !ruling.is_done && !can_be_finished(&shape, attempted.after)) {
        ruling.fault = "dead_end";
    }
    return ruling;
}

// A bag, and the first of the next, so that the last of the bag can come out of hold.
static Position deal_bag(Random *random) {
    uint8_t bag[PIECE_KINDS] = {KIND_I, KIND_O, KIND_T, KIND_S, KIND_Z, KIND_J, KIND_L};
    random_shuffle(random, bag, PIECE_KINDS);
    Position position = game_start(&BLOCKS, BLOCKS_ULTRA, 1);
    position.half_turns = true;
    for (int i = 0; i < PIECE_KINDS; i++) {
        queue_push(&position.queue, bag[i]);
    }
    queue_push(&position.queue, (uint8_t)random_below(random, PIECE_KINDS));
    blocks_set_board(&position, &(BlocksBoard){0}, KIND_NONE);
    return position;
}

// As a player does, it takes the mirror only if the bag calls for it. A beginner is spared that.
void opener_set(const Trainer *trainer, Random *random, int level, Exercise *exercise) {
    for (;;) {
        Position start = deal_bag(random);
        for (int side = 0; side < (level > 0 ? 2 : 1); side++) {
            Shape shape = shape_of(trainer, side == 1);
            if (can_be_finished(&shape, &start)) {
                *exercise = (Exercise){.start = start, .is_mirrored = side == 1};
                return;
            }
        }
    }
}

void opener_draw_guide(const Trainer *trainer, const Exercise *exercise, const Position *position,
                       Scene *scene) {
    Shape shape = shape_of(trainer, exercise->is_mirrored);
    uint64_t filled = blocks_state(position)->board.filled.bands[0];
    for (Kind kind = 0; kind < PIECE_KINDS; kind++) {
        for (uint64_t cells = shape.pieces[kind] & ~filled; cells != 0; cells &= cells - 1) {
            int cell = lowest_bit(cells);
            scene_add(scene, SPRITE_GRAIN, (int)kind, cell % BLOCKS_COLUMNS * UNIT,
                      cell / BLOCKS_COLUMNS * UNIT)
                ->flags = IS_GHOST | IS_ADVISED;
        }
    }
}
