// Makes the store fail. Both kinds of store ask here before each change that they make: the files
// by way of rename() and unlink(), which this replaces.
#pragma once

#include <stdbool.h>

typedef enum {
    STORE_FAILS, // that one write fails
    STORE_DIES,  // nothing is written from that one on, as after a power cut
} StoreFault;

void faults_reset(void);
// Counts from 1, at the next change.
void faults_plan(StoreFault fault, int write);
// While it is full, nothing more can be written, but things can be removed.
void faults_set_full(bool is_full);

bool faults_has_struck(void);
bool faults_is_dead(void);

bool faults_allow_write(void);
bool faults_allow_removal(void);
