#include "sim/move_iterator.h"

#include "sim/playback.h"

void walk_begin(Walk *walk, const Session *session) {
    *walk = (Walk){.session = session};
    words_begin(&walk->run, &session->setup);
}

static bool steers(Input input) {
    unsigned buttons =
        1 << BUTTON_LEFT | 1 << BUTTON_RIGHT | 1 << BUTTON_CLOCKWISE | 1 << BUTTON_ANTICLOCKWISE;
    return input.kind == INPUT_PRESS && (buttons >> input.subject & 1) != 0;
}

static void play_input(Walk *walk, Input input) {
    const Play *play = &walk->run.play;
    int moves = play->position.moves;
    int entered = play->pieces_entered;
    words_play(&walk->run, &walk->session->setup, input);
    walk->presses += steers(input);
    walk->steered &= input.kind != INPUT_MOVE;
    // What was pressed for a piece that then went on hold is not held against the next.
    if (play->position.moves == moves && play->pieces_entered != entered) {
        walk->presses = 0;
    }
}

// Plays the next thing that happens, which makes one move at most. False at the end.
static bool play_event(Walk *walk) {
    const Journal *journal = &walk->session->journal;
    Run *run = &walk->run;
    bool has_input = walk->played < journal->count;
    Millis until = has_input ? journal->inputs[walk->played].time : run_clock(&walk->session->run);
    if (words_are_timed(&walk->session->setup) && run->play.clock < until) {
        run_advance(run,
                    run->play.clock + min_millis(until - run->play.clock, run_time_to_event(run)));
        return true;
    }
    if (has_input) {
        play_input(walk, journal->inputs[walk->played++]);
    }
    return has_input;
}

bool walk_to_next_move(Walk *walk) {
    int moves = walk->run.play.position.moves;
    walk->presses = 0;
    walk->steered = words_are_timed(&walk->session->setup);
    while (walk->run.play.position.moves == moves) {
        if (!play_event(walk)) {
            return false;
        }
    }
    return true;
}
