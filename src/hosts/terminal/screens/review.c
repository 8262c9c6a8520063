// The coach's review of a game: its accuracy, and the worst moves with what was better.
#include "analysis/explain.h"
#include "app/coach/review_controller.h"
#include "hosts/terminal/screens/screens.h"
#include "platform/words.h"

typedef struct {
    ReviewController review;
    WorstMoves worst;
    int chosen;
} ReviewScreen;

static ReviewedMove worst_move(const ReviewScreen *screen, int index) {
    return review_controller_move(&screen->review, screen->worst.numbers[index]);
}

// The position before the chosen move, or else the one that the review has reached.
static Position position_on_show(const ReviewScreen *screen) {
    const ReviewController *review = &screen->review;
    if (screen->worst.count > 0) {
        return worst_move(screen, screen->chosen).position;
    }
    return review->count > 0 ? review_controller_move(review, review->count).position
                             : game_start(review->result.game, review->result.variant, 1);
}

static void open_board(const ReviewScreen *screen, Session *board) {
    const Game *game = screen->review.result.game;
    Position position = position_on_show(screen);
    Setup setup = setup_from_position(game, &position, 0);
    setup.practice =
        (PracticeOptions){.no_gravity = true, .no_dealing = true, .no_time_limit = true};
    session_open(board, &setup, 0);
    session_start(board, 0);
    // In a game without pieces, a preview would hide the position.
    if (screen->worst.count > 0 && game->motion != NULL) {
        board->view.shows_move = true;
        board->view.move = worst_move(screen, screen->chosen).graded.best.line[0];
    }
}

static bool is_complete(const ReviewScreen *screen) {
    return screen->review.state != REVIEW_RUNNING;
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

static void write_findings(const ReviewScreen *screen, const Session *board, Stage *stage) {
    Language language = stage->notes.canvas->look.language;
    for (int i = 0; i < screen->worst.count; i++) {
        ReviewedMove move = worst_move(screen, i);
        Words label = say_with(language, "review.move", "number", number_name(move.number).text);
        pen_choice(&stage->notes, label.text,
                   say_named(language, "grade", GRADE_NAMES[move.graded.grade]),
                   i == screen->chosen);
    }
    if (screen->worst.count == 0 && is_complete(screen)) {
        const char *key = screen->review.totals.moves > 0 ? "review.flawless" : "review.no_moves";
        pen_write(&stage->notes, say(language, key), in(GOOD));
    }
    if (screen->worst.count > 0) {
        ReviewedMove move = worst_move(screen, screen->chosen);
        write_fault(&move, board, stage_next_panel(stage));
    }
    const KeyHelp keys[] = {
        {"Esc", say(language, "back")},
        {"Enter", say(language, "practise_from_here")},
    };
    pen_skip(&stage->notes);
    pen_keys(&stage->notes, keys, COUNT_OF(keys));
}

static Words say_standing(const ReviewScreen *screen, Language language) {
    const ReviewTotals *totals = &screen->review.totals;
    if (is_complete(screen)) {
        return words_printf("%s %d%%", say(language, "review.accuracy"), review_accuracy(totals));
    }
    return say_with(language, "terminal.reviewing", "number", number_name(totals->moves + 1).text);
}

static void draw(Terminal *terminal, const ReviewScreen *screen, const Session *board) {
    Words standing = say_standing(screen, terminal->language);
    StageLabels labels = {.title = say(terminal->language, "review"),
                          .subtitle = standing.text,
                          .hides_gauges = true};
    Stage stage = terminal_draw_stage(terminal, board, &labels);
    write_findings(screen, board, &stage);
}

void review_screen(Terminal *terminal, Span replay) {
    ReviewScreen screen = {0};
    Refusal refusal;
    if (!review_controller_open(&screen.review, terminal->app, replay, &refusal)) {
        return;
    }
    for (Key key = NO_KEY; !key_leaves(key);) {
        if (!is_complete(&screen) && key == NO_KEY) {
            terminal_work_on_review(terminal);
            screen.worst = review_controller_worst_moves(&screen.review);
        }
        Session board;
        open_board(&screen, &board);
        draw(terminal, &screen, &board);
        key = terminal_wait(terminal, is_complete(&screen) ? NEVER : 0);
        screen.chosen = key_steps(key, screen.chosen, screen.worst.count);
        if (key == ENTER) {
            practice_screen_from(terminal, &board.run.play);
        }
        session_close(&board);
    }
    review_controller_close(&screen.review);
}
