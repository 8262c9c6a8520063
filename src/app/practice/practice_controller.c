#include "app/practice/practice_controller.h"

#include "app/profile/drills.h"
#include "app/profile/profile.h"
#include "app/training/log.h"
#include "games/list.h"

#include <stdio.h>
#include <string.h>

const char *const NEXT_STEP_NAMES[NEXT_STEP_COUNT] = {
    [NEXT_STEP_LINK] = "next_link",      [NEXT_STEP_DEAL] = "deal_more",
    [NEXT_STEP_LESSON] = "next_lesson",  [NEXT_STEP_TRY_YOURSELF] = "try_yourself",
    [NEXT_STEP_TRY_AGAIN] = "try_again", [NEXT_STEP_PAGE] = "next_page",
    [NEXT_STEP_FIRE] = "fire_chain",     [NEXT_STEP_CLEAR_LINES] = "clear_lines",
    [NEXT_STEP_NEW_DEAL] = "new_deal",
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

static bool has_seen_answer(const PracticeController *practice) {
    return practice->demonstration.has_helped || practice->has_seen_move ||
           practice->inquiry.solution_count > 0;
}

static bool has_had_help(const PracticeController *practice) {
    return has_seen_answer(practice) || arena_step(&practice->arena)->is_given;
}

// A move that was given does not become the player's by being redone, but only by being made.
static void note_author(PracticeController *practice) {
    Study *study = &practice->arena.study;
    StudyStep *step = &study->steps[study->current];
    if (practice->moves_seen != practice->arena.moves_made && step->kind == STEP_MOVE) {
        bool is_given = has_seen_answer(practice) || study->steps[step->parent].is_given;
        study->revision += is_given != step->is_given;
        step->is_given = is_given;
    }
    practice->moves_seen = practice->arena.moves_made;
}

static void draw_piece(const DrawnPiece *piece, Scene *scene) {
    for (int i = 0; i < piece->cell_count; i++) {
        Cell cell = piece->cells[i];
        Sprite *grain = scene_add(scene, SPRITE_GRAIN, piece->piece, cell.x * UNIT, cell.y * UNIT);
        grain->flags = IS_GHOST | IS_ADVISED;
    }
}

void practice_draw(const PracticeController *practice, Scene *scene) {
    const StudyStep *step = arena_step(&practice->arena);
    LinePreview preview = practice->base.preview;
    bool shows_page = preview.length == 0 && !practice->arena.options.editing;
    if (shows_page && step->shows_move && session_awaits_move(&practice->session)) {
        preview = (LinePreview){.length = 1, .line = {step->shown_move}};
    }
    line_preview_draw(&preview, &practice->session, scene);
    if (shows_page) {
        draw_piece(&step->drawn, scene);
    }
    if (practice->marks_ready_chain && shows_page && !practice->session.view.shows_move) {
        practice_ready_chain(practice, scene);
    }
}

int practice_ready_chain(const PracticeController *practice, Scene *scene) {
    const Play *play = controller_play(&practice->base);
    const Sandbox *sandbox = games_sandbox(play->game);
    if (!practice->is_endless || sandbox == NULL || sandbox->mark_ready_chain == NULL) {
        return 0;
    }
    bool is_at_rest = !arena_shows_a_move(&practice->arena);
    return sandbox->mark_ready_chain(is_at_rest ? &play->position : &play->before,
                                     is_at_rest ? scene : NULL);
}

void practice_make_endless(PracticeController *practice, Millis now) {
    practice->is_endless = true;
    practice->marks_ready_chain = true;
    practice_set_options(practice, (ArenaOptions){.dealing = true}, now);
}

void practice_toggle_marks(PracticeController *practice, Millis now) {
    practice->marks_ready_chain = !practice->marks_ready_chain;
    controller_update(&practice->base, now);
}

// It is a step like an edit, so the board before it can be had back.
void practice_deal_anew(PracticeController *practice, Millis now) {
    const Play *play = controller_play(&practice->base);
    Puzzle empty = {.game = play->game,
                    .position = game_start(play->game, play->position.variant, 1)};
    Dealer dealer = dealer_new(practice->base.app->host->seed());
    play->game->rules->deal(&empty.position, &dealer, NULL);
    arena_replace(&practice->arena, &empty, now);
    controller_update(&practice->base, now);
}

static void draw(const Controller *controller, Scene *scene) {
    practice_draw((const PracticeController *)controller, scene);
}

static bool has_solved_lesson(const PracticeController *practice) {
    return practice->lesson != NO_LESSON && !has_had_help(practice) &&
           arena_verdict(&practice->arena) == VERDICT_SOLVED;
}

static void update(Controller *controller) {
    PracticeController *practice = (PracticeController *)controller;
    demonstration_update(&practice->demonstration);
    inquiry_update(&practice->inquiry);
    note_author(practice);
    study_keeper_update(&practice->keeper);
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
        training_log_add(controller->app, &(TrainingEvent){.kind = EVENT_LESSON,
                                                           .game = controller_game(controller)});
    }
    controller_play_sounds(controller, (MusicChoice){controller_game(controller), .level = 1});
}

