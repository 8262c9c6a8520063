#include "platform/store/store.h"

#include "base/unicode.h"
#include "platform/environment.h"
#include "platform/words.h"

#include <errno.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool is_absolute(const char *path) {
    return path != NULL && path[0] == '/';
}

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (is_absolute(home)) {
        return home;
    }
    const struct passwd *user = getpwuid(getuid());
    return user != NULL && is_absolute(user->pw_dir) ? user->pw_dir : "";
}

// The XDG specification has an empty or relative value ignored.
static Path find_folder(const char *variable, const char *under_home) {
    const char *base = getenv(variable);
    return path_join(is_absolute(base) ? base : path_join(home_folder(), under_home).text, "tsubu");
}

void store_open(Store *store, Language language) {
    *store = (Store){.data = find_folder("XDG_DATA_HOME", ".local/share"), .language = language};
    store->history = path_join(store->data.text, "history");
    store->playing = find_folder("XDG_STATE_HOME", ".local/state");
}

void store_close(Store *store) {
    export_file_free(&store->records);
    text_free(&store->news);
}

static void report(Store *store, Trouble trouble, const char *path, int line, const char *cause) {
    static const char *const KEYS[TROUBLE_COUNT] = {
        [TROUBLE_UNWRITABLE] = "terminal.unwritable", [TROUBLE_UNREADABLE] = "terminal.unreadable",
        [TROUBLE_NEWER] = "terminal.newer",           [TROUBLE_CUT] = "notice.save_cut",
        [TROUBLE_IN_USE] = "terminal.in_use",
    };
    if (store->met[trouble]) {
        return;
    }
    store->met[trouble] = true;
    Text place = {0};
    unicode_add_visible(&place, path, strlen(path));
    if (line > 0) {
        text_printf(&place, ":%d", line);
    }
    Blank blanks[] = {{"path", text_string(&place)}, {"cause", cause}};
    phrase_write(store->language, KEYS[trouble], blanks, COUNT_OF(blanks), &store->news);
    text_add_char(&store->news, '\n');
    text_free(&place);
}

void store_report(Store *store, Trouble trouble, const char *path) {
    report(store, trouble, path, 0, strerror(errno));
}

void store_report_refusal(Store *store, const Refusal *refusal, const char *path) {
    if (refusal->fault == FAULT_NEWER) {
        store_report(store, TROUBLE_NEWER, path);
        return;
    }
    Words cause = say_error(store->language, &refusal->error);
    report(store, TROUBLE_UNREADABLE, path, refusal->error.line, cause.text);
}

bool store_read(const char *path, const Format *format, Text *contents, Refusal *refusal) {
    return file_read(path, format_most_bytes(format), contents,
                     at_fault(refusal, FAULT_UNREADABLE));
}

bool store_write(Store *store, const Path *folder, const char *name, const Text *contents,
                 int *claim) {
    errno = ENOMEM;
    Span bytes = {text_string(contents), contents->length};
    bool ok = !contents->failed && folder_make(folder->text) &&
              file_replace(path_join(folder->text, name).text, bytes, claim);
    if (!ok) {
        store_report(store, TROUBLE_UNWRITABLE, folder->text);
    }
    return ok;
}

bool store_keep_aside(Store *store, const char *path) {
    Text aside = {0};
    text_printf(&aside, "%s.kept-%" PRId64, path, environment_date());
    bool ok = rename(path, text_string(&aside)) == 0;
    if (!ok) {
        store_report(store, TROUBLE_UNWRITABLE, path);
    }
    text_free(&aside);
    return ok;
}
