// Runs `tsubu` as a job on a pseudo-terminal, and reads its screen through a terminal emulator.
// Each test has a home folder of its own, which is also the working folder.
#pragma once

#include "base/text.h"
#include "support/testing.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

#define DATA ".local/share/tsubu/"
#define STATE ".local/state/tsubu/"

#define TERMINAL_TEST(name) cmocka_unit_test_setup_teardown(name, home_enter, home_leave)

typedef struct {
    const char *command;     // what follows "tsubu", as a shell reads it
    const char *environment; // assignments that replace the usual ones
    int columns;             // 80 by 24 if 0
    int lines;
    bool ambiguous_is_wide; // the terminal says that it draws such characters in two columns
    bool has_kitty;         // the terminal has the kitty keyboard protocol
    bool disk_is_full;
} Launch;

typedef struct {
    Launch launch;
    int master;
    int slave;
    int reports; // the job's id, and then each status that it stops or ends with
    pid_t shell;
    pid_t job;
    struct termios modes_before;
    VTerm *emulator;
    bool shows_cursor;
    bool on_other_screen;
    int kitty_depth; // how many sets of flags have been pushed and not popped
    bool reports_focus;
    size_t output_followed;
    Text output; // all of it
    Text screen;
    int count_wanted;
} Pty;

int home_enter(void **state);
int home_leave(void **state);

Pty *pty_launch(Launch launch);
// With the usual settings, once it shows this text.
Pty *pty_play(const char *command, const char *first_text);

void pty_send(Pty *pty, const char *keys);
void pty_resize(Pty *pty, int columns, int lines);
void pty_hang_up(Pty *pty);
// As a shell's `fg` does.
void pty_continue(const Pty *pty);

// Its lines, without the spaces that end them.
const char *pty_screen(Pty *pty);
// These fail the test if their condition has not come true after a generous time.
void pty_await(Pty *pty, const char *text);
void pty_await_gone(Pty *pty, const char *text);
void pty_await_count(Pty *pty, const char *text, int count);
void pty_await_output(Pty *pty, const char *bytes);
void pty_await_file(Pty *pty, const char *pattern);
// Until the job stops or ends. Gives the status as waitpid() does.
int pty_await_status(Pty *pty);

// Sends the keys, and waits for the text that they should bring.
void pty_step(Pty *pty, const char *keys, const char *text);
// Presses Ctrl+D, expects a clean end, and frees it.
void pty_quit(Pty *pty);
void pty_free(Pty *pty);

void assert_terminal_is_as_before(const Pty *pty);

// Runs a command to its end, and expects this exit status and this text in its output.
void expect_run(Launch launch, int status, const char *text);
// On the settings screen, as a player would.
void turn_off_countdown(const char *game);

int count_files(const char *pattern);
// The first file that matches. Free it afterwards.
Text read_first_file(const char *pattern);
void write_file(const char *path, const char *text);
