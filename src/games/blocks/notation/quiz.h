// A fumen's quiz: a comment "#Q=[hold](current)queue;remark" that gives the pieces, and that each
// placed piece moves on.
#pragma once

#include "games/blocks/notation/fumen.h"

typedef struct {
    Kind held;
    int front;
    int end;
    uint8_t pieces[FUMEN_LONGEST_COMMENT];
    Span remark; // points into the comment
} Quiz;

typedef enum {
    QUIZ_ABSENT,
    QUIZ_MALFORMED,
    QUIZ_READ,
} QuizReading;

// A comment that is no quiz has no pieces, and is all remark.
QuizReading quiz_read(Span comment, Quiz *quiz);
// Uses up a piece of that kind, with a hold if need be. If none is at hand, nothing changes.
void quiz_play(Quiz *quiz, Kind kind);

static inline int quiz_length(const Quiz *quiz) {
    return quiz->end - quiz->front;
}

static inline bool quiz_is_on(const Quiz *quiz) {
    return quiz_length(quiz) > 0 || quiz->held != KIND_NONE;
}

// As many of its pieces as a queue holds.
Queue quiz_queue(const Quiz *quiz);
// Only the remark, if the position has no pieces.
void quiz_write(const Position *position, Span remark, Text *out);
