// A study: a tree of positions that moves, edits and pasted pages lead to, with comments. It only
// grows. Steps are known by their index, and a step comes after its parent.
#pragma once

#include "engine/notebook.h"
#include "formats/position_text.h"

enum {
    MAX_STUDY_STEPS = 65536,
    MAX_COMMENT_BYTES = 16 * 1024,
    MAX_TITLE_BYTES = 240,
    MOST_DROP_POINTS = 1000000,
    NO_STEP = -1,
};

typedef enum {
    STEP_PAGE,   // a position as it was opened or pasted
    STEP_EDIT,   // one that the player has made in the editor
    STEP_MOVE,   // these two follow from the step before
    STEP_SETTLE, // see Sandbox
    STEP_KIND_COUNT,
} StepKind;

extern const char *const STEP_KIND_NAMES[STEP_KIND_COUNT];

// A user's text, in UTF-8. Of two copies, the one that was changed later counts.
typedef struct {
    char *text;        // null for none
    Millis changed_at; // 0 if it is as it was pasted
} Remark;

// A move, with all else that decides where it leads.
typedef struct {
    Move move;
    int drop_points; // that the keys earned before the piece locked
    bool is_dealt;   // as in a real game
} StudyMove;

typedef struct {
    StepKind kind;
    Puzzle puzzle;
    Dealer dealer;
    GoalProgress progress;
    StudyMove played; // of a STEP_MOVE
    bool is_given;    // the solver or the coach gave it, or a move before it
    bool is_hidden;   // it is part of a pasted puzzle's answer
    // The piece that a pasted page shows: as a legal move, or else only drawn.
    bool shows_move;
    Move shown_move;
    DrawnPiece drawn;
    Remark comment;

    // study_add() sets these.
    int parent;
    int first_child;
    int last_child;
    int next_sibling;
    int chosen; // the child that the line goes on to
    int depth;
    int start;      // the last page or edit, which may be this step
    bool continues; // it is a page that takes up where its parent left off
} StudyStep;

typedef struct {
    StudyStep *steps;
    int count;
    int current;
    uint64_t seed;
    Remark title;
    int revision; // rises with each change but that of the current step
} Study;

// False if memory runs out, and then there is nothing to free.
bool study_begin(Study *study, const Puzzle *puzzle, uint64_t seed);
void study_free(Study *study);

static inline const Game *study_game(const Study *study) {
    return study->steps[0].puzzle.game;
}

static inline bool step_is_start(const StudyStep *step) {
    return step->kind == STEP_PAGE || step->kind == STEP_EDIT;
}

// Each of these makes a step to follow `before`, and adds it to nothing.
StudyStep step_of_puzzle(const StudyStep *before, StepKind kind, const Puzzle *puzzle);
// False if no player could make the move.
bool step_of_move(const StudyStep *before, StudyMove played, StudyStep *step);
// False if there is nothing to settle.
bool step_of_settling(const StudyStep *before, StudyStep *step);

// Deals what a step needs before a move can be made from it, into a copy of its position and
// dealer.
void step_deal(const StudyStep *step, Position *position, Dealer *dealer, Report *report);
// The listed move that stands for one made by keys. False if no player could make it.
bool move_find_listed(const Game *game, const Position *position, Move move, Move *listed);

// Adds it as the last child, without its comment. NO_STEP if the study is full or memory runs out.
int study_add(Study *study, int parent, const StudyStep *step);
// The child that is the same as this step, or NO_STEP.
int study_find(const Study *study, int parent, const StudyStep *step);

// Makes it the current step, and the line go through it.
void study_go(Study *study, int step);
// The next step of the line, or NO_STEP. The line stops short of a hidden step.
int study_next(const Study *study, int step);
int study_line_end(const Study *study);
// The step of the line at a depth, or its last.
int study_line_at(const Study *study, int depth);
bool study_has_branches(const Study *study);
// The first of these that is not hidden: `step` and its later siblings. NO_STEP if there is none.
int study_skip_hidden(const Study *study, int step);

// Copies the text, with what is not UTF-8 replaced, as far as `most` bytes. False if memory runs
// out.
bool remark_set(Remark *remark, Span text, size_t most, Millis changed_at);

static inline const char *remark_text(const Remark *remark) {
    return remark->text != NULL ? remark->text : "";
}

// Adds whatever another copy has and this one lacks. False if the two do not begin alike, or there
// is no room.
bool study_absorb(Study *study, const Study *other);