static void close_practice(Controller *controller) {
    PracticeController *practice = (PracticeController *)controller;
    demonstration_stop(&practice->demonstration);
    inquiry_close(&practice->inquiry);
    if (practice->is_retry) {
        retry_close(&practice->retry);
    }
    study_keeper_flush(&practice->keeper);
    hint_close(&practice->hints);
    arena_close(&practice->arena);
    session_close(&practice->session);
    app_set_music(controller->app, (MusicChoice){0});
}

static const ControllerKind KIND = {.advance = advance,
                                    .press = press,
                                    .describe = describe,
                                    .draw = draw,
                                    .update = update,
                                    .close = close_practice};

void practice_open_study(PracticeController *practice, App *app, Study *study, int lesson,
                         Millis now) {
    memset(practice, 0, sizeof *practice);
    practice->lesson = NO_LESSON;
    if (lesson != NO_LESSON) {
        Puzzle puzzle = lesson_puzzle(lesson);
        practice->lesson = puzzles_are_same(&puzzle, &study->steps[0].puzzle) ? lesson : NO_LESSON;
    }
    arena_open_study(&practice->arena, &practice->session, study, now);
    controller_init(&practice->base, &KIND, app, &practice->session, now);
    practice->revision_seen = practice->arena.revision;
    practice->demonstration.controller = &practice->base;
    practice->demonstration.arena = &practice->arena;
    practice->inquiry = (Inquiry){.controller = &practice->base, .arena = &practice->arena};
    study_keeper_open(&practice->keeper, &practice->base, &practice->arena.study, (StudySlot){0});
    hint_init(&practice->hints, &practice->base);
}

bool practice_open(PracticeController *practice, App *app, const Puzzle *puzzle, uint64_t seed,
                   Millis now, Error *error) {
    Study study;
    if (!study_begin(&study, puzzle, seed)) {
        return refuse(error, 0, "out of memory");
    }
    practice_open_study(practice, app, &study, NO_LESSON, now);
    return true;
}

bool practice_open_kept(PracticeController *practice, App *app, const char *id, Millis now,
                        Error *error) {
    Study study;
    StudySlot slot;
    app->store->entries->refresh(app->store);
    if (!studies_load(app, id, &study, &slot, error)) {
        return false;
    }
    practice_open_study(practice, app, &study, NO_LESSON, now);
    study_keeper_open(&practice->keeper, &practice->base, &practice->arena.study, slot);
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
    inquiry_close(&practice->inquiry);
    demonstration_start(&practice->demonstration, now);
    controller_update(&practice->base, now);
}

void practice_list_solutions(PracticeController *practice, Millis now) {
    demonstration_stop(&practice->demonstration);
    inquiry_list_solutions(&practice->inquiry, now);
    controller_update(&practice->base, now);
}

void practice_show_solution(PracticeController *practice, int index, Millis now) {
    const Inquiry *inquiry = &practice->inquiry;
    if (is_index(index, inquiry->solution_count)) {
        demonstration_play(&practice->demonstration, inquiry->step, &inquiry->solutions[index],
                           now);
        controller_update(&practice->base, now);
    }
}

