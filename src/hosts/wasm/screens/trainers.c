// The trainers.
#include "app/training/trainer_controller.h"
#include "base/json.h"
#include "games/list.h"
#include "hosts/wasm/page/page.h"

char *EXPORT(trainer_open)(Page *page, const char *game, const char *name, double now) {
    TrainerController *training = malloc(sizeof *training);
    const Game *named = NULL;
    Error error;
    if (training == NULL) {
        return NULL;
    }
    if (!games_find(span_of(game), &named, &error) ||
        !trainer_controller_open(training, &page->app, named, name, (Millis)now, &error)) {
        free(training);
        return reply_error(&error);
    }
    Text reply = reply_opened(&training->board.base);
    return reply_end(&reply);
}

static void write_choices(const TrainerController *training, Text *out) {
    const Exercise *exercise = &training->exercise;
    json_open_array(out, "choices");
    for (int i = 0; i < exercise->choice_count; i++) {
        json_open_object(out, NULL);
        json_put_number(out, "tile", exercise->choices[i]);
        json_put_bool(out, "is_chosen", (training->chosen >> i & 1) != 0);
        if (training->state != ROUND_OPEN) {
            json_put_bool(out, "is_right", (exercise->answer >> i & 1) != 0);
        }
        json_close_object(out);
    }
    json_close_array(out);
}

char *EXPORT(trainer_state)(const TrainerController *training) {
    const Notation *notation = controller_game(&training->board.base)->notation;
    Text reply = reply_begin();
    json_put_string(&reply, "name", training->trainer->name);
    json_put_string(&reply, "kind", TRAINER_KIND_NAMES[training->trainer->kind]);
    json_put_string(&reply, "state", ROUND_STATE_NAMES[training->state]);
    json_put_string(&reply, "fault", training->ruling.fault);
    keystrokes_write_json(&training->ruling.keys, "keys", &reply);
    json_put_string(&reply, "move", notation->name_move(training->exercise.move).text);
    json_put_bool(&reply, "is_mirrored", training->exercise.is_mirrored);
    json_put_bool(&reply, "is_faded", trainer_controller_guide(training) < UNIT);
    json_put_number(&reply, "level", training->level);
    json_put_number(&reply, "top_level", TOP_TRAINER_LEVEL);
    json_put_number(&reply, "run", training->run);
    json_put_number(&reply, "rounds", training->counts.rounds);
    json_put_number(&reply, "right", training->counts.right);
    write_choices(training, &reply);
    return reply_end(&reply);
}

// By a name in its table.
void EXPORT(trainer_command)(TrainerController *training, const char *command, double now) {
    static const struct {
        const char *name;
        void (*run)(TrainerController *training, Millis now);
    } COMMANDS[] = {
        {"proceed", trainer_controller_proceed},
        {"undo", trainer_controller_undo},
        {"restart", trainer_controller_skip},
        {"hint", trainer_controller_show_guide},
    };
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (span_equals(span_of(command), COMMANDS[i].name)) {
            COMMANDS[i].run(training, (Millis)now);
        }
    }
}

void EXPORT(trainer_choose)(TrainerController *training, int choice, double now) {
    trainer_controller_choose(training, choice, (Millis)now);
}
