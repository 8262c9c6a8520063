// The arena, once it is open.
#include "analysis/compare.h"
#include "app/practice/arena_json.h"
#include "app/practice/lessons.h"
#include "app/practice/practice_controller.h"
#include "app/practice/study_board.h"
#include "app/profile/entries.h"
#include "base/json.h"
#include "formats/links.h"
#include "games/list.h"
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
    if (demonstration->state == DEMONSTRATION_OFF) {
        json_put_null(out, "solver");
        return;
    }
    json_open_object(out, "solver");
    solution_write_json(game_of(practice), &demonstration->solution, out);
    json_put_bool(out, "is_running", demonstration->state == DEMONSTRATION_SEARCHING);
    json_put_number(out, "budget", DEFAULT_NODE_BUDGET);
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
    json_put_bool(&reply, "is_endless", practice->is_endless);
    json_put_number(&reply, "ready_chain", practice_ready_chain(practice, NULL));
    json_put_bool(&reply, "marks_ready_chain", practice->marks_ready_chain);
    write_solver(practice, &reply);
    inquiry_write_json(&practice->inquiry, &reply);
    write_retry(practice, &reply);
    return reply_end(&reply);
}

char *EXPORT(arena_compare)(const PracticeController *practice) {
    Comparison comparison;
    arena_compare_begin(&practice->arena, &comparison);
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

// By a name in its table.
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
        {"list_solutions", practice_list_solutions},
        {"stop_searching", practice_stop_searching},
        {"make_endless", practice_make_endless},
        {"deal_anew", practice_deal_anew},
        {"toggle_marks", practice_toggle_marks},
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

char *EXPORT(arena_solutions)(const PracticeController *practice, int most) {
    Text reply = {0};
    inquiry_write_solutions(&practice->inquiry, most, &reply);
    return reply_text(&reply);
}

void EXPORT(arena_show_solution)(PracticeController *practice, int index, double now) {
    practice_show_solution(practice, index, (Millis)now);
}

static char *reply_outcome(bool ok, const Error *error) {
    if (!ok) {
        return reply_error(error);
    }
    Text reply = reply_begin();
    return reply_end(&reply);
}

char *EXPORT(arena_count_odds)(PracticeController *practice, double now) {
    Error error;
    return reply_outcome(practice_count_odds(practice, (Millis)now, &error), &error);
}

static void write_condition_kind(const Judge *judge, const ConditionKind *kind, Text *out) {
    json_open_object(out, NULL);
    json_put_string(out, "name", kind->name);
    json_put_string(out, "phrase", condition_phrase((Condition){.name = kind->name}).text);
    json_put_bool(out, "takes_number", kind->takes_number);
    json_open_array(out, "colours");
    for (unsigned left = kind->colours; left != 0; left &= left - 1) {
        json_put_string(out, NULL, judge->colours[lowest_bit(left)]);
    }
    json_close_array(out);
    json_close_object(out);
}

// What the arena offers in this game.
char *EXPORT(arena_offers)(const PracticeController *practice) {
    const Game *game = game_of(practice);
    Text reply = reply_begin();
    json_put_bool(&reply, "has_links", game_has_links(game));
    json_put_bool(&reply, "has_odds", games_specialist(game) != NULL);
    json_put_number(&reply, "most_conditions", MAX_CONDITIONS);
    json_open_array(&reply, "conditions");
    for (int i = 0; i < game->judge->condition_count; i++) {
        write_condition_kind(game->judge, &game->judge->conditions[i], &reply);
    }
    json_close_array(&reply);
    return reply_end(&reply);
}

// See practice_edit_in_stroke().
static char *finish_edit(PracticeController *practice, bool ok, const Puzzle *edited,
                         const char *stroke, const Error *error) {
    if (ok) {
        practice_edit_in_stroke(practice, edited, stroke);
    }
    return reply_outcome(ok, error);
}

// Paints every cell on the way from one cell to another.
char *EXPORT(arena_paint)(PracticeController *practice, const char *brush, const char *stroke,
                          int from_x, int from_y, int x, int y, int z) {
    Puzzle puzzle = arena_puzzle(&practice->arena);
    Error error;
    bool ok = editor_paint_line(&puzzle, (EditorCell){from_x, from_y, z}, (EditorCell){x, y, z},
                                brush, &error);
    return finish_edit(practice, ok, &puzzle, stroke, &error);
}

char *EXPORT(arena_set_field)(PracticeController *practice, const char *key, const char *value,
                              const char *stroke) {
    Puzzle puzzle = arena_puzzle(&practice->arena);
    Error error;
    bool ok = editor_set_field(&puzzle, key, value, &error);
    return finish_edit(practice, ok, &puzzle, stroke, &error);
}

char *EXPORT(arena_set_size)(PracticeController *practice, const char *size) {
    Puzzle puzzle = arena_puzzle(&practice->arena);
    Error error;
    bool ok = editor_set_size(&puzzle, size, &error);
    return finish_edit(practice, ok, &puzzle, "", &error);
}

void EXPORT(arena_clear_board)(PracticeController *practice) {
    Puzzle puzzle = arena_puzzle(&practice->arena);
    editor_clear_board(&puzzle);
    practice_edit(practice, &puzzle);
}

// As text: the position on show with its goal, or what a link to it holds.
char *EXPORT(arena_text)(const PracticeController *practice, bool is_for_link) {
    Puzzle puzzle =
        is_for_link ? study_board_shared_puzzle(practice) : arena_puzzle_on_show(&practice->arena);
    Text text = {0};
    puzzle_write(&puzzle, &text);
    return reply_text(&text);
}
