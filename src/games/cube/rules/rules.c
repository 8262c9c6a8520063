#include "games/cube/rules/rules.h"

#include "games/cube/game.h"
#include "games/cube/rules/validity.h"

enum {
    FEWEST_OPENING_TILES = 2,
    EVEN_TILE_POWERS = 4,
};

const CubeMode *cube_mode(const Position *position) {
    ASSERT(is_index(position->variant, CUBE.variant_count));
    return CUBE.variants[position->variant].rules;
}

static CubeBoard *mutable_board(Position *position) {
    return &((CubeState *)&position->state)->board;
}

CubeCells cube_all_cells(const CubeMode *mode) {
    CubeCells cells = 0;
    KEEP_ROLLED
    for (int z = 0; z < mode->size[AXIS_Z]; z++) {
        KEEP_ROLLED
        for (int y = 0; y < mode->size[AXIS_Y]; y++) {
            cells |= (((CubeCells)1 << mode->size[AXIS_X]) - 1) << cube_cell(0, y, z);
        }
    }
    return cells;
}

CubeCells cube_empty_cells(const Position *position) {
    return cube_zero_cells(cube_board(position)) & cube_all_cells(cube_mode(position));
}

__attribute__((noinline)) int cube_top_power(const CubeBoard *board) {
    U8x16 tops = {0};
    for (int i = 0; i < CUBE_SIDE; i++) {
        tops += lanes_excess(board->layers[i] & (U8x16)(board->layers[i] < GLITCH), tops);
    }
    int top = 0;
    KEEP_ROLLED
    for (int lane = 0; lane < LANES; lane++) {
        top = max_int(top, tops[lane]);
    }
    return top;
}

static bool is_corner(const CubeMode *mode, int cell) {
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        int coordinate = cube_coordinate(cell, axis);
        if (coordinate != 0 && coordinate != mode->size[axis] - 1) {
            return false;
        }
    }
    return true;
}

CubeCells cube_corners_holding(const Position *position, int power) {
    CubeCells corners = 0;
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        uint8_t content = cube_board(position)->cells[cell];
        if (is_tile(content) && content >= power && is_corner(cube_mode(position), cell)) {
            corners |= (CubeCells)1 << cell;
        }
    }
    return corners;
}

bool cube_holds_corner(const Position *position) {
    return cube_corners_holding(position, cube_top_power(cube_board(position))) != 0;
}

int cube_merge_count(const CubeReport *report) {
    return count_bits(~cube_zero_cells(&report->trail.partners));
}

int cube_largest_merge(const CubeReport *report) {
    CubeBoard made = report->slid;
    for (int i = 0; i < CUBE_SIDE; i++) {
        made.layers[i] &= (U8x16)(report->trail.partners.layers[i] != 0);
    }
    return cube_top_power(&made);
}

int64_t cube_slide_in(const CubeMode *mode, CubeBoard *board, Move move, CubeTrail *trail) {
    ASSERT(move < CUBE_MOVES);
    Axis axis = move_axis(move);
    return cube_slide(board, axis, move_is_forward(move), mode->size[axis], trail);
}

static bool changes_board(const Position *position, Move move) {
    CubeBoard slid = *cube_board(position);
    cube_slide_in(cube_mode(position), &slid, move, NULL);
    return !cube_equals(&slid, cube_board(position));
}

// An empty board has not been dealt to yet, and is not lost.
__attribute__((noinline)) static void check_ending(Position *position) {
    position->over = !cube_equals(cube_board(position), &(CubeBoard){0});
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES && position->over; move++) {
        position->over = !changes_board(position, move);
    }
    position->won = cube_top_power(cube_board(position)) >= cube_mode(position)->goal_power;
}

void cube_set_board(Position *position, const CubeBoard *board) {
    *mutable_board(position) = *board;
    check_ending(position);
}

static void start(Position *position, int level) {
    (void)level;
    cube_set_board(position, &(CubeBoard){0});
}

