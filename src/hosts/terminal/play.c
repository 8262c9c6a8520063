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
        practice_screen(terminal, &(Puzzle){.game = setup->game, .position = setup->start},
                        setup->seed);
        break;
    case OPEN_STUDY:
        study_screen(terminal, &opening->study);
        break;
    case OPEN_LESSON:
        lesson_screen(terminal, opening->lesson);
        break;
    case OPEN_PUZZLES:
        puzzles_screen(terminal, &opening->puzzles);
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
    terminal_tell_notes(&terminal, &opening->notes);
    open_screen(&terminal, opening);
    terminal_close(&terminal);
    return true;
}
