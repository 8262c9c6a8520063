// Does numbered jobs on several threads, and hands their results over in order.
#pragma once

#include "base/numbers.h"

typedef struct {
    int64_t count;
    int threads;
    size_t result_bytes;
    void *context;
    // On any thread. `result` is zeroed.
    void (*work)(void *context, int64_t index, void *result);
    // On the calling thread, for every job that was begun. After it gives false no more are.
    bool (*take)(void *context, int64_t index, void *result);
    // On the calling thread, about ten times a second while it waits. May be null.
    void (*tick)(void *context, int64_t finished);
} Batch;

int batch_default_threads(void);

// False if `take` gave false. Also false, after complaining, if no thread could be started.
bool batch_run(const Batch *batch);
