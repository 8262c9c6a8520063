// `tsubu web`: the site that came with this program, in a browser.
#include "base/unicode.h"
#include "hosts/cli/output.h"
#include "hosts/cli/snap.h"

#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

#if defined(__APPLE__)

#include <mach-o/dyld.h>

static const char OPENER[] = "open";

static bool find_program(char path[PATH_MAX]) {
    char called[PATH_MAX];
    uint32_t size = sizeof called;
    return _NSGetExecutablePath(called, &size) == 0 && realpath(called, path) != NULL;
}

static bool has_desktop(void) {
    return true;
}

#else

static const char OPENER[] = "xdg-open";

static bool find_program(char path[PATH_MAX]) {
    return realpath("/proc/self/exe", path) != NULL;
}

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value != NULL && value[0] != '\0';
}

static bool has_desktop(void) {
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("BROWSER");
}

#endif

static bool find_site(char path[PATH_MAX]) {
    // From the program's folder: in build/, and once installed.
    static const char *const PLACES[] = {"site", "../share/tsubu/site"};
    char folder[PATH_MAX];
    if (!find_program(folder)) {
        return false;
    }
    *strrchr(folder, '/') = '\0';
    bool found = false;
    for (int i = 0; i < COUNT_OF(PLACES) && !found; i++) {
        Text candidate = {0};
        text_printf(&candidate, "%s/%s/index.html", folder, PLACES[i]);
        found = realpath(text_string(&candidate), path) != NULL;
        text_free(&candidate);
    }
    return found;
}

static bool open_in_browser(char *path) {
    char *arguments[] = {(char *)OPENER, path, NULL};
    pid_t opener = 0;
    int status = 0;
    return posix_spawnp(&opener, OPENER, NULL, NULL, arguments, environ) == 0 &&
           waitpid(opener, &status, 0) == opener && status == 0;
}

// The folder is quoted for a shell.
static void explain_serving(const char *page) {
    Text folder = {0};
    unicode_add_visible(&folder, page, (size_t)(strrchr(page, '/') - page));
    complain("your browser is a snap, which may not read the site's files. Serve them with:");
    fputs("  python3 -m http.server 8000 --bind 127.0.0.1 --directory '", stderr);
    for (const char *at = text_string(&folder); *at != '\0'; at++) {
        if (*at == '\'') {
            fputs("'\\'", stderr);
        }
        fputc(*at, stderr);
    }
    fputs("'\nand open http://127.0.0.1:8000/\n", stderr);
    text_free(&folder);
}

static Status run(Call *call) {
    char path[PATH_MAX];
    if (!find_site(path)) {
        complain("the site is not beside this program; make build or make install puts it there");
        return STATUS_NO;
    }
    if (call->options[OPTION_PATH] != NULL) {
        text_printf(&call->out, "%s\n", path);
        return STATUS_DONE;
    }
    if (has_desktop() && snap_would_refuse(path)) {
        explain_serving(path);
        return STATUS_NO;
    }
    if (has_desktop() && open_in_browser(path)) {
        return STATUS_DONE;
    }
    Text shown = {0};
    unicode_add_visible(&shown, path, strlen(path));
    if (has_desktop()) {
        complain("%s could not start a browser; open %s yourself", OPENER, text_string(&shown));
    } else {
        complain("there is no desktop here; open %s in a browser", text_string(&shown));
    }
    text_free(&shown);
    return STATUS_NO;
}

const Command WEB_COMMAND = {
    .name = "web",
    .operands = "",
    .summary = "open the games in a browser",
    .options = OPTION_BIT(OPTION_PATH),
    .run = run,
};
