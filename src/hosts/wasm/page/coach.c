// What a table tells the coach, and how it shows and follows the answers.
#include "hosts/wasm/page/table.h"
#include "hosts/wasm/situation.h"

size_t EXPORT(situation_bytes)(void) {
    return sizeof(PackedSituation);
}

static bool find_offered(const Situation *situation, const char *name, Move *move) {
    return situation->puzzle.game->notation->read_move(span_of(name), move) &&
           move_list_has(&situation->offered, *move);
}

// If `only_move` can be made, the situation offers no other. The caller releases it.
PackedSituation *EXPORT(table_situation)(const Table *table, const char *only_move) {
    PackedSituation *packed = malloc(sizeof *packed);
    if (packed == NULL) {
        return NULL;
    }
    Situation *situation = &packed->situation;
    if (table->arena.session != NULL) {
        arena_situation(&table->arena, situation);
    } else {
        situation_of_play(situation, &table->session.run.play);
    }
    Move move = 0;
    if (find_offered(situation, only_move, &move)) {
        situation->offered.moves[0] = move;
        situation->offered.count = 1;
    }
    situation_pack(packed);
    return packed;
}

bool EXPORT(table_can_still_make)(const Table *table, const char *name) {
    Situation situation;
    situation_of_play(&situation, &table->session.run.play);
    return find_offered(&situation, name, &(Move){0});
}

void EXPORT(table_foresee)(Table *table, const char *line, int step) {
    table->line_preview = line_preview_read(table->session.setup.game, span_of(line), step);
}

void EXPORT(table_think)(Table *table, double now) {
    session_think(&table->session, (Millis)now);
}

void EXPORT(table_set_piloted)(Table *table, bool piloted, double now) {
    session_set_piloted(&table->session, piloted, (Millis)now);
}

void EXPORT(table_place)(Table *table, const char *name, double now) {
    Move move = 0;
    if (table->session.setup.game->notation->read_move(span_of(name), &move)) {
        session_place(&table->session, move, (Millis)now);
    }
}
