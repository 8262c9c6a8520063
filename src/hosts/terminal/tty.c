#define NCURSES_WIDECHAR 1
#include "hosts/terminal/tty.h"

#include "base/span.h"
#include "hosts/terminal/kitty.h"
#include "hosts/terminal/signals.h"
#include "platform/environment.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

enum {
    ESCAPE_DELAY_MS = 25,
    SIGNAL_DELAY_MS = 200, // in which a signal that has been sent surely reaches the pipe
    INPUT_BYTES = 256,
    RICH_COLOURS = 256,
    BASIC_COLOURS = 8,
};

struct Tty {
    SCREEN *screen;
    Signals signals;
    Look look;
    char input[INPUT_BYTES];
    size_t input_length;
    bool has_kitty;
    bool is_in_kitty;
    bool reports_releases;
    bool must_suspend;
    bool has_quit;
    int fatal_signal;
};

static const char *capability(const char *name) {
    const char *value = tigetstr(name);
    return value != NULL ? value : "";
}

static Words complaint_of(const char *key) {
    const char *name = getenv("TERM");
    Quote quoted = span_quote(span_of(name != NULL ? name : ""));
    return say_with(environment_language(), key, "name", quoted.text);
}

// The key of a phrase that says why TERM will not do, or null if it will.
static const char *find_fault(void) {
    const char *name = getenv("TERM");
    int found = 0;
    if (setupterm(NULL, STDOUT_FILENO, &found) == ERR) {
        bool is_unknown = name != NULL && name[0] != '\0' && found <= 0;
        return is_unknown ? "terminal.unknown" : "terminal.unfit";
    }
    bool can_move_cursor = capability("cup")[0] != '\0';
    del_curterm(cur_term);
    return can_move_cursor ? NULL : "terminal.unfit";
}

static ColourDepth start_colours(void) {
    if (environment_declines_colour() || !has_colors() || start_color() == ERR ||
        COLORS < BASIC_COLOURS) {
        return DEPTH_NONE;
    }
    // A terminal with more takes colour numbers as red, green and blue, past the first eight.
    return COLORS == RICH_COLOURS ? DEPTH_RICH : DEPTH_BASIC;
}

// Some terminals, in Japan above all, draw lines, blocks and arrows two columns wide though the C
// library says one. This draws one and asks where the cursor is. The answer arrives as a key, so
// nothing waits for a terminal that gives none.
static void test_ambiguous_width(void) {
    if (strcmp(capability("u7"), "\033[6n") == 0) {
        mvaddwstr(1, 0, L"─");
        refresh();
        putp(capability("u7"));
        fflush(stdout);
        clear();
    }
}

static void send(const char *sequence) {
    fputs(sequence, stdout);
    fflush(stdout);
}

// A terminal keeps the protocol's state for each of its two screens, so this and leave_kitty() are
// called only while curses has its own on show.
static void enter_kitty(Tty *tty) {
    if (tty->has_kitty && !tty->is_in_kitty) {
        tty->is_in_kitty = true;
        send(KITTY_ENTER KITTY_ASK);
    }
}

static void leave_kitty(Tty *tty) {
    if (tty->is_in_kitty) {
        tty->is_in_kitty = false;
        send(KITTY_LEAVE);
    }
}

static void give_back(Tty *tty) {
    leave_kitty(tty);
    if (tty->has_kitty) {
        // The shell must not be left with the release of the last key.
        tcflush(STDIN_FILENO, TCIFLUSH);
    }
    endwin();
}

static void set_modes(void) {
    cbreak();
    noecho();
    curs_set(0);
    typeahead(-1);
    // A slip onto Ctrl+S must not freeze the picture.
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

// The kernel's size counts, even where LINES and COLUMNS are left over from another window.
static void follow_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    clearok(curscr, TRUE);
}

