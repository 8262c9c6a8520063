#include "formats/escaped_word.h"
#include "formats/study_file.h"

#include <inttypes.h>

const Format STUDY_FORMAT = {.name = "study", .version = 1, .most_mebibytes = 32};

static void write_remark(const char *key, const Remark *remark, StudyPurpose purpose, Text *out) {
    bool has_time = purpose == STUDY_TO_KEEP && remark->changed_at != 0;
    if (remark->text == NULL && !has_time) {
        return;
    }
    text_add(out, key);
    escaped_word_write(span_of(remark_text(remark)), out);
    if (has_time) {
        text_printf(out, " changed=%" PRId64, remark->changed_at);
    }
    text_add_char(out, '\n');
}

static void write_position(const Puzzle *puzzle, Text *out) {
    Text position = {0};
    puzzle_write(puzzle, &position);
    write_quoted_lines(span_of(text_string(&position)), out);
    out->failed |= position.failed;
    text_free(&position);
}

static void write_piece(const StudyStep *step, Text *out) {
    const Notation *notation = step->puzzle.game->notation;
    if (step->shows_move) {
        text_printf(out, "shows %s\n", notation->name_move(step->shown_move).text);
    } else if (step->drawn.cell_count > 0) {
        text_printf(out, "draws %s", notation->name_piece(step->drawn.piece).text);
        for (int i = 0; i < step->drawn.cell_count; i++) {
            text_printf(out, " %d %d", step->drawn.cells[i].x + 1, step->drawn.cells[i].y + 1);
        }
        text_add_char(out, '\n');
    }
}

static void write_step(const StudyStep *step, int index, StudyPurpose purpose, Text *out) {
    text_add(out, STEP_KIND_NAMES[step->kind]);
    if (step->kind == STEP_MOVE) {
        text_printf(out, " %s", step->puzzle.game->notation->name_move(step->played.move).text);
    }
    if (step->parent != index - 1) {
        text_printf(out, " after=%d", step->parent + 1);
    }
    if (step->played.drop_points > 0) {
        text_printf(out, " drop=%d", step->played.drop_points);
    }
    text_add(out, step->played.is_dealt ? " dealt" : "");
    text_add(out, step->is_given ? " given" : "");
    text_add(out, step->is_hidden ? " hidden\n" : "\n");
    if (step_is_start(step)) {
        write_position(&step->puzzle, out);
    }
    write_piece(step, out);
    write_remark("comment", &step->comment, purpose, out);
}

void study_write(const Study *study, StudyPurpose purpose, Text *out) {
    Writer writer = writer_begin(&STUDY_FORMAT, out);
    text_printf(out, "game: %s\n", study_game(study)->name);
    write_remark("name:", &study->title, purpose, out);
    text_printf(out, "steps: %d\nseed: %" PRIu64 "\nat: %d\nline: %d\n", study->count, study->seed,
                study->current + 1, study_line_end(study) + 1);
    for (int i = 0; i < study->count; i++) {
        write_step(&study->steps[i], i, purpose, out);
    }
    text_add(out, "end ");
    writer_end_line(&writer, writer_checksum(&writer));
}
