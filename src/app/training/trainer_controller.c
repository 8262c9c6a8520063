#include "app/training/trainer_controller.h"

#include "app/training/skill.h"
#include "games/list.h"

#include <stdio.h>
#include <string.h>

enum {
    LEVELS_A_MISS = 2,
    ROUNDS_AN_EVENT = 10,
};

const char *const ROUND_STATE_NAMES[ROUND_STATE_COUNT] = {
    [ROUND_OPEN] = "open", [ROUND_RIGHT] = "right", [ROUND_WRONG] = "wrong"};

// How long a right answer stays on show.
static const Millis PAUSES_MS[] = {
    [TRAINER_SHAPE] = 1400, [TRAINER_KEYS] = 120, [TRAINER_QUESTION] = 1400};

static void log_rounds(TrainerController *training) {
    if (training->unlogged.rounds == 0) {
        return;
    }
    TrainingEvent event = {
        .kind = EVENT_TRAINER,
        .game = controller_game(&training->board.base),
        .trainer = {training->unlogged.rounds, training->unlogged.right, training->level},
    };
    snprintf(event.subject.text, sizeof event.subject.text, "%s", training->trainer->name);
    training_log_add(training->board.base.app, &event);
    training->unlogged = (RoundCounts){0};
}

static void count_round(TrainerController *training, bool is_right) {
    if (training->is_counted) {
        return;
    }
    int level = training->level;
    training->is_counted = true;
    training->is_missed = !is_right;
    training->run = is_right ? training->run + 1 : 0;
    training->level = clamp_int(level + (is_right ? 1 : -LEVELS_A_MISS), 0, TOP_TRAINER_LEVEL);
    training->counts =
        (RoundCounts){training->counts.rounds + 1, training->counts.right + is_right};
    training->unlogged =
        (RoundCounts){training->unlogged.rounds + 1, training->unlogged.right + is_right};
    bool has_new_level = training->trainer->kind != TRAINER_KEYS && training->level != level;
    if (has_new_level || training->counts.rounds == 1 ||
        training->unlogged.rounds == ROUNDS_AN_EVENT) {
        log_rounds(training);
    }
}

static Puzzle next_exercise(TrainerController *training, const Game *game) {
    const Trainer *trainer = training->trainer;
    trainer->set(trainer, &training->random, training->level, &training->exercise);
    return (Puzzle){.game = game, .position = training->exercise.start};
}

static void begin_round(TrainerController *training, const Puzzle *puzzle) {
    exercise_board_set(&training->board, puzzle, training->exercise.seed,
                       training->exercise.is_dealt);
    training->state = ROUND_OPEN;
    training->ruling = (Ruling){0};
    training->is_missed = false;
    training->is_counted = false;
    training->presses = 0;
    training->chosen = 0;
    training->moves_on_at = NEVER;
}

static void begin_next_round(TrainerController *training) {
    Puzzle puzzle = next_exercise(training, controller_game(&training->board.base));
    begin_round(training, &puzzle);
}

static Ruling rule_on_move(const TrainerController *training) {
    const Play *play = controller_play(&training->board.base);
    const Trainer *trainer = training->trainer;
    if (trainer->kind == TRAINER_QUESTION) {
        bool is_right = training->chosen == training->exercise.answer;
        return (Ruling){.is_done = is_right, .fault = is_right ? NULL : "misread"};
    }
    Attempted attempted = {&play->position, &play->report, play->last_move, training->presses};
    return trainer->rule(trainer, &training->exercise, attempted);
}

static void judge_move(TrainerController *training) {
    training->ruling = rule_on_move(training);
    if (training->ruling.is_done || training->ruling.fault != NULL) {
        training->state = training->ruling.is_done ? ROUND_RIGHT : ROUND_WRONG;
        count_round(training, training->ruling.is_done);
        exercise_board_halt(&training->board);
    }
    if (training->ruling.is_done && training->trainer->kind == TRAINER_SHAPE) {
        play_cue(controller_play(&training->board.base), CUE_WIN, 0);
    }
}

static void update(Controller *controller) {
    TrainerController *training = (TrainerController *)controller;
    if (exercise_board_take_move(&training->board) && training->state == ROUND_OPEN) {
        judge_move(training);
    }
    exercise_board_play_sounds(&training->board);
    if (training->state == ROUND_RIGHT && training->moves_on_at == NEVER &&
        exercise_board_is_at_rest(&training->board)) {
        training->moves_on_at = controller->now + PAUSES_MS[training->trainer->kind];
    }
    if (controller->now >= training->moves_on_at) {
        begin_next_round(training);
    }
    controller_wake_at(controller, training->moves_on_at);
}

static void press(Controller *controller, Button button, Millis now) {
    TrainerController *training = (TrainerController *)controller;
    TrainerKind kind = training->trainer->kind;
    if (kind == TRAINER_KEYS && training->state != ROUND_OPEN) {
        // Hands that drill by the hundred do not stop for Enter.
        trainer_controller_proceed(training, now);
        if (button == BUTTON_DROP) {
            return;
        }
    }
    if (kind != TRAINER_QUESTION && training->state == ROUND_OPEN) {
        training->presses += button_steers(button);
        arena_press(&training->board.arena, button, now);
    }
}

