#include "games/blocks/notation/quiz.h"

#include "games/blocks/game.h"
#include "games/blocks/notation/notation.h"

#include <ctype.h>

static const char MARK[] = "#Q=";

static bool take_bracketed(Span *rest, const char *open, const char *close, Kind *kind) {
    span_take_any(rest, " ");
    bool is_open = span_take_prefix(rest, open);
    span_take_any(rest, " ");
    int letter = span_take_letter(rest, BLOCKS_PIECE_LETTERS);
    *kind = letter >= 0 ? (Kind)letter : KIND_NONE;
    span_take_any(rest, " ");
    return is_open && span_take_prefix(rest, close);
}

static bool starts_with_letter(Span text) {
    return text.length > 0 && isalpha((unsigned char)text.start[0]);
}

// The next word's pieces, or nothing if it is a remark: "IOL" is pieces, and "lol" after it is not.
static Span take_pieces(Span *rest, bool is_first) {
    Span ahead = *rest;
    span_take_any(&ahead, " ,\n");
    bool is_apart = ahead.length < rest->length;
    Span word = span_take_any(&ahead, BLOCKS_PIECE_LETTERS);
    if (is_first && word.length == 0) {
        word = span_take_any(&ahead, "iotszjl");
    }
    if (word.length == 0 || (is_apart && starts_with_letter(ahead))) {
        return (Span){0};
    }
    *rest = ahead;
    return word;
}

static void add_piece(Quiz *quiz, int kind) {
    if (quiz->end < COUNT_OF(quiz->pieces)) {
        quiz->pieces[quiz->end++] = (uint8_t)kind;
    }
}

QuizReading quiz_read(Span comment, Quiz *quiz) {
    quiz->held = KIND_NONE;
    quiz->front = quiz->end = 0;
    quiz->remark = comment;
    Kind held = KIND_NONE;
    Kind current = KIND_NONE;
    if (!span_take_prefix(&comment, MARK)) {
        return QUIZ_ABSENT;
    }
    if (!take_bracketed(&comment, "[", "]", &held) ||
        !take_bracketed(&comment, "(", ")", &current)) {
        return QUIZ_MALFORMED;
    }
    quiz->held = held;
    if (current != KIND_NONE) {
        add_piece(quiz, (int)current);
    }
    for (Span word = take_pieces(&comment, true); word.length > 0;
         word = take_pieces(&comment, false)) {
        while (word.length > 0) {
            add_piece(quiz, span_take_letter(&word, BLOCKS_PIECE_LETTERS));
        }
    }
    span_take_any(&comment, " ,");
    span_take_prefix(&comment, ";");
    quiz->remark = comment;
    return QUIZ_READ;
}

void quiz_play(Quiz *quiz, Kind kind) {
    const uint8_t *pieces = quiz->pieces + quiz->front;
    int length = quiz_length(quiz);
    if (length > 0 && pieces[0] == kind) {
        quiz->front++;
    } else if (quiz->held == kind) {
        quiz->held = length > 0 ? (Kind)quiz->pieces[quiz->front++] : KIND_NONE;
    } else if (quiz->held == KIND_NONE && length > 1 && pieces[1] == kind) {
        quiz->held = (Kind)pieces[0];
        quiz->front += 2;
    } else {
        return;
    }
    // The remark may be the next quiz.
    if (!quiz_is_on(quiz)) {
        quiz_read(quiz->remark, quiz);
    }
}

Queue quiz_queue(const Quiz *quiz) {
    Queue queue = {0};
    for (int i = 0; i < min_int(quiz_length(quiz), QUEUE_CAPACITY); i++) {
        queue_push(&queue, quiz->pieces[quiz->front + i]);
    }
    return queue;
}

void quiz_write(const Position *position, Span remark, Text *out) {
    const Queue *queue = &position->queue;
    if (queue->length > 0 || blocks_state(position)->held != KIND_NONE) {
        Name current =
            queue->length > 0 ? BLOCKS_NOTATION.name_piece(queue_at(queue, 0)) : (Name){0};
        text_printf(out, "%s[%s](%s)", MARK, BLOCKS_NOTATION.name_held(position).text,
                    current.text);
        for (int i = 1; i < queue->length; i++) {
            text_add(out, BLOCKS_NOTATION.name_piece(queue_at(queue, i)).text);
        }
        text_add(out, remark.length > 0 ? ";" : "");
    }
    text_add_bytes(out, remark.start, remark.length);
}
