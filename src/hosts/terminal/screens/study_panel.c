#include "hosts/terminal/screens/study_panel.h"

#include "app/practice/study_board.h"
#include "base/unicode.h"
#include "formats/study_notebook.h"
#include "hosts/terminal/screens/screens.h"
#include "platform/words.h"

// A user's text cannot be trusted with the terminal.
static void write_remark(const Remark *remark, Style style, Pen *pen) {
    for (Span rest = span_of(remark_text(remark)); rest.length > 0;) {
        Span line = span_take_until(&rest, '\n');
        Text visible = {0};
        unicode_add_visible(&visible, line.start, line.length);
        pen_write(pen, text_string(&visible), style);
        text_free(&visible);
    }
}

void study_panel_write(const PracticeController *practice, Language language, Pen *pen) {
    const Study *study = &practice->arena.study;
    const StudyStep *step = arena_step(&practice->arena);
    Name number = number_name(step->depth + 1);
    Name length = number_name(study->steps[study_line_end(study)].depth + 1);
    Blank blanks[] = {{"step", number.text}, {"length", length.text}};
    write_remark(&study->title, in_bold(PAPER), pen);
    pen_write(pen, say_filled(language, "study.place", blanks, COUNT_OF(blanks)).text,
              in_bold(PAPER));
    write_remark(&step->comment, in(PROSE), pen);
}

void study_panel_add_keys(const PracticeController *practice, Help *help) {
    const Study *study = &practice->arena.study;
    help_add_fixed(help, "PgUp PgDn", "terminal.turn_pages");
    if (study_has_branches(study)) {
        help_add_fixed(help, "N", "study.next_branch");
    }
    if (study_board_has_answer(practice)) {
        help_add_fixed(help, "V", "study.show_answer");
    } else if (study_find_run(study).move_count > 0) {
        help_add_fixed(help, "V", "review");
    }
}

static void review(Terminal *terminal, const Study *study) {
    Text replay = {0};
    Notes notes = {0};
    Error error;
    bool ok = study_write_replay(study, &replay, &notes, &error);
    if (!ok) {
        notes_keep(&notes, &error);
    }
    terminal_tell_notes(terminal, &notes);
    if (ok) {
        review_screen(terminal, (Span){replay.data, replay.length});
    }
    text_free(&replay);
}

bool study_panel_answer(Terminal *terminal, PracticeController *practice, Key key) {
    static const Key KEYS[WALK_COUNT] = {
        [WALK_BACK] = PAGE_UP, [WALK_ON] = PAGE_DOWN,       [WALK_TO_START] = HOME,
        [WALK_TO_END] = END,   [WALK_TO_NEXT_BRANCH] = 'n',
    };
    for (Walk walk = 0; walk < WALK_COUNT; walk++) {
        if (key == KEYS[walk]) {
            study_board_walk(practice, walk, terminal->now);
            return true;
        }
    }
    if (key == 'v' && study_board_has_answer(practice)) {
        study_board_show_answer(practice, terminal->now);
    } else if (key == 'v' && study_find_run(&practice->arena.study).move_count > 0) {
        review(terminal, &practice->arena.study);
    }
    return key == 'v';
}
