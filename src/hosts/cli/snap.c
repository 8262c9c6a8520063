#include "hosts/cli/snap.h"

#include "base/text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char SNAP_PROGRAMS[] = "/snap/bin/";
static const char SNAP_ENTRIES[] = "/snapd/desktop";

// A snap may read the home folder, but for the hidden names directly in it.
static bool is_open_to_snaps(const char *path) {
    const char *named = getenv("HOME");
    char home[PATH_MAX];
    if (named == NULL || realpath(named, home) == NULL) {
        return false;
    }
    size_t length = strlen(home);
    return strncmp(path, home, length) == 0 && path[length] == '/' && path[length + 1] != '.';
}

// The desktop entry that xdg-open would use for a page, such as firefox_firefox.desktop.
static bool find_browser_entry(char name[NAME_MAX]) {
    FILE *answer = popen("xdg-mime query default text/html 2>/dev/null", "r");
    if (answer == NULL) {
        return false;
    }
    if (fgets(name, NAME_MAX, answer) == NULL) {
        name[0] = '\0';
    }
    pclose(answer);
    name[strcspn(name, "\n")] = '\0';
    return name[0] != '\0';
}

// snapd keeps its entries in a folder of its own, which it adds to the desktop's list.
static bool is_entry_of_snap(const char *name) {
    const char *folders = getenv("XDG_DATA_DIRS");
    bool found = false;
    while (folders != NULL && folders[0] != '\0' && !found) {
        size_t length = strcspn(folders, ":");
        Text path = {0};
        text_printf(&path, "%.*s/applications/%s", (int)length, folders, name);
        found = strstr(text_string(&path), SNAP_ENTRIES) != NULL &&
                access(text_string(&path), F_OK) == 0;
        text_free(&path);
        folders += length + (folders[length] == ':');
    }
    return found;
}

static bool browser_is_snap(void) {
    char entry[NAME_MAX];
    if (find_browser_entry(entry)) {
        return is_entry_of_snap(entry);
    }
    const char *browser = getenv("BROWSER");
    return browser != NULL && strncmp(browser, SNAP_PROGRAMS, strlen(SNAP_PROGRAMS)) == 0;
}

bool snap_would_refuse(const char *page) {
    return !is_open_to_snaps(page) && browser_is_snap();
}
