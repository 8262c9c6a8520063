#include "games/blocks/training/finesse_drill.h"

#include "games/blocks/game.h"
#include "games/blocks/motion/finesse.h"

// Without half turns, which not every player has a key for.
void finesse_drill_set(const Trainer *trainer, Random *random, int level, Exercise *exercise) {
    (void)trainer;
    (void)level;
    *exercise = (Exercise){.start = game_start(&BLOCKS, BLOCKS_ULTRA, 1)};
    queue_push(&exercise->start.queue, (uint8_t)random_below(random, PIECE_KINDS));
    blocks_set_board(&exercise->start, &(BlocksBoard){0}, KIND_NONE);
    MoveList list;
    BLOCKS_RULES.list_moves(&exercise->start, MOVES_WITHOUT_HOLD, &list);
    exercise->move = list.moves[random_below(random, list.count)];
}

static Move without_spin(Move move) {
    Piece piece = move_piece(move);
    piece.spin = SPIN_NONE;
    return blocks_move(piece, false);
}

Ruling finesse_drill_rule(const Trainer *trainer, const Exercise *exercise, Attempted attempted) {
    (void)trainer;
    Ruling ruling = {0};
    int fewest = finesse_fewest_presses(&exercise->start, move_piece(exercise->move), &ruling.keys);
    if (without_spin(attempted.move) != without_spin(exercise->move)) {
        ruling.fault = "wrong_place";
    } else if (attempted.presses > fewest) {
        ruling.fault = "spare_keys";
    }
    ruling.is_done = ruling.fault == NULL;
    return ruling;
}

void finesse_drill_draw_guide(const Trainer *trainer, const Exercise *exercise,
                              const Position *position, Scene *scene) {
    (void)trainer;
    (void)position;
    Piece piece = move_piece(exercise->move);
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell cell = piece_grain(piece, i);
        scene_add(scene, SPRITE_GRAIN, (int)piece.kind, cell.x * UNIT, cell.y * UNIT)->flags =
            IS_GHOST | IS_ADVISED;
    }
}
