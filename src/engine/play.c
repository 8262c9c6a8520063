#include "engine/play.h"

enum {
    FLASH_GAP_MS = 334,
};

static void deal(Play *play) {
    if (!play->practice.no_dealing) {
        play->game->rules->deal(&play->position, &play->dealer, &play->report);
    }
}

void play_init(Play *play, const Game *game, const Position *start, uint64_t seed,
               PracticeOptions practice) {
    ASSERT(position_is_in_range(game, start));
    ASSERT((game->motion == NULL) != (game->turns == NULL));
    *play = (Play){
        .practice = practice,
        .game = game,
        .position = *start,
        .before = *start,
        .moved_at = LONG_AGO,
        .flashed_at = LONG_AGO,
        .dealer = dealer_new(seed),
    };
    deal(play);
}

void play_move(Play *play, Move move) {
    ASSERT(!play->position.over);
    play->before = play->position;
    play->last_move = move;
    play->moved_at = play->clock;
    if (play->clock - play->flashed_at >= FLASH_GAP_MS) {
        play->flashed_at = play->clock;
    }
    play->has_piece = false;
    play->game->rules->apply(&play->position, move, &play->report);
    ASSERT(play->position.moves == play->before.moves + 1);
    deal(play);
}

void play_skip_effects(Play *play) {
    play->effects = (Effects){0};
    play->moved_at = LONG_AGO;
}

bool play_take_piece(Play *play) {
    ASSERT(play->game->motion != NULL);
    play->finished = play->position.over;
    play->has_piece = !play->finished && !play->halted && play->position.queue.length > 0;
    play->pieces_entered += play->has_piece;
    return play->has_piece;
}
