#include "support/samples.h"

#include "engine/play.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "games/list.h"
#include "games/stones/game.h"
#include "support/positions.h"

#include <string.h>

enum {
    MOST_MOVES_BETWEEN_SAMPLES = 12,
    LONGEST_COMBO = 14,
};

static bool chance(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

static int between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

static char one_of(Random *random, const char *letters) {
    return letters[random_below(random, (int)strlen(letters))];
}

static void add_letters(Text *out, Random *random, const char *letters, int count) {
    for (int i = 0; i < count; i++) {
        text_add_char(out, one_of(random, letters));
    }
}

static void write_stones(const Variant *variant, Random *random, Text *out) {
    static const char *const PALETTES[] = {"RB", "RBGY", "RBGYPX", "RRRBX", "RBGY..", "R..."};
    const char *palette = PALETTES[random_below(random, COUNT_OF(PALETTES))];
    int rows = strcmp(variant->mode, "classic") == 0 ? 13 : 12;
    int lowest = chance(random, 60) ? 9 : 0;
    int highest = chance(random, 60) ? rows : 10;
    int heights[6];
    for (int x = 0; x < COUNT_OF(heights); x++) {
        heights[x] = between(random, lowest, highest);
    }
    heights[2] = chance(random, 95) ? min_int(heights[2], 11) : heights[2];
    text_add(out, "queue: ");
    add_letters(out, random, "RBGYP", 2 * between(random, 1, 3));
    text_add(out, "\nboard:\n");
    for (int y = rows - 1; y >= 0; y--) {
        for (int x = 0; x < COUNT_OF(heights); x++) {
            add_letters(out, random, y < heights[x] ? palette : ".", 1);
        }
        text_add_char(out, '\n');
    }
}

static void write_blocks_line(Random *random, int y, int density, Text *out) {
    bool at_entry = y == 19 || y == 20;
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        bool keep_clear = at_entry && x >= 3 && x <= 6 && chance(random, 97);
        add_letters(out, random, !keep_clear && chance(random, density) ? "IOTSZJLX" : ".", 1);
    }
    text_add_char(out, '\n');
}

static void write_blocks(Random *random, Text *out) {
    static const int HEIGHTS[][2] = {{0, 8}, {3, 14}, {14, 22}, {22, BLOCKS_ROWS}};
    const int *range = HEIGHTS[random_below(random, COUNT_OF(HEIGHTS))];
    int density = between(random, 10, 60);
    text_add(out, "queue: ");
    add_letters(out, random, "IOTTTSZJL", between(random, 1, 3));
    text_add(out, "\nhold: ");
    add_letters(out, random, "IOTSZJL  ", 1);
    text_add(out, "\nboard:\n");
    for (int y = between(random, range[0], range[1]) - 1; y >= 0; y--) {
        // Now and then a line is full, or nearly.
        write_blocks_line(random, y, chance(random, 15) ? between(random, 80, 120) : density, out);
    }
}

static void write_cube(const Variant *variant, Random *random, Text *out) {
    static const char *const GLITCHES[] = {"G", "G1", "G2", "G127"};
    static const int LOWEST_POWERS[] = {1, 1, 9, 39, 54};
    int width = variant->size[0] - '0';
    int cells = width * (variant->size[2] - '0') * (variant->size[4] - '0');
    int density = between(random, 5, 130);
    int lowest = LOWEST_POWERS[random_below(random, COUNT_OF(LOWEST_POWERS))];
    int highest = min_int(lowest + between(random, 0, 30), 56);
    text_printf(out, "size: %s\nboard:\n", variant->size);
    for (int i = 1; i <= cells; i++) {
        if (!chance(random, density)) {
            text_add_char(out, '.');
        } else if (chance(random, 12)) {
            text_add(out, GLITCHES[random_below(random, COUNT_OF(GLITCHES))]);
        } else {
            text_printf(out, "%llu", 1ULL << between(random, lowest, highest));
        }
        text_add_char(out, i % width == 0 ? '\n' : ' ');
    }
}

// Random play seldom builds this up.
static void invent_blocks_history(Position *position, Random *random) {
    BlocksState *state = (BlocksState *)&position->state;
    state->combo_length = between(random, 0, LONGEST_COMBO);
    state->longest_combo = state->combo_length;
    state->difficult = chance(random, 50);
    state->lines = between(random, 30, 39);
}

Position sample_generated(const Game *game, int variant, Random *random) {
    Text text = {0};
    text_printf(&text, "game: %s\nmode: %s\n", game->name, game->variants[variant].mode);
    if (game == &STONES) {
        write_stones(&game->variants[variant], random, &text);
    } else if (game == &BLOCKS) {
        write_blocks(random, &text);
    } else {
        write_cube(&game->variants[variant], random, &text);
    }
    Position position = board_read("%s", printed_from(&text).text).position;
    if (game == &BLOCKS) {
        invent_blocks_history(&position, random);
    }
    return position;
}

static void check_played(const Game *game, int variant, int count, SampleCheck *check) {
    Random random = random_new((uint64_t)variant, STREAM_PLAYER);
    Position start = game_start(game, variant, 1);
    Play play;
    play_init(&play, game, &start, random_next(&random), (PracticeOptions){0});
    for (int i = 0; i < count; i++) {
        check(game, &play.position);
        if (play.position.over) {
            play_init(&play, game, &start, random_next(&random), (PracticeOptions){0});
        }
        int moves = between(&random, 1, MOST_MOVES_BETWEEN_SAMPLES);
        for (; moves > 0 && !play.position.over; moves--) {
            MoveList list;
            game->rules->list_moves(&play.position, MOVES_ALL, &list);
            play_move(&play, list.moves[random_below(&random, list.count)]);
        }
    }
}

void samples_for_each(int count, SampleCheck *check) {
    for (const Game *const *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        for (int variant = 0; variant < (*game)->variant_count; variant++) {
            check_played(*game, variant, count, check);
            Random random = random_new((uint64_t)variant, STREAM_EFFECTS);
            for (int i = 0; i < count; i++) {
                Position position = sample_generated(*game, variant, &random);
                check(*game, &position);
            }
        }
    }
}
