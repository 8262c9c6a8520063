#include "games/stones/training/forms.h"

#include "games/stones/ai/move_facts.h"
#include "games/stones/game.h"

#include <string.h>

enum {
    PATTERN_COLUMNS = 4,
    ROW_BYTES = PATTERN_COLUMNS + 1,
    LETTERS = 3,
    // A deal is used only if a builder who looks at two pairs finishes within this many.
    MOST_PAIRS = 11,
    CELL_WORTH = 100,
    MISFIT = -1,
};

// A pattern laid on the board.
typedef struct {
    StoneMask letters[LETTERS];
    StoneMask kept_free;
} Layout;

typedef struct {
    int count;
    Layout list[MOST_PATTERNS];
} Layouts;

static Layout lay_out(const char *pattern, bool is_mirrored) {
    Layout layout = {0};
    int rows = ((int)strlen(pattern) + 1) / ROW_BYTES;
    for (int at = 0; pattern[at] != '\0'; at++) {
        int x = is_mirrored ? STONES_COLUMNS - 1 - at % ROW_BYTES : at % ROW_BYTES;
        uint16_t row = (uint16_t)(1 << (rows - 1 - at / ROW_BYTES));
        if (pattern[at] == '-') {
            layout.kept_free[x] |= row;
        } else if (is_index(pattern[at] - 'a', LETTERS)) {
            layout.letters[pattern[at] - 'a'][x] |= row;
        }
    }
    return layout;
}

static Layouts layouts_of(const Trainer *trainer, const Exercise *exercise) {
    const Form *form = trainer->shape;
    Layouts layouts = {0};
    for (int i = 0; i < MOST_PATTERNS && form->patterns[i] != NULL; i++) {
        layouts.list[layouts.count++] = lay_out(form->patterns[i], exercise->is_mirrored);
    }
    return layouts;
}

// That of the first stone in the cells, or STONE_NONE.
static Stone colour_in(const StonesBoard *board, StoneMask cells) {
    cells &= stones_occupied(board);
    for (int x = 0; x < STONES_COLUMNS; x++) {
        if (cells[x] != 0) {
            return stones_at(board, x, lowest_bit(cells[x]));
        }
    }
    return STONE_NONE;
}

// How many of its cells are still empty, or MISFIT.
static int cells_missing(const Layout *layout, const StonesBoard *board) {
    StoneMask occupied = stones_occupied(board);
    bool fits = !mask_any(occupied & layout->kept_free);
    int missing = 0;
    Stone before = STONE_NONE;
    for (int letter = 0; letter < LETTERS && fits; letter++) {
        StoneMask cells = layout->letters[letter];
        Stone colour = colour_in(board, cells);
        fits = colour == STONE_NONE ||
               (colour != before && !mask_any(cells & occupied & ~stones_of(board, colour)));
        missing += mask_count(cells & ~occupied);
        before = colour;
    }
    return fits ? missing : MISFIT;
}

// The one that is nearest to being built, or null if none fits.
static const Layout *nearest(const Layouts *layouts, const StonesBoard *board, int *missing) {
    const Layout *best = NULL;
    *missing = MISFIT;
    for (int i = 0; i < layouts->count; i++) {
        int count = cells_missing(&layouts->list[i], board);
        if (count != MISFIT && (best == NULL || count < *missing)) {
            best = &layouts->list[i];
            *missing = count;
        }
    }
    return best;
}

static Ruling rule(const Form *form, const Layouts *layouts, const Position *position) {
    int missing = 0;
    if (position->over) {
        return (Ruling){.fault = "topped_out"};
    }
    if (nearest(layouts, &stones_state(position)->board, &missing) == NULL) {
        return (Ruling){.fault = "off_form"};
    }
    if (missing == 0 && stones_ready_chain(position).links < form->links) {
        return (Ruling){.fault = "no_chain"};
    }
    return (Ruling){.is_done = missing == 0};
}

Ruling form_rule(const Trainer *trainer, const Exercise *exercise, Attempted attempted) {
    Layouts layouts = layouts_of(trainer, exercise);
    return rule(trainer->shape, &layouts, attempted.after);
}

// The best that so many pairs can do for the form, with `move` set to the first of them.
static int look_ahead(const Layouts *layouts, const Position *position, const StonesBoard *board,
                      int pair, Move *move) {
    Skyline skyline = skyline_of(board);
    int best = INT32_MIN;
    for (uint32_t moves = pair_placements(&skyline); moves != 0; moves &= moves - 1) {
        StonesBoard after = *board;
        int missing = 0;
        Move unused = 0;
        Chain chain = stones_play(&after, stones_mode(position), queue_at(&position->queue, pair),
                                  (Move)lowest_bit(moves), NULL);
        if (chain.is_fatal || nearest(layouts, &after, &missing) == NULL) {
            continue;
        }
        Skyline left = skyline_of(&after);
        int worth = -CELL_WORTH * missing - skyline_peak(&left);
        if (pair == 0 && missing > 0) {
            worth += max_int(look_ahead(layouts, position, &after, 1, &unused), INT32_MIN / 2);
        }
        if (worth > best) {
            best = worth;
            *move = (Move)lowest_bit(moves);
        }
    }
    return best;
}

static bool can_be_built(const Trainer *trainer, const Exercise *exercise) {
    Layouts layouts = layouts_of(trainer, exercise);
    Position position = exercise->start;
    Dealer dealer = dealer_new(exercise->seed);
    Ruling ruling = {0};
    while (position.moves < MOST_PAIRS && !ruling.is_done && ruling.fault == NULL) {
        STONES_RULES.deal(&position, &dealer, NULL);
        Move move = 0;
        if (look_ahead(&layouts, &position, &stones_state(&position)->board, 0, &move) ==
            INT32_MIN) {
            return false;
        }
        STONES_RULES.apply(&position, move, NULL);
        ruling = rule(trainer->shape, &layouts, &position);
    }
    return ruling.is_done;
}

void form_set(const Trainer *trainer, Random *random, int level, Exercise *exercise) {
    *exercise = (Exercise){
        .start = game_start(&STONES, STONES_CLASSIC, 1),
        .is_dealt = true,
        // A beginner learns one side first.
        .is_mirrored = level > 0 && random_below(random, 2) == 0,
    };
    do {
        exercise->seed = random_next(random);
    } while (!can_be_built(trainer, exercise));
}

void form_draw_guide(const Trainer *trainer, const Exercise *exercise, const Position *position,
                     Scene *scene) {
    Layouts layouts = layouts_of(trainer, exercise);
    const StonesBoard *board = &stones_state(position)->board;
    int missing = 0;
    const Layout *layout = nearest(&layouts, board, &missing);
    for (int letter = 0; letter < LETTERS && layout != NULL; letter++) {
        Stone colour = colour_in(board, layout->letters[letter]);
        StoneMask cells = layout->letters[letter] & ~stones_occupied(board);
        for (int x = 0; x < STONES_COLUMNS; x++) {
            for (unsigned rows = cells[x]; rows != 0; rows &= rows - 1) {
                if (colour == STONE_NONE) {
                    scene_add_mark(scene, MARK_GUIDE, x, lowest_bit(rows))->detail = letter;
                } else {
                    scene_add(scene, SPRITE_STONE, (int)colour, x * UNIT, lowest_bit(rows) * UNIT)
                        ->flags = IS_GHOST | IS_ADVISED;
                }
            }
        }
    }
}
