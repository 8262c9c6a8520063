#include "hosts/cli/interrupt.h"

#include "base/numbers.h"

#include <pthread.h>

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP};

// As under nohup. If it were held, it would wait to be taken and not be dropped.
static bool is_ignored(int number) {
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

Interrupts interrupts_hold(void) {
    Interrupts interrupts;
    sigemptyset(&interrupts.held);
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (!is_ignored(ENDINGS[i])) {
            sigaddset(&interrupts.held, ENDINGS[i]);
        }
    }
    pthread_sigmask(SIG_BLOCK, &interrupts.held, &interrupts.blocked_before);
    return interrupts;
}

int interrupts_take(const Interrupts *interrupts) {
    sigset_t pending;
    sigpending(&pending);
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        int number = ENDINGS[i];
        if (sigismember(&pending, number) && sigismember(&interrupts->held, number)) {
            return sigwait(&interrupts->held, &number) == 0 ? number : 0;
        }
    }
    return 0;
}

void interrupts_release(const Interrupts *interrupts) {
    pthread_sigmask(SIG_SETMASK, &interrupts->blocked_before, NULL);
}
