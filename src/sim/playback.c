#include "sim/playback.h"

bool playback_is_timed(const Setup *setup) {
    return setup->game->motion != NULL && !setup->by_bot;
}

static bool skips_motion(const Setup *setup) {
    return setup->by_bot && setup->game->motion != NULL;
}

void playback_begin(Run *run, const Setup *setup) {
    run_init(run, setup);
    if (!skips_motion(setup)) {
        run_begin(run);
    }
}

void playback_apply(Run *run, const Setup *setup, Input input) {
    if (skips_motion(setup)) {
        ASSERT(input.kind == INPUT_MOVE);
        play_move(&run->play, input.subject);
    } else {
        run_apply(run, input);
    }
}
