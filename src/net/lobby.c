#include "net/lobby.h"

#include "formats/player_name.h"

enum {
    MOST_COUNTED = 1000000,
};

const char *const PRESENCE_NAMES[PRESENCE_COUNT] = {"vacant", "away", "here"};

void terms_write(const Terms *terms, Text *out) {
    line_put_word(terms->game->name, out);
    line_put_number((uint64_t)terms->wins, out);
    line_put_number(terms->has_seed, out);
    line_put_number(terms->seed, out);
}

Terms terms_take(Line *line) {
    Terms terms = {.game = line_take_game(line)};
    terms.wins = (int)line_take_number(line, MOST_WINS);
    terms.has_seed = line_take_number(line, 1) == 1;
    terms.seed = line_take_number(line, UINT64_MAX);
    line->is_bad |= terms.wins == 0;
    return terms;
}

void lobby_write(const Lobby *lobby, Text *out) {
    line_begin(VERB_ROOM, out);
    terms_write(&lobby->terms, out);
    line_put_number((uint64_t)lobby->watchers, out);
    line_put_number(lobby->is_tallied, out);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const LobbySeat *seat = &lobby->seats[side];
        line_put_word(PRESENCE_NAMES[seat->presence], out);
        line_put_number(seat->is_ready, out);
        line_put_number((uint64_t)min_int(seat->matches_won, MOST_COUNTED), out);
        player_name_write(&seat->name, out);
    }
    line_end(out);
}

bool lobby_read(Lobby *lobby, Line *line) {
    Lobby read = {.terms = terms_take(line)};
    read.watchers = (int)line_take_number(line, MOST_COUNTED);
    read.is_tallied = line_take_number(line, 1) == 1;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        LobbySeat *seat = &read.seats[side];
        seat->presence = (Presence)line_take_choice(line, PRESENCE_NAMES, PRESENCE_COUNT);
        seat->is_ready = line_take_number(line, 1) == 1;
        seat->matches_won = (int)line_take_number(line, MOST_COUNTED);
        seat->name = line_take_name(line);
    }
    if (line_is_done(line)) {
        *lobby = read;
    }
    return line_is_done(line);
}
