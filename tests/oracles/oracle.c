#include "oracles/oracle.h"

#include <assert.h>
#include <string.h>

bool plain_mode_is(const Plain *plain, const char *mode) {
    return strcmp(plain->mode, mode) == 0;
}

int plain_column_height(const Plain *plain, int x) {
    int height = plain->height;
    while (height > 0 && plain_at(plain, x, height - 1) == 0) {
        height--;
    }
    return height;
}

int plain_height(const Plain *plain) {
    int highest = 0;
    for (int x = 0; x < plain->width; x++) {
        int height = plain_column_height(plain, x);
        highest = height > highest ? height : highest;
    }
    return highest;
}

char plain_take_letter(Plain *plain) {
    char letter = plain->queue[0];
    memmove(plain->queue, plain->queue + 1, PLAIN_QUEUE);
    return letter;
}

Answer *answers_add(Answers *answers, const Plain *before) {
    assert(answers->count < MAX_ANSWERS);
    Answer *answer = &answers->list[answers->count++];
    *answer = (Answer){.after = *before};
    return answer;
}

void answer_claim(Answer *answer, const char *name, int64_t number) {
    int used = 0;
    while (answer->claims[used].name != NULL) {
        used++;
        assert(used < MAX_CLAIMS);
    }
    answer->claims[used] = (Claim){name, number};
}
