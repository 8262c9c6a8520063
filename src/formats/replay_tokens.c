#include "formats/replay_tokens.h"

#include <inttypes.h>

// Capitals press, and small letters release.
static const char BUTTON_LETTERS[BUTTON_COUNT][2] = {
    [BUTTON_LEFT] = {'L', 'l'},      [BUTTON_RIGHT] = {'R', 'r'},
    [BUTTON_DOWN] = {'D', 'd'},      [BUTTON_UP] = {'U', 'u'},
    [BUTTON_TOWARD] = {'T', 't'},    [BUTTON_AWAY] = {'W', 'w'},
    [BUTTON_CLOCKWISE] = {'C', 'c'}, [BUTTON_ANTICLOCKWISE] = {'A', 'a'},
    [BUTTON_DROP] = {'X', 'x'},      [BUTTON_HOLD] = {'H', 'h'},
    [BUTTON_HALF_TURN] = {'F', 'f'},
};

// By whether it can land.
static const char GARBAGE_MARKS[] = "?!";

enum {
    MOST_PAID = INT32_MAX / 2,
};

void token_write_input(const Setup *setup, Input input, Millis since, Text *out) {
    if (input.kind == INPUT_MOVE) {
        if (playback_is_timed(setup)) {
            text_printf(out, "%" PRId64 "@", input.time - since);
        }
        text_printf(out, "%s ", setup->game->notation->name_move(input.subject).text);
    } else if (input.kind == INPUT_HANDLING) {
        ASSERT(input.subject < HANDLING_COUNT);
        text_printf(out, "%" PRId64 ":%s=%d ", input.time - since,
                    HANDLING_RANGES[input.subject].name, input.value);
    } else if (input.kind == INPUT_GARBAGE) {
        text_printf(out, "%" PRId64 "%c%d ", input.time - since, GARBAGE_MARKS[input.subject],
                    input.value);
    } else {
        ASSERT(input.subject < BUTTON_COUNT);
        text_printf(out, "%" PRId64 "%c ", input.time - since,
                    BUTTON_LETTERS[input.subject][input.kind == INPUT_RELEASE]);
    }
}

bool token_read_number(Span word, const char *key, uint64_t most, uint64_t *number) {
    return span_take_prefix(&word, key) && span_to_number(word, number) && *number <= most;
}

bool token_read_setting(Span word, Input *input) {
    for (uint32_t setting = 0; setting < HANDLING_COUNT; setting++) {
        Span rest = word;
        uint64_t value = 0;
        if (span_take_prefix(&rest, HANDLING_RANGES[setting].name) &&
            token_read_number(rest, "=", INT32_MAX, &value)) {
            input->kind = INPUT_HANDLING;
            input->subject = setting;
            input->value = (int)value;
            return handling_is_valid((int)setting, input->value);
        }
    }
    return false;
}

static bool read_button(const Game *game, Span letter, Input *input) {
    for (Button button = 0; button < BUTTON_COUNT && letter.length == 1; button++) {
        bool releases = letter.start[0] == BUTTON_LETTERS[button][1];
        if (releases || letter.start[0] == BUTTON_LETTERS[button][0]) {
            input->kind = releases ? INPUT_RELEASE : INPUT_PRESS;
            input->subject = button;
            return game_has_button(game, button);
        }
    }
    return false;
}

static bool read_garbage(Span word, Input *input) {
    int mark = span_take_letter(&word, GARBAGE_MARKS);
    uint64_t paid = 0;
    if (mark < 0 || !token_read_number(word, "", MOST_PAID, &paid)) {
        return false;
    }
    *input = (Input){input->time, INPUT_GARBAGE, (uint32_t)mark, (int)paid};
    return true;
}

bool token_read_input(const Setup *setup, Span word, Millis since, Input *input) {
    ASSERT(since >= 0 && since <= LONGEST_GAME_MS);
    *input = (Input){.time = since, .kind = INPUT_MOVE};
    if (!playback_is_timed(setup)) {
        return setup->game->notation->read_move(word, &input->subject);
    }
    uint64_t wait = 0;
    if (!span_take_number(&word, &wait) || wait > (uint64_t)(LONGEST_GAME_MS - since)) {
        return false;
    }
    input->time += (Millis)wait;
    if (span_take_prefix(&word, "@")) {
        return setup->game->notation->read_move(word, &input->subject);
    }
    if (setup->game->variants[setup->start.variant].is_versus && read_garbage(word, input)) {
        return true;
    }
    return span_take_prefix(&word, ":") ? token_read_setting(word, input)
                                        : read_button(setup->game, word, input);
}

bool token_checksum(Checksum *checksum, const Play *play) {
    const Position *position = &play->position;
    Text state = {0};
    text_printf(&state, "%d %" PRId64 " ", position->moves, position->score);
    if (play_variant(play)->is_versus) {
        text_printf(&state, "%d %d ", play_paid(play), play_owed(play));
    }
    play->game->notation->write(position, &state);
    *checksum = checksum_add(*checksum, span_of(text_string(&state)));
    bool ok = !state.failed;
    text_free(&state);
    return ok;
}

void token_end_line(Writer *writer, const Play *play) {
    Checksum checksum = writer_checksum(writer);
    writer->out->failed |= !token_checksum(&checksum, play);
    writer_end_line(writer, checksum);
}

void tokens_write_journal(const Session *session, Writer *writer, Run *run) {
    const size_t full_line = 84; // with one more word and the check, about 100 columns
    const Setup *setup = &session->setup;
    const Journal *journal = &session->journal;
    playback_begin(run, setup);
    for (size_t i = 0; i < journal->count; i++) {
        token_write_input(setup, journal->inputs[i], run->play.clock, writer->out);
        playback_apply(run, setup, journal->inputs[i]);
        if (writer->out->length - writer->checked >= full_line && i + 1 < journal->count) {
            token_end_line(writer, &run->play);
        }
    }
}
