#include "app/support/faults.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static StoreFault planned;
static int changes_left; // until the fault, or 0
static bool has_struck;
static bool is_dead;
static bool is_store_full;

void faults_reset(void) {
    changes_left = 0;
    has_struck = false;
    is_dead = false;
    is_store_full = false;
}

void faults_plan(StoreFault fault, int write) {
    faults_reset();
    planned = fault;
    changes_left = write;
}

void faults_set_full(bool is_full) {
    is_store_full = is_full;
}

bool faults_has_struck(void) {
    return has_struck;
}

bool faults_is_dead(void) {
    return is_dead;
}

static bool allow_change(void) {
    bool strikes = changes_left > 0 && --changes_left == 0;
    has_struck |= strikes;
    is_dead |= strikes && planned == STORE_DIES;
    return !strikes && !is_dead;
}

bool faults_allow_write(void) {
    return allow_change() && !is_store_full;
}

// A lack of room stops no removal.
bool faults_allow_removal(void) {
    return planned == STORE_FAILS || allow_change();
}

int rename(const char *old, const char *new) {
    if (!faults_allow_write()) {
        errno = ENOSPC;
        return -1;
    }
    return renameat(AT_FDCWD, old, AT_FDCWD, new);
}

int unlink(const char *name) {
    if (!faults_allow_removal()) {
        errno = EIO;
        return -1;
    }
    return unlinkat(AT_FDCWD, name, 0);
}

// No test here loses the system's cache, and waiting for the disk would take most of their time.
int fsync(int fd) {
    (void)fd;
    return 0;
}
