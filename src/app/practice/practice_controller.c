#include "app/practice/practice_controller.h"

#include "app/profile/drills.h"
#include "app/profile/profile.h"

#include <string.h>

const char *const NEXT_STEP_NAMES[NEXT_STEP_COUNT] = {
    [NEXT_STEP_LINK] = "next_link",      [NEXT_STEP_DEAL] = "deal_more",
    [NEXT_STEP_LESSON] = "next_lesson",  [NEXT_STEP_TRY_YOURSELF] = "try_yourself",
    [NEXT_STEP_TRY_AGAIN] = "try_again",
};

static void advance(Controller *controller, Millis now) {
    arena_advance(&((PracticeController *)controller)->arena, now);
}

static void press(Controller *controller, Button button, Millis now) {
    PracticeController *practice = (PracticeController *)controller;
    arena_press(&practice->arena, button, now);
    hint_check_reach(&practice->hints);
}

static void describe(const Controller *controller, Situation *situation) {
    arena_situation(&((const PracticeController *)controller)->arena, situation);
}

static bool has_had_help(const PracticeController *practice) {
    return practice->demonstration.has_helped || practice->has_seen_move;
}

static bool has_solved_lesson(const PracticeController *practice) {
    return practice->lesson != NO_LESSON && !has_had_help(practice) &&
           arena_verdict(&practice->arena) == VERDICT_SOLVED;
}

static void update(Controller *controller) {
    PracticeController *practice = (PracticeController *)controller;
    demonstration_update(&practice->demonstration);
    if (practice->revision_seen != practice->arena.revision) {
        practice->revision_seen = practice->arena.revision;
        practice->session.view.shows_move = false;
        hint_reset(&practice->hints);
    }
    hint_update(&practice->hints);
    const HintController *hints = &practice->hints;
    practice->has_seen_move |= practice->lesson != NO_LESSON && hint_best(hints) != NULL &&
                               (hints->stage >= HINT_MOVE || hints->ranks_every_turn);
    if (practice->is_retry) {
        retry_update(&practice->retry);
    }
    if (!practice->is_ticked && has_solved_lesson(practice) && !arena_is_edited(&practice->arena)) {
        practice->is_ticked = true;
        profile_mark_lesson(controller->app, practice->lesson);
    }
    controller_play_sounds(controller, (MusicChoice){controller_game(controller), .level = 1});
}

static void close_practice(Controller *controller) {
    PracticeController *practice = (PracticeController *)controller;
    demonstration_stop(&practice->demonstration);
    if (practice->is_retry) {
        retry_close(&practice->retry);
    }
    hint_close(&practice->hints);
    arena_close(&practice->arena);
    session_close(&practice->session);
    app_set_music(controller->app, (MusicChoice){0});
}

static const ControllerKind KIND = {.advance = advance,
                                    .press = press,
                                    .describe = describe,
                                    .update = update,
                                    .close = close_practice};

bool practice_open(PracticeController *practice, App *app, const Puzzle *puzzle, uint64_t seed,
                   Millis now, Error *error) {
    memset(practice, 0, sizeof *practice);
    if (!arena_open(&practice->arena, &practice->session, puzzle, seed, now)) {
        return refuse(error, 0, "out of memory");
    }
    controller_init(&practice->base, &KIND, app, &practice->session, now);
    practice->lesson = NO_LESSON;
    practice->revision_seen = practice->arena.revision;
    practice->demonstration.controller = &practice->base;
    practice->demonstration.arena = &practice->arena;
    hint_init(&practice->hints, &practice->base);
    return true;
}

bool practice_open_lesson(PracticeController *practice, App *app, int lesson, uint64_t seed,
                          Millis now, Error *error) {
    Puzzle puzzle = lesson_puzzle(lesson);
    if (!practice_open(practice, app, &puzzle, seed, now, error)) {
        return false;
    }
    practice->lesson = lesson;
    return true;
}

static bool open_retry(PracticeController *practice, App *app, const char *position,
                       const GradedMove *original, Millis now, Error *error) {
    Puzzle puzzle = {.goal = {.move_limit = 1}};
    if (!position_read(position, strlen(position), &puzzle.game, &puzzle.position, error) ||
        !practice_open(practice, app, &puzzle, app->host->seed(), now, error)) {
        return false;
    }
    practice->is_retry = true;
    retry_open(&practice->retry, &practice->arena, &practice->hints, position, original);
    return true;
}

// By way of position text, so that it is the very position that its drill will be.
bool practice_open_mistake(PracticeController *practice, App *app, const Game *game,
                           const ReviewedMove *move, Millis now, Error *error) {
    Text position = {0};
    position_write(game, &move->position, &position);
    bool ok = open_retry(practice, app, text_string(&position), &move->graded, now, error);
    text_free(&position);
    return ok;
}