int trainer_controller_guide(const TrainerController *training) {
    static const int STRENGTHS[TOP_TRAINER_LEVEL + 1] = {UNIT, UNIT, 700, 550, 400, 250};
    if (training->trainer->kind == TRAINER_QUESTION || training->state == ROUND_RIGHT) {
        return 0;
    }
    bool fades = training->trainer->kind == TRAINER_SHAPE && !training->is_missed;
    return fades ? STRENGTHS[training->level] : UNIT;
}

// A guide must hide neither the ghost nor a piece that has been put in the wrong place.
static bool is_covering(const Scene *scene, const Sprite *guides, const Sprite *guide) {
    bool is_found = false;
    for (const Sprite *under = scene->sprites; under < guides; under++) {
        is_found |= under->kind == guide->kind && under->layer == guide->layer &&
                    under->x == guide->x && under->y == guide->y;
    }
    return is_found && guide->kind == SPRITE_GRAIN;
}

static void draw(const Controller *controller, Scene *scene) {
    const TrainerController *training = (const TrainerController *)controller;
    const Play *play = controller_play(controller);
    const Sandbox *sandbox = games_sandbox(play->game);
    Session shown = *controller->session;
    // A preview of the slide would be the answer.
    shown.view.preview = BUTTON_NONE;
    session_draw(&shown, scene);
    bool is_at_rest = exercise_board_is_at_rest(&training->board);
    int strength = trainer_controller_guide(training);
    if (strength > 0) {
        Sprite *first = scene_end(scene);
        bool is_made = is_at_rest && training->state != ROUND_WRONG;
        training->trainer->draw_guide(training->trainer, &training->exercise,
                                      is_made ? &play->position : &play->before, scene);
        for (Sprite *sprite = first; sprite < scene_end(scene); sprite++) {
            sprite->opacity = is_covering(scene, first, sprite) ? 0 : strength;
        }
    } else if (training->state == ROUND_RIGHT && is_at_rest && sandbox != NULL &&
               sandbox->mark_ready_chain != NULL) {
        sandbox->mark_ready_chain(&play->position, scene);
    }
}

static void close_training(Controller *controller) {
    TrainerController *training = (TrainerController *)controller;
    log_rounds(training);
    exercise_board_close(&training->board);
}

static const ControllerKind KIND = {.advance = exercise_board_advance,
                                    .press = press,
                                    .draw = draw,
                                    .update = update,
                                    .close = close_training};

bool trainer_controller_open(TrainerController *training, App *app, const Game *game,
                             const char *name, Millis now, Error *error) {
    memset(training, 0, sizeof *training);
    training->trainer = syllabus_trainer_named(games_syllabus(game), span_of(name));
    if (training->trainer == NULL) {
        return refuse(error, 0, "this game has no trainer called %s",
                      span_quote(span_of(name)).text);
    }
    TrainingLog log = training_log_read(app);
    training->level = trainer_level(&log, game, training->trainer);
    free(log.events);
    training->random = random_new(app->host->seed(), STREAM_PLAYER);
    Puzzle first = next_exercise(training, game);
    if (!exercise_board_open(&training->board, &KIND, app, &first, now)) {
        return refuse(error, 0, "out of memory");
    }
    begin_round(training, &first);
    return true;
}

static void take_back(TrainerController *training, Millis now) {
    arena_undo(&training->board.arena, now);
    training->state = ROUND_OPEN;
    training->presses = 0;
}

void trainer_controller_proceed(TrainerController *training, Millis now) {
    bool is_question = training->trainer->kind == TRAINER_QUESTION;
    controller_update(&training->board.base, now);
    if (training->state == ROUND_OPEN && is_question) {
        arena_play(&training->board.arena, training->exercise.move, now);
    } else if (training->state == ROUND_WRONG && !is_question) {
        take_back(training, now);
    } else if (training->state != ROUND_OPEN) {
        begin_next_round(training);
    }
    controller_update(&training->board.base, now);
}

void trainer_controller_skip(TrainerController *training, Millis now) {
    controller_update(&training->board.base, now);
    if (controller_play(&training->board.base)->position.moves > 0) {
        count_round(training, false);
    }
    begin_next_round(training);
    controller_update(&training->board.base, now);
}

// After a question it shows the slide again.
void trainer_controller_undo(TrainerController *training, Millis now) {
    Arena *arena = &training->board.arena;
    if (training->trainer->kind == TRAINER_QUESTION && training->state == ROUND_WRONG) {
        (arena->study.current > 0 ? arena_undo : arena_forward)(arena, now);
    } else if (training->trainer->kind != TRAINER_QUESTION && training->state != ROUND_RIGHT) {
        take_back(training, now);
    }
    controller_update(&training->board.base, now);
}

void trainer_controller_show_guide(TrainerController *training, Millis now) {
    if (training->trainer->kind == TRAINER_SHAPE && training->state == ROUND_OPEN &&
        trainer_controller_guide(training) < UNIT) {
        count_round(training, false);
    }
    controller_update(&training->board.base, now);
}

void trainer_controller_choose(TrainerController *training, int choice, Millis now) {
    if (training->state == ROUND_OPEN && is_index(choice, training->exercise.choice_count)) {
        training->chosen ^= 1U << choice;
    }
    controller_update(&training->board.base, now);
}