static bool start_curses(Tty *tty) {
    bool is_unicode = environment_use_locale();
    tty->screen = newterm(NULL, stdout, stdin);
    if (tty->screen == NULL) {
        return false;
    }
    tty->look = (Look){
        .depth = start_colours(),
        .plain = !is_unicode || character_width(U'─') != 1,
        .language = is_unicode ? environment_language() : LANGUAGE_ENGLISH,
    };
    set_modes();
    follow_size();
    if (!tty->look.plain) {
        test_ambiguous_width();
    }
    refresh();
    send(KITTY_ASK);
    return true;
}

Tty *tty_open(Words *complaint) {
    *complaint = complaint_of("terminal.none");
    Tty *tty = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) ? calloc(1, sizeof *tty) : NULL;
    if (tty == NULL || !signals_open(&tty->signals)) {
        free(tty);
        return NULL;
    }
    const char *fault = find_fault();
    if (fault != NULL || !start_curses(tty)) {
        *complaint = complaint_of(fault != NULL ? fault : "terminal.unfit");
        signals_close(&tty->signals);
        free(tty);
        return NULL;
    }
    return tty;
}

int tty_close(Tty *tty) {
    int fatal_signal = tty->fatal_signal;
    if (!isendwin()) {
        give_back(tty);
    }
    delscreen(tty->screen);
    signals_close(&tty->signals);
    free(tty);
    return fatal_signal;
}

Size tty_size(const Tty *tty) {
    (void)tty;
    return (Size){COLS, LINES};
}

Look tty_look(const Tty *tty) {
    return tty->look;
}

bool tty_reports_releases(const Tty *tty) {
    return tty->reports_releases;
}

static void put_glyph(ColourDepth depth, Glyph glyph, int x, int y) {
    Style style = glyph.style;
    int ink = colour_number(style.ink, depth);
    attr_t attributes = A_NORMAL;
    // With eight colours, bold black is grey.
    if (style.traits & BOLD && !(depth == DEPTH_BASIC && ink == COLOR_BLACK)) {
        attributes |= A_BOLD;
    }
    attributes |= style.traits & FAINT && depth != DEPTH_RICH ? A_DIM : A_NORMAL;
    attributes |= style.traits & SOLID && depth == DEPTH_NONE ? A_REVERSE : A_NORMAL;
    attributes |= style.traits & UNDERLINED ? A_UNDERLINE : A_NORMAL;
    int pair = depth != DEPTH_NONE ? alloc_pair(ink, colour_number(style.ground, depth)) : 0;
    cchar_t cell;
    setcchar(&cell, (wchar_t[]){(wchar_t)glyph.character, L'\0'}, attributes,
             (short)max_int(pair, 0), NULL);
    mvadd_wch(y, x, &cell);
}

void tty_show(Tty *tty, const Canvas *canvas) {
    if (tty->input_length > 0 || tty->has_quit) {
        return;
    }
    erase();
    for (int y = 0; y < min_int(LINES, canvas->size.height); y++) {
        for (int x = 0; x < min_int(COLS, canvas->size.width); x++) {
            Glyph glyph = canvas_glyph(canvas, x, y);
            if (glyph.character != RIGHT_HALF && x + character_width(glyph.character) <= COLS) {
                put_glyph(tty->look.depth, glyph, x, y);
            }
        }
    }
    refresh();
}

static Key quit(Tty *tty) {
    tty->has_quit = true;
    return QUIT;
}

static Key meet_signal(Tty *tty, int number) {
    switch (number) {
    case SIGWINCH:
        follow_size();
        return NO_KEY;
    case SIGTSTP:
        tty->must_suspend = true;
        return INTERRUPTION;
    case SIGCONT:
        // After a stop that could not be caught, the shell has had the terminal.
        reset_prog_mode();
        if (tty->is_in_kitty) {
            send(KITTY_LEAVE KITTY_ENTER);
        }
        follow_size();
        return INTERRUPTION;
    default:
        tty->fatal_signal = number;
        return quit(tty);
    }
}

