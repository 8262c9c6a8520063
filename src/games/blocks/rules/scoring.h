// What a clear is worth in Blocks: points, attack, and the levels that points lead to.
#pragma once

#include "games/blocks/rules/piece.h"

typedef struct {
    int lines;
    Spin spin;
    bool back_to_back; // a difficult clear that follows another
    int combo_length;  // 1 for the first clear in a row, and so on; 0 if nothing was cleared
    bool perfect;      // the board is left empty
} Clear;

// Four lines, or any number with a spin.
bool clear_is_difficult(Clear clear);

// Classifies a move's clear, and updates `combo_length`, the number of clears in a row, and
// `difficult`, which is true if the last clear was difficult.
static inline Clear clear_classify(int lines, Spin spin, bool left_empty, int *combo_length,
                                   bool *difficult) {
    Clear clear = {.lines = lines, .spin = spin};
    if (lines == 0) {
        *combo_length = 0;
        return clear;
    }
    clear.combo_length = ++*combo_length;
    clear.back_to_back = *difficult && clear_is_difficult(clear);
    clear.perfect = left_empty;
    *difficult = clear_is_difficult(clear);
    return clear;
}

int64_t clear_marathon_points(Clear clear, int level);
int64_t clear_modern_points(Clear clear);
int clear_attack(Clear clear);

// The score at which `level` begins.
int64_t level_threshold(int level);
// How long gravity takes to move a piece one line.
int level_line_microseconds(int level);
