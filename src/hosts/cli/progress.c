#include "hosts/cli/progress.h"

#include "hosts/cli/machine.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const double FIRST_DELAY_SECONDS = 0.3;
static const double REDRAW_SECONDS = 0.08;

enum {
    BAR_COLUMNS = 24,
    MOST_COLUMNS = 80,
};

Progress progress_begin(void) {
    const char *terminal = getenv("TERM");
    return (Progress){
        .wanted = isatty(STDERR_FILENO) && terminal != NULL && strcmp(terminal, "dumb") != 0,
        .next_at = machine_seconds() + FIRST_DELAY_SECONDS,
    };
}

// A line that wrapped could not be drawn over.
static int usable_columns(void) {
    struct winsize size;
    bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return (known ? min_int(size.ws_col, MOST_COLUMNS) : MOST_COLUMNS) - 1;
}

void progress_show(Progress *progress, double share, const char *format, ...) {
    if (!progress->wanted || (machine_seconds() < progress->next_at)) {
        return;
    }
    char line[MOST_COLUMNS + 1] = "[";
    for (int i = 0; i < BAR_COLUMNS; i++) {
        line[1 + i] = i + 1 <= share * (double)BAR_COLUMNS ? '#' : '-';
    }
    size_t length = strlen(line);
    length +=
        (size_t)snprintf(line + length, sizeof line - length, "] %3d%%  ", (int)(100 * share));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + length, sizeof line - length, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r%.*s\033[K", usable_columns(), line);
    progress->on_screen = true;
    progress->next_at = machine_seconds() + REDRAW_SECONDS;
}

void progress_hide(Progress *progress) {
    if (progress->on_screen) {
        fputs("\r\033[K", stderr);
        progress->on_screen = false;
    }
}
