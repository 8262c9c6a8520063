#define _GNU_SOURCE // NOLINT: the name by which the C library offers nftw()
#include "terminal/pty.h"

#include "base/span.h"

#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <linux/capability.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 20,
    POLL_MS = 10,
    OPEN_FOLDERS = 8,
};

int home_enter(void **state) {
    char *home = strdup("/tmp/tsubu-XXXXXX");
    *state = home;
    return mkdtemp(home) == NULL || chdir(home) != 0;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *iterator) {
    (void)status;
    (void)kind;
    (void)iterator;
    return remove(path);
}

int home_leave(void **state) {
    int failed = chdir("/") != 0 || nftw(*state, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

static void run_job(Launch launch, int terminal) {
    setpgid(0, 0);
    tcsetpgrp(terminal, getpid());
    for (int number = 1; number < SIGRTMIN; number++) {
        signal(number, SIG_DFL);
    }
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        dup2(terminal, stream);
    }
    // So that permissions bind root too. Anyone else has no such power to drop.
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH);
    if (launch.disk_is_full) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0});
    }
    Text line = {0};
    // A program that counts its branches would otherwise write them among the test's files.
    text_add(&line, "exec env -i LLVM_PROFILE_FILE=\"$LLVM_PROFILE_FILE\" ");
    text_printf(&line, "HOME=\"$PWD\" TERM=xterm-256color LANG=C.UTF-8 %s '%s' %s",
                launch.environment != NULL ? launch.environment : "", PROGRAM, launch.command);
    execl("/bin/sh", "sh", "-c", text_string(&line), NULL);
    _exit(EXIT_FAILURE);
}

// Does what a shell does for a job. Only a job with such a parent can be suspended.
static void run_shell(const Pty *pty, int reports) {
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    int status = fork();
    pid_t job = status;
    if (job == 0) {
        run_job(pty->launch, pty->slave);
    }
    while (write(reports, &status, sizeof status) > 0 && waitpid(job, &status, WUNTRACED) == job) {
    }
    // The terminal keeps its modes for as long as its session lasts.
    struct pollfd until_closed = {reports, 0, 0};
    poll(&until_closed, 1, -1);
    _exit(EXIT_SUCCESS);
}

static int note_property(VTermProp property, VTermValue *value, void *context) {
    Pty *pty = context;
    if (property == VTERM_PROP_CURSORVISIBLE) {
        pty->shows_cursor = value->boolean;
    } else if (property == VTERM_PROP_ALTSCREEN) {
        pty->on_other_screen = value->boolean;
    }
    return 1;
}

static void open_emulator(Pty *pty, struct winsize size) {
    static const VTermScreenCallbacks CALLBACKS = {.settermprop = note_property};
    pty->emulator = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(pty->emulator, 1);
    VTermScreen *screen = vterm_obtain_screen(pty->emulator);
    vterm_screen_set_callbacks(screen, &CALLBACKS, pty);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
}

Pty *pty_launch(Launch launch) {
    Pty *pty = calloc(1, sizeof *pty);
    pty->launch = launch;
    struct winsize size = {.ws_col = launch.columns > 0 ? (unsigned short)launch.columns : 80,
                           .ws_row = launch.lines > 0 ? (unsigned short)launch.lines : 24};
    int reports[2];
    assert_int_equal(openpty(&pty->master, &pty->slave, NULL, NULL, &size), 0);
    assert_int_equal(pipe2(reports, O_CLOEXEC), 0);
    tcgetattr(pty->slave, &pty->modes_before);
    pty->shell = fork();
    if (pty->shell == 0) {
        // The files of the test's other terminals must not stay open here.
        for (int file = STDERR_FILENO + 1; file < FD_SETSIZE; file++) {
            if (file != pty->slave && file != reports[1]) {
                close(file);
            }
        }
        run_shell(pty, reports[1]);
    }
    close(reports[1]);
    pty->reports = reports[0];
    assert_int_equal(read(pty->reports, &pty->job, sizeof pty->job), sizeof pty->job);
    open_emulator(pty, size);
    return pty;
}

