// A review, and the still boards on which it shows moves.
#include "app/coach/review_controller.h"
#include "app/coach/still_board.h"
#include "base/json.h"
#include "hosts/wasm/page/page.h"

#include <string.h>

// The review's "pointer", and the game's result.
char *EXPORT(review_open)(Page *page, const uint8_t *replay, size_t count) {
    ReviewController *review = malloc(sizeof *review);
    Refusal refusal;
    if (review == NULL) {
        return NULL;
    }
    if (!review_controller_open(review, &page->app, (Span){(const char *)replay, count},
                                &refusal)) {
        free(review);
        return reply_error(&refusal.error);
    }
    Text reply = reply_begin();
    json_put_unsigned(&reply, "pointer", (uintptr_t)review);
    result_write_json(&review->result, &reply);
    return reply_end(&reply);
}

void EXPORT(review_stop)(ReviewController *review) {
    review_controller_stop(review);
}

void EXPORT(review_close)(ReviewController *review) {
    review_controller_close(review);
    free(review);
}

char *EXPORT(review_progress)(const ReviewController *review) {
    static const char *const STATES[] = {
        [REVIEW_RUNNING] = "running", [REVIEW_DONE] = "done", [REVIEW_STOPPED] = "stopped"};
    Text reply = reply_begin();
    json_put_string(&reply, "state", STATES[review->state]);
    json_put_number(&reply, "graded", review->count);
    json_put_number(&reply, "opening_move", review_controller_opening_move(review));
    WorstMoves worst = review_controller_worst_moves(review);
    json_open_array(&reply, "worst_moves");
    for (int i = 0; i < worst.count; i++) {
        json_put_number(&reply, NULL, worst.numbers[i]);
    }
    json_close_array(&reply);
    if (review->count > 0) {
        json_open_object(&reply, "totals");
        review_write_totals_json(review->result.game, &review->totals, &reply);
        json_close_object(&reply);
    }
    return reply_end(&reply);
}

// One that has been graded, from 1, with the "position" that its player saw.
char *EXPORT(review_move)(const ReviewController *review, int number) {
    const Game *game = review->result.game;
    ReviewedMove move = review_controller_move(review, number);
    Text position = {0};
    position_write(game, &move.position, &position);
    Text reply = reply_begin();
    reviewed_move_write_json(game, &move, &reply);
    json_put_string(&reply, "position", text_string(&position));
    text_free(&position);
    return reply_end(&reply);
}

// The nearest faulted move after `number`, or with a `direction` of -1 before it. 0 for none.
int EXPORT(review_next_fault)(const ReviewController *review, int number, int direction) {
    return review_controller_next_fault(review, number, direction);
}

// A board at rest, from position text.
char *EXPORT(still_open)(Page *page, const char *position) {
    Puzzle puzzle;
    Error error;
    if (!puzzle_read(position, strlen(position), &puzzle, &error)) {
        return reply_error(&error);
    }
    StillBoard *board = malloc(sizeof *board);
    if (board == NULL) {
        return NULL;
    }
    still_board_open(board, &page->app, puzzle.game, &puzzle.position);
    Text reply = reply_opened(&board->base);
    return reply_end(&reply);
}

// Shows `step` moves of a line as made, and any next one as a ghost. Spaces part the moves. `rival`
// is the move that the first is compared with.
void EXPORT(still_show_line)(Controller *board, const char *line, int step, const char *rival) {
    const Game *game = controller_game(board);
    board->preview = line_preview_read(game, span_of(line), step);
    game->notation->read_move(span_of(rival), &board->preview.rival);
}
