// A progress bar on standard error, if that is a terminal and the work takes long enough.
#pragma once

#include "base/numbers.h"

typedef struct {
    bool wanted;
    bool on_screen;
    double next_at; // when it may next be drawn
} Progress;

Progress progress_begin(void);
// `share` is from 0 to 1. The label is ASCII.
void progress_show(Progress *progress, double share, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Call before writing anything else.
void progress_hide(Progress *progress);
