#include "engine/goal.h"

#include "base/json.h"
#include "engine/position_fields.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const ConditionKind *goal_find_kind(const Game *game, const char *name) {
    const ConditionKind *kind = game->judge->conditions;
    while (kind->name != name && strcmp(kind->name, name) != 0) {
        kind++;
        ASSERT(kind < game->judge->conditions + game->judge->condition_count);
    }
    return kind;
}

// A condition without a number measures 1 when it holds.
static int64_t target_of(Condition condition) {
    return condition.amount > 0 ? condition.amount : 1;
}

static Tally tally_of(const Goal *goal, const ConditionKind *kind) {
    return goal->is_together && kind->tally == TALLY_ANY_MOVE ? TALLY_LAST_MOVE : kind->tally;
}

// The part of a tally that no later move can take away.
static int64_t lasting_part(Tally tally, int64_t so_far) {
    if (tally == TALLY_DISTINCT) {
        return count_bits((uint64_t)so_far);
    }
    return tally == TALLY_ANY_MOVE || tally == TALLY_ALL_MOVES ? so_far : 0;
}

void goal_note_move(const Game *game, const Goal *goal, GoalProgress *progress,
                    const Position *after, const Report *report) {
    ASSERT(report != NULL);
    for (int i = 0; i < goal->count; i++) {
        Condition condition = goal->conditions[i];
        const ConditionKind *kind = goal_find_kind(game, condition.name);
        int64_t *tally = &progress->tallies[i];
        int64_t measure = kind->tally == TALLY_BOARD ? 0 : kind->measure(after, report, condition);
        int64_t success = condition_accepts(condition, measure) ? target_of(condition) : 0;
        switch (tally_of(goal, kind)) {
        case TALLY_BOARD:
            break;
        case TALLY_LAST_MOVE:
            *tally = success;
            break;
        case TALLY_ANY_MOVE:
            *tally |= success;
            break;
        case TALLY_ALL_MOVES:
            *tally = add_saturating(*tally, measure);
            break;
        case TALLY_DISTINCT:
            *tally |= measure;
            break;
        }
    }
}

bool goal_condition_holds(const Game *game, const Goal *goal, const GoalProgress *progress,
                          const Position *position, int index) {
    ASSERT(is_index(index, goal->count));
    Condition condition = goal->conditions[index];
    const ConditionKind *kind = goal_find_kind(game, condition.name);
    int64_t reached = progress->tallies[index];
    if (kind->tally == TALLY_BOARD) {
        reached = kind->measure(position, NULL, condition);
    } else if (kind->tally == TALLY_DISTINCT) {
        reached = count_bits((uint64_t)reached);
    }
    return condition_accepts(condition, reached);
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
        Condition missing = goal->conditions[i];
        const ConditionKind *kind = goal_find_kind(game, missing.name);
        missing.amount =
            target_of(missing) - lasting_part(tally_of(goal, kind), progress->tallies[i]);
        bool is_overshot = missing.is_exact && missing.amount < 0;
        if (is_overshot || (missing.amount > 0 && kind->is_in_reach != NULL &&
                            !kind->is_in_reach(position, missing, moves))) {
            return false;
        }
    }
    return true;
}

