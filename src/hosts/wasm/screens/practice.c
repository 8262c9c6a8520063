// The arena, once it is open.
#include "analysis/compare.h"
#include "app/practice/arena_json.h"
#include "app/practice/lessons.h"
#include "app/practice/practice_controller.h"
#include "app/profile/entries.h"
#include "base/json.h"
#include "formats/links.h"
#include "hosts/wasm/page/page.h"

static const Game *game_of(const PracticeController *practice) {
    return controller_game(&practice->base);
}

char *EXPORT(arena_summary)(const PracticeController *practice) {
    Text reply = {0};
    arena_write_summary(&practice->arena, &reply);
    return reply_text(&reply);
}

static void write_solver(const PracticeController *practice, Text *out) {
    const Demonstration *demonstration = &practice->demonstration;
    if (demonstration->state <= DEMONSTRATION_SEARCHING) {
        json_put_string(out, "solver",
                        demonstration->state == DEMONSTRATION_OFF ? NULL : "searching");
        return;
    }
    json_open_object(out, "solver");
    solution_write_json(game_of(practice), &demonstration->solution, out);
    json_close_object(out);
}

static void write_retry(const PracticeController *practice, Text *out) {
    static const char *const OUTCOMES[] = {[RETRY_OPEN] = "open",
                                           [RETRY_JUDGING] = "judging",
                                           [RETRY_RIGHT] = "right",
                                           [RETRY_WRONG] = "wrong"};
    const Retry *retry = &practice->retry;
    if (!practice->is_retry) {
        json_put_null(out, "retry");
        return;
    }
    json_open_object(out, "retry");
    json_put_string(out, "drill", drill_id(span_of(text_string(&retry->position))).text);
    json_put_string(out, "outcome", OUTCOMES[retry->outcome]);
    json_put_bool(out, "missed", retry->is_missed);
    json_put_bool(out, "solved", retry->is_solved);
    if (retry->outcome >= RETRY_RIGHT) {
        GradedMove graded = grade_unpack(&retry->grade);
        json_open_object(out, "graded");
        graded_move_write_json(game_of(practice), &graded, out);
        json_close_object(out);
    }
    json_close_object(out);
}

// What the arena is being used for, and how that is going.
char *EXPORT(arena_progress)(const PracticeController *practice) {
    NextStep next = practice_next_step(practice);
    int lesson = practice->lesson;
    Text reply = reply_begin();
    json_put_string(&reply, "lesson", lesson != NO_LESSON ? LESSONS[lesson].id : NULL);
    json_put_string(&reply, "next_step", NEXT_STEP_NAMES[next]);
    json_put_string(&reply, "next_lesson",
                    next == NEXT_STEP_LESSON ? LESSONS[lesson + 1].id : NULL);
    json_put_bool(&reply, "has_secret", practice_has_secret(practice));
    write_solver(practice, &reply);
    write_retry(practice, &reply);
    return reply_end(&reply);
}

char *EXPORT(arena_compare)(const PracticeController *practice) {
    Comparison comparison;
    compare_begin(&comparison, game_of(practice), &practice->session.run.play.position);
    Text reply = reply_begin();
    compare_write_json(&comparison, &reply);
    return reply_end(&reply);
}

// An empty name previews nothing.
void EXPORT(arena_preview)(PracticeController *practice, const char *name) {
    View *view = &practice->session.view;
    view->shows_move = game_of(practice)->notation->read_move(span_of(name), &view->move);
}

void EXPORT(arena_choose)(PracticeController *practice, const char *name, double now) {
    Move move = 0;
    if (game_of(practice)->notation->read_move(span_of(name), &move)) {
        practice_play(practice, move, (Millis)now);
    }
}

// "undo", "redo", "reset", "next_step" or "demonstrate".
void EXPORT(arena_command)(PracticeController *practice, const char *command, double now) {
    static const struct {
        const char *name;
        void (*run)(PracticeController *practice, Millis now);
    } COMMANDS[] = {
        {"undo", practice_undo},
        {"redo", practice_redo},
        {"reset", practice_reset},
        {"next_step", practice_take_next_step},
        {"demonstrate", practice_demonstrate},
    };
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (span_equals(span_of(command), COMMANDS[i].name)) {
            COMMANDS[i].run(practice, (Millis)now);
        }
    }
}

void EXPORT(arena_options)(PracticeController *practice, bool dealing, bool gravity, bool stepwise,
                           bool editing, double now) {
    ArenaOptions options = {dealing, gravity, stepwise, editing};
    practice_set_options(practice, options, (Millis)now);
}

void EXPORT(arena_set_ranked)(PracticeController *practice, bool ranked) {
    practice_set_ranked(practice, ranked);
}

static char *finish_edit(PracticeController *practice, bool ok, const Puzzle *edited,
                         const Error *error) {
    if (!ok) {
        return reply_error(error);
    }
    practice_edit(practice, edited);
    Text reply = reply_begin();
    return reply_end(&reply);
}

char *EXPORT(arena_paint)(PracticeController *practice, const char *brush, int x, int y, int z) {
    Puzzle puzzle = arena_puzzle(&practice->arena);
    Error error;
    bool ok = editor_paint(&puzzle, (EditorCell){x, y, z}, brush, &error);
    return finish_edit(practice, ok, &puzzle, &error);
}

char *EXPORT(arena_set_field)(PracticeController *practice, const char *key, const char *value) {
    Puzzle puzzle = arena_puzzle(&practice->arena);
    Error error;
    bool ok = editor_set_field(&puzzle, key, value, &error);
    return finish_edit(practice, ok, &puzzle, &error);
}

void EXPORT(arena_clear_board)(PracticeController *practice) {
    Puzzle puzzle = arena_puzzle(&practice->arena);
    editor_clear_board(&puzzle);
    practice_edit(practice, &puzzle);
}

// As text: the position on the board, with its goal.
char *EXPORT(arena_text)(const PracticeController *practice) {
    Puzzle puzzle = arena_puzzle(&practice->arena);
    Text text = {0};
    puzzle_write(&puzzle, &text);
    return reply_text(&text);
}

// The position's "link", as its game's community shares it.
char *EXPORT(arena_link)(const PracticeController *practice) {
    Puzzle puzzle = arena_puzzle(&practice->arena);
    Text link = {0};
    Error error;
    Text reply = reply_begin();
    if (link_write(puzzle.game, &puzzle.position, &link, &error)) {
        json_put_string(&reply, "link", text_string(&link));
    } else {
        error_write_json(&error, &reply);
    }
    text_free(&link);
    return reply_end(&reply);
}
