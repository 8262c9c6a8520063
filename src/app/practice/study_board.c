#include "app/practice/study_board.h"

#include "app/profile/deletion.h"
#include "formats/links.h"
#include "formats/study_notebook.h"

#include <string.h>

const char *const WALK_NAMES[WALK_COUNT] = {
    [WALK_BACK] = "back",
    [WALK_ON] = "on",
    [WALK_TO_START] = "start",
    [WALK_TO_END] = "end",
    [WALK_TO_NEXT_BRANCH] = "next_branch",
};

void study_board_go(PracticeController *practice, int step, Millis now) {
    const Study *study = &practice->arena.study;
    if (is_index(step, study->count) && !study->steps[step].is_hidden) {
        arena_go(&practice->arena, step, now);
        controller_update(&practice->base, now);
    }
}

static int next_sibling(const Study *study, int step) {
    int next = study_skip_hidden(study, study->steps[step].next_sibling);
    int first = study->steps[study->steps[step].parent].first_child;
    return next != NO_STEP ? next : study_skip_hidden(study, first);
}

// The nearest step of the line that has a sibling: this one, the next, or else one before.
static int nearest_branch(const Study *study) {
    int step = study->current;
    int next = study_next(study, step);
    bool is_branch = step > 0 && next_sibling(study, step) != step;
    if (!is_branch && next != NO_STEP && next_sibling(study, next) != next) {
        return next;
    }
    while (step > 0 && next_sibling(study, step) == step) {
        step = study->steps[step].parent;
    }
    return step > 0 ? step : NO_STEP;
}

static int next_branch(const Study *study) {
    int branch = nearest_branch(study);
    return branch != NO_STEP ? next_sibling(study, branch) : NO_STEP;
}

void study_board_walk(PracticeController *practice, Walk walk, Millis now) {
    const Study *study = &practice->arena.study;
    if (walk == WALK_ON) {
        arena_forward(&practice->arena, now);
        controller_update(&practice->base, now);
    } else if (walk == WALK_BACK) {
        study_board_go(practice, arena_step(&practice->arena)->parent, now);
    } else if (walk == WALK_TO_START || walk == WALK_TO_END) {
        study_board_go(practice, walk == WALK_TO_END ? study_line_end(study) : 0, now);
    } else {
        study_board_go(practice, next_branch(study), now);
    }
}

// An answer is a line, so its last step is the last to be found.
static int answer_end(const Study *study) {
    int step = study->count - 1;
    while (step >= 0 && !study->steps[step].is_hidden) {
        step--;
    }
    return step;
}

bool study_board_has_answer(const PracticeController *practice) {
    return answer_end(&practice->arena.study) != NO_STEP;
}

void study_board_show_answer(PracticeController *practice, Millis now) {
    Study *study = &practice->arena.study;
    int end = answer_end(study);
    if (end == NO_STEP) {
        return;
    }
    for (int i = 0; i < study->count; i++) {
        study->steps[i].is_given |= study->steps[i].is_hidden;
        study->steps[i].is_hidden = false;
    }
    study->revision++;
    study_go(study, end);
    study_board_go(practice, 0, now);
}

static void rewrite(PracticeController *practice, Remark *remark, Span text, size_t most) {
    const char *old = remark_text(remark);
    if (strlen(old) == text.length && strncmp(old, text.start, text.length) == 0) {
        return;
    }
    App *app = practice->base.app;
    Millis changed_at = max_millis(app_timestamp(app), remark->changed_at);
    practice->arena.is_full = !remark_set(remark, text, most, changed_at);
    practice->arena.study.revision++;
    controller_update(&practice->base, practice->base.now);
}

void study_board_comment(PracticeController *practice, int step, Span comment) {
    Study *study = &practice->arena.study;
    if (is_index(step, study->count)) {
        rewrite(practice, &study->steps[step].comment, comment, MAX_COMMENT_BYTES);
    }
}

void study_board_keep(PracticeController *practice, Span title) {
    rewrite(practice, &practice->arena.study.title, span_trim(title), MAX_TITLE_BYTES);
    study_keeper_start(&practice->keeper);
}

static bool is_open(const PracticeController *practice, const char *id) {
    return study_keeper_is_on(&practice->keeper) && strcmp(practice->keeper.slot.id.text, id) == 0;
}

bool study_board_delete(PracticeController *practice, const char *id) {
    if (!is_open(practice, id)) {
        return delete_study(practice->base.app, id);
    }
    // So that an undo brings all of it back.
    study_keeper_flush(&practice->keeper);
    bool is_deleted = delete_study(practice->base.app, id);
    study_keeper_open(&practice->keeper, &practice->base, &practice->arena.study, (StudySlot){0});
    return is_deleted;
}

Puzzle study_board_shared_puzzle(const PracticeController *practice) {
    const Arena *arena = &practice->arena;
    bool has_stopped = practice->session.run.play.halted && !arena->options.editing;
    return has_stopped && arena_start(arena)->goal.count > 0 ? *arena_start(arena)
                                                             : arena_puzzle_on_show(arena);
}

bool study_board_write_link(const PracticeController *practice, ShareScope scope, Text *out,
                            Notes *notes, Error *error) {
    Puzzle puzzle = study_board_shared_puzzle(practice);
    Notebook notebook = {.game = puzzle.game, .goal = puzzle.goal};
    bool ok = scope == SHARE_LINE ? study_line_to_notebook(&practice->arena.study, &notebook, error)
                                  : notebook_add_page(&notebook, &puzzle.position, error) != NULL;
    ok = ok && notebook_write_link(&notebook, out, notes, error);
    notebook_free(&notebook);
    return ok;
}
