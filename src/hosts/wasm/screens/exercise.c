// Opens the arena, with a position, a lesson, a drill or a mistake from a review. Each reply also
// has "hints", and "notes" of what could not be kept.
#include "app/coach/review_controller.h"
#include "app/practice/lessons.h"
#include "app/practice/practice_controller.h"
#include "app/profile/profile.h"
#include "base/json.h"
#include "formats/links.h"
#include "formats/study_import.h"
#include "hosts/wasm/page/page.h"

static char *reply_with_notes(PracticeController *practice, bool is_open, const Notes *notes,
                              const Error *error) {
    if (!is_open) {
        free(practice);
        return practice != NULL ? reply_error(error) : NULL;
    }
    Text reply = reply_opened(&practice->base);
    json_put_unsigned(&reply, "hints", (uintptr_t)&practice->hints);
    notes_write_json(notes, "notes", &reply);
    return reply_end(&reply);
}

static char *reply_practice(PracticeController *practice, bool is_open, const Error *error) {
    return reply_with_notes(practice, is_open, &(Notes){0}, error);
}

// From now on a game's address may start it from a link.
void EXPORT(page_learn_links)(Page *page) {
    page->read_position = puzzle_read_pasted;
}

static bool choose_seed(const Page *page, const char *text, uint64_t *seed, Error *error) {
    *seed = page->app.host->seed();
    return text[0] == '\0' || seed_read(text, seed, error);
}

// `text` is anything that may be pasted. The seed may be empty. It is a try at `lesson`, unless
// that is -1.
char *EXPORT(exercise_pasted)(Page *page, const uint8_t *text, size_t count, const char *seed_text,
                              int lesson, double now) {
    PracticeController *practice = malloc(sizeof *practice);
    Study study;
    Notes notes = {0};
    Error error;
    uint64_t seed = 0;
    bool ok = practice != NULL && choose_seed(page, seed_text, &seed, &error) &&
              study_read_pasted((const char *)text, count, seed, &study, &notes, &error);
    if (ok) {
        practice_open_study(practice, &page->app, &study, lesson, (Millis)now);
    }
    return reply_with_notes(practice, ok, &notes, &error);
}

char *EXPORT(exercise_kept)(Page *page, const char *id, double now) {
    PracticeController *practice = malloc(sizeof *practice);
    Error error;
    bool ok = practice != NULL && practice_open_kept(practice, &page->app, id, (Millis)now, &error);
    return reply_practice(practice, ok, &error);
}

// `lesson` is from lesson_named() or lesson_to_do().
char *EXPORT(exercise_lesson)(Page *page, int lesson, const char *seed_text, double now) {
    PracticeController *practice = malloc(sizeof *practice);
    Error error;
    uint64_t seed = 0;
    bool ok = practice != NULL && choose_seed(page, seed_text, &seed, &error) &&
              practice_open_lesson(practice, &page->app, lesson, seed, (Millis)now, &error);
    return reply_practice(practice, ok, &error);
}

// -1 if there is none.
int EXPORT(lesson_named)(const char *id) {
    return lessons_find(id);
}

int EXPORT(lesson_to_do)(Page *page, const char *game) {
    return profile_next_lesson(&page->app, games_named(span_of(game)));
}

// The drill, or else the next thing to do in the game. Either may be empty.
char *EXPORT(exercise_drill)(Page *page, const char *game, const char *id, double now) {
    PracticeController *practice = malloc(sizeof *practice);
    Error error;
    bool ok =
        practice != NULL && practice_open_drill(practice, &page->app, games_named(span_of(game)),
                                                id, (Millis)now, &error);
    return reply_practice(practice, ok, &error);
}

char *EXPORT(exercise_mistake)(Page *page, const ReviewController *review, int number, double now) {
    PracticeController *practice = malloc(sizeof *practice);
    ReviewedMove move = review_controller_move(review, number);
    Error error;
    bool ok = practice != NULL && practice_open_mistake(practice, &page->app, review->result.game,
                                                        &move, (Millis)now, &error);
    return reply_practice(practice, ok, &error);
}

static char *reply_puzzle(const Puzzle *puzzle) {
    Text text = {0};
    puzzle_write(puzzle, &text);
    Text reply = reply_begin();
    json_put_string(&reply, "text", text_string(&text));
    reply.failed |= text.failed;
    text_free(&text);
    return reply_end(&reply);
}

// Checks what was pasted. The reply has plain position "text" if that would hold all of it.
char *EXPORT(pasted_text)(const uint8_t *pasted, size_t count) {
    Study study;
    Notes notes = {0};
    Error error;
    if (!study_read_pasted((const char *)pasted, count, 0, &study, &notes, &error)) {
        return reply_error(&error);
    }
    Puzzle first = study.steps[0].puzzle;
    bool is_plain = study_is_one_position(&study) && notes.count == 0;
    study_free(&study);
    if (is_plain) {
        return reply_puzzle(&first);
    }
    Text reply = reply_begin();
    return reply_end(&reply);
}

// What a player of a new game would see, as position "text".
char *EXPORT(opening_text)(Page *page, const char *name, const char *mode, const char *size,
                           const char *seed, const char *daily) {
    GameRequest request;
    Error error;
    if (!game_request_read(&(RequestText){name, mode, size, seed, "", daily, NULL}, &request,
                           &error)) {
        return reply_error(&error);
    }
    Setup *setup = &request.setup;
    setup->seed = request.has_seed ? setup->seed : page->app.host->seed();
    setup_allow_half_turns(setup);
    Run run;
    run_init(&run, setup);
    return reply_puzzle(&(Puzzle){.game = setup->game, .position = arena_position_of(&run.play)});
}
