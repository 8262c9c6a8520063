// What the page does with a controller of any kind.
#include "app/practice/arena.h"
#include "app/replay/viewer_controller.h"
#include "app/session_json.h"
#include "base/json.h"
#include "formats/replay.h"
#include "hosts/wasm/page/page.h"

#include <math.h>

void EXPORT(board_close)(Controller *board, double now) {
    controller_close(board, (Millis)now);
    free(board);
}

void EXPORT(board_advance)(Controller *board, double now) {
    controller_advance(board, (Millis)now);
}

void EXPORT(board_press)(Controller *board, Button button, double now) {
    controller_press(board, button, (Millis)now);
}

void EXPORT(board_release)(Controller *board, Button button, double now) {
    controller_release(board, button, (Millis)now);
}

void EXPORT(board_pause)(Controller *board, double now) {
    controller_pause(board, (Millis)now);
}

void EXPORT(board_resume)(Controller *board, double now) {
    controller_resume(board, (Millis)now);
}

void EXPORT(board_set_handling)(Controller *board, int setting, int value) {
    controller_set_handling(board, setting, value);
}

void EXPORT(board_set_preference)(Controller *board, int preference, int value) {
    controller_set_preference(board, preference, value);
}

void EXPORT(board_set_view)(Controller *board, bool calm, int turns, bool xray, int slice_axis,
                            int slice, int spread, int preview) {
    View *view = &board->session->view;
    view->calm = calm;
    view->turns = turns;
    view->xray = xray;
    view->slice_axis = (Axis)clamp_int(slice_axis, AXIS_X, AXIS_Z);
    view->slice = slice;
    view->spread = clamp_int(spread, 0, UNIT);
    bool previews = preview >= 0 && game_has_button(controller_game(board), (Button)preview);
    view->preview = previews ? (Button)preview : BUTTON_NONE;
}

// Where a move, by its name, puts a piece. Only for a game that has pieces.
char *EXPORT(board_placement)(const Controller *board, const char *name) {
    const Notation *notation = controller_game(board)->notation;
    Move move = 0;
    notation->read_move(span_of(name), &move);
    Placement place = notation->place_move(move);
    Text reply = reply_begin();
    json_put_bool(&reply, "holds", place.holds);
    json_put_string(&reply, "piece", place.piece.text);
    json_put_number(&reply, "column", place.column);
    json_put_string(&reply, "side", place.side != BUTTON_NONE ? BUTTON_NAMES[place.side] : NULL);
    return reply_end(&reply);
}

// The scene lasts until any board is next drawn.
const Scene *EXPORT(board_draw)(Page *page, Controller *board) {
    controller_draw(board, &page->scene);
    return &page->scene;
}

// When it needs a frame even if nothing is moving; infinity if it does not.
double EXPORT(board_wake_time)(const Controller *board) {
    return board->wake_at == NEVER ? INFINITY : (double)board->wake_at;
}

char *EXPORT(board_state)(const Controller *board) {
    Text reply = reply_begin();
    summary_write_state(board->session, &reply);
    json_put_number(&reply, "countdown", board->session->countdown);
    return reply_end(&reply);
}

char *EXPORT(board_status)(const Controller *board) {
    Text reply = {0};
    summary_write_status(board->session, &reply);
    return reply_text(&reply);
}

// The time to show, which counts down in a mode with a limit.
double EXPORT(board_clock)(const Controller *board) {
    return (double)summary_clock(board->session);
}

double EXPORT(board_time)(const Controller *board) {
    return (double)run_time(&board->session->run);
}

// As text: the position that practice would start from.
char *EXPORT(board_practice_text)(const Controller *board) {
    Text text = {0};
    Position position = arena_position_of(controller_play(board));
    position_write(controller_game(board), &position, &text);
    return reply_text(&text);
}

// As text: the game so far, or all of one that is being watched. Empty in the arena.
char *EXPORT(board_replay)(const Controller *board) {
    const Session *session = board->session;
    Text text = {0};
    if (session->watched) {
        viewer_controller_write_replay((const ViewerController *)board, &text);
    } else if (replay_is_possible(session)) {
        replay_write(session, run_clock(&session->run), &text);
    }
    return reply_text(&text);
}
