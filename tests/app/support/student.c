#include "app/support/student.h"

#include "app/practice/study_board.h"
#include "app/profile/drills.h"
#include "formats/study_import.h"

#include <stdio.h>

PracticeController practice;

void student_open(const char *text) {
    Study study;
    Error error;
    if (!study_read_pasted(text, strlen(text), 1, &study, &(Notes){0}, &error)) {
        fail_msg("cannot read %s", text);
    }
    practice_open_study(&practice, &tab->app, &study, NO_LESSON, now);
}

int student_open_lesson(const char *id) {
    int lesson = lessons_find(id);
    Error error;
    assert_true(practice_open_lesson(&practice, &tab->app, lesson, 1, now, &error));
    return lesson;
}

void student_open_kept(Name id) {
    Error error;
    assert_true(practice_open_kept(&practice, &tab->app, id.text, now, &error));
}

void student_leave(void) {
    controller_close(&practice.base, now);
    tab_settle(tab);
}

Move move_named(const Controller *board, const char *name) {
    Board copy = {.game = controller_game(board), .position = controller_play(board)->position};
    return board_find_move(&copy, name);
}

static void play(PracticeController *where, Move move) {
    practice_play(where, move, now);
    player_wait(&where->base, SETTLE_MS);
}

void student_play_move(Move move) {
    play(&practice, move);
}

void student_play_in(PracticeController *where, const char *names) {
    for (Span rest = span_of(names); rest.length > 0;) {
        Span word = span_take_until(&rest, ' ');
        Name name;
        snprintf(name.text, sizeof name.text, "%.*s", (int)word.length, word.start);
        play(where, move_named(&where->base, name.text));
    }
}

void student_play(const char *names) {
    student_play_in(&practice, names);
}

void student_solve(void) {
    Puzzle puzzle = arena_puzzle(&practice.arena);
    Solution solution = solve_puzzle(&puzzle, NULL, DEFAULT_NODE_BUDGET);
    for (int i = 0; i < solution.move_count; i++) {
        student_play_move(solution.moves[i]);
    }
    assert_verdict(VERDICT_SOLVED);
}

void student_paint(int x, int y, const char *brush, const char *stroke) {
    Puzzle puzzle = arena_puzzle(&practice.arena);
    Error error;
    assert_true(editor_paint(&puzzle, (EditorCell){x, y, 0}, brush, &error));
    practice_edit_in_stroke(&practice, &puzzle, stroke);
}

Name student_keep(const char *title) {
    study_board_keep(&practice, span_of(title));
    return practice.keeper.slot.id;
}

int count_drills(void) {
    Drills drills = drills_list(&tab->app, NULL);
    int count = (int)drills.count;
    drills_free(&drills);
    return count;
}

int count_drawn(Controller *board, SpriteKind kind, int flags) {
    static Scene scene;
    controller_draw(board, &scene);
    int count = 0;
    for (const Sprite *sprite = scene.sprites; sprite < scene_end(&scene); sprite++) {
        count += sprite->kind == (int)kind && (sprite->flags & flags) == flags;
    }
    return count;
}
