#include "sim/result.h"

#include "base/json.h"
#include "sim/records.h"

enum {
    ONLINE_LEVEL = 99, // which no rival has
};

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

Result result_of_match(const MatchLog *log) {
    const MatchSetup *setup = &log->setup;
    bool is_by_person = setup->contestants[SIDE_LEFT].kind == CONTESTANT_PERSON;
    int level = is_by_person ? setup->contestants[SIDE_RIGHT].level : 0;
    level = setup->is_online ? ONLINE_LEVEL : level;
    return (Result){
        .game = setup->game,
        .variant = setup->game->versus->variant,
        .seed = setup->seed,
        .score =
            100 * level + 10 * match_log_wins(log, SIDE_LEFT) + match_log_wins(log, SIDE_RIGHT),
        .moves = match_log_totals(log, SIDE_LEFT).moves,
        .time = match_log_time(log),
        .over = match_log_is_over(log),
        .record = NO_RECORD,
    };
}

MatchScore result_match_score(const Result *result) {
    int64_t level = result->score / 100;
    return (MatchScore){level <= RIVAL_LEVELS ? (int)level : 0,
                        {(int)(result->score / 10 % 10), (int)(result->score % 10)},
                        level == ONLINE_LEVEL};
}

void result_write_match_json(const Result *result, Text *out) {
    if (result->game->variants[result->variant].is_versus) {
        MatchScore score = result_match_score(result);
        json_open_object(out, "match");
        json_put_number(out, "level", score.level);
        json_put_bool(out, "online", score.is_online);
        json_put_number(out, SIDE_NAMES[SIDE_LEFT], score.wins[SIDE_LEFT]);
        json_put_number(out, SIDE_NAMES[SIDE_RIGHT], score.wins[SIDE_RIGHT]);
        json_close_object(out);
    }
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