Goal goal_remainder(const Game *game, const Goal *goal, const GoalProgress *progress) {
    Goal rest = *goal;
    rest.count = 0;
    for (int i = 0; i < goal->count; i++) {
        Condition condition = goal->conditions[i];
        Tally tally = tally_of(goal, goal_find_kind(game, condition.name));
        int64_t made = lasting_part(tally, progress->tallies[i]);
        if (condition_accepts(condition, made)) {
            continue;
        }
        if (tally == TALLY_ALL_MOVES && made < condition.amount) {
            condition.amount -= made;
        }
        rest.conditions[rest.count++] = condition;
    }
    return rest.count > 0 ? rest : *goal;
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

// Takes a colour off the end of the text, if the kind may name it.
static int take_colour(const Game *game, const ConditionKind *kind, Span *text) {
    for (unsigned colours = kind->colours; colours != 0; colours &= colours - 1) {
        const char *name = game->judge->colours[lowest_bit(colours)];
        size_t start = text->length - strlen(name);
        bool is_a_word = strlen(name) <= text->length &&
                         (start == 0 || !isalpha((unsigned char)text->start[start - 1]));
        if (is_a_word && span_equals((Span){text->start + start, strlen(name)}, name)) {
            *text = span_trim((Span){text->start, start});
            return lowest_bit(colours);
        }
    }
    return 0;
}

static bool add_condition(const Game *game, const ConditionKind *kind, Line rest, Goal *goal,
                          Error *error) {
    bool is_exact = kind->takes_number && take_name(&rest.text, "exactly");
    int colour = take_colour(game, kind, &rest.text);
    uint64_t amount = 0;
    if (!kind->takes_number && rest.text.length > 0) {
        return kind->colours != 0
                   ? refuse(error, rest.number, "the goal \"%s\" may name a colour, but not %s",
                            kind->name, span_quote(rest.text).text)
                   : refuse(error, rest.number,
                            "the goal \"%s\" takes nothing after it, but has %s", kind->name,
                            span_quote(rest.text).text);
    }
    if (kind->takes_number &&
        (!span_to_number(rest.text, &amount) || amount == 0 || amount > INT64_MAX)) {
        return refuse(error, rest.number, "the goal \"%s\" needs a whole number from 1, not %s",
                      kind->name, span_quote(rest.text).text);
    }
    for (int i = 0; i < goal->count; i++) {
        if (goal->conditions[i].name == kind->name) {
            return refuse(error, rest.number, "the goal has \"%s\" twice", kind->name);
        }
    }
    if (goal->count == MAX_CONDITIONS) {
        return refuse(error, rest.number, "a goal has at most %d conditions", MAX_CONDITIONS);
    }
    goal->conditions[goal->count++] = (Condition){kind->name, (int64_t)amount, is_exact, colour};
    return true;
}

static bool read_condition(const Game *game, Line line, Goal *goal, Error *error) {
    if (span_equals(line.text, "together")) {
        goal->is_together = true;
        return true;
    }
    for (int i = 0; i < game->judge->condition_count; i++) {
        if (take_name(&line.text, game->judge->conditions[i].name)) {
            return add_condition(game, &game->judge->conditions[i], line, goal, error);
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
    goal->is_together &= goal->count > 0;
    return read_move_limit(fields_take(fields, "moves"), goal, error);
}

Name condition_phrase(Condition condition) {
    Name phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%s", condition.name,
             condition.colour > 0 ? "_of" : "");
    for (char *at = phrase.text; *at != '\0'; at++) {
        *at = (char)(*at == ' ' || *at == '-' ? '_' : *at);
    }
    return phrase;
}

void goal_write(const Game *game, const Goal *goal, Text *out) {
    for (int i = 0; i < goal->count; i++) {
        Condition condition = goal->conditions[i];
        text_printf(out, "%s %s", i == 0 ? "goal:" : ",", condition.name);
        if (condition.amount > 0) {
            text_printf(out, "%s %" PRId64, condition.is_exact ? " exactly" : "", condition.amount);
        }
        if (condition.colour > 0) {
            text_printf(out, " %s", game->judge->colours[condition.colour]);
        }
    }
    text_add(out, goal->is_together ? ", together" : "");
    text_add(out, goal->count > 0 ? "\n" : "");
    if (goal->move_limit > 0) {
        text_printf(out, "moves: %d\n", goal->move_limit);
    }
}

void goal_write_json(const Game *game, const Goal *goal, Text *out) {
    json_open_array(out, "goal");
    for (int i = 0; i < goal->count; i++) {
        Condition condition = goal->conditions[i];
        json_open_object(out, NULL);
        json_put_string(out, "name", condition.name);
        json_put_number(out, "amount", condition.amount);
        if (condition.is_exact) {
            json_put_bool(out, "exactly", true);
        }
        if (condition.colour > 0) {
            json_put_string(out, "colour", game->judge->colours[condition.colour]);
        }
        json_close_object(out);
    }
    json_close_array(out);
    if (goal->is_together) {
        json_put_bool(out, "together", true);
    }
    json_put_number(out, "move_limit", goal->move_limit);
}
