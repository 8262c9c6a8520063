#include "sound/repertoire.h"

#include "games/list.h"

enum {
    FASTEST_LEVEL = 21, // each level up to this one is 1% faster
};

static const Tune *const LEVEL_TUNES[] = {
    &PAPER_LANTERNS,
    &BAMBOO_WIND,
    &NIGHT_FERRY,
    &HARVEST_DRUMS,
};

// Each time that the tunes repeat, each is played by the next band in this list.
static const Band BANDS[] = {
    {INSTRUMENT_KOTO, INSTRUMENT_MARIMBA},
    {INSTRUMENT_FLUTE, INSTRUMENT_KOTO},
    {INSTRUMENT_PULSE, INSTRUMENT_KALIMBA},
    {INSTRUMENT_MARIMBA, INSTRUMENT_KOTO},
};

static Arrangement as_written(const Tune *tune) {
    return (Arrangement){tune, tune->beats_per_minute, tune->band};
}

static Arrangement for_level(int level) {
    int place = (level - 1) % COUNT_OF(LEVEL_TUNES);
    int round = (level - 1) / COUNT_OF(LEVEL_TUNES);
    Arrangement arrangement = as_written(LEVEL_TUNES[place]);
    int faster_percent = min_int(level, FASTEST_LEVEL) - 1;
    arrangement.beats_per_minute += arrangement.beats_per_minute * faster_percent / 100;
    if (round > 0) {
        arrangement.band = BANDS[(place + round) % COUNT_OF(BANDS)];
    }
    return arrangement;
}

Arrangement repertoire_choose(const char *game, int level) {
    const Game *named = games_named(span_of(game));
    switch (named != NULL ? named->music : MUSIC_NONE) {
    case MUSIC_PLAYFUL:
        return as_written(&SKIPPING_STONES);
    case MUSIC_CALM:
        return as_written(&STILL_GARDEN);
    case MUSIC_BY_LEVEL:
        return level < 1 ? as_written(&PUSH_START) : for_level(level);
    default:
        return (Arrangement){0};
    }
}
