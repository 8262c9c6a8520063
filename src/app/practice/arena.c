#include "app/practice/arena.h"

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
    const ArenaStep *step = arena_step(arena);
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
    const ArenaStep *step = arena_step(arena);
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
    // Dealing again only tops up a queue, but would give a cube a second helping of tiles.
    if (!play->practice.no_dealing && (game_has_queue(game) || step->is_start)) {
        game->rules->deal(&play->position, &play->dealer, &play->report);
    }
    halt_if_decided(arena);
    session_start(session, now);
    play_skip_effects(play);
    arena->now = now;
    arena->swapped = false;
    arena->cheered = verdict_of(arena) == VERDICT_SOLVED;
    arena->revision++;
}

// Drops whatever could have been redone. If memory runs out, the step replaces the current one.
static void push_step(Arena *arena, ArenaStep step) {
    size_t index = arena->current + 1;
    if (index == arena->capacity) {
        ArenaStep *grown = realloc(arena->steps, 2 * index * sizeof *grown);
        if (grown != NULL) {
            arena->steps = grown;
            arena->capacity = 2 * index;
        }
    }
    arena->current = index < arena->capacity ? index : arena->current;
    arena->step_count = arena->current + 1;
    step.is_start |= arena->current == 0;
    arena->steps[arena->current] = step;
}

bool arena_open(Arena *arena, Session *session, const Puzzle *puzzle, uint64_t seed, Millis now) {
    *arena = (Arena){.session = session, .steps = malloc(sizeof(ArenaStep)), .capacity = 1};
    if (arena->steps == NULL) {
        return false;
    }
    arena->step_count = 1;
    arena->steps[0] = (ArenaStep){
        .puzzle = *puzzle,
        .dealer = {.random = random_new(seed, STREAM_DEAL)},
        .is_start = true,
    };
    restore(arena, now);
    return true;
}

void arena_close(Arena *arena) {
    free(arena->steps);
    *arena = (Arena){0};
}

static void notice_move(Arena *arena) {
    Play *play = play_in(arena);
    if (play->position.moves > arena_step(arena)->puzzle.position.moves) {
        ArenaStep step = *arena_step(arena);
        goal_note_move(play->game, &step.puzzle.goal, &step.progress, &play->position,
                       &play->report);
        step.puzzle.position = play->position;
        step.dealer = play->dealer;
        step.move = play->last_move;
        step.is_start = false;
        push_step(arena, step);
        halt_if_decided(arena);
        arena->swapped = false;
        arena->revision++;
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

void arena_undo(Arena *arena, Millis now) {
    arena->current -= arena->current > 0 && !arena->swapped;
    restore(arena, now);
}

void arena_redo(Arena *arena, Millis now) {
    arena->current += arena->current + 1 < arena->step_count;
    restore(arena, now);
}

static size_t start_index(const Arena *arena) {
    size_t index = arena->current;
    while (!arena->steps[index].is_start) {
        index--;
    }
    return index;
}

void arena_reset(Arena *arena, Millis now) {
    arena->current = start_index(arena);
    restore(arena, now);
}

void arena_set_options(Arena *arena, ArenaOptions options, Millis now) {
    arena->options = options;
    restore(arena, now);
}

void arena_replace(Arena *arena, const Puzzle *puzzle, Millis now) {
    ArenaStep step = {.puzzle = *puzzle, .dealer = arena_step(arena)->dealer, .is_start = true};
    push_step(arena, step);
    restore(arena, now);
}

void arena_situation(const Arena *arena, Situation *situation) {
    const ArenaStep *step = arena_step(arena);
    Puzzle puzzle = step->puzzle;
    puzzle.position = play_in(arena)->position;
    situation_of_puzzle(situation, &puzzle, &step->progress);
    situation_narrow(situation, play_in(arena));
}

Puzzle arena_puzzle(const Arena *arena) {
    const ArenaStep *step = arena_step(arena);
    Puzzle puzzle = step->puzzle;
    puzzle.goal = goal_remainder(puzzle.game, &step->puzzle.goal, &step->progress);
    puzzle.position = play_in(arena)->position;
    if (puzzle.goal.move_limit > 0) {
        // A puzzle cannot have no moves, since a limit of 0 means none.
        puzzle.goal.move_limit = max_int(puzzle.goal.move_limit - puzzle.position.moves, 1);
    }
    return puzzle;
}

const Puzzle *arena_start(const Arena *arena) {
    return &arena->steps[start_index(arena)].puzzle;
}

bool arena_is_edited(const Arena *arena) {
    return start_index(arena) > 0;
}
