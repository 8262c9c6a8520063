#include "formats/study.h"

#include "base/array.h"
#include "base/unicode.h"
#include "games/list.h"

#include <string.h>

const char *const STEP_KIND_NAMES[STEP_KIND_COUNT] = {
    [STEP_PAGE] = "page",
    [STEP_EDIT] = "edit",
    [STEP_MOVE] = "move",
    [STEP_SETTLE] = "settle",
};

bool study_begin(Study *study, const Puzzle *puzzle, uint64_t seed) {
    *study = (Study){.seed = seed};
    StudyStep nothing = {.dealer = dealer_new(seed)};
    StudyStep first = step_of_puzzle(&nothing, STEP_PAGE, puzzle);
    return study_add(study, NO_STEP, &first) != NO_STEP;
}

void study_free(Study *study) {
    for (int i = 0; i < study->count; i++) {
        free(study->steps[i].comment.text);
    }
    free(study->steps);
    free(study->title.text);
    *study = (Study){0};
}

StudyStep step_of_puzzle(const StudyStep *before, StepKind kind, const Puzzle *puzzle) {
    StudyStep step = {.kind = kind, .puzzle = *puzzle, .dealer = before->dealer};
    step.puzzle.position.moves = 0;
    return step;
}

static StudyStep step_after(const StudyStep *before, StepKind kind) {
    return (StudyStep){
        .kind = kind,
        .puzzle = before->puzzle,
        .dealer = before->dealer,
        .progress = before->progress,
    };
}

void step_deal(const StudyStep *step, Position *position, Dealer *dealer, Report *report) {
    const Game *game = step->puzzle.game;
    // Dealing again only tops up a queue, but would give a cube a second helping of tiles.
    if (game_has_queue(game) || step_is_start(step)) {
        game->rules->deal(position, dealer, report);
    }
}

bool move_find_listed(const Game *game, const Position *position, Move move, Move *listed) {
    const Sandbox *sandbox = games_sandbox(game);
    if (sandbox != NULL && sandbox->find_listed != NULL) {
        return sandbox->find_listed(position, move, listed);
    }
    *listed = move;
    return game_allows(game, position, move);
}

bool step_of_move(const StudyStep *before, StudyMove played, StudyStep *step) {
    const Game *game = before->puzzle.game;
    Play play;
    play_init(&play, game, &before->puzzle.position, 0, (PracticeOptions){.no_dealing = true});
    play.dealer = before->dealer;
    play.practice.no_dealing = !played.is_dealt;
    if (played.is_dealt) {
        step_deal(before, &play.position, &play.dealer, &play.report);
    }
    Move listed = 0;
    if (!move_find_listed(game, &play.position, played.move, &listed)) {
        return false;
    }
    play.position.score = add_saturating(play.position.score, played.drop_points);
    play_move(&play, played.move);
    *step = step_after(before, STEP_MOVE);
    goal_note_move(game, &step->puzzle.goal, &step->progress, &play.position, &play.report);
    step->puzzle.position = play.position;
    step->dealer = play.dealer;
    step->played = played;
    return true;
}

bool step_of_settling(const StudyStep *before, StudyStep *step) {
    const Sandbox *sandbox = games_sandbox(before->puzzle.game);
    if (sandbox == NULL || !sandbox->is_unsettled(&before->puzzle.position)) {
        return false;
    }
    *step = step_after(before, STEP_SETTLE);
    sandbox->settle(&step->puzzle.position, NULL);
    return true;
}

static bool continues_from(const StudyStep *parent, const StudyStep *step) {
    const Game *game = parent->puzzle.game;
    Position after = parent->puzzle.position;
    if (parent->shows_move) {
        game->rules->apply(&after, parent->shown_move, NULL);
    }
    return position_leads_to(game, &after, &step->puzzle.position);
}

static void link_to_parent(Study *study, int index) {
    StudyStep *step = &study->steps[index];
    StudyStep *parent = &study->steps[step->parent];
    step->depth = parent->depth + 1;
    step->continues = step->kind == STEP_PAGE && continues_from(parent, step);
    step->start = step_is_start(step) ? index : parent->start;
    if (parent->first_child == NO_STEP) {
        parent->first_child = parent->chosen = index;
    } else {
        study->steps[parent->last_child].next_sibling = index;
    }
    parent->last_child = index;
}

int study_add(Study *study, int parent, const StudyStep *step) {
    // The step may be one of the study's own, which growing moves.
    StudyStep added = *step;
    if (study->count == MAX_STUDY_STEPS) {
        return NO_STEP;
    }
    StudyStep *steps = array_grow(study->steps, (size_t)study->count, sizeof added);
    if (steps == NULL) {
        return NO_STEP;
    }
    added.comment = (Remark){0};
    added.parent = parent;
    added.first_child = added.last_child = added.next_sibling = added.chosen = NO_STEP;
    added.depth = added.start = 0;
    added.continues = false;
    study->steps = steps;
    steps[study->count] = added;
    if (parent != NO_STEP) {
        link_to_parent(study, study->count);
    }
    study->revision++;
    return study->count++;
}

