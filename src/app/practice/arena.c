#include "app/practice/arena.h"

#include "games/list.h"

enum {
    // No two pieces lock by themselves within this time.
    SLICE_MS = 50,
    // Time that passed with no frame, as on an idle board, is not played.
    LONGEST_GAP_MS = 1000,
};

const char *const VERDICT_NAMES[] = {
    [VERDICT_SOLVED] = "solved",
    [VERDICT_LOST] = "lost",
    [VERDICT_OUT_OF_MOVES] = "out_of_moves",
    [VERDICT_OUT_OF_PIECES] = "out_of_pieces",
};

Position arena_position_of(const Play *play) {
    Play seen = *play;
    if (play->position.over && play->position.moves > 0) {
        play_init(&seen, play->game, &play->before, 0, (PracticeOptions){.no_dealing = true});
        seen.practice = (PracticeOptions){0};
        seen.has_piece = true;
    }
    Position position = seen.position;
    if (play->game->motion != NULL) {
        play->game->motion->observe(&seen, &position, &(Facts){0});
    }
    return position;
}

static Play *play_in(const Arena *arena) {
    return &arena->session->run.play;
}

static Verdict verdict_of(const Arena *arena) {
    const StudyStep *step = arena_step(arena);
    const Puzzle *puzzle = &step->puzzle;
    const Position *position = &play_in(arena)->position;
    if (goal_is_met(puzzle->game, &puzzle->goal, &step->progress, position)) {
        return VERDICT_SOLVED;
    }
    if (position->over) {
        return VERDICT_LOST;
    }
    if (puzzle->goal.move_limit > 0 && position->moves >= puzzle->goal.move_limit) {
        return VERDICT_OUT_OF_MOVES;
    }
    bool needs_pieces = game_has_queue(puzzle->game);
    return needs_pieces && position->queue.length == 0 ? VERDICT_OUT_OF_PIECES : VERDICT_OPEN;
}

static bool shows_a_move(const Play *play) {
    const Motion *motion = play->game->motion;
    if (motion == NULL || play->has_piece || play->finished) {
        return false;
    }
    return play->waiting || motion->time_to_event(play) != NEVER;
}

bool arena_shows_a_move(const Arena *arena) {
    return shows_a_move(play_in(arena));
}

Verdict arena_verdict(const Arena *arena) {
    bool undecided = arena->options.editing || shows_a_move(play_in(arena));
    return undecided ? VERDICT_OPEN : verdict_of(arena);
}

static void halt_if_decided(Arena *arena) {
    Play *play = play_in(arena);
    play->halted = arena->options.editing || verdict_of(arena) != VERDICT_OPEN;
    play->has_piece &= !play->halted;
}

// Puts the current step on the board, at rest.
static void restore(Arena *arena, Millis now) {
    Session *session = arena->session;
    const StudyStep *step = arena_step(arena);
    const Game *game = step->puzzle.game;
    Setup setup = setup_from_position(game, &step->puzzle.position, 0);
    setup.practice =
        (PracticeOptions){!arena->options.gravity, true, true, arena->options.stepwise};
    View view = view_default();
    if (session->setup.game == game) {
        setup.handling = session->run.play.handling;
        view = session->view;
    }
    session_close(session);
    session_open(session, &setup, now);
    session->view = view;

    Play *play = play_in(arena);
    play->dealer = step->dealer;
    play->practice.no_dealing = !arena->options.dealing || arena->options.editing;
    if (!play->practice.no_dealing) {
        step_deal(step, &play->position, &play->dealer, &play->report);
    }
    halt_if_decided(arena);
    session_start(session, now);
    play_skip_effects(play);
    arena->now = now;
    arena->swapped = false;
    arena->cheered = verdict_of(arena) == VERDICT_SOLVED;
    arena->revision++;
}

// Goes on to the child that is the same as the step, which is added if there is none.
static bool enter_step(Arena *arena, const StudyStep *step) {
    Study *study = &arena->study;
    int child = study_find(study, study->current, step);
    child = child != NO_STEP ? child : study_add(study, study->current, step);
    arena->is_full = child == NO_STEP;
    if (child != NO_STEP) {
        study->revision += study->steps[child].is_hidden;
        study->steps[child].is_hidden = false;
        study_go(study, child);
    }
    return child != NO_STEP;
}

void arena_open_study(Arena *arena, Session *session, Study *study, Millis now) {
    *arena = (Arena){.session = session, .study = *study};
    *study = (Study){0};
    int next = study_next(&arena->study, arena->study.current);
    arena->options.dealing = arena_step(arena)->played.is_dealt ||
                             (next != NO_STEP && arena->study.steps[next].played.is_dealt);
    restore(arena, now);
}

