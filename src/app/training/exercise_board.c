#include "app/training/exercise_board.h"

bool exercise_board_open(ExerciseBoard *board, const ControllerKind *kind, App *app,
                         const Puzzle *first, Millis now) {
    if (!arena_open(&board->arena, &board->session, first, 0, now)) {
        return false;
    }
    controller_init(&board->base, kind, app, &board->session, now);
    return true;
}

bool exercise_board_set(ExerciseBoard *board, const Puzzle *puzzle, uint64_t seed, bool is_dealt) {
    Study study;
    if (!study_begin(&study, puzzle, seed)) {
        app_notify(board->base.app, NOTICE_COACH_FAILED, NULL, NULL);
        return false;
    }
    board->session.view.shows_move = false;
    arena_close(&board->arena);
    arena_open_study(&board->arena, &board->session, &study, board->base.now);
    arena_set_options(&board->arena, (ArenaOptions){.dealing = is_dealt}, board->base.now);
    controller_apply_handling(&board->base);
    board->moves_seen = 0;
    board->serial++;
    return true;
}

void exercise_board_close(ExerciseBoard *board) {
    arena_close(&board->arena);
    session_close(&board->session);
    app_set_music(board->base.app, (MusicChoice){0});
}

void exercise_board_advance(Controller *controller, Millis now) {
    arena_advance(&((ExerciseBoard *)controller)->arena, now);
}

bool exercise_board_take_move(ExerciseBoard *board) {
    bool has_moved = board->moves_seen != board->arena.moves_made;
    board->moves_seen = board->arena.moves_made;
    return has_moved;
}

void exercise_board_halt(ExerciseBoard *board) {
    Play *play = controller_play(&board->base);
    play->halted = true;
    play->has_piece = false;
}

bool exercise_board_is_at_rest(const ExerciseBoard *board) {
    return !arena_shows_a_move(&board->arena);
}

void exercise_board_play_sounds(ExerciseBoard *board) {
    controller_play_sounds(&board->base, (MusicChoice){controller_game(&board->base), .level = 1});
}