// Two moves may have one outcome, as when a pair of one colour is turned over.
static bool is_same_move(const StudyStep *a, const StudyStep *b) {
    return a->played.move == b->played.move ||
           (a->puzzle.position.score - a->played.drop_points ==
                b->puzzle.position.score - b->played.drop_points &&
            memcmp(&a->progress, &b->progress, sizeof a->progress) == 0);
}

static bool is_same_step(const StudyStep *a, const StudyStep *b) {
    const Position *first = &a->puzzle.position;
    const Position *second = &b->puzzle.position;
    const Judge *judge = a->puzzle.game->judge;
    if (a->kind != b->kind || a->puzzle.game != b->puzzle.game ||
        judge->hash(first) != judge->hash(second) || first->queue.length != second->queue.length ||
        !queue_starts_with(&first->queue, &second->queue)) {
        return false;
    }
    return step_is_start(a) ? puzzles_are_same(&a->puzzle, &b->puzzle) : is_same_move(a, b);
}

int study_find(const Study *study, int parent, const StudyStep *step) {
    int child = study->steps[parent].first_child;
    while (child != NO_STEP && !is_same_step(&study->steps[child], step)) {
        child = study->steps[child].next_sibling;
    }
    return child;
}

void study_go(Study *study, int step) {
    ASSERT(is_index(step, study->count));
    study->current = step;
    for (; step > 0; step = study->steps[step].parent) {
        study->steps[study->steps[step].parent].chosen = step;
    }
}

int study_skip_hidden(const Study *study, int step) {
    while (step != NO_STEP && study->steps[step].is_hidden) {
        step = study->steps[step].next_sibling;
    }
    return step;
}

int study_next(const Study *study, int step) {
    return study_skip_hidden(study, study->steps[step].chosen);
}

int study_line_at(const Study *study, int depth) {
    int step = study->current;
    while (step > 0 && study->steps[step].depth > depth) {
        step = study->steps[step].parent;
    }
    while (study->steps[step].depth < depth && study_next(study, step) != NO_STEP) {
        step = study_next(study, step);
    }
    return step;
}

int study_line_end(const Study *study) {
    return study_line_at(study, MAX_STUDY_STEPS);
}

bool study_has_branches(const Study *study) {
    int shown = 0;
    for (int i = 0; i < study->count; i++) {
        shown += !study->steps[i].is_hidden;
    }
    return study->steps[study_line_end(study)].depth + 1 < shown;
}

bool remark_set(Remark *remark, Span text, size_t most, Millis changed_at) {
    Text valid = {0};
    unicode_add_valid(&valid, text.start, text.length);
    size_t length = valid.length < most ? valid.length : most;
    // The cut must not fall within a character.
    while (length > 0 && (text_string(&valid)[length] & 0xC0) == 0x80) {
        length--;
    }
    char *copy = length > 0 ? strndup(valid.data, length) : NULL;
    bool ok = !valid.failed && (copy != NULL || length == 0);
    text_free(&valid);
    free(ok ? remark->text : copy);
    if (ok) {
        *remark = (Remark){copy, changed_at};
    }
    return ok;
}

static bool absorb_remark(Study *study, Remark *remark, const Remark *other) {
    bool is_blank = remark->text == NULL && remark->changed_at == 0;
    if (other->changed_at <= remark->changed_at && !(is_blank && other->text != NULL)) {
        return true;
    }
    study->revision++;
    return remark_set(remark, span_of(remark_text(other)), MAX_COMMENT_BYTES, other->changed_at);
}

static int find_or_add(Study *study, int parent, const StudyStep *step) {
    int found = study_find(study, parent, step);
    return found != NO_STEP ? found : study_add(study, parent, step);
}

// A step of the other copy, made again from this one's, whose score may differ by drop points.
static int absorb_step(Study *study, int parent, const StudyStep *theirs) {
    const StudyStep *before = &study->steps[parent];
    StudyStep made = step_of_puzzle(before, theirs->kind, &theirs->puzzle);
    if ((theirs->kind == STEP_MOVE && !step_of_move(before, theirs->played, &made)) ||
        (theirs->kind == STEP_SETTLE && !step_of_settling(before, &made))) {
        return NO_STEP;
    }
    StudyStep step = *theirs;
    step.puzzle = made.puzzle;
    step.dealer = made.dealer;
    step.progress = made.progress;
    return find_or_add(study, parent, &step);
}

bool study_absorb(Study *study, const Study *other) {
    if (study->seed != other->seed || !is_same_step(&study->steps[0], &other->steps[0])) {
        return false;
    }
    int *places = calloc((size_t)other->count, sizeof *places);
    bool ok = places != NULL && absorb_remark(study, &study->title, &other->title);
    for (int i = 0; i < other->count && ok; i++) {
        const StudyStep *theirs = &other->steps[i];
        places[i] = i > 0 ? absorb_step(study, places[theirs->parent], theirs) : 0;
        ok = places[i] != NO_STEP &&
             absorb_remark(study, &study->steps[places[i]].comment, &theirs->comment);
        if (ok && study->steps[places[i]].is_hidden && !theirs->is_hidden) {
            study->steps[places[i]].is_hidden = false;
            study->revision++;
        }
    }
    free(places);
    return ok;
}
