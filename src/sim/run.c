#include "sim/run.h"

Setup setup_new(const Game *game, int variant, int level, uint64_t seed) {
    Setup setup = {.game = game, .start = game_start(game, variant, level), .seed = seed};
    setup.level = game_start_level(game, variant, level);
    if (game->motion != NULL) {
        setup.handling = game->motion->default_handling;
    }
    return setup;
}

Setup setup_from_position(const Game *game, const Position *position, uint64_t seed) {
    Setup setup = setup_new(game, position->variant, 1, seed);
    setup.start = *position;
    setup.from_position = true;
    return setup;
}

void run_init(Run *run, const Setup *setup) {
    *run = (Run){.ended_at = NEVER};
    play_init(&run->play, setup->game, &setup->start, setup->seed, setup->practice);
    run->play.handling = setup->handling;
}

Millis run_time_limit(const Run *run) {
    Millis limit = play_variant(&run->play)->time_limit_ms;
    return limit > 0 && !run->play.practice.no_time_limit ? limit : NEVER;
}

static void finish(Play *play) {
    play->has_piece = false;
    play->finished = true;
}

static void catch_up(Run *run) {
    Play *play = &run->play;
    // A chain that is under way when time runs out is still shown, and counts.
    if (play->clock >= run_time_limit(run)) {
        play->position.over = true;
    }
    if (play->position.over && (play->has_piece || play->game->motion == NULL)) {
        finish(play);
    }
    if (play->finished) {
        run->ended_at = play->clock;
        bool completed = play->position.won || play->clock >= run_time_limit(run);
        play_cue(play, completed ? CUE_WIN : CUE_GAME_OVER, 0);
    } else if (play->game->motion != NULL) {
        auto_repeat_catch_up(&run->auto_repeat, play);
    }
}

void run_begin(Run *run) {
    if (run->play.game->motion != NULL) {
        run->play.game->motion->begin(&run->play);
    }
    catch_up(run);
}

Millis run_time_to_event(const Run *run) {
    const Play *play = &run->play;
    if (play->game->motion == NULL || play->finished) {
        return NEVER;
    }
    Millis wait = play->game->motion->time_to_event(play);
    ASSERT(wait >= 1);
    wait = min_millis(wait, auto_repeat_time_to_repeat(&run->auto_repeat, play));
    bool limited = run_time_limit(run) != NEVER && play->clock < run_time_limit(run);
    return limited ? min_millis(wait, run_time_limit(run) - play->clock) : wait;
}

void run_advance(Run *run, Millis until) {
    Play *play = &run->play;
    const Motion *motion = play->game->motion;
    while (motion != NULL && !play->finished && play->clock < until) {
        Millis step = min_millis(until - play->clock, run_time_to_event(run));
        play->clock += step;
        motion->elapse(play, step);
        catch_up(run);
    }
    play->clock = max_millis(play->clock, until);
}

void run_apply(Run *run, Input input) {
    Play *play = &run->play;
    run_advance(run, input.time);
    if (play->finished) {
        return;
    }
    switch (input.kind) {
    case INPUT_PRESS:
        auto_repeat_press(&run->auto_repeat, play, (Button)input.subject);
        break;
    case INPUT_RELEASE:
        auto_repeat_release(&run->auto_repeat, play, (Button)input.subject);
        break;
    case INPUT_MOVE:
        if (play->game->motion != NULL) {
            play->game->motion->place(play, input.subject);
        } else {
            play_move(play, input.subject);
            play->game->turns->announce(play);
        }
        break;
    case INPUT_HANDLING:
        ASSERT(handling_is_valid((int)input.subject, input.value));
        play->handling.values[input.subject] = input.value;
        break;
    case INPUT_GARBAGE:
        play_receive_garbage(play, input.value, input.subject != 0);
        return;
    }
    catch_up(run);
}

Millis run_clock(const Run *run) {
    return min_millis(run->play.clock, run->ended_at);
}

Millis run_time(const Run *run) {
    return min_millis(run_clock(run), run_time_limit(run));
}
