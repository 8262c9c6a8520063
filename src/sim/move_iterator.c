#include "sim/move_iterator.h"

#include "sim/playback.h"

void move_iterator_begin(MoveIterator *iterator, const Session *session) {
    *iterator = (MoveIterator){.session = session};
    playback_begin(&iterator->run, &session->setup);
}

static bool steers(Input input) {
    return input.kind == INPUT_PRESS && button_steers((Button)input.subject);
}

static void play_input(MoveIterator *iterator, Input input) {
    const Play *play = &iterator->run.play;
    int moves = play->position.moves;
    int entered = play->pieces_entered;
    playback_apply(&iterator->run, &iterator->session->setup, input);
    iterator->presses += steers(input);
    iterator->keys += input.kind == INPUT_PRESS;
    iterator->steered &= input.kind != INPUT_MOVE;
    // Presses for a piece that was then held do not count for the next.
    if (play->position.moves == moves && play->pieces_entered != entered) {
        iterator->presses = 0;
    }
}

static void pass_time(MoveIterator *iterator, Millis time) {
    Run *run = &iterator->run;
    if (!run->play.has_piece) {
        iterator->waited += time;
    } else if (iterator->keys == 0) {
        iterator->thought += time;
    }
    run_advance(run, run->play.clock + time);
}

// Plays the next thing that happens, which makes one move at most. False at the end.
static bool play_event(MoveIterator *iterator) {
    const Journal *journal = &iterator->session->journal;
    Run *run = &iterator->run;
    bool has_input = iterator->played < journal->count;
    Millis until =
        has_input ? journal->inputs[iterator->played].time : run_clock(&iterator->session->run);
    if (playback_is_timed(&iterator->session->setup) && run->play.clock < until) {
        pass_time(iterator, min_millis(until - run->play.clock, run_time_to_event(run)));
        return true;
    }
    if (has_input) {
        play_input(iterator, journal->inputs[iterator->played++]);
    }
    return has_input;
}

bool move_iterator_next(MoveIterator *iterator) {
    int moves = iterator->run.play.position.moves;
    iterator->presses = 0;
    iterator->waited = 0;
    iterator->thought = 0;
    iterator->keys = 0;
    iterator->steered = playback_is_timed(&iterator->session->setup);
    while (iterator->run.play.position.moves == moves) {
        if (!play_event(iterator)) {
            return false;
        }
    }
    return true;
}

bool move_iterator_has_presses(const MoveIterator *iterator) {
    return iterator->steered && iterator->run.play.game->motion->fewest_presses != NULL;
}

int move_iterator_fewest_presses(const MoveIterator *iterator, Keystrokes *keys) {
    const Play *play = &iterator->run.play;
    int fewest = iterator->presses;
    if (move_iterator_has_presses(iterator)) {
        fewest = play->game->motion->fewest_presses(&play->before, play->last_move, keys);
    }
    // A key still held from the last piece moves this one without a press.
    if (fewest >= iterator->presses) {
        keys->count = 0;
    }
    return min_int(fewest, iterator->presses);
}