static void list_moves(const Position *position, MoveFilter filter, MoveList *list) {
    (void)filter;
    list->count = 0;
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES; move++) {
        if (changes_board(position, move)) {
            list->moves[list->count++] = move;
        }
    }
}

static void apply(Position *position, Move move, Report *report) {
    ASSERT(changes_board(position, move));
    CubeBoard *board = mutable_board(position);
    CubeReport *details = (CubeReport *)report;
    int64_t points =
        cube_slide_in(cube_mode(position), board, move, details != NULL ? &details->trail : NULL);
    if (details != NULL) {
        details->slid = *board;
        details->dealt = 0;
        details->points = points;
    }
    cube_age_glitches(board);
    position->score = add_saturating(position->score, points);
    position->moves++;
    check_ending(position);
    ASSERT(cube_is_valid(position));
}

// Puts `content` in one of the `empty` cells, if there is one, and takes that cell from the set.
static void place(CubeBoard *board, CubeCells *empty, int content, Random *random) {
    if (*empty == 0) {
        return;
    }
    CubeCells rest = *empty;
    for (int skipped = random_below(random, count_bits(rest)); skipped > 0; skipped--) {
        rest &= rest - 1;
    }
    int cell = lowest_bit(rest);
    board->cells[cell] = (uint8_t)content;
    *empty ^= (CubeCells)1 << cell;
}

int cube_glitch_in(const Position *position) {
    int every = cube_mode(position)->glitch_every;
    return every - cube_move_number(position) % every;
}

void cube_set_glitch_in(Position *position, int moves) {
    ((CubeState *)&position->state)->earlier_moves = cube_mode(position)->glitch_every - moves;
}

bool cube_glitch_is_due(const CubeMode *mode, int moves) {
    return mode->glitch_every > 0 && moves % mode->glitch_every == 0;
}

int cube_tile_percent(const CubeMode *mode, int power) {
    ASSERT(power >= 1);
    if (mode->even_tiles) {
        return power <= EVEN_TILE_POWERS ? 100 / EVEN_TILE_POWERS : 0;
    }
    int fours = 100 / (TWOS_FOR_EACH_FOUR + 1);
    return power == 1 ? 100 - fours : power == 2 ? fours : 0;
}

static int new_tile(const CubeMode *mode, Random *random) {
    if (mode->even_tiles) {
        return 1 + random_below(random, EVEN_TILE_POWERS);
    }
    return random_below(random, TWOS_FOR_EACH_FOUR + 1) == 0 ? 2 : 1;
}

CubeCells cube_deal(CubeBoard *board, CubeCells empty, const CubeMode *mode, int moves,
                    Random *random) {
    ASSERT((empty & ~cube_zero_cells(board)) == 0);
    ASSERT(mode->glitch_life <= LONGEST_GLITCH_LIFE);
    CubeCells was_empty = empty;
    int tiles = mode->new_tiles;
    if (moves == 0) {
        // A loaded position starts as it was written.
        tiles = empty == cube_all_cells(mode) ? max_int(tiles, FEWEST_OPENING_TILES) : 0;
    } else if (cube_glitch_is_due(mode, moves)) {
        place(board, &empty, GLITCH + mode->glitch_life, random);
    }
    for (int i = 0; i < tiles; i++) {
        place(board, &empty, new_tile(mode, random), random);
    }
    return was_empty & ~empty;
}

static void deal(Position *position, Dealer *dealer, Report *report) {
    int number = position->moves > 0 ? cube_move_number(position) : 0;
    CubeCells dealt = cube_deal(mutable_board(position), cube_empty_cells(position),
                                cube_mode(position), number, &dealer->random);
    if (report != NULL) {
        ((CubeReport *)report)->dealt = dealt;
    }
    check_ending(position);
    ASSERT(cube_is_valid(position));
}

static int pieces_seen(const Position *position) {
    (void)position;
    return 0;
}

const Rules CUBE_RULES = {start, list_moves, apply, deal, pieces_seen};
