// The hints of a real game or of the arena.
#include "analysis/explain.h"
#include "app/coach/hint_controller.h"
#include "base/json.h"
#include "hosts/wasm/page/page.h"

static void write_reason(const Game *game, const PackedReason *packed, const char *key, Text *out) {
    Reason reason = reason_unpack(packed);
    if (reason.code != NULL) {
        reason_write_json(game, &reason, key, out);
    } else {
        json_put_null(out, key);
    }
}

void advised_move_write_json(const Game *game, const AdvisedMove *move, Text *out) {
    json_put_string(out, "move", game->notation->name_move(move->plan.line[0]).text);
    json_put_number(out, "value", move->plan.value);
    plan_write_line(game, &move->plan, "line", out);
    json_open_array(out, "reasons");
    for (int i = 0; i < move->reason_count; i++) {
        write_reason(game, &move->reasons[i], NULL, out);
    }
    json_close_array(out);
}

char *EXPORT(hints_state)(const HintController *hints) {
    Text reply = reply_begin();
    json_put_number(&reply, "stage", hints->stage);
    json_put_number(&reply, "step", hints->step);
    json_put_number(&reply, "turn", hints->turn_seen);
    json_put_bool(&reply, "searching", search_is_running(&hints->search));
    json_put_number(&reply, "advice_revision", hints->advice_revision);
    return reply_end(&reply);
}

// JSON's null until the coach has answered.
char *EXPORT(hints_advice)(const HintController *hints) {
    const Game *game = controller_game(hints->controller);
    Text reply = {0};
    if (!hints->has_advice) {
        json_put_null(&reply, NULL);
        return reply_text(&reply);
    }
    json_open_object(&reply, NULL);
    write_reason(game, &hints->advice.idea, "idea", &reply);
    json_open_array(&reply, "moves");
    for (int i = 0; i < hints->advice.count; i++) {
        json_open_object(&reply, NULL);
        advised_move_write_json(game, &hints->advice.moves[i], &reply);
        json_close_object(&reply);
    }
    json_close_array(&reply);
    return reply_end(&reply);
}

void EXPORT(hints_more)(HintController *hints, double now) {
    hint_more(hints, (Millis)now);
}

void EXPORT(hints_show_step)(HintController *hints, int step, double now) {
    hint_show_step(hints, step, (Millis)now);
}

void EXPORT(hints_dismiss)(HintController *hints, double now) {
    hint_dismiss(hints, (Millis)now);
}
