#include "hosts/terminal/play.h"

#include "hosts/terminal/screens/screens.h"

static void open_screen(Terminal *terminal, Opening *opening) {
    const Setup *setup = &opening->request.setup;
    switch (opening->destination) {
    case OPEN_HOME:
        home_screen(terminal);
        break;
    case OPEN_GAME:
        game_screen(terminal, &opening->request, (GameChoice){0});
        break;
    case OPEN_PRACTICE:
        practice_screen(terminal, &(Puzzle){setup->game, setup->start, opening->goal}, setup->seed);
        break;
    case OPEN_LESSON:
        lesson_screen(terminal, opening->lesson);
        break;
    case OPEN_REPLAY:
        recording_screen(terminal, &opening->replay);
        break;
    case OPEN_RIVALS:
        rivals_screen(terminal, &opening->match);
        break;
    case OPEN_MATCH:
        match_screen(
            terminal, &opening->match, NULL,
            &(TbpOptions){opening->bot_command, opening->bot_thinking_ms, .hides_errors = true});
        break;
    }
}

bool terminal_play(Opening *opening) {
    Terminal terminal;
    if (!terminal_open(&terminal)) {
        return false;
    }
    open_screen(&terminal, opening);
    terminal_close(&terminal);
    return true;
}