Pty *pty_play(const char *command, const char *first_text) {
    Pty *pty = pty_launch((Launch){.command = command});
    pty_await(pty, first_text);
    return pty;
}

void pty_send(Pty *pty, const char *keys) {
    assert_int_equal(write(pty->master, keys, strlen(keys)), strlen(keys));
}

// The emulator does not have the kitty keyboard protocol, so this plays that part of a terminal.
static void follow_kitty(Pty *pty) {
    const char *output = text_string(&pty->output);
    for (size_t *end = &pty->output_followed; *end < pty->output.length;) {
        ++*end;
        const char *escape = memrchr(output, '\033', *end);
        const char *start = escape != NULL ? escape : output;
        Span sequence = {start, (size_t)(output + *end - start)};
        if (span_equals(sequence, "\033[?u")) {
            pty_send(pty, pty->kitty_depth > 0 ? "\033[?15u" : "\033[?0u");
        }
        pty->kitty_depth += span_equals(sequence, "\033[>15u") - span_equals(sequence, "\033[<u");
        pty->reports_focus |= span_equals(sequence, "\033[?1004h");
        pty->reports_focus &= !span_equals(sequence, "\033[?1004l");
        // The flags belong to the screen that they were pushed on.
        if (span_equals(sequence, "\033[?1049l")) {
            assert_int_equal(pty->kitty_depth, 0);
        }
    }
}

// Gives the emulator some of what the program has written. False if there was none.
static bool pump(Pty *pty, int longest_ms) {
    char bytes[BUFSIZ];
    struct pollfd source = {pty->master, POLLIN, 0};
    ssize_t count = poll(&source, 1, longest_ms) > 0 ? read(pty->master, bytes, sizeof bytes) : 0;
    if (count <= 0) {
        return false;
    }
    text_add_bytes(&pty->output, bytes, (size_t)count);
    if (pty->launch.has_kitty) {
        follow_kitty(pty);
    }
    vterm_input_write(pty->emulator, bytes, (size_t)count);
    bytes[vterm_output_read(pty->emulator, bytes, sizeof bytes - 1)] = '\0';
    bool is_width = strcmp(bytes, "\033[2;2R") == 0;
    pty_send(pty, is_width && pty->launch.ambiguous_is_wide ? "\033[2;3R" : bytes);
    return true;
}

void pty_resize(Pty *pty, int columns, int lines) {
    struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)lines};
    // The emulator cannot be as narrow as one column, and loses nothing by being wider.
    vterm_set_size(pty->emulator, max_int(lines, 2), max_int(columns, 2));
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

void pty_hang_up(Pty *pty) {
    close(pty->master);
    pty->master = -1;
}

void pty_continue(const Pty *pty) {
    assert_int_equal(kill(pty->job, SIGCONT), 0);
}

const char *pty_screen(Pty *pty) {
    int lines = 0;
    int columns = 0;
    vterm_get_size(pty->emulator, &lines, &columns);
    text_clear(&pty->screen);
    for (int y = 0; y < lines; y++) {
        char line[BUFSIZ];
        size_t length = vterm_screen_get_text(vterm_obtain_screen(pty->emulator), line, sizeof line,
                                              (VTermRect){y, y + 1, 0, columns});
        while (length > 0 && line[length - 1] == ' ') {
            length--;
        }
        text_printf(&pty->screen, "%.*s\n", (int)length, line);
    }
    return text_string(&pty->screen);
}

static void await_condition(Pty *pty, bool (*holds)(Pty *, const char *), const char *subject) {
    time_t deadline = time(NULL) + PATIENCE_SECONDS;
    while (!holds(pty, subject)) {
        if (time(NULL) > deadline) {
            fprintf(stderr, "%s", pty_screen(pty));
            fail_msg("waited in vain on \"%s\"", subject);
        }
        pump(pty, POLL_MS);
    }
    // The rest of the frame.
    while (pump(pty, 0)) {
    }
}

static bool shows(Pty *pty, const char *text) {
    return strstr(pty_screen(pty), text) != NULL;
}