// Gives a signal's meaning or the end of input, or else NO_KEY with any new bytes in `input`.
static Key await_input(Tty *tty, int file, Millis longest) {
    struct pollfd sources[] = {
        {tty->signals.pipe[0], POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}, {file, POLLIN, 0}};
    if (poll(sources, COUNT_OF(sources), longest == NEVER ? -1 : (int)longest) <= 0) {
        return NO_KEY;
    }
    if (sources[0].revents != 0) {
        return meet_signal(tty, signals_take(&tty->signals));
    }
    if (sources[1].revents == 0) {
        return NO_KEY;
    }
    ssize_t count =
        read(STDIN_FILENO, tty->input + tty->input_length, INPUT_BYTES - tty->input_length);
    if (count > 0) {
        tty->input_length += (size_t)count;
    }
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN)) ? NO_KEY : quit(tty);
}

// False if the input is only the start of a key.
static bool take_key(Tty *tty, bool more_may_come, Stroke *stroke) {
    Span rest = {tty->input, tty->input_length};
    *stroke = keys_take(&rest, more_may_come && rest.length < INPUT_BYTES);
    bool taken = rest.length < tty->input_length;
    memmove(tty->input, rest.start, rest.length);
    tty->input_length = rest.length;
    return taken;
}

static Stroke read_stroke(Tty *tty, int file, Millis longest) {
    Stroke stroke = {.key = tty->input_length == 0 ? await_input(tty, file, longest) : NO_KEY};
    bool more_may_come = true;
    while (stroke.key == NO_KEY && tty->input_length > 0 &&
           !take_key(tty, more_may_come, &stroke)) {
        size_t before = tty->input_length;
        stroke.key = await_input(tty, NO_FILE, ESCAPE_DELAY_MS);
        more_may_come = tty->input_length > before;
    }
    if (stroke.kind == STROKE_PRESS && !tty->reports_releases) {
        stroke.kind = STROKE_TAP;
    }
    return stroke;
}

static bool is_in_background(void) {
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

// A shell that kills a stopped job also wakes it, in the background, where it must end without
// touching the terminal.
static void suspend(Tty *tty) {
    struct pollfd source = {tty->signals.pipe[0], POLLIN, 0};
    tty->must_suspend = false;
    give_back(tty);
    do {
        signals_deliver(SIGTSTP);
        while (is_in_background() && !tty->has_quit && poll(&source, 1, SIGNAL_DELAY_MS) > 0) {
            int number = signals_take(&tty->signals);
            if (number != SIGCONT && number != SIGTSTP && number != SIGWINCH) {
                meet_signal(tty, number);
            }
        }
    } while (is_in_background() && !tty->has_quit);
    if (!tty->has_quit) {
        refresh();
        enter_kitty(tty);
        follow_size();
    }
}

// Returns what is left of the key for a screen to answer.
static Key meet_key(Tty *tty, Key key) {
    switch (key) {
    case REPORT_OF_WIDE:
    case CONTROL_L:
        tty->look.plain |= key == REPORT_OF_WIDE;
        follow_size();
        return NO_KEY;
    case REPORT_OF_KITTY:
    case REPORT_OF_RELEASES:
        tty->reports_releases = key == REPORT_OF_RELEASES && tty->is_in_kitty;
        tty->has_kitty = true;
        enter_kitty(tty);
        return NO_KEY;
    // The protocol hides these from the terminal's driver, which would signal the whole job.
    case CONTROL_C:
        kill(0, SIGINT);
        return NO_KEY;
    case CONTROL_Z:
        kill(0, SIGTSTP);
        return NO_KEY;
    case CONTROL_BACKSLASH:
        kill(0, SIGQUIT);
        return NO_KEY;
    case CONTROL_D:
        return quit(tty);
    default:
        return key;
    }
}

Stroke tty_wait(Tty *tty, int file, Millis longest) {
    if (tty->has_quit) {
        return (Stroke){.key = QUIT};
    }
    if (tty->must_suspend) {
        suspend(tty);
        return (Stroke){0};
    }
    Stroke stroke = read_stroke(tty, file, longest);
    stroke.key = stroke.kind == STROKE_RELEASE ? NO_KEY : meet_key(tty, stroke.key);
    return stroke;
}
