// The coach's review of a game: its accuracy, and the worst moves with what was better.
#include "analysis/review.h"
#include "analysis/explain.h"
#include "hosts/terminal/screens/screens.h"
#include "platform/words.h"

#include <string.h>

enum {
    WORST_KEPT = 5,
};

typedef struct {
    Review review;
    bool is_complete;
    int count;
    ReviewedMove worst[WORST_KEPT]; // the costliest first
    int chosen;
} Findings;

static void review_one_move(Findings *findings) {
    ReviewedMove move;
    findings->is_complete = !review_next(&findings->review, &move);
    if (findings->is_complete || grade_is_sound(move.graded.grade)) {
        return;
    }
    int at = findings->count;
    while (at > 0 && findings->worst[at - 1].graded.loss < move.graded.loss) {
        at--;
    }
    if (at < WORST_KEPT) {
        findings->count = min_int(findings->count + 1, WORST_KEPT);
        memmove(findings->worst + at + 1, findings->worst + at,
                (size_t)(findings->count - 1 - at) * sizeof move);
        findings->worst[at] = move;
    }
}

// The position before the chosen move, or else the one that the review has reached.
static void open_board(const Findings *findings, Session *board) {
    const Play *play = &findings->review.iterator.run.play;
    const Position *position =
        findings->count > 0 ? &findings->worst[findings->chosen].position : &play->before;
    Setup setup = setup_from_position(play->game, position, 0);
    setup.practice =
        (PracticeOptions){.no_gravity = true, .no_dealing = true, .no_time_limit = true};
    session_open(board, &setup, 0);
    session_start(board, 0);
    // In a game without pieces, a preview would hide the position.
    if (findings->count > 0 && play->game->motion != NULL) {
        board->view.shows_move = true;
        board->view.move = findings->worst[findings->chosen].graded.best.line[0];
    }
}

static void write_fault(const ReviewedMove *move, const Session *board, Pen *pen) {
    Language language = pen->canvas->look.language;
    const GradedMove *graded = &move->graded;
    const Play *play = &board->run.play;
    pen_pair(pen, say(language, "review.played"),
             say_move(language, play, &board->view, graded->played.line[0]).text);
    pen_pair(pen, say(language, "review.better"),
             say_move(language, play, &board->view, graded->best.line[0]).text);
    Text why = {0};
    reason_write_sentence(play->game, &graded->fault, language, &why);
    pen_write(pen, words_from(&why).text, in(PROSE));
}

static void write_findings(const Findings *findings, const Session *board, Stage *stage) {
    Language language = stage->notes.canvas->look.language;
    for (int i = 0; i < findings->count; i++) {
        const ReviewedMove *move = &findings->worst[i];
        Words label = say_with(language, "review.move", "number", number_name(move->number).text);
        pen_choice(&stage->notes, label.text,
                   say_named(language, "grade", GRADE_NAMES[move->graded.grade]),
                   i == findings->chosen);
    }
    if (findings->count == 0 && findings->is_complete) {
        const char *key = findings->review.totals.moves > 0 ? "review.flawless" : "review.no_moves";
        pen_write(&stage->notes, say(language, key), in(GOOD));
    }
    if (findings->count > 0) {
        write_fault(&findings->worst[findings->chosen], board, stage_next_panel(stage));
    }
    const KeyHelp keys[] = {
        {"Esc", say(language, "back")},
        {"Enter", say(language, "practise_from_here")},
    };
    pen_skip(&stage->notes);
    pen_keys(&stage->notes, keys, COUNT_OF(keys));
}

static Words say_standing(const Findings *findings, Language language) {
    const ReviewTotals *totals = &findings->review.totals;
    if (findings->is_complete) {
        return words_printf("%s %d%%", say(language, "review.accuracy"), review_accuracy(totals));
    }
    return say_with(language, "terminal.reviewing", "number", number_name(totals->moves + 1).text);
}

static void draw(App *app, const Findings *findings, const Session *board) {
    Words standing = say_standing(findings, app->language);
    StageLabels labels = {
        .title = say(app->language, "review"), .subtitle = standing.text, .hides_gauges = true};
    Stage stage = app_draw_stage(app, board, &labels);
    write_findings(findings, board, &stage);
}

void review_screen(App *app, const Session *session) {
    Coach *coach = coach_new(session->setup.game);
    if (coach == NULL) {
        return;
    }
    Findings findings = {0};
    review_begin(&findings.review, session, coach, EFFORT_NORMAL);
    for (Key key = NO_KEY; !key_leaves(key);) {
        if (!findings.is_complete && key == NO_KEY) {
            review_one_move(&findings);
        }
        Session board;
        open_board(&findings, &board);
        draw(app, &findings, &board);
        key = app_wait(app, findings.is_complete ? NEVER : 0);
        findings.chosen = key_steps(key, findings.chosen, findings.count);
        if (key == ENTER) {
            practice_screen_from(app, &board.run.play);
        }
        session_close(&board);
    }
    coach_free(coach);
}
