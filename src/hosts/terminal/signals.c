#include "hosts/terminal/signals.h"

#include "base/numbers.h"

#include <unistd.h>

static const int CAUGHT[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

// Never runs, since the signals stay blocked.
static void reserve(int number) {
    (void)number;
}

static void *listen_for_signals(void *context) {
    const Signals *signals = context;
    int number = 0;
    bool ok = true;
    while (ok && sigwait(&signals->caught, &number) == 0) {
        ok = write(signals->pipe[1], &number, sizeof number) == sizeof number;
    }
    return NULL;
}

static void restore(const Signals *signals) {
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        signal(CAUGHT[i], SIG_DFL);
    }
    pthread_sigmask(SIG_SETMASK, &signals->blocked_before, NULL);
    close(signals->pipe[0]);
    close(signals->pipe[1]);
}

bool signals_open(Signals *signals) {
    if (pipe(signals->pipe) != 0) {
        return false;
    }
    sigemptyset(&signals->caught);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        sigaddset(&signals->caught, CAUGHT[i]);
    }
    pthread_sigmask(SIG_BLOCK, &signals->caught, &signals->blocked_before);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        signal(CAUGHT[i], reserve);
    }
    // A limit on the size of files is then a failed write, as a full disk is.
    signal(SIGXFSZ, SIG_IGN);
    if (pthread_create(&signals->listener, NULL, listen_for_signals, signals) != 0) {
        restore(signals);
        return false;
    }
    return true;
}

void signals_close(Signals *signals) {
    pthread_cancel(signals->listener);
    pthread_join(signals->listener, NULL);
    restore(signals);
}

int signals_take(const Signals *signals) {
    int number = 0;
    return read(signals->pipe[0], &number, sizeof number) == sizeof number ? number : SIGTERM;
}

void signals_deliver(int number) {
    sigset_t only;
    sigset_t before;
    sigemptyset(&only);
    sigaddset(&only, number);
    void (*handler)(int) = signal(number, SIG_DFL);
    // Raised at this thread alone, where the listener cannot take it.
    raise(number);
    pthread_sigmask(SIG_UNBLOCK, &only, &before);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    signal(number, handler);
}
