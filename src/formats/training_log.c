#include "formats/training_log.h"

#include "games/list.h"

#include <inttypes.h>
#include <stdio.h>

static const char NOTHING[] = "-";

typedef struct {
    const char *name;
    int numbers;
} KindInfo;

static const KindInfo KINDS[EVENT_KIND_COUNT] = {
    [EVENT_PUZZLE] = {"puzzle", 4},   [EVENT_RUSH] = {"rush", 1},
    [EVENT_REVIEW] = {"review", 4},   [EVENT_DRILL] = {"drill", 0},
    [EVENT_TRAINER] = {"trainer", 3}, [EVENT_LESSON] = {"lesson", 0},
    [EVENT_MEDALS] = {"medals", 4},   [EVENT_GAME] = {"game", 0},
};

void training_event_write(const TrainingEvent *event, Text *out) {
    const Syllabus *syllabus = games_syllabus(event->game);
    text_printf(out, "%" PRId64 " %d %s %s %s", event->time, event->day, event->game->name,
                KINDS[event->kind].name,
                event->subject.text[0] != '\0' ? event->subject.text : NOTHING);
    for (int i = 0; i < KINDS[event->kind].numbers; i++) {
        text_printf(out, " %" PRId64, event->numbers[i]);
    }
    for (int tag = 0; tag < MAX_THEMES; tag++) {
        if (event->tags[tag] > 0 && event->kind == EVENT_PUZZLE) {
            text_printf(out, " %s", syllabus->themes[tag]);
        } else if (event->tags[tag] > 0) {
            text_printf(out, " %s=%d", syllabus->habits[tag].name, event->tags[tag]);
        }
    }
    text_add_char(out, '\n');
}

static bool read_number(Span word, int64_t most, int64_t *value, Refusal *refusal) {
    uint64_t number = 0;
    bool ok = span_to_number(word, &number) && number <= (uint64_t)most;
    *value = ok ? (int64_t)number : 0;
    return ok || refuse_word(refusal, 0, word);
}

static bool read_tags(Span line, TrainingEvent *event, Refusal *refusal) {
    const Syllabus *syllabus = games_syllabus(event->game);
    for (Span word = take_word(&line); word.length > 0; word = take_word(&line)) {
        Span name = span_take_until(&word, '=');
        int64_t amount = 1;
        if (event->kind != EVENT_PUZZLE && !read_number(word, MOST_TAG_AMOUNT, &amount, refusal)) {
            return false;
        }
        int tag = event->kind == EVENT_PUZZLE ? syllabus_theme_named(syllabus, name)
                                              : syllabus_habit_named(syllabus, name);
        if (tag >= 0) {
            event->tags[tag] = (int)amount;
        }
    }
    return true;
}

bool training_event_read(Span *page, TrainingEvent *event, Refusal *refusal) {
    Span line = span_take_until(page, '\n');
    int64_t day = 0;
    *event = (TrainingEvent){0};
    if (!read_number(take_word(&line), (LAST_DAY + 1) * DAY_MS - 1, &event->time, refusal) ||
        !read_number(take_word(&line), LAST_DAY, &day, refusal)) {
        return false;
    }
    event->day = (Day)day;
    event->game = games_named(take_word(&line));
    Span kind = take_word(&line);
    while (event->kind < EVENT_KIND_COUNT && !span_equals(kind, KINDS[event->kind].name)) {
        event->kind++;
    }
    if (event->game == NULL || event->kind == EVENT_KIND_COUNT) {
        return refuse_newer(refusal, 0);
    }
    Span subject = take_word(&line);
    if (!span_equals(subject, NOTHING)) {
        snprintf(event->subject.text, sizeof event->subject.text, "%.*s", (int)subject.length,
                 subject.start);
    }
    for (int i = 0; i < KINDS[event->kind].numbers; i++) {
        if (!read_number(take_word(&line), LARGEST_EVENT_NUMBER, &event->numbers[i], refusal)) {
            return false;
        }
    }
    return read_tags(line, event, refusal);
}

Themes training_event_themes(const TrainingEvent *event) {
    Themes themes = 0;
    for (int theme = 0; theme < MAX_THEMES; theme++) {
        themes |= (Themes)(event->tags[theme] > 0) << theme;
    }
    return themes;
}
