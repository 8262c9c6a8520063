// Another program, whose standard input and output are ours to write and read. Only
// child_await_output() and child_end() wait.
#pragma once

#include "base/span.h"
#include "base/text.h"

#include <sys/types.h>

enum {
    NO_FILE = -1,
};

// Start from {0}, which is no program.
typedef struct {
    pid_t pid;    // it leads a process group, which holds whatever it starts
    pid_t guard;  // ends that group if this program dies first
    int input[2]; // with the reading end open here too, no write raises SIGPIPE
    int output;   // readable when it has written or ended
    int lifeline; // the guard waits for this to close
} Child;

// Runs a shell command. False, with the cause in errno, if the shell cannot be started.
bool child_start(Child *child, const char *command, bool hides_errors);

// Writes what it can take now, and removes that from the text.
void child_write(const Child *child, Text *unsent);
// Adds some of what it has written, if there is any. False once its output has ended.
bool child_read(const Child *child, Text *received);
void child_await_output(const Child *child, Millis longest);

// A paused program gets no processor time.
void child_pause(const Child *child);
void child_resume(const Child *child);

// Closes its input, gives it `grace` to end by itself, and kills what is left. Returns its exit
// status as a shell gives it. Does nothing if there is no program.
int child_end(Child *child, Millis grace);
