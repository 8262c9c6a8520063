// Puts off the signals that ask the program to end, such as Ctrl+C's, for the calling thread.
#pragma once

#include <signal.h>

typedef struct {
    sigset_t held;
    sigset_t blocked_before;
} Interrupts;

// A thread that is started meanwhile holds them for good.
Interrupts interrupts_hold(void);
// Gives one that has come, which then has no effect of its own, or 0.
int interrupts_take(const Interrupts *interrupts);
// Any that has come and has not been taken ends the program now.
void interrupts_release(const Interrupts *interrupts);
