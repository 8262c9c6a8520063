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
        .garbage = {.claimed = start->garbage, .ready = position_garbage_ready(start)},
    };
    deal(play);
}

void play_apply(Play *play, Move move) {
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
    if (play_variant(play)->is_versus) {
        play->garbage.attack += play->game->versus->attack(&play->report);
    }
}

void play_deal(Play *play) {
    if (play_variant(play)->is_versus && !play->practice.no_dealing && !play->position.over) {
        play->garbage.taken +=
            play->game->versus->land(&play->position, &play->dealer, &play->report);
    }
    deal(play);
}

void play_move(Play *play, Move move) {
    play_apply(play, move);
    play_deal(play);
}

void play_receive_garbage(Play *play, int paid, bool is_ready) {
    GarbageCount *count = &play->garbage;
    Position *position = &play->position;
    count->claimed = max_int(count->claimed, paid);
    count->ready = is_ready ? count->claimed : count->ready;
    int owed = clamp_int(count->claimed - count->attack - count->taken, 0, MOST_GARBAGE);
    if (owed > position->garbage) {
        dealer_add_attack(&play->dealer, owed - position->garbage);
        play_cue(play, CUE_WARNING, owed);
    }
    position->garbage = owed;
    position->garbage_later = min_int(count->claimed - count->ready, owed);
}

void play_read_versus_gauges(const Play *play, Facts *gauges) {
    const GarbageCount *count = &play->garbage;
    facts_add_number(gauges, "garbage", play_owed(play));
    facts_add_number(gauges, "garbage_later", play_owed_later(play));
    facts_add_number(gauges, "attack", count->attack - count->unshown);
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
    play->entered_at = play->clock;
    return play->has_piece;
}
