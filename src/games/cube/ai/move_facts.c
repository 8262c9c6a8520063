#include "games/cube/ai/move_facts.h"

#include "games/cube/game.h"

enum {
    PERCENT = 100,
    CERTAIN = 1000000,
};

// The chance, of CERTAIN, that no move is left once new tiles stand in the `unknown` cells. Until
// then those hold glitches, so a board that has a move already needs no more work.
static int chance_of_end(Position *position, CubeBoard board, CubeCells unknown) {
    cube_set_board(position, &board);
    if (!position->over || unknown == 0) {
        return position->over ? CERTAIN : 0;
    }
    int sum = 0;
    for (int power = 1; cube_tile_percent(cube_mode(position), power) > 0; power++) {
        board.cells[lowest_bit(unknown)] = (uint8_t)power;
        sum += cube_tile_percent(cube_mode(position), power) *
               chance_of_end(position, board, unknown & (unknown - 1));
    }
    return sum / PERCENT;
}

// Only a deal that fills the board can end the game.
static int risk_percent(Position after) {
    const CubeMode *mode = cube_mode(&after);
    CubeCells empty = cube_empty_cells(&after);
    bool glitch = cube_glitch_is_due(mode, cube_move_number(&after));
    if (count_bits(empty) > mode->new_tiles + glitch) {
        return 0;
    }
    CubeBoard board = *cube_board(&after);
    for (CubeCells rest = empty; rest != 0; rest &= rest - 1) {
        board.cells[lowest_bit(rest)] = GLITCH;
    }
    // A glitch takes any one of the cells.
    int ways = glitch ? max_int(count_bits(empty), 1) : 1;
    int sum = 0;
    CubeCells rest = glitch ? empty : 0;
    for (int way = 0; way < ways; way++, rest &= rest - 1) {
        sum += chance_of_end(&after, board, empty & ~(rest & -rest));
    }
    return (sum / ways * PERCENT + CERTAIN / 2) / CERTAIN;
}

static void raise_to(int *most, int value) {
    *most = max_int(*most, value);
}

static void measure_line(const uint8_t *cells, int stride, int length, int *features) {
    bool rises = false;
    bool falls = false;
    int last = 0;
    for (int i = 0; i < length; i++) {
        uint8_t tile = cells[i * stride];
        if (!is_tile(tile)) {
            continue;
        }
        rises |= last > 0 && tile > last;
        falls |= tile < last;
        last = tile;
        if (i > 0 && i < length - 1) {
            int low = min_int(cells[(i - 1) * stride], cells[(i + 1) * stride]);
            int high = max_int(cells[(i - 1) * stride], cells[(i + 1) * stride]);
            raise_to(&features[FEATURE_WEDGE], low > tile && high < GLITCH ? low : 0);
            raise_to(&features[FEATURE_STRANDED], high < tile ? tile : 0);
        }
    }
    features[FEATURE_DISORDER] += rises && falls;
}

static void measure_axis(const Position *after, Axis axis, int *features) {
    int length = cube_mode(after)->size[axis];
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        if (cube_coordinate(cell, axis) == 0) {
            measure_line(&cube_board(after)->cells[cell], 1 << 2 * axis, length, features);
        }
    }
    // Both ways along an axis make the same merges, and one that merges is legal.
    CubeBoard board = *cube_board(after);
    CubeReport report;
    cube_slide_in(cube_mode(after), &board, cube_move(axis, true), &report.trail);
    report.slid = board;
    raise_to(&features[FEATURE_READY], cube_merge_count(&report));
    features[FEATURE_CHANCES] += cube_merge_count(&report);
    raise_to(&features[FEATURE_PAIR], cube_largest_merge(&report) - 1);
}

CubeMoveFacts cube_move_facts(const Position *position, Move move) {
    if (!game_allows(&CUBE, position, move)) {
        return (CubeMoveFacts){0};
    }
    Position after = *position;
    Report report;
    CUBE_RULES.apply(&after, move, &report);
    CubeMoveFacts facts = {
        .is_legal = true,
        .merges = cube_merge_count(cube_report(&report)),
        .top = cube_top_power(cube_board(&after)),
        .features =
            {
                [FEATURE_GOAL] = after.won && !position->won,
                [FEATURE_RISK] = risk_percent(after),
                [FEATURE_CORNER] = cube_holds_corner(&after),
                [FEATURE_MADE] = cube_largest_merge(cube_report(&report)),
                [FEATURE_FREE] = count_bits(cube_empty_cells(&after)),
            },
    };
    KEEP_ROLLED
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        measure_axis(&after, axis, facts.features);
    }
    return facts;
}

int cube_most_room(const Position *position) {
    int most = 0;
    KEEP_ROLLED
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        CubeBoard board = *cube_board(position);
        cube_slide_in(cube_mode(position), &board, cube_move(axis, true), NULL);
        cube_age_glitches(&board);
        raise_to(&most, count_bits(cube_zero_cells(&board) & cube_all_cells(cube_mode(position))));
    }
    return most;
}
