// The coach for the page. A table gives a Situation as bytes, and a worker's instance answers it.
#include "analysis/explain.h"
#include "analysis/review.h"
#include "analysis/solve.h"
#include "base/json.h"
#include "formats/replay.h"
#include "hosts/wasm/table.h"

size_t EXPORT(situation_bytes)(void) {
    return sizeof(Situation);
}

static bool find_offered(const Situation *situation, const char *name, Move *move) {
    return situation->puzzle.game->notation->read_move(span_of(name), move) &&
           move_list_has(&situation->offered, *move);
}

// The caller releases it.
Situation *EXPORT(table_situation)(const Table *table, const char *only_move) {
    Situation *situation = malloc(sizeof(Situation));
    if (situation == NULL) {
        return NULL;
    }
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
    return situation;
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

// What a worker keeps between questions. A reply lasts until the next call.
typedef struct {
    Coach *coach;
    Hint hint;
    Session session;
    Review review;
    Text reply;
} Study;

Study *EXPORT(study_new)(void) {
    return calloc(1, sizeof(Study));
}

static bool turn_to(Study *study, const Game *game) {
    if (study->coach == NULL) {
        study->coach = coach_new(game);
    } else {
        study->coach->game = game;
    }
    return study->coach != NULL;
}

static Text *open_reply(Study *study) {
    text_clear(&study->reply);
    json_open_object(&study->reply, NULL);
    return &study->reply;
}

// Null if memory ran out.
static const char *close_reply(Study *study, bool ok) {
    json_close_object(&study->reply);
    return ok && !study->reply.failed ? text_string(&study->reply) : NULL;
}

const char *EXPORT(study_hint)(Study *study, const Situation *situation, Effort effort,
                               int most_moves) {
    Text *reply = open_reply(study);
    bool ok = turn_to(study, situation->puzzle.game) &&
              hint_find(&study->hint, study->coach, situation, effort);
    if (ok) {
        hint_write_json(&study->hint, most_moves, NULL, reply);
    }
    return close_reply(study, ok);
}

const char *EXPORT(study_solve)(Study *study, const Situation *situation) {
    Solution solution = solve_puzzle(&situation->puzzle, &situation->progress, DEFAULT_NODE_BUDGET);
    solution_write_json(situation->puzzle.game, &solution, open_reply(study));
    return close_reply(study, true);
}

const char *EXPORT(study_judge)(Study *study, const Situation *situation, const char *name) {
    const Game *game = situation->puzzle.game;
    Text *reply = open_reply(study);
    Move move = 0;
    GradedMove graded;
    bool ok = game->notation->read_move(span_of(name), &move) && turn_to(study, game) &&
              grade_move(study->coach, &situation->puzzle.position, move, EFFORT_NORMAL, &graded);
    if (ok) {
        graded_move_write_json(game, &graded, reply);
    }
    return close_reply(study, ok);
}

bool EXPORT(study_open_review)(Study *study, const char *replay, size_t count) {
    Refusal refusal;
    session_close(&study->session);
    if (!replay_read(replay, count, &study->session, &refusal) ||
        !turn_to(study, study->session.setup.game)) {
        return false;
    }
    review_begin(&study->review, &study->session, study->coach, EFFORT_NORMAL);
    return true;
}

// The totals so far, and the next "move" unless the review has ended.
const char *EXPORT(study_review_next)(Study *study) {
    const Game *game = study->session.setup.game;
    Text *reply = open_reply(study);
    ReviewedMove move;
    if (review_next(&study->review, &move)) {
        Text position = {0};
        position_write(game, &move.position, &position);
        json_open_object(reply, "move");
        reviewed_move_write_json(game, &move, reply);
        json_string(reply, "position", text_string(&position));
        json_close_object(reply);
        text_free(&position);
    }
    review_write_totals_json(&study->review.totals, reply);
    return close_reply(study, !study->review.failed);
}
