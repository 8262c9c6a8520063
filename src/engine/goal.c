#include "engine/goal.h"

#include "base/json.h"
#include "engine/position_fields.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static const ConditionKind *kind_of(const Game *game, Condition condition) {
    const ConditionKind *kind = game->judge->conditions;
    while (strcmp(kind->name, condition.name) != 0) {
        kind++;
        ASSERT(kind < game->judge->conditions + game->judge->condition_count);
    }
    return kind;
}

// A condition without a number measures 1 when it holds.
static int64_t target_of(Condition condition) {
    return condition.amount > 0 ? condition.amount : 1;
}

void goal_note_move(const Game *game, const Goal *goal, GoalProgress *progress,
                    const Position *after, const Report *report) {
    ASSERT(report != NULL);
    for (int i = 0; i < goal->count; i++) {
        const ConditionKind *kind = kind_of(game, goal->conditions[i]);
        int64_t *tally = &progress->tallies[i];
        switch (kind->tally) {
        case TALLY_BOARD:
            break;
        case TALLY_LAST_MOVE:
            *tally = kind->measure(after, report);
            break;
        case TALLY_ANY_MOVE:
            if (kind->measure(after, report) >= target_of(goal->conditions[i])) {
                *tally = target_of(goal->conditions[i]);
            }
            break;
        case TALLY_ALL_MOVES:
            *tally = add_saturating(*tally, kind->measure(after, report));
            break;
        }
    }
}

bool goal_condition_holds(const Game *game, const Goal *goal, const GoalProgress *progress,
                          const Position *position, int index) {
    ASSERT(is_index(index, goal->count));
    const ConditionKind *kind = kind_of(game, goal->conditions[index]);
    int64_t reached =
        kind->tally == TALLY_BOARD ? kind->measure(position, NULL) : progress->tallies[index];
    return reached >= target_of(goal->conditions[index]);
}

bool goal_is_met(const Game *game, const Goal *goal, const GoalProgress *progress,
                 const Position *position) {
    bool lost = position->over && !position->won;
    bool late = goal->move_limit > 0 && position->moves > goal->move_limit;
    bool met = goal->count > 0 && !lost && !late;
    for (int i = 0; i < goal->count && met; i++) {
        met = goal_condition_holds(game, goal, progress, position, i);
    }
    return met;
}

bool goal_is_in_reach(const Game *game, const Goal *goal, const GoalProgress *progress,
                      const Position *position, int moves) {
    ASSERT(moves > 0);
    for (int i = 0; i < goal->count; i++) {
        const ConditionKind *kind = kind_of(game, goal->conditions[i]);
        bool lasts = kind->tally == TALLY_ANY_MOVE || kind->tally == TALLY_ALL_MOVES;
        int64_t missing = target_of(goal->conditions[i]) - (lasts ? progress->tallies[i] : 0);
        if (missing > 0 && kind->is_in_reach != NULL &&
            !kind->is_in_reach(position, missing, moves)) {
            return false;
        }
    }
    return true;
}

// Any number of spaces may stand between the words of a name, but no more letters may follow it.
static bool take_name(Span *text, const char *name) {
    Span rest = *text;
    for (; *name != '\0'; name++) {
        if (*name == ' ') {
            rest = span_trim(rest);
        } else if (!span_take_prefix(&rest, (char[]){*name, '\0'})) {
            return false;
        }
    }
    if (rest.length > 0 && isalpha((unsigned char)rest.start[0])) {
        return false;
    }
    *text = span_trim(rest);
    return true;
}

static bool refuse_unknown(const Game *game, Line line, Error *error) {
    Text choices = {0};
    for (int i = 0; i < game->judge->condition_count; i++) {
        const ConditionKind *kind = &game->judge->conditions[i];
        text_printf(&choices, "%s%s%s", i > 0 ? ", " : "", kind->name,
                    kind->takes_number ? " N" : "");
    }
    error_set(error, line.number, "unknown goal %s; a %s goal is made of %s",
              span_quote(line.text).text, game->name, text_string(&choices));
    text_free(&choices);
    return false;
}

static bool add_condition(const ConditionKind *kind, Line number, Goal *goal, Error *error) {
    uint64_t amount = 0;
    if (!kind->takes_number && number.text.length > 0) {
        return refuse(error, number.number, "the goal \"%s\" takes nothing after it, but has %s",
                      kind->name, span_quote(number.text).text);
    }
    if (kind->takes_number &&
        (!span_to_number(number.text, &amount) || amount == 0 || amount > INT64_MAX)) {
        return refuse(error, number.number, "the goal \"%s\" needs a whole number from 1, not %s",
                      kind->name, span_quote(number.text).text);
    }
    for (int i = 0; i < goal->count; i++) {
        if (goal->conditions[i].name == kind->name) {
            return refuse(error, number.number, "the goal has \"%s\" twice", kind->name);
        }
    }
    ASSERT(goal->count < MAX_CONDITIONS);
    goal->conditions[goal->count++] = (Condition){kind->name, (int64_t)amount};
    return true;
}

static bool read_condition(const Game *game, Line line, Goal *goal, Error *error) {
    for (int i = 0; i < game->judge->condition_count; i++) {
        if (take_name(&line.text, game->judge->conditions[i].name)) {
            return add_condition(&game->judge->conditions[i], line, goal, error);
        }
    }
    return refuse_unknown(game, line, error);
}

static bool read_move_limit(Line line, Goal *goal, Error *error) {
    uint64_t limit = 0;
    if (line.text.length > 0 &&
        (!span_to_number(line.text, &limit) || limit == 0 || limit > MAX_MOVE_LIMIT)) {
        return refuse(error, line.number, "\"moves:\" needs a whole number from 1 to %d, not %s",
                      MAX_MOVE_LIMIT, span_quote(line.text).text);
    }
    goal->move_limit = (int)limit;
    return true;
}

bool goal_read(const Game *game, PositionFields *fields, Goal *goal, Error *error) {
    *goal = (Goal){0};
    Line rest = fields_take(fields, "goal");
    while (rest.text.length > 0) {
        Line condition = {span_trim(span_take_until(&rest.text, ',')), rest.number};
        if (condition.text.length > 0 && !read_condition(game, condition, goal, error)) {
            return false;
        }
    }
    return read_move_limit(fields_take(fields, "moves"), goal, error);
}

void goal_write(const Goal *goal, Text *out) {
    for (int i = 0; i < goal->count; i++) {
        text_printf(out, "%s %s", i == 0 ? "goal:" : ",", goal->conditions[i].name);
        if (goal->conditions[i].amount > 0) {
            text_printf(out, " %" PRId64, goal->conditions[i].amount);
        }
    }
    text_add(out, goal->count > 0 ? "\n" : "");
    if (goal->move_limit > 0) {
        text_printf(out, "moves: %d\n", goal->move_limit);
    }
}

void goal_write_json(const Goal *goal, Text *out) {
    json_open_array(out, "goal");
    for (int i = 0; i < goal->count; i++) {
        json_open_object(out, NULL);
        json_put_string(out, "name", goal->conditions[i].name);
        json_put_number(out, "amount", goal->conditions[i].amount);
        json_close_object(out);
    }
    json_close_array(out);
    json_put_number(out, "move_limit", goal->move_limit);
}
