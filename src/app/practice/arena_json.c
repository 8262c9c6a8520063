#include "app/practice/arena_json.h"

#include "base/json.h"

static void write_goal(const Arena *arena, Text *out) {
    const StudyStep *step = arena_step(arena);
    const Puzzle *puzzle = &step->puzzle;
    goal_write_json(puzzle->game, &puzzle->goal, out);
    json_open_array(out, "holds");
    for (int i = 0; i < puzzle->goal.count; i++) {
        json_put_bool(out, NULL,
                      goal_condition_holds(puzzle->game, &puzzle->goal, &step->progress,
                                           &puzzle->position, i));
    }
    json_close_array(out);
    json_open_array(out, "phrases");
    for (int i = 0; i < puzzle->goal.count; i++) {
        json_put_string(out, NULL, condition_phrase(puzzle->goal.conditions[i]).text);
    }
    json_close_array(out);
}

static void write_options(ArenaOptions options, Text *out) {
    json_open_object(out, "options");
    json_put_bool(out, "dealing", options.dealing);
    json_put_bool(out, "gravity", options.gravity);
    json_put_bool(out, "stepwise", options.stepwise);
    json_put_bool(out, "editing", options.editing);
    json_close_object(out);
}

void arena_write_summary(const Arena *arena, Text *out) {
    const Play *play = &arena->session->run.play;
    const Study *study = &arena->study;
    const StudyStep *step = arena_step(arena);
    json_open_object(out, NULL);
    json_put_number(out, "revision", arena->revision);
    json_put_number(out, "variant", play->position.variant);
    json_put_number(out, "moves", play->position.moves);
    json_put_string(out, "verdict", VERDICT_NAMES[arena_verdict(arena)]);
    json_put_bool(out, "halted", play->halted);
    json_put_bool(out, "waiting", play->waiting);
    json_put_bool(out, "edited", arena_is_edited(arena));
    json_put_bool(out, "can_undo", study->current > 0 || arena->swapped);
    json_put_bool(out, "can_redo", study_next(study, study->current) != NO_STEP);
    json_put_bool(out, "can_reset", !step_is_start(step));
    json_put_bool(out, "swapped", arena->swapped);
    write_goal(arena, out);
    write_options(arena->options, out);
    Name last_move = play->game->notation->name_move(step->played.move);
    json_put_string(out, "last_move", step->kind == STEP_MOVE ? last_move.text : NULL);
    json_close_object(out);
}