bool arena_open(Arena *arena, Session *session, const Puzzle *puzzle, uint64_t seed, Millis now) {
    Study study;
    *arena = (Arena){0};
    if (!study_begin(&study, puzzle, seed)) {
        return false;
    }
    arena_open_study(arena, session, &study, now);
    return true;
}

void arena_close(Arena *arena) {
    study_free(&arena->study);
    *arena = (Arena){0};
}

// Carries on from the current step, which the move that is being shown has led to.
static void take_up_step(Arena *arena) {
    Play *play = play_in(arena);
    play->position = arena_step(arena)->puzzle.position;
    play->dealer = arena_step(arena)->dealer;
    halt_if_decided(arena);
    arena->swapped = false;
    arena->revision++;
}

// The page that a paste has after this move, where that is not just what the move leads to.
static int page_after(const Arena *arena, Move move) {
    const StudyStep *step = arena_step(arena);
    bool is_shown = step->shows_move && step->shown_move == move && step->first_child != NO_STEP;
    return is_shown && arena->study.steps[step->first_child].kind == STEP_PAGE ? step->first_child
                                                                               : NO_STEP;
}

static void record_move(Arena *arena) {
    const Play *play = play_in(arena);
    const StudyStep *before = arena_step(arena);
    int64_t drop_points = play->before.score - before->puzzle.position.score;
    StudyMove played = {
        .move = play->last_move,
        .drop_points = (int)min_millis(max_millis(drop_points, 0), MOST_DROP_POINTS),
        .is_dealt = !play->practice.no_dealing,
    };
    int page = page_after(arena, played.move);
    StudyStep step;
    if (page != NO_STEP) {
        arena_go(arena, page, arena->now);
    } else if (!step_of_move(before, played, &step)) {
        // The study could not play it again, so it keeps where the move led.
        Puzzle reached = arena_puzzle(arena);
        arena_replace(arena, &reached, arena->now);
    } else if (enter_step(arena, &step)) {
        arena->moves_made++;
        take_up_step(arena);
    } else {
        restore(arena, arena->now);
    }
}

static void notice_move(Arena *arena) {
    Play *play = play_in(arena);
    if (play->position.moves > arena_step(arena)->puzzle.position.moves) {
        record_move(arena);
    }
    if (!arena->cheered && arena_verdict(arena) == VERDICT_SOLVED) {
        arena->cheered = true;
        play_cue(play, CUE_WIN, 0);
    }
}

void arena_advance(Arena *arena, Millis now) {
    Session *session = arena->session;
    if (now - arena->now > LONGEST_GAP_MS) {
        session->origin = now - play_in(arena)->clock;
        arena->now = now;
    }
    while (arena->now < now) {
        arena->now = min_millis(arena->now + SLICE_MS, now);
        session_advance(session, arena->now);
        notice_move(arena);
    }
}

void arena_step_on(Arena *arena, Millis now) {
    arena_advance(arena, now);
    play_in(arena)->waiting = false;
}

void arena_press(Arena *arena, Button button, Millis now) {
    arena_advance(arena, now);
    if (button == BUTTON_DOWN && play_in(arena)->waiting) {
        arena_step_on(arena, now);
        return;
    }
    int entered = play_in(arena)->pieces_entered;
    session_press(arena->session, button, now);
    arena->swapped |= play_in(arena)->pieces_entered > entered;
    notice_move(arena);
}

bool arena_play(Arena *arena, Move move, Millis now) {
    arena_advance(arena, now);
    Play *play = play_in(arena);
    if (play->halted || !game_allows(play->game, &play->position, move)) {
        return false;
    }
    if (shows_a_move(play)) {
        restore(arena, now);
    }
    session_resume(arena->session, now);
    run_apply(&arena->session->run, (Input){play->clock, INPUT_MOVE, move, 0});
    notice_move(arena);
    return true;
}

void arena_go(Arena *arena, int step, Millis now) {
    study_go(&arena->study, step);
    restore(arena, now);
}

void arena_undo(Arena *arena, Millis now) {
    int current = arena->study.current;
    arena_go(arena, current > 0 && !arena->swapped ? arena_step(arena)->parent : current, now);
}

void arena_redo(Arena *arena, Millis now) {
    int next = study_next(&arena->study, arena->study.current);
    arena_go(arena, next != NO_STEP ? next : arena->study.current, now);
}

// Call with a step that settling led to on the board.
static void show_settling(Arena *arena) {
    Play *play = play_in(arena);
    const Sandbox *sandbox = games_sandbox(play->game);
    if (sandbox->show_settling != NULL && !play->finished && !arena->options.editing) {
        play->before = arena->study.steps[arena_step(arena)->parent].puzzle.position;
        Position settled = play->before;
        sandbox->settle(&settled, &play->report);
        play->has_piece = false;
        sandbox->show_settling(play);
    }
}

