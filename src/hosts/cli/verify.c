// `tsubu verify`: plays a replay or a match through and checks it.
#include "base/json.h"
#include "formats/position_text.h"
#include "hosts/cli/input.h"
#include "hosts/cli/output.h"
#include "hosts/cli/picture.h"
#include "hosts/cli/table.h"
#include "sim/records.h"

#include <inttypes.h>

static void write_json(const Session *session, const Facts *totals, Text *out) {
    const Position *end = &session->run.play.position;
    json_open_object(out, NULL);
    json_put_bool(out, "ok", true);
    position_write_json(session->setup.game, end, out);
    json_put_unsigned(out, "seed", session->setup.seed);
    json_put_number(out, "moves", end->moves);
    json_put_number(out, "time", run_time(&session->run));
    json_put_bool(out, "over", end->over);
    json_put_bool(out, "ranked", record_is_ranked(session));
    facts_write_json(totals, out);
    json_close_object(out);
    text_add_char(out, '\n');
}

static void write_verified(Call *call, const Session *session) {
    const Game *game = session->setup.game;
    const Position *end = &session->run.play.position;
    Facts totals = {0};
    facts_add_number(&totals, "score", end->score);
    game->judge->describe_game(end, NULL, &totals);
    if (call->json) {
        write_json(session, &totals, &call->out);
        return;
    }
    picture_draw(call, game, end);
    table_write_sentence(call, &totals);
    text_printf(&call->out, "The replay verifies: %s game of %d move%s",
                end->over ? "a finished" : "an unfinished", end->moves, end->moves == 1 ? "" : "s");
    Millis time = run_time(&session->run);
    if (session->setup.by_bot) {
        text_add(&call->out, ", by a bot.\n");
    } else {
        text_printf(&call->out, " in %" PRId64 ":%02d.%03d%s.\n", time / MINUTE_MS,
                    (int)(time % MINUTE_MS / SECOND_MS), (int)(time % SECOND_MS),
                    session->assisted ? ", assisted" : "");
    }
}

static void write_match_json(const MatchLog *log, Text *out) {
    json_open_object(out, NULL);
    json_put_bool(out, "ok", true);
    json_put_string(out, "game", log->setup.game->name);
    json_put_string(out, "mode", log->setup.game->variants[log->setup.game->versus->variant].mode);
    json_put_unsigned(out, "seed", log->setup.seed);
    json_put_number(out, "rounds", log->round_count);
    json_put_bool(out, "over", match_log_is_over(log));
    match_log_write_json(log, out);
    json_close_object(out);
    text_add_char(out, '\n');
}

static void write_verified_match(Call *call, const MatchLog *log) {
    if (call->json) {
        write_match_json(log, &call->out);
        return;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        SideTotals totals = match_log_totals(log, side);
        text_printf(&call->out, "%-6s%-9s rounds won %d, moves %d, attack %d, taken %d",
                    SIDE_NAMES[side], contestant_name(&log->setup.contestants[side]).text,
                    match_log_wins(log, side), totals.moves, totals.attack, totals.taken);
        const char *name = log->setup.contestants[side].name.text;
        text_printf(&call->out, name[0] != '\0' ? ", name %s\n" : "%s\n", name);
    }
    Side winner = match_log_winner(log);
    if (winner != SIDE_NONE) {
        text_printf(&call->out, "The match verifies: %s won.\n", SIDE_NAMES[winner]);
    } else {
        text_printf(&call->out, "The match verifies: it %s.\n",
                    match_log_is_over(log) ? "was drawn" : "is unfinished");
    }
}

static void write_refusal_json(const Game *game, const Refusal *refusal, Text *out) {
    json_open_object(out, NULL);
    json_put_bool(out, "ok", false);
    json_put_string(out, "game", game != NULL ? game->name : NULL);
    json_put_string(out, "fault", FAULT_NAMES[refusal->fault]);
    json_put_number(out, "line", refusal->error.line);
    json_put_number(out, "move", refusal->move);
    json_put_string(out, "why", refusal->error.message);
    json_close_object(out);
    text_add_char(out, '\n');
}

static Status run(Call *call) {
    Recording recording;
    Refusal refusal;
    Status status = input_read_recording(call->operands[0], &recording, &refusal);
    if (status == STATUS_DONE && recording.is_match) {
        write_verified_match(call, &recording.match);
    } else if (status == STATUS_DONE) {
        write_verified(call, &recording.session);
    } else if (status == STATUS_NO && call->json) {
        write_refusal_json(recording_game(&recording), &refusal, &call->out);
    }
    recording_close(&recording);
    return status;
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .operands = "REPLAY",
    .summary = "play a replay or a match through and check it",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON),
    .run = run,
};
