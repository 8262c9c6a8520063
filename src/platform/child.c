#define _GNU_SOURCE // NOLINT: for pipe2()
#include "platform/child.h"

#include "platform/environment.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT: only some systems declare it

enum {
    READ_BYTES = 16 * 1024,
    SIGNAL_STATUS = 128,
};

// Marked at once where that can be done, or a program that another thread starts would hold it.
static bool open_pipe(int ends[2]) {
#ifdef __APPLE__
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
    return pipe2(ends, O_CLOEXEC) == 0;
#endif
}

static void close_file(int *file) {
    if (*file != NO_FILE) {
        close(*file);
    }
    *file = NO_FILE;
}

static void redirect(posix_spawn_file_actions_t *actions, int from, int to) {
    if (from == NO_FILE) {
        posix_spawn_file_actions_addopen(actions, to, "/dev/null", O_RDWR, 0);
    } else if (from != to) {
        posix_spawn_file_actions_adddup2(actions, from, to);
    }
}

// In a process group of its own, with the three standard files given. 0 on failure.
static pid_t spawn_shell(const char *command, const int files[3]) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++) {
        redirect(&actions, files[i], i);
    }
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    char *arguments[] = {"sh", "-c", (char *)command, NULL};
    pid_t pid = 0;
    int failure = posix_spawn(&pid, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = failure;
    return failure == 0 ? pid : 0;
}

// However this program dies, the system closes the lifeline.
static bool start_guard(Child *child) {
    int ends[2];
    if (!open_pipe(ends)) {
        return false;
    }
    char command[64];
    snprintf(command, sizeof command, "read -r line; kill -s KILL -- -%ld", (long)child->pid);
    child->lifeline = ends[1];
    child->guard = spawn_shell(command, (int[]){ends[0], NO_FILE, NO_FILE});
    close(ends[0]);
    return child->guard != 0;
}

static void close_files(Child *child) {
    close_file(&child->input[0]);
    close_file(&child->input[1]);
    close_file(&child->output);
    close_file(&child->lifeline);
}

bool child_start(Child *child, const char *command, bool hides_errors) {
    *child = (Child){.input = {NO_FILE, NO_FILE}, .output = NO_FILE, .lifeline = NO_FILE};
    int output[2];
    if (open_pipe(child->input) && open_pipe(output)) {
        int errors = hides_errors ? NO_FILE : STDERR_FILENO;
        child->output = output[0];
        child->pid = spawn_shell(command, (int[]){child->input[0], output[1], errors});
        close(output[1]);
    }
    if (child->pid != 0 && start_guard(child) && fcntl(child->input[1], F_SETFL, O_NONBLOCK) == 0 &&
        fcntl(child->output, F_SETFL, O_NONBLOCK) == 0) {
        return true;
    }
    int cause = errno;
    child_end(child, 0);
    close_files(child);
    errno = cause;
    return false;
}

void child_write(const Child *child, Text *unsent) {
    ssize_t count = unsent->length > 0 ? write(child->input[1], unsent->data, unsent->length) : 0;
    if (count > 0) {
        text_drop_front(unsent, (size_t)count);
    }
}

bool child_read(const Child *child, Text *received) {
    char bytes[READ_BYTES];
    ssize_t count = read(child->output, bytes, sizeof bytes);
    if (count > 0) {
        text_add_bytes(received, bytes, (size_t)count);
    }
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

void child_await_output(const Child *child, Millis longest) {
    struct pollfd output = {.fd = child->output, .events = POLLIN};
    poll(&output, 1, (int)min_millis(max_millis(longest, 0), MINUTE_MS));
}

static void signal_group(const Child *child, int number) {
    if (child->pid != 0) {
        kill(-child->pid, number);
    }
}

void child_pause(const Child *child) {
    signal_group(child, SIGSTOP);
}

void child_resume(const Child *child) {
    signal_group(child, SIGCONT);
}

static int kill_and_reap(pid_t pid) {
    int status = 0;
    kill(pid, SIGKILL);
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? SIGNAL_STATUS + WTERMSIG(status) : WEXITSTATUS(status);
}

static void await_end(const Child *child, Millis grace) {
    Millis deadline = environment_clock() + grace;
    Text ignored = {0};
    while (environment_clock() < deadline && child_read(child, &ignored)) {
        text_clear(&ignored);
        child_await_output(child, deadline - environment_clock());
    }
    text_free(&ignored);
}

int child_end(Child *child, Millis grace) {
    if (child->pid == 0) {
        return 0;
    }
    close_file(&child->input[1]);
    child_resume(child);
    await_end(child, grace);
    signal_group(child, SIGKILL);
    // The guard goes first: once the program is reaped, its number may be another's.
    if (child->guard != 0) {
        kill_and_reap(child->guard);
    }
    int status = kill_and_reap(child->pid);
    close_files(child);
    child->pid = 0;
    return status;
}