void arena_forward(Arena *arena, Millis now) {
    int next = study_next(&arena->study, arena->study.current);
    if (next == NO_STEP) {
        return;
    }
    const StudyStep *step = &arena->study.steps[next];
    if (step->kind == STEP_MOVE && step->played.is_dealt == arena->options.dealing) {
        restore(arena, now);
        Play *play = play_in(arena);
        if (!play->halted) {
            run_apply(&arena->session->run, (Input){play->clock, INPUT_MOVE, step->played.move, 0});
            study_go(&arena->study, next);
            take_up_step(arena);
            return;
        }
    }
    arena_go(arena, next, now);
    if (step->kind == STEP_SETTLE) {
        show_settling(arena);
    }
}

bool arena_can_settle(const Arena *arena) {
    const StudyStep *step = arena_step(arena);
    const Sandbox *sandbox = games_sandbox(step->puzzle.game);
    return step_is_start(step) && sandbox != NULL && sandbox->is_unsettled(&step->puzzle.position);
}

void arena_settle(Arena *arena, Millis now) {
    StudyStep step;
    if (step_of_settling(arena_step(arena), &step) && enter_step(arena, &step)) {
        restore(arena, now);
        show_settling(arena);
    }
}

void arena_reset(Arena *arena, Millis now) {
    arena_go(arena, arena_step(arena)->start, now);
}

void arena_set_options(Arena *arena, ArenaOptions options, Millis now) {
    arena->options = options;
    restore(arena, now);
}

void arena_replace(Arena *arena, const Puzzle *puzzle, Millis now) {
    StudyStep step = step_of_puzzle(arena_step(arena), STEP_EDIT, puzzle);
    enter_step(arena, &step);
    restore(arena, now);
}

void arena_amend(Arena *arena, const Puzzle *puzzle, Millis now) {
    StudyStep *step = &arena->study.steps[arena->study.current];
    bool is_newest = arena->study.current == arena->study.count - 1;
    if (step->kind != STEP_EDIT || !is_newest || step->comment.text != NULL) {
        arena_replace(arena, puzzle, now);
        return;
    }
    step->puzzle = step_of_puzzle(step, STEP_EDIT, puzzle).puzzle;
    arena->study.revision++;
    restore(arena, now);
}

void arena_situation(const Arena *arena, Situation *situation) {
    const StudyStep *step = arena_step(arena);
    Puzzle puzzle = step->puzzle;
    puzzle.position = play_in(arena)->position;
    situation_of_puzzle(situation, &puzzle, &step->progress);
    situation_narrow(situation, play_in(arena));
}

void arena_prepare_for_solver(Arena *arena, Situation *situation, Millis now) {
    arena_set_options(arena, (ArenaOptions){.stepwise = arena->options.stepwise}, now);
    if (play_in(arena)->halted) {
        arena_reset(arena, now);
    }
    arena_situation(arena, situation);
}

Puzzle arena_puzzle(const Arena *arena) {
    const StudyStep *step = arena_step(arena);
    Puzzle puzzle = step->puzzle;
    puzzle.goal = goal_remainder(puzzle.game, &step->puzzle.goal, &step->progress);
    puzzle.position = play_in(arena)->position;
    if (puzzle.goal.move_limit > 0) {
        // A puzzle cannot have no moves, since a limit of 0 means none.
        puzzle.goal.move_limit = max_int(puzzle.goal.move_limit - puzzle.position.moves, 1);
    }
    return puzzle;
}

Puzzle arena_puzzle_on_show(const Arena *arena) {
    const StudyStep *step = arena_step(arena);
    const Game *game = step->puzzle.game;
    const Sandbox *sandbox = games_sandbox(game);
    if (step_is_start(step) && game_has_queue(game)) {
        return step->puzzle;
    }
    Puzzle puzzle = arena_puzzle(arena);
    if (sandbox != NULL && sandbox->take_shown_board != NULL) {
        sandbox->take_shown_board(play_in(arena), &puzzle.position);
    }
    return puzzle;
}

void arena_compare_begin(const Arena *arena, Comparison *comparison) {
    const Play *play = play_in(arena);
    compare_begin(comparison, play->game, &play->position);
    if (arena->swapped) {
        compare_keep_swaps(comparison);
    }
}

const Puzzle *arena_start(const Arena *arena) {
    return &arena->study.steps[arena_step(arena)->start].puzzle;
}

bool arena_is_edited(const Arena *arena) {
    return arena->study.steps[arena_step(arena)->start].kind == STEP_EDIT;
}
