#include "app/practice/study_json.h"

#include "app/practice/study_board.h"
#include "base/json.h"
#include "formats/study_import.h"
#include "formats/study_notebook.h"

static bool has_pages(const Study *study) {
    bool found = study->steps[0].shows_move;
    for (int i = 1; i < study->count && !found; i++) {
        found = study->steps[i].kind == STEP_PAGE && !study->steps[i].is_hidden;
    }
    return found;
}

void study_write_summary(const PracticeController *practice, Text *out) {
    const Study *study = &practice->arena.study;
    const StudyStep *step = arena_step(&practice->arena);
    const StudyKeeper *keeper = &practice->keeper;
    json_open_object(out, NULL);
    json_put_number(out, "revision", study->revision);
    json_put_number(out, "step", study->current);
    json_put_number(out, "depth", step->depth);
    json_put_number(out, "length", study->steps[study_line_end(study)].depth + 1);
    json_put_number(out, "count", study->count);
    json_put_string(out, "comment", remark_text(&step->comment));
    json_put_string(out, "title", remark_text(&study->title));
    json_put_string(out, "kept_as", study_keeper_is_on(keeper) ? keeper->slot.id.text : NULL);
    json_put_bool(out, "is_unsaved", keeper->has_failed);
    json_put_bool(out, "is_full", practice->arena.is_full);
    json_put_bool(out, "is_one_position", study_is_one_position(study));
    json_put_bool(out, "has_pages", has_pages(study));
    json_put_bool(out, "has_branches", study_has_branches(study));
    json_put_bool(out, "has_answer", study_board_has_answer(practice));
    json_put_number(out, "moves_to_review", study_find_run(study).move_count);
    json_close_object(out);
}

static void write_step_fields(const Study *study, int index, Text *out) {
    const StudyStep *step = &study->steps[index];
    Name move = study_game(study)->notation->name_move(step->played.move);
    json_put_number(out, "step", index);
    json_put_string(out, "kind", STEP_KIND_NAMES[step->kind]);
    json_put_string(out, "move", step->kind == STEP_MOVE ? move.text : NULL);
}

static void write_branches(const Study *study, int index, Text *out) {
    json_open_array(out, "branches");
    int first = index > 0 ? study->steps[study->steps[index].parent].first_child : NO_STEP;
    for (int other = study_skip_hidden(study, first); other != NO_STEP;
         other = study_skip_hidden(study, study->steps[other].next_sibling)) {
        if (other != index) {
            json_open_object(out, NULL);
            write_step_fields(study, other, out);
            json_close_object(out);
        }
    }
    json_close_array(out);
}

void study_write_line(const Study *study, int depth, int count, Text *out) {
    json_open_array(out, NULL);
    for (int step = study_line_at(study, depth); step != NO_STEP && count-- > 0;
         step = study_next(study, step)) {
        json_open_object(out, NULL);
        write_step_fields(study, step, out);
        json_put_number(out, "depth", study->steps[step].depth);
        json_put_string(out, "comment", remark_text(&study->steps[step].comment));
        write_branches(study, step, out);
        json_close_object(out);
    }
    json_close_array(out);
}