bool practice_open_drill(PracticeController *practice, App *app, const Game *game, const char *id,
                         Millis now, Error *error) {
    Drills drills = drills_list(app, NULL);
    const Drill *drill = drills_find(&drills, id);
    for (size_t i = 0; i < drills.count && drill == NULL; i++) {
        drill = game == NULL || drills.list[i].game == game ? &drills.list[i] : NULL;
    }
    bool ok = false;
    if (drill != NULL) {
        ok = open_retry(practice, app, drill->position, NULL, now, error);
    } else {
        int lesson = profile_next_lesson(app, game != NULL ? game : GAMES[0]);
        ok = practice_open_lesson(practice, app, lesson, app->host->seed(), now, error);
    }
    drills_free(&drills);
    return ok;
}

void practice_undo(PracticeController *practice, Millis now) {
    arena_undo(&practice->arena, now);
    controller_update(&practice->base, now);
}

void practice_redo(PracticeController *practice, Millis now) {
    demonstration_note_redo(&practice->demonstration);
    arena_redo(&practice->arena, now);
    controller_update(&practice->base, now);
}

void practice_reset(PracticeController *practice, Millis now) {
    arena_reset(&practice->arena, now);
    practice->has_seen_move = false;
    controller_update(&practice->base, now);
}

void practice_set_options(PracticeController *practice, ArenaOptions options, Millis now) {
    arena_set_options(&practice->arena, options, now);
    controller_update(&practice->base, now);
}

void practice_demonstrate(PracticeController *practice, Millis now) {
    demonstration_start(&practice->demonstration, now);
    controller_update(&practice->base, now);
}

void practice_play(PracticeController *practice, Move move, Millis now) {
    // The clock may have been stopped for a hint, and the move has to be shown.
    practice->session.thinking = false;
    arena_play(&practice->arena, move, now);
    controller_update(&practice->base, now);
}

static bool is_same_puzzle(const Puzzle *a, const Puzzle *b) {
    Text first = {0};
    Text second = {0};
    puzzle_write(a, &first);
    puzzle_write(b, &second);
    bool is_same = strcmp(text_string(&first), text_string(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return is_same;
}

void practice_edit(PracticeController *practice, const Puzzle *edited) {
    Puzzle current = arena_puzzle(&practice->arena);
    if (!is_same_puzzle(&current, edited)) {
        arena_replace(&practice->arena, edited, practice->arena.now);
        controller_update(&practice->base, practice->arena.now);
    }
}

bool practice_has_secret(const PracticeController *practice) {
    return practice->is_retry || arena_step(&practice->arena)->puzzle.goal.count > 0;
}

void practice_set_ranked(PracticeController *practice, bool ranked) {
    hint_rank_every_turn(&practice->hints, ranked);
    if (ranked && practice->is_retry) {
        retry_give_away(&practice->retry);
    }
}

static bool has_next_lesson(const PracticeController *practice) {
    Course course = lessons_course(controller_game(&practice->base));
    return practice->lesson + 1 < course.first + course.count;
}

NextStep practice_next_step(const PracticeController *practice) {
    const Play *play = &practice->session.run.play;
    Verdict verdict = arena_verdict(&practice->arena);
    if (play->waiting) {
        return NEXT_STEP_LINK;
    }
    if (verdict == VERDICT_OUT_OF_PIECES && arena_step(&practice->arena)->puzzle.goal.count == 0) {
        return NEXT_STEP_DEAL;
    }
    if (has_solved_lesson(practice) && has_next_lesson(practice)) {
        return NEXT_STEP_LESSON;
    }
    if (verdict == VERDICT_OPEN || play->position.moves == 0) {
        return NEXT_STEP_NONE;
    }
    return has_had_help(practice) ? NEXT_STEP_TRY_YOURSELF : NEXT_STEP_TRY_AGAIN;
}

void practice_take_next_step(PracticeController *practice, Millis now) {
    ArenaOptions options = practice->arena.options;
    switch (practice_next_step(practice)) {
    case NEXT_STEP_LINK:
        arena_step_on(&practice->arena, now);
        controller_update(&practice->base, now);
        break;
    case NEXT_STEP_DEAL:
        options.dealing = true;
        practice_set_options(practice, options, now);
        break;
    case NEXT_STEP_TRY_YOURSELF:
    case NEXT_STEP_TRY_AGAIN:
        practice_reset(practice, now);
        break;
    default:
        break;
    }
}
