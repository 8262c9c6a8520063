// Looks games up in the list. It is apart from list.c so that a program may link a list of its own.
#include "games/list.h"

// GAME_COUNT if there is none.
static int index_of(Span name) {
    int index = 0;
    while (index < GAME_COUNT && !span_equals(name, GAMES[index]->name)) {
        index++;
    }
    return index;
}

int games_index(const Game *game) {
    int index = 0;
    while (GAMES[index] != game) {
        index++;
        ASSERT(index < GAME_COUNT);
    }
    return index;
}

const Ai *games_ai(const Game *game) {
    return GAME_AIS[games_index(game)];
}

const Tuning *games_tuning(const Game *game) {
    return GAME_TUNINGS[games_index(game)];
}

const Mining *games_mining(const Game *game) {
    return GAME_MININGS[games_index(game)];
}

const Syllabus *games_syllabus(const Game *game) {
    return GAME_SYLLABUSES[games_index(game)];
}

const Sandbox *games_sandbox(const Game *game) {
    return GAME_SANDBOXES[games_index(game)];
}

const Specialist *games_specialist(const Game *game) {
    return GAME_SPECIALISTS[games_index(game)];
}

const Game *games_named(Span name) {
    int index = index_of(name);
    return index < GAME_COUNT ? GAMES[index] : NULL;
}

bool games_find(Span name, const Game **game, Error *error) {
    int index = index_of(name);
    if (index < GAME_COUNT) {
        *game = GAMES[index];
        return true;
    }
    Text names = {0};
    for (int i = 0; i < GAME_COUNT; i++) {
        text_printf(&names, "%s%s", i > 0 ? ", " : "", GAMES[i]->name);
    }
    error_set(error, 0, "unknown game %s; the games are %s", span_quote(name).text,
              text_string(&names));
    text_free(&names);
    return false;
}
