#include "hosts/terminal/thinker.h"

#include "platform/child.h"

#include <poll.h>
#include <unistd.h>

enum {
    STACK_BYTES = 8 << 20, // some systems give a thread far less than the program
};

static void *think(void *context) {
    Thinker *thinker = context;
    thinker->answer = job_runner_next(&thinker->runner);
    close(thinker->pipe[1]);
    return NULL;
}

static bool start_thread(Thinker *thinker) {
    if (pipe(thinker->pipe) != 0) {
        return false;
    }
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool ok = pthread_create(&thinker->thread, &attributes, think, thinker) == 0;
    pthread_attr_destroy(&attributes);
    if (!ok) {
        close(thinker->pipe[0]);
        close(thinker->pipe[1]);
    }
    return ok;
}

static void await_end(Thinker *thinker) {
    if (thinker->search != 0) {
        pthread_join(thinker->thread, NULL);
        close(thinker->pipe[0]);
        thinker->search = 0;
    }
}

void thinker_start(Thinker *thinker, App *app, int search, Job *job, Millis now) {
    await_end(thinker);
    job_runner_begin(&thinker->runner, job);
    if (start_thread(thinker)) {
        thinker->search = search;
    } else {
        app_take_answer(app, search, job_runner_next(&thinker->runner), now);
    }
}

int thinker_file(const Thinker *thinker) {
    return thinker->search != 0 ? thinker->pipe[0] : NO_FILE;
}

void thinker_deliver(Thinker *thinker, App *app, Millis now) {
    int search = thinker->search;
    if (search != 0 && poll(&(struct pollfd){thinker->pipe[0], POLLIN, 0}, 1, 0) > 0) {
        await_end(thinker);
        app_take_answer(app, search, thinker->answer, now);
    }
}

void thinker_close(Thinker *thinker) {
    await_end(thinker);
    job_runner_close(&thinker->runner);
}
