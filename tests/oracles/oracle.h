// The rules of the three games again, as plainly and slowly as they can be written. An oracle
// shares no logic, table or header with the engine, so that the two are unlikely to share a fault.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    PLAIN_CELLS = 400,
    PLAIN_QUEUE = 8,
    MAX_ANSWERS = 512,
    MAX_CLAIMS = 6,
    // In the cube, a glitch with n moves left is LASTING_GLITCH - n.
    LASTING_GLITCH = -1,
};

// Start from {0}.
typedef struct {
    const char *mode;
    int width;
    int height;
    int depth;
    int64_t cells[PLAIN_CELLS];  // 0 when empty, or else a letter, a tile's value or a glitch
    char queue[PLAIN_QUEUE + 1]; // the first letters of the queue, without spaces
    int64_t score;
    bool over;
    bool won;

    // Blocks only.
    char held;
    int level;
    int lines;
    int garbage; // lines that are yet to rise
    int clears_in_a_row;
    bool last_clear_was_difficult;
} Plain;

// A number that the compare table should show.
typedef struct {
    const char *name;
    int64_t number;
} Claim;

// A legal move and its result, before anything is dealt.
typedef struct {
    char move[32];
    Plain after;
    Claim claims[MAX_CLAIMS]; // the unused ones have no name
} Answer;

typedef struct {
    int count;
    Answer list[MAX_ANSWERS];
} Answers;

// Each adds every legal move of a game that is not over.
void stones_oracle(const Plain *before, Answers *answers);
void blocks_oracle(const Plain *before, Answers *answers);
void cube_oracle(const Plain *before, Answers *answers);
// The slide alone, with its score. `sign` is '+' or '-'. Returns the number of merges.
int cube_oracle_slide(Plain *cube, int axis, char sign);

// x counts from the left, y from the floor and z from the back.
static inline int plain_index(const Plain *plain, int x, int y, int z) {
    return x + plain->width * (y + plain->height * z);
}

static inline bool plain_contains(const Plain *plain, int x, int y) {
    return x >= 0 && x < plain->width && y >= 0 && y < plain->height;
}

static inline int64_t plain_at(const Plain *plain, int x, int y) {
    return plain->cells[plain_index(plain, x, y, 0)];
}

static inline void plain_set(Plain *plain, int x, int y, int64_t content) {
    plain->cells[plain_index(plain, x, y, 0)] = content;
}

bool plain_mode_is(const Plain *plain, const char *mode);
// The number of rows up to the top of one column, or of the highest.
int plain_column_height(const Plain *plain, int x);
int plain_height(const Plain *plain);
// Removes the first letter of the queue.
char plain_take_letter(Plain *plain);

// A new answer whose position is still `before`.
Answer *answers_add(Answers *answers, const Plain *before);
void answer_claim(Answer *answer, const char *name, int64_t number);
