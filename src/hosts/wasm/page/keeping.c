// What the page keeps of a player's games.
#include "app/retention.h"
#include "games/list.h"
#include "hosts/wasm/export.h"
#include "sim/daily.h"

int EXPORT(games_kept)(void) {
    return GAMES_KEPT;
}

// A game or a variant that there is not holds no best.
static Keepsake read_keepsake(Span line) {
    const Game *game = NULL;
    uint64_t variant = 0;
    uint64_t record = 0;
    Error error;
    bool ok = games_find(span_take_word(&line), &game, &error) &&
              span_to_number(span_take_word(&line), &variant) &&
              span_to_number(span_take_word(&line), &record) &&
              variant < (uint64_t)game->variant_count;
    return (Keepsake){.variant = ok ? &game->variants[variant] : NULL, .record = (int64_t)record};
}

char *EXPORT(fates_of)(const char *lines, size_t count) {
    static const char LETTERS[] = {[FATE_KEPT] = 'k', [FATE_BEST] = 'b', [FATE_FORGOTTEN] = 'f'};
    Keepsake *games = calloc(count + 1, sizeof *games);
    char *fates = calloc(count + 1, 1);
    if (games != NULL && fates != NULL) {
        Span rest = span_of(lines);
        for (size_t i = 0; i < count; i++) {
            games[i] = read_keepsake(span_take_until(&rest, '\n'));
        }
        keeping_decide(games, count);
        for (size_t i = 0; i < count; i++) {
            fates[i] = LETTERS[games[i].fate];
        }
    }
    free(games);
    return fates;
}

bool EXPORT(request_resumes)(const char *game, const char *mode, const char *size,
                             const char *position, const char *daily, const char *seed,
                             const char *saved_game, const char *saved_mode, const char *saved_size,
                             const char *saved_position, const char *saved_daily,
                             const char *saved_seed) {
    Address asked = {game, mode, size, position, daily, seed};
    Address saved = {saved_game, saved_mode, saved_size, saved_position, saved_daily, saved_seed};
    return address_resumes(&asked, &saved);
}

bool EXPORT(counts_for_daily)(const char *date, double now, double lasted) {
    return daily_counts(day_read(span_of(date)), (Millis)now, (Millis)lasted);
}