bool practice_count_odds(PracticeController *practice, Millis now, Error *error) {
    bool ok = inquiry_count_odds(&practice->inquiry, error);
    controller_update(&practice->base, now);
    return ok;
}

void practice_stop_searching(PracticeController *practice, Millis now) {
    inquiry_stop(&practice->inquiry);
    demonstration_stop(&practice->demonstration);
    controller_update(&practice->base, now);
}

void practice_play(PracticeController *practice, Move move, Millis now) {
    // The clock may have been stopped for a hint, and the move has to be shown.
    practice->session.thinking = false;
    arena_play(&practice->arena, move, now);
    controller_update(&practice->base, now);
}

void practice_edit_in_stroke(PracticeController *practice, const Puzzle *edited,
                             const char *stroke) {
    Arena *arena = &practice->arena;
    Puzzle current = arena_puzzle(arena);
    if (puzzles_are_same(&current, edited)) {
        return;
    }
    bool goes_on = stroke[0] != '\0' && strcmp(stroke, practice->stroke.text) == 0 &&
                   practice->stroke_revision == arena->revision;
    if (goes_on) {
        arena_amend(arena, edited, arena->now);
    } else {
        arena_replace(arena, edited, arena->now);
    }
    snprintf(practice->stroke.text, sizeof practice->stroke.text, "%s", stroke);
    practice->stroke_revision = arena->revision;
    controller_update(&practice->base, arena->now);
}

void practice_edit(PracticeController *practice, const Puzzle *edited) {
    practice_edit_in_stroke(practice, edited, "");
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

static bool has_next_page(const Arena *arena) {
    int next = study_next(&arena->study, arena->study.current);
    return next != NO_STEP &&
           (arena->study.steps[next].kind == STEP_PAGE || arena_step(arena)->shows_move);
}

// A puzzle that has pieces to play is left as its author made it.
static bool offers_settling(const PracticeController *practice) {
    const Puzzle *puzzle = &arena_step(&practice->arena)->puzzle;
    bool is_set = practice_has_secret(practice) && puzzle->position.queue.length > 0;
    return !is_set && !practice->arena.options.editing && arena_can_settle(&practice->arena);
}

NextStep practice_next_step(const PracticeController *practice) {
    const Play *play = &practice->session.run.play;
    Verdict verdict = arena_verdict(&practice->arena);
    if (play->waiting) {
        return NEXT_STEP_LINK;
    }
    if (has_next_page(&practice->arena) && !practice->arena.options.editing) {
        return NEXT_STEP_PAGE;
    }
    if (offers_settling(practice)) {
        bool is_chain = games_sandbox(play->game)->show_settling != NULL;
        return is_chain ? NEXT_STEP_FIRE : NEXT_STEP_CLEAR_LINES;
    }
    if (verdict == VERDICT_OUT_OF_PIECES && arena_step(&practice->arena)->puzzle.goal.count == 0) {
        return NEXT_STEP_DEAL;
    }
    if (has_solved_lesson(practice) && has_next_lesson(practice)) {
        return NEXT_STEP_LESSON;
    }
    if (practice->is_endless && verdict == VERDICT_LOST) {
        return NEXT_STEP_NEW_DEAL;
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
    case NEXT_STEP_PAGE:
        arena_forward(&practice->arena, now);
        controller_update(&practice->base, now);
        break;
    case NEXT_STEP_FIRE:
    case NEXT_STEP_CLEAR_LINES:
        arena_settle(&practice->arena, now);
        controller_update(&practice->base, now);
        break;
    case NEXT_STEP_DEAL:
        options.dealing = true;
        practice_set_options(practice, options, now);
        break;
    case NEXT_STEP_NEW_DEAL:
        practice_deal_anew(practice, now);
        break;
    case NEXT_STEP_TRY_YOURSELF:
    case NEXT_STEP_TRY_AGAIN:
        // No try is the player's own while the solutions are listed.
        inquiry_close(&practice->inquiry);
        practice_reset(practice, now);
        break;
    default:
        break;
    }
}
