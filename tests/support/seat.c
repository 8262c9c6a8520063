#include "support/seat.h"

#include "app/session_json.h"
#include "base/json.h"

enum {
    LONGEST_FRAME_MS = 1000,
    // A host's clock does not start with the game.
    OPENING_TIME = 123456,
};

static Session session;
static Millis now;

void seat_open(const Setup *setup) {
    session_close(&session);
    now = OPENING_TIME;
    session_open(&session, setup, now);
}

void seat_start(const Setup *setup) {
    seat_open(setup);
    session_start(&session, now);
}

void seat_start_board(Board board) {
    Setup setup = setup_from_position(board.game, &board.position, 1);
    seat_start(&setup);
}

Session *seat_session(void) {
    return &session;
}

const Play *seat_play(void) {
    return &session.run.play;
}

Phase seat_phase(void) {
    return session_phase(&session);
}

Millis seat_now(void) {
    return now;
}

void seat_wait(Millis time) {
    for (Millis until = now + time; now < until;) {
        now = min_millis(now + LONGEST_FRAME_MS, until);
        session_advance(&session, now);
    }
}

void seat_skip(Millis time) {
    now += time;
}

void seat_press(Button button) {
    session_press(&session, button, now);
}

void seat_release(Button button) {
    session_release(&session, button, now);
}

void seat_tap(Button button) {
    seat_press(button);
    seat_release(button);
}

void seat_set(HandlingSetting setting, int value) {
    assert_true(session_set_handling(&session, (int)setting, value));
}

static Fact piece_fact(void) {
    Position seen;
    Facts facts = {0};
    seat_play()->game->motion->observe(seat_play(), &seen, &facts);
    const Fact *piece = facts_find(&facts, "piece");
    return piece != NULL ? *piece : (Fact){0};
}

Cell seat_piece(void) {
    Fact piece = piece_fact();
    assert_true(piece.item_count > 0);
    return (Cell){piece.items[0], piece.items[1]};
}

Printed seat_cells(void) {
    Fact piece = piece_fact();
    Text text = {0};
    for (int i = 0; i < piece.item_count; i += 2) {
        text_printf(&text, "%s%d,%d", i > 0 ? " " : "", piece.items[i], piece.items[i + 1]);
    }
    return printed_from(&text);
}

int seat_moves(void) {
    return seat_play()->position.moves;
}

int64_t seat_score(void) {
    return seat_play()->position.score;
}

int64_t seat_gauge(const char *name) {
    Facts gauges = {0};
    seat_play()->game->painter->read_gauges(seat_play(), &gauges);
    const Fact *gauge = facts_find(&gauges, name);
    return gauge != NULL ? gauge->number : -1;
}

Printed seat_rows(void) {
    return position_rows(seat_play()->game, &seat_play()->position);
}

const Scene *seat_scene(void) {
    static Scene scene;
    session_draw(&session, &scene);
    return &scene;
}

Printed session_state(const Session *described) {
    Text text = {0};
    json_open_object(&text, NULL);
    summary_write_state(described, &text);
    json_close_object(&text);
    return printed_from(&text);
}

Printed session_status(const Session *described) {
    Text text = {0};
    summary_write_status(described, &text);
    return printed_from(&text);
}
