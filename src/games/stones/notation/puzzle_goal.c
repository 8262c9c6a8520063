#include "games/stones/notation/puzzle_goal.h"

#include "games/stones/game.h"
#include "games/stones/notation/simulator_field.h"
#include "games/stones/rules/goals.h"

#include <stdio.h>
#include <string.h>

enum {
    ABSENT = -1,
    CODED_CHAIN = 0,
    CODE_LENGTH = 3,
    MOST_AMOUNT = 9999,
};

// Kinds and colours are listed in the order in which Pon2 numbers them.
static const int KINDS[] = {
    GOAL_CHAIN, GOAL_COLOURS_AT_ONCE, GOAL_STONES_AT_ONCE, GOAL_PLACES_AT_ONCE,
    GOAL_GROUP, GOAL_COLOURS_IN_ALL,  GOAL_STONES_IN_ALL,
};
static const int COLOURS[] = {
    EVERY_STONE, STONE_NUISANCE, COLOURED_STONES, STONE_RED,
    STONE_GREEN, STONE_BLUE,     STONE_YELLOW,    STONE_PURPLE,
};

// Each kind has two letters: for "exactly", and for "at least".
static const char KIND_LETTERS[] = "uvEFGHIJQRabcd";
static const char CHAIN_AND_CLEAR_LETTERS[] = "wx";
static const char CLEAR_LETTER = '2';
static const char COLOUR_LETTERS[] = "06712345";
static const char DIGITS[] = DIGITS_AND_LETTERS ".-";

// What both formats can say: a main condition, a colour to clear, or both with one move.
typedef struct {
    int kind; // an index into KINDS, or ABSENT
    int colour;
    int amount;
    bool is_exact;
    int cleared; // an index into COLOURS, or ABSENT
} CodedGoal;

static const CodedGoal NO_GOAL = {.kind = ABSENT, .cleared = ABSENT};

static int index_of(const int *list, int count, int value) {
    int index = count - 1;
    while (index >= 0 && list[index] != value) {
        index--;
    }
    return index;
}

static int letter_index(const char *letters, char letter) {
    const char *found = letter != '\0' ? strchr(letters, letter) : NULL;
    return found != NULL ? (int)(found - letters) : ABSENT;
}

static bool decode(CodedGoal coded, Goal *goal) {
    bool asks_nothing = coded.amount == 0 && !coded.is_exact && coded.cleared != ABSENT;
    if (coded.kind != ABSENT && !asks_nothing) {
        const ConditionKind *kind = &STONES_JUDGE.conditions[KINDS[coded.kind]];
        int colour = COLOURS[coded.colour];
        if (coded.amount == 0) {
            return false;
        }
        // A colour that means nothing to the kind is left over from the site's editor.
        bool takes_colour = (kind->colours >> colour & 1) != 0;
        goal->conditions[goal->count++] =
            (Condition){kind->name, coded.amount, coded.is_exact, takes_colour ? colour : 0};
    }
    if (coded.cleared != ABSENT) {
        goal->conditions[goal->count++] = (Condition){
            .name = STONES_JUDGE.conditions[GOAL_CLEAR_ALL].name,
            .colour = COLOURS[coded.cleared],
        };
    }
    goal->is_together = goal->count > 1;
    return true;
}

static bool encode(const Goal *goal, CodedGoal *coded) {
    *coded = NO_GOAL;
    for (int i = 0; i < goal->count; i++) {
        Condition condition = goal->conditions[i];
        const ConditionKind *kind = goal_find_kind(&STONES, condition.name);
        int index = (int)(kind - STONES_JUDGE.conditions);
        int colour = index_of(COLOURS, COUNT_OF(COLOURS), condition.colour);
        if (index == GOAL_CLEAR_ALL) {
            coded->cleared = colour;
            continue;
        }
        int listed = index_of(KINDS, COUNT_OF(KINDS), index);
        bool may_come_earlier =
            goal->count > 1 && kind->tally == TALLY_ANY_MOVE && !goal->is_together;
        if (coded->kind != ABSENT || listed == ABSENT || may_come_earlier ||
            condition.amount > MOST_AMOUNT) {
            return false;
        }
        *coded =
            (CodedGoal){listed, colour, (int)condition.amount, condition.is_exact, coded->cleared};
    }
    return true;
}

