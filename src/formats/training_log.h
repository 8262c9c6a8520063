// What a player has done in training, as lines of text. docs/formats.md has the format.
#pragma once

#include "engine/syllabus.h"
#include "formats/document.h"
#include "sim/daily.h"

enum {
    EVENT_NUMBERS = 4,
    MOST_TAG_AMOUNT = 1000000,
};

// Small enough that no sum over a log overflows.
#define LARGEST_EVENT_NUMBER ((INT64_C(1) << 40) - 1)

typedef enum {
    EVENT_PUZZLE,
    EVENT_RUSH,
    EVENT_REVIEW,  // its time is that of the game
    EVENT_DRILL,   // one that was due has been tried
    EVENT_TRAINER, // subject: its name
    EVENT_LESSON,
    EVENT_MEDALS,
    EVENT_GAME, // one that the coach does not review was finished then
    EVENT_KIND_COUNT,
} EventKind;

typedef struct {
    Millis time;
    Day day; // by the player's own clock
    EventKind kind;
    const Game *game;
    Name subject; // may be empty
    union {
        int64_t numbers[EVENT_NUMBERS];
        struct {
            int64_t id, rating, is_solved, time;
        } puzzle;
        struct {
            int64_t solved;
        } rush;
        struct {
            int64_t graded, accuracy, moves, time;
        } review;
        struct {
            int64_t rounds, right, level;
        } trainer;
        struct {
            int64_t day, scores[MEDAL_COUNT];
        } medals;
    };
    // Of a puzzle, 1 for each of its themes. Of a review, the loss by each habit.
    int tags[MAX_THEMES];
} TrainingEvent;

// One line.
void training_event_write(const TrainingEvent *event, Text *out);
// Takes the first line of `page`. A theme or habit that this version lacks is passed over.
bool training_event_read(Span *page, TrainingEvent *event, Refusal *refusal);

Themes training_event_themes(const TrainingEvent *event);
