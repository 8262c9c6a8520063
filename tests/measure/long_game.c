// Prints the replay of a game of Stones that lasts so many minutes, for measure-replays.ts.
#include "formats/replay.h"
#include "games/stones/game.h"
#include "support/autoplay.h"

#include <stdio.h>

int main(int argc, char **argv) {
    uint64_t minutes = 0;
    if (argc != 2 || !span_to_number(span_of(argv[1]), &minutes)) {
        fputs("usage: long_game MINUTES\n", stderr);
        return EXIT_FAILURE;
    }
    Setup setup = setup_new(&STONES, 0, 1, 1);
    Random random = random_new(setup.seed, STREAM_PLAYER);
    Session session;
    autoplay_game(&session, &setup, 0);
    while (!session.run.play.finished && (uint64_t)(run_time(&session.run) / MINUTE_MS) < minutes) {
        autoplay_move(&session, &random);
    }
    Text replay = {0};
    replay_write(&session, run_clock(&session.run), &replay);
    fputs(text_string(&replay), stdout);
    text_free(&replay);
    session_close(&session);
    return EXIT_SUCCESS;
}
