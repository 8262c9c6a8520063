#include "app/coach/still_board.h"

static const ControllerKind KIND = {0};

void still_board_open(StillBoard *board, App *app, const Game *game, const Position *position) {
    Setup setup = setup_from_position(game, position, 0);
    setup.practice =
        (PracticeOptions){.no_gravity = true, .no_dealing = true, .no_time_limit = true};
    session_open(&board->session, &setup, 0);
    Play *play = &board->session.run.play;
    play->halted = true;
    session_start(&board->session, 0);
    play_skip_effects(play);
    controller_init(&board->base, &KIND, app, &board->session, 0);
}
