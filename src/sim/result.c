#include "sim/result.h"

#include "base/json.h"
#include "sim/records.h"

Result result_of(const Session *session) {
    const Position *position = &session->run.play.position;
    return (Result){
        .game = session->setup.game,
        .variant = position->variant,
        .seed = session->setup.seed,
        .score = position->score,
        .moves = position->moves,
        .time = run_time(&session->run),
        .over = position->over,
        .ranked = record_is_ranked(session),
        .record = record_after(session, NO_RECORD),
    };
}

void result_write_variant(const Game *game, int variant, Text *out) {
    ASSERT(is_index(variant, game->variant_count));
    json_put_string(out, "game", game->name);
    json_put_string(out, "size", game->variants[variant].size);
    json_put_string(out, "mode", game->variants[variant].mode);
    json_put_number(out, "variant", variant);
}

void result_write_json(const Result *result, Text *out) {
    result_write_variant(result->game, result->variant, out);
    json_put_digits(out, "seed", result->seed);
    json_put_number(out, "score", result->score);
    json_put_number(out, "moves", result->moves);
    json_put_number(out, "time", result->time);
    json_put_bool(out, "over", result->over);
    json_put_bool(out, "ranked", result->ranked);
    json_put_number(out, "record", result->record);
}
