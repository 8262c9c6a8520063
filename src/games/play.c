#include "games/play.h"

void play_init(Play *play, const Game *game, const Position *start, uint64_t seed) {
    *play = (Play){
        .game = game,
        .position = *start,
        .before = *start,
        .moved_at = LONG_AGO,
        .dealer = {.random = random_new(seed, STREAM_DEAL)},
    };
    game->rules->deal(&play->position, &play->dealer, &play->report);
}

void play_move(Play *play, Move move) {
    const Rules *rules = play->game->rules;
    play->before = play->position;
    play->last_move = move;
    play->moved_at = play->clock;
    play->has_piece = false;
    rules->apply(&play->position, move, &play->report);
    rules->deal(&play->position, &play->dealer, &play->report);
}

void play_skip_effects(Play *play) {
    play->effects = (Effects){0};
    play->moved_at = LONG_AGO;
}

bool play_take_piece(Play *play) {
    play->finished = play->position.over;
    play->has_piece = !play->finished;
    play->pieces_entered += play->has_piece;
    return play->has_piece;
}
