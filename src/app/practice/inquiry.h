// A long question to the solver about a step of the study: every solution, or the chance of a
// perfect clear. Its answers come in as they are found, and it can be stopped.
#pragma once

#include "app/controller.h"
#include "app/practice/arena.h"

typedef enum {
    INQUIRY_NONE,
    INQUIRY_SOLUTIONS,
    INQUIRY_ODDS,
} InquiryKind;

// Start from {0}, with the controller and the arena set.
typedef struct {
    Controller *controller;
    Arena *arena;
    InquiryKind kind;
    Search search;
    int step;      // that it is about
    Puzzle asked;  // as that step was then
    bool is_whole; // it ended by itself, with nothing left to find
    int64_t nodes;
    Solution *solutions;
    int solution_count;
    Odds odds;
} Inquiry;

void inquiry_list_solutions(Inquiry *inquiry, Millis now);
// Refuses a position that has no such chance.
bool inquiry_count_odds(Inquiry *inquiry, Error *error);
// What has been found stays.
void inquiry_stop(Inquiry *inquiry);
// It lasts while the player stays with the puzzle that it is about.
void inquiry_update(Inquiry *inquiry);
void inquiry_close(Inquiry *inquiry);

// Writes the field "inquiry" of the JSON object that is open in `out`.
void inquiry_write_json(const Inquiry *inquiry, Text *out);
// The first solutions, as an array of arrays of moves.
void inquiry_write_solutions(const Inquiry *inquiry, int most, Text *out);
