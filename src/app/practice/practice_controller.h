// The arena on screen: a lesson, a second try at a mistake, a study or a free board. It never
// reads or writes a best.
#pragma once

#include "app/practice/demonstration.h"
#include "app/practice/editor.h"
#include "app/practice/inquiry.h"
#include "app/practice/lessons.h"
#include "app/practice/retry.h"
#include "app/practice/study_keeper.h"

typedef struct {
    Controller base;
    Session session;
    Arena arena;
    int lesson;
    bool is_ticked;     // the lesson has been marked as done
    bool has_seen_move; // the coach has named one in this try at the lesson
    int revision_seen;
    int moves_seen;
    Name stroke;         // of the last edit
    int stroke_revision; // of the arena after it
    StudyKeeper keeper;
    HintController hints;
    Demonstration demonstration;
    Inquiry inquiry;
    bool is_retry;
    Retry retry;
    bool is_endless;
    bool marks_ready_chain;
} PracticeController;

// Each of these leaves nothing to close if it fails, as when memory runs out.

bool practice_open(PracticeController *practice, App *app, const Puzzle *puzzle, uint64_t seed,
                   Millis now, Error *error);
// Takes over the study. It is a try at a lesson, unless that is NO_LESSON or begins otherwise.
void practice_open_study(PracticeController *practice, App *app, Study *study, int lesson,
                         Millis now);
bool practice_open_kept(PracticeController *practice, App *app, const char *id, Millis now,
                        Error *error);
bool practice_open_lesson(PracticeController *practice, App *app, int lesson, uint64_t seed,
                          Millis now, Error *error);
// A second try at a move that a review has faulted.
bool practice_open_mistake(PracticeController *practice, App *app, const Game *game,
                           const ReviewedMove *move, Millis now, Error *error);
// The drill with this id. One that has been solved is gone, and then it is the one that has waited
// longest, and with none left, the next lesson. A null game stands for any.
bool practice_open_drill(PracticeController *practice, App *app, const Game *game, const char *id,
                         Millis now, Error *error);

void practice_undo(PracticeController *practice, Millis now);
void practice_redo(PracticeController *practice, Millis now);
void practice_reset(PracticeController *practice, Millis now);
void practice_set_options(PracticeController *practice, ArenaOptions options, Millis now);
// "Show me".
void practice_demonstrate(PracticeController *practice, Millis now);
void practice_list_solutions(PracticeController *practice, Millis now);
// Plays one of those, counted from 0.
void practice_show_solution(PracticeController *practice, int index, Millis now);
// Refuses a position that has no chance of a perfect clear to count.
bool practice_count_odds(PracticeController *practice, Millis now, Error *error);
// Any of those searches.
void practice_stop_searching(PracticeController *practice, Millis now);
// Plays a move outright, if it is legal.
void practice_play(PracticeController *practice, Move move, Millis now);
// Makes an edited copy of arena_puzzle() the new start. An edit that changes nothing is no step.
void practice_edit(PracticeController *practice, const Puzzle *edited);
// The same, as part of a stroke, such as a drag or the typing of one field. Edits in a row with the
// same name for their stroke are one step.
void practice_edit_in_stroke(PracticeController *practice, const Puzzle *edited,
                             const char *stroke);

// With the piece that a pasted page shows.
void practice_draw(const PracticeController *practice, Scene *scene);

// Endless practice: pieces keep coming, and the chain that is ready is shown.
void practice_make_endless(PracticeController *practice, Millis now);
// Its links, or 0. They are marked in any scene.
int practice_ready_chain(const PracticeController *practice, Scene *scene);
void practice_toggle_marks(PracticeController *practice, Millis now);
// An empty board, with other pieces.
void practice_deal_anew(PracticeController *practice, Millis now);

// Where there is an answer to find, the coach's ranking would give it away.
bool practice_has_secret(const PracticeController *practice);
void practice_set_ranked(PracticeController *practice, bool ranked);

// What the player is offered once play has stopped, or where a paste has more to show.
typedef enum {
    NEXT_STEP_NONE,
    NEXT_STEP_LINK,
    NEXT_STEP_PAGE,
    NEXT_STEP_FIRE,
    NEXT_STEP_CLEAR_LINES,
    NEXT_STEP_DEAL,
    NEXT_STEP_NEW_DEAL,
    NEXT_STEP_LESSON, // the one after `lesson`, which the host opens
    NEXT_STEP_TRY_YOURSELF,
    NEXT_STEP_TRY_AGAIN,
    NEXT_STEP_COUNT,
} NextStep;

// The keys of their words. Null for NEXT_STEP_NONE.
extern const char *const NEXT_STEP_NAMES[NEXT_STEP_COUNT];

NextStep practice_next_step(const PracticeController *practice);
void practice_take_next_step(PracticeController *practice, Millis now);
