#include "hosts/cli/browser.h"

#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

#if defined(__APPLE__)

#include <mach-o/dyld.h>

const char BROWSER_OPENER[] = "open";

static bool find_program(char path[PATH_MAX]) {
    char called[PATH_MAX];
    uint32_t size = sizeof called;
    return _NSGetExecutablePath(called, &size) == 0 && realpath(called, path) != NULL;
}

bool browser_has_desktop(void) {
    return true;
}

#else

const char BROWSER_OPENER[] = "xdg-open";

static bool find_program(char path[PATH_MAX]) {
    return realpath("/proc/self/exe", path) != NULL;
}

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value != NULL && value[0] != '\0';
}

bool browser_has_desktop(void) {
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("BROWSER");
}

#endif

bool site_find(Path *page) {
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
        found = realpath(text_string(&candidate), page->text) != NULL;
        text_free(&candidate);
    }
    return found;
}

bool browser_open(const char *address, bool waits) {
    char *arguments[] = {(char *)BROWSER_OPENER, (char *)address, NULL};
    // It must not inherit the signals that this program is holding back.
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSIGMASK | (waits ? 0 : POSIX_SPAWN_SETPGROUP));
    pid_t opener = 0;
    int status = 0;
    bool ok = posix_spawnp(&opener, BROWSER_OPENER, NULL, &attributes, arguments, environ) == 0;
    posix_spawnattr_destroy(&attributes);
    return ok && (!waits || (waitpid(opener, &status, 0) == opener && status == 0));
}
