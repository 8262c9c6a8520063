// Turns signals into bytes on a pipe, so that the program meets them between frames, where it can
// save the game and put the terminal back.
#pragma once

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

// It must stay where it is while it is open.
typedef struct {
    sigset_t caught;
    sigset_t blocked_before;
    int pipe[2];
    pthread_t listener;
} Signals;

// Call before starting curses, which leaves alone the signals that already have handlers.
bool signals_open(Signals *signals);
void signals_close(Signals *signals);

// The next signal. `pipe[0]` must be readable.
int signals_take(const Signals *signals);
// Lets a signal do what it would have done, such as stop the program or end it.
void signals_deliver(int number);
