#include "games/blocks/notation/past.h"

#include "games/blocks/game.h"
#include "games/blocks/notation/notation.h"

#include <inttypes.h>

enum {
    LONGEST_COMBO = 9999,
    LAST_LEVEL = 9999, // so that no clear on a loaded board scores more than a number holds
};

static bool has_levels(const BlocksMode *mode) {
    return mode->marathon || mode->is_versus;
}

// In Dig the board and the garbage tell how far it has got.
static bool counts_lines(const BlocksMode *mode) {
    return mode->goal_lines > 0 && mode->standing_garbage == 0;
}

static bool read_level(PositionFields *fields, Position *position, Error *error) {
    int32_t level = 1;
    bool ok = fields_take_positive(fields, "level", LAST_LEVEL, &level, error);
    blocks_set_level(position, level);
    return ok;
}

static bool read_score(PositionFields *fields, Position *position, Error *error) {
    Line line = fields_take(fields, "score");
    uint64_t score = 0;
    if (line.number > 0 &&
        (!span_to_number(line.text, &score) || score > (uint64_t)level_threshold(LAST_LEVEL))) {
        return refuse(error, line.number, "the score is a whole number up to level %d's, not %s",
                      LAST_LEVEL, span_quote(line.text).text);
    }
    blocks_add_points(position, (int64_t)score);
    return true;
}

static bool read_lines(PositionFields *fields, Position *position, Error *error) {
    int32_t lines = 0;
    int most = blocks_mode(position)->goal_lines - 1;
    bool ok = fields_take_number(fields, "lines", most, &lines, error);
    blocks_set_lines(position, lines);
    return ok;
}

bool blocks_read_progress(PositionFields *fields, Position *position, Error *error) {
    const BlocksMode *mode = blocks_mode(position);
    return (!has_levels(mode) || read_level(fields, position, error)) &&
           (!mode->marathon || read_score(fields, position, error)) &&
           (!counts_lines(mode) || read_lines(fields, position, error));
}

static bool read_bag(Line line, Position *position, Error *error) {
    Queue pieces = {0};
    if (!blocks_read_pieces(line, &pieces, error)) {
        return false;
    }
    Kinds left = 0;
    for (int i = 0; i < pieces.length; i++) {
        left |= (Kinds)(1U << queue_at(&pieces, i));
    }
    blocks_set_bag(position, left != 0 ? left : FULL_BAG);
    return count_bits(left) == pieces.length ||
           refuse(error, line.number, "a bag holds one of each piece at most");
}

bool blocks_read_past(PositionFields *fields, Position *position, Error *error) {
    int32_t combo = 0;
    int32_t difficult = 0;
    if (!fields_take_number(fields, "combo", LONGEST_COMBO, &combo, error) ||
        !fields_take_number(fields, "back-to-back", 1, &difficult, error)) {
        return false;
    }
    blocks_set_combo(position, combo, difficult > 0);
    return read_bag(fields_take(fields, "bag"), position, error);
}

static void write_bag(Kinds left, Text *out) {
    if (left == FULL_BAG) {
        return;
    }
    text_add(out, "bag:");
    for (int kind = 0; kind < PIECE_KINDS; kind++) {
        if ((left >> kind & 1) != 0) {
            text_printf(out, " %s", BLOCKS_NOTATION.name_piece((uint8_t)kind).text);
        }
    }
    text_add_char(out, '\n');
}

void blocks_write_past(const Position *position, Text *out) {
    const BlocksState *state = blocks_state(position);
    const BlocksMode *mode = blocks_mode(position);
    write_bag(blocks_bag_left(position), out);
    if (state->combo_length > 0) {
        text_printf(out, "combo: %d\n", min_int(state->combo_length, LONGEST_COMBO));
    }
    text_add(out, state->difficult ? "back-to-back: 1\n" : "");
    if (has_levels(mode) && state->level > 1) {
        text_printf(out, "level: %d\n", min_int(state->level, LAST_LEVEL));
    }
    if (mode->marathon && position->score > 0) {
        int64_t most = level_threshold(LAST_LEVEL);
        text_printf(out, "score: %" PRId64 "\n", position->score < most ? position->score : most);
    }
    if (counts_lines(mode) && state->lines > 0 && !position->won) {
        text_printf(out, "lines: %d\n", state->lines);
    }
}