static void take_goal(bool is_known, CodedGoal coded, Span code, Goal *goal, Notes *notes) {
    *goal = (Goal){0};
    if (!is_known || !decode(coded, goal)) {
        notes_add(notes, "the puzzle's goal %s is not one that is known, and is left out",
                  span_quote(code).text);
    }
}

static bool parse_ishikawa(Span code, CodedGoal *coded) {
    if (code.length < CODE_LENGTH) {
        return code.length == 0;
    }
    int plain = letter_index(KIND_LETTERS, code.start[0]);
    int clearing = letter_index(CHAIN_AND_CLEAR_LETTERS, code.start[0]);
    int colour = letter_index(COLOUR_LETTERS, code.start[1]);
    int amount = letter_index(DIGITS, code.start[2]);
    if (code.start[0] == CLEAR_LETTER) {
        coded->cleared = colour;
    } else if (plain != ABSENT && amount != ABSENT) {
        *coded = (CodedGoal){plain / 2, colour, amount, plain % 2 == 0, ABSENT};
    } else if (clearing != ABSENT && amount != ABSENT) {
        *coded = (CodedGoal){CODED_CHAIN, 0, amount, clearing == 0, colour};
    } else {
        return false;
    }
    return colour != ABSENT;
}

void puzzle_goal_read_ishikawa(Span code, Goal *goal, Notes *notes) {
    CodedGoal coded = NO_GOAL;
    bool is_known = parse_ishikawa(code, &coded);
    take_goal(is_known, coded, code, goal, notes);
}

// The last two digits are not written: at the end of a link they would be taken for punctuation.
bool puzzle_goal_write_ishikawa(const Goal *goal, Name *code) {
    CodedGoal coded;
    if (!encode(goal, &coded) || coded.amount >= (int)strlen(DIGITS_AND_LETTERS) ||
        (coded.cleared != ABSENT && coded.kind > CODED_CHAIN)) {
        return false;
    }
    *code = (Name){{CLEAR_LETTER,
                    COLOUR_LETTERS[coded.cleared != ABSENT ? coded.cleared : coded.colour],
                    DIGITS[coded.amount]}};
    if (coded.kind != ABSENT) {
        const char *letters = coded.cleared != ABSENT ? CHAIN_AND_CLEAR_LETTERS : KIND_LETTERS;
        code->text[0] = letters[2 * coded.kind + !coded.is_exact];
    }
    return true;
}

static bool take_field(Span *rest, int count, int *value) {
    uint64_t number = 0;
    bool ok = span_to_number(span_take_until(rest, '_'), &number) && number < (uint64_t)count;
    *value = ok ? (int)number : 0;
    return ok;
}

void puzzle_goal_read_pon2(Span code, Goal *goal, Notes *notes) {
    CodedGoal coded = NO_GOAL;
    Span rest = code;
    bool ok = true;
    if (rest.length > 0 && !span_take_prefix(&rest, "_")) {
        int comparison = 0;
        ok = take_field(&rest, COUNT_OF(KINDS), &coded.kind) &&
             take_field(&rest, COUNT_OF(COLOURS), &coded.colour) &&
             take_field(&rest, MOST_AMOUNT + 1, &coded.amount) && take_field(&rest, 2, &comparison);
        coded.is_exact = comparison == 0;
    }
    if (ok && rest.length > 0) {
        ok = take_field(&rest, COUNT_OF(COLOURS), &coded.cleared) && rest.length == 0;
    }
    take_goal(ok, coded, code, goal, notes);
}

bool puzzle_goal_write_pon2(const Goal *goal, Name *code) {
    CodedGoal coded;
    if (!encode(goal, &coded)) {
        return false;
    }
    *code = (Name){0};
    if (coded.kind != ABSENT) {
        snprintf(code->text, sizeof code->text, "%d_%d_%d_%d", coded.kind, coded.colour,
                 coded.amount, !coded.is_exact);
    }
    size_t length = strlen(code->text);
    code->text[length] = '_';
    code->text[length + 1] = (char)(coded.cleared != ABSENT ? DIGITS[coded.cleared] : '\0');
    return true;
}
