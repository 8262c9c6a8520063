// The coach's thread. Each reply is JSON, or null if memory ran out.
#include "analysis/explain.h"
#include "analysis/review.h"
#include "analysis/solve.h"
#include "base/json.h"
#include "formats/replay.h"
#include "hosts/wasm/export.h"
#include "hosts/wasm/situation.h"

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

const char *EXPORT(study_hint)(Study *study, const uint8_t *packed, size_t count, Effort effort,
                               int most_moves) {
    Situation situation = situation_unpack(packed, count);
    Text *reply = open_reply(study);
    bool ok = turn_to(study, situation.puzzle.game) &&
              hint_find(&study->hint, study->coach, &situation, effort);
    if (ok) {
        hint_write_json(&study->hint, most_moves, NULL, reply);
    }
    return close_reply(study, ok);
}

const char *EXPORT(study_solve)(Study *study, const uint8_t *packed, size_t count) {
    Situation situation = situation_unpack(packed, count);
    Solution solution = solve_puzzle(&situation.puzzle, &situation.progress, DEFAULT_NODE_BUDGET);
    solution_write_json(situation.puzzle.game, &solution, open_reply(study));
    return close_reply(study, true);
}

const char *EXPORT(study_judge)(Study *study, const uint8_t *packed, size_t count,
                                const char *name) {
    Situation situation = situation_unpack(packed, count);
    const Game *game = situation.puzzle.game;
    Text *reply = open_reply(study);
    Move move = 0;
    GradedMove graded;
    bool ok = game->notation->read_move(span_of(name), &move) && turn_to(study, game) &&
              grade_move(study->coach, &situation.puzzle.position, move, EFFORT_NORMAL, &graded);
    if (ok) {
        graded_move_write_json(game, &graded, reply);
    }
    return close_reply(study, ok);
}

bool EXPORT(study_open_review)(Study *study, const uint8_t *replay, size_t count) {
    Refusal refusal;
    session_close(&study->session);
    if (!replay_read((const char *)replay, count, &study->session, &refusal) ||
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
