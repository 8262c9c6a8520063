#include "app/retention.h"

#include "games/list.h"
#include "sim/records.h"

#include <string.h>

static void mark_best(const Variant *variant, Keepsake *games, size_t count) {
    Keepsake *best = NULL;
    for (Keepsake *game = games; game < games + count; game++) {
        if (game->variant != variant || game->record == NO_RECORD) {
            continue;
        }
        // Of equals, the earliest set the record, and it comes last here.
        if (best == NULL || record_better(variant, game->record, best->record) == game->record) {
            best = game;
        }
    }
    if (best != NULL) {
        best->fate = FATE_BEST;
    }
}

void keeping_decide(Keepsake *games, size_t count) {
    for (size_t i = 0; i < count; i++) {
        games[i].fate = i < GAMES_KEPT ? FATE_KEPT : FATE_FORGOTTEN;
    }
    for (int game = 0; game < GAME_COUNT && count > 0; game++) {
        for (int variant = 0; variant < GAMES[game]->variant_count; variant++) {
            mark_best(&GAMES[game]->variants[variant], games, count);
        }
    }
}

static bool same(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool address_resumes(const Address *asked, const Address *saved) {
    return same(asked->game, saved->game) && same(asked->mode, saved->mode) &&
           same(asked->size, saved->size) && same(asked->position, saved->position) &&
           same(asked->daily, saved->daily) &&
           (asked->seed[0] == '\0' || same(asked->seed, saved->seed));
}