static bool shows_so_many(Pty *pty, const char *text) {
    int count = 0;
    for (const char *at = strstr(pty_screen(pty), text); at != NULL; at = strstr(at + 1, text)) {
        count++;
    }
    return count == pty->count_wanted;
}

static bool has_written(Pty *pty, const char *bytes) {
    return strstr(text_string(&pty->output), bytes) != NULL;
}

static bool has_file(Pty *pty, const char *pattern) {
    (void)pty;
    return count_files(pattern) > 0;
}

static bool has_report(Pty *pty, const char *subject) {
    (void)subject;
    return poll(&(struct pollfd){pty->reports, POLLIN, 0}, 1, 0) > 0;
}

void pty_await(Pty *pty, const char *text) {
    await_condition(pty, shows, text);
}

void pty_await_gone(Pty *pty, const char *text) {
    pty_await_count(pty, text, 0);
}

void pty_await_count(Pty *pty, const char *text, int count) {
    pty->count_wanted = count;
    await_condition(pty, shows_so_many, text);
}

void pty_await_output(Pty *pty, const char *bytes) {
    await_condition(pty, has_written, bytes);
}

void pty_await_file(Pty *pty, const char *pattern) {
    await_condition(pty, has_file, pattern);
}

int pty_await_status(Pty *pty) {
    int status = 0;
    await_condition(pty, has_report, "the job to stop or end");
    assert_int_equal(read(pty->reports, &status, sizeof status), sizeof status);
    return status;
}

void pty_step(Pty *pty, const char *keys, const char *text) {
    pty_send(pty, keys);
    pty_await(pty, text);
}

void pty_free(Pty *pty) {
    close(pty->reports);
    close(pty->slave);
    pty_hang_up(pty);
    waitpid(pty->shell, NULL, 0);
    vterm_free(pty->emulator);
    text_free(&pty->output);
    text_free(&pty->screen);
    free(pty);
}

static void expect_exit(Pty *pty, int code) {
    int status = pty_await_status(pty);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != code) {
        fail_msg("status %#x, not exit %d:\n%s", status, code, pty_screen(pty));
    }
}

void pty_quit(Pty *pty) {
    pty_send(pty, "\004");
    expect_exit(pty, 0);
    assert_terminal_is_as_before(pty);
    pty_free(pty);
}

void assert_terminal_is_as_before(const Pty *pty) {
    struct termios modes;
    assert_int_equal(tcgetattr(pty->slave, &modes), 0);
    assert_int_equal(modes.c_iflag, pty->modes_before.c_iflag);
    assert_int_equal(modes.c_oflag, pty->modes_before.c_oflag);
    assert_int_equal(modes.c_lflag, pty->modes_before.c_lflag);
    assert_memory_equal(modes.c_cc, pty->modes_before.c_cc, sizeof modes.c_cc);
    assert_true(pty->shows_cursor);
    assert_false(pty->on_other_screen);
    assert_int_equal(pty->kitty_depth, 0);
    assert_false(pty->reports_focus);
}

void expect_run(Launch launch, int status, const char *text) {
    Pty *pty = pty_launch(launch);
    expect_exit(pty, status);
    assert_contains(text_string(&pty->output), text);
    assert_terminal_is_as_before(pty);
    pty_free(pty);
}

void turn_off_countdown(const char *game) {
    Text command = {0};
    text_printf(&command, "play %s", game);
    Pty *pty = pty_play(command.data, "Settings");
    pty_step(pty, "o" LEFT LEFT LEFT, "‹ 0 s ›");
    pty_quit(pty);
    text_free(&command);
}

int count_files(const char *pattern) {
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

Text read_first_file(const char *pattern) {
    glob_t found = {0};
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    FILE *file = fopen(found.gl_pathv[0], "rb");
    Text text = {0};
    for (int byte; (byte = fgetc(file)) != EOF;) {
        text_add_char(&text, (char)byte);
    }
    fclose(file);
    globfree(&found);
    return text;
}

void write_file(const char *path, const char *text) {
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        char *folder = strndup(path, (size_t)(slash - path));
        mkdir(folder, S_IRWXU);
        free(folder);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}
