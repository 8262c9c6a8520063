// Watches a match, a round at a time, with both boards. Stepping, practice and the review are of
// the side that is chosen.
#include "hosts/terminal/screens/match_words.h"
#include "hosts/terminal/screens/replay.h"
#include "hosts/terminal/screens/screens.h"

enum {
    NOTE_LINES = 11,
};

typedef struct {
    Terminal *terminal;
    const MatchLog *log;
    int round;
    Side side;
    ViewerController boards[SIDE_COUNT];
    bool is_open;
} Watch;

static ViewerController *chosen_board(Watch *watch) {
    return &watch->boards[watch->side];
}

static void close_round(Watch *watch) {
    if (watch->is_open) {
        controller_close(&chosen_board(watch)->base, watch->terminal->now);
        controller_close(&watch->boards[side_other(watch->side)].base, watch->terminal->now);
    }
    watch->is_open = false;
}

// Paused at its start.
static bool open_round(Watch *watch, int round, Side side) {
    Terminal *terminal = watch->terminal;
    close_round(watch);
    watch->round = round;
    watch->side = side;
    watch->is_open =
        viewer_controller_open_round(&watch->boards[side], &watch->boards[side_other(side)],
                                     terminal->app, watch->log, round, side, terminal->now);
    if (!watch->is_open) {
        store_report_no_memory(terminal->app);
    }
    return watch->is_open;
}

static void play_round(Watch *watch, int round) {
    if (open_round(watch, round, watch->side)) {
        viewer_controller_toggle(chosen_board(watch), watch->terminal->now);
    }
}

static void change_sides(Watch *watch) {
    Millis clock = chosen_board(watch)->session.run.play.clock;
    if (open_round(watch, watch->round, side_other(watch->side))) {
        viewer_controller_seek(chosen_board(watch), clock);
    }
}

static void write_notes(const Watch *watch, Pen *pen) {
    Language language = watch->terminal->language;
    const Viewer *viewer = watch->boards[watch->side].viewer;
    replay_draw_timeline(viewer, pen->canvas, pen_take_line(pen));
    pen_pair(pen, time_name(viewer->session->run.play.clock, 0).text,
             words_printf("%g×", (double)viewer->speed / (double)NORMAL_SPEED).text);
    pen_pair(pen, say(language, "versus.rounds"),
             words_printf("%d/%d", watch->round + 1, watch->log->round_count).text);
    const KeyHelp keys[] = {
        {"Space", say(language, viewer->session->paused ? "replay.play" : "terminal.stop")},
        {"← →", say(language, "terminal.step_short")},
        {"↑ ↓", say(language, "replay.speed")},
        {"N P", say(language, "versus.rounds")},
        {"Tab", say(language, "versus.side")},
        {"Enter", say(language, "terminal.try")},
        {"V", say(language, "review")},
        {"Esc", say(language, "back")},
    };
    pen_keys(pen, keys, COUNT_OF(keys));
}

static void draw(const Watch *watch) {
    const Viewer *viewer = watch->boards[watch->side].viewer;
    const Round *rounds = watch->log->rounds;
    bool has_ended =
        rounds[watch->round].is_over && viewer->session->run.play.clock == viewer->duration;
    MatchPicture picture = {.chosen = watch->side, .note_lines = NOTE_LINES};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        SidePicture *shown = &picture.sides[side];
        shown->session = &watch->boards[side].session;
        shown->name = say_contestant(watch->terminal->language, &watch->log->setup, side);
        for (int round = 0; round < watch->round + has_ended; round++) {
            shown->wins += rounds[round].winner == side;
        }
    }
    TwoBoards boards = terminal_draw_boards(watch->terminal, &picture);
    write_notes(watch, &boards.notes);
}

void match_replay_screen(Terminal *terminal, const MatchLog *log) {
    Watch watch = {.terminal = terminal, .log = log, .side = SIDE_LEFT};
    play_round(&watch, 0);
    for (Key key = NO_KEY; watch.is_open && !key_leaves(key);) {
        draw(&watch);
        key = terminal_wait(terminal, frame_wait(!chosen_board(&watch)->session.paused));
        controller_advance(&chosen_board(&watch)->base, terminal->now);
        if (key == 'n' || key == 'p') {
            int step = key == 'n' ? 1 : log->round_count - 1;
            play_round(&watch, (watch.round + step) % log->round_count);
        } else if (key == TAB) {
            change_sides(&watch);
        } else {
            replay_answer(terminal, chosen_board(&watch), key);
        }
    }
    close_round(&watch);
}

void match_review_screen(Terminal *terminal, const MatchLog *log, int round, Side side) {
    Text replay = {0};
    match_file_write_side(log, round, side, &replay);
    review_screen(terminal, span_of(text_string(&replay)));
    text_free(&replay);
}

void recording_screen(Terminal *terminal, Recording *recording) {
    if (recording->is_match) {
        match_replay_screen(terminal, &recording->match);
    } else {
        replay_screen(terminal, &recording->session);
    }
}
