#include "games/cube/view/marks.h"

#include "games/cube/game.h"
#include "games/cube/motion/motion.h"

// The board after a slide, and which of its tiles are of note.
typedef struct {
    CubeBoard board;
    CubeCells merged;
    CubeCells paired; // with a tile that the next slide can merge them with
} Outcome;

static Outcome outcome_of(const Position *position, Move move) {
    Position after = *position;
    Report report;
    CUBE_RULES.apply(&after, move, &report);
    Outcome outcome = {.board = *cube_board(&after)};
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        outcome.merged |= (CubeCells)(cube_report(&report)->trail.partners.cells[cell] != 0)
                          << cell;
    }
    // No pair reaches across a cell that a new tile is sure to fill.
    CubeBoard crowded = outcome.board;
    CubeCells empty = cube_empty_cells(&after);
    CubeCells taken = count_bits(empty) <= cube_mode(position)->new_tiles ? empty : 0;
    for (; taken != 0; taken &= taken - 1) {
        crowded.cells[lowest_bit(taken)] = GLITCH;
    }
    for (Move next = 0; next < CUBE_MOVES; next++) {
        CubeBoard board = crowded;
        CubeTrail trail;
        cube_slide_in(cube_mode(position), &board, next, &trail);
        for (int cell = 0; cell < CUBE_CELLS; cell++) {
            if (trail.partners.cells[cell] != 0) {
                outcome.paired |= (CubeCells)1 << (trail.partners.cells[cell] - 1) |
                                  (CubeCells)1 << (trail.origins.cells[cell] - 1);
            }
        }
    }
    return outcome;
}

static CubeCells cells_of(const Outcome *outcome, MarkKind kind) {
    return kind == MARK_MERGE ? outcome->merged : outcome->paired;
}

static int count_marked(const Outcome *outcome, MarkKind kind, uint8_t tile) {
    int count = 0;
    for (CubeCells cells = cells_of(outcome, kind); cells != 0; cells &= cells - 1) {
        count += outcome->board.cells[lowest_bit(cells)] == tile;
    }
    return count;
}

void cube_draw_marks(const ShownMove *shown, const View *view, Scene *scene) {
    static const MarkKind KINDS[] = {MARK_MERGE, MARK_PAIR};
    Outcome own = outcome_of(shown->before, shown->move);
    bool has_rival = shown->rival != shown->move && game_allows(&CUBE, shown->before, shown->rival);
    Outcome rival = has_rival ? outcome_of(shown->before, shown->rival) : (Outcome){0};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        for (CubeCells cells = cells_of(&own, KINDS[i]); cells != 0; cells &= cells - 1) {
            uint8_t tile = own.board.cells[lowest_bit(cells)];
            CubePoint point = cube_seen_at(cube_mode(shown->before), view, lowest_bit(cells));
            Sprite *mark = scene_add_mark(scene, KINDS[i], point.along[AXIS_X] / UNIT,
                                          point.along[AXIS_Y] / UNIT);
            mark->z = point.along[AXIS_Z];
            if (count_marked(&own, KINDS[i], tile) <= count_marked(&rival, KINDS[i], tile)) {
                mark->opacity = SHARED_MARK_OPACITY;
            }
        }
    }
}
