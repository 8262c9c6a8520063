#include "platform/store/file_store.h"

#include "platform/environment.h"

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

void file_store_open(FileStore *store) {
    *store = (FileStore){
        .base = {.entries = &FILE_ENTRIES, .saves = &FILE_SAVES, .history = &FILE_HISTORY},
        .data = find_folder("XDG_DATA_HOME", ".local/share"),
        .playing = find_folder("XDG_STATE_HOME", ".local/state"),
    };
    store->history = path_join(store->data.text, "history");
}

void file_store_close(FileStore *store) {
    export_file_free(&store->records.contents);
    export_file_free(&store->drills.contents);
    for (size_t i = 0; i < store->lock_count; i++) {
        file_unlock(&store->locks[i].lock);
    }
    free(store->locks);
}

void file_store_remove_drafts(const FileStore *store) {
    folder_remove_drafts(store->data.text);
    folder_remove_drafts(store->history.text);
    folder_remove_drafts(store->playing.text);
}

static void report(FileStore *store, Notice notice, const char *path) {
    Error cause;
    error_set(&cause, 0, "%s", strerror(errno));
    app_notify(store->base.app, notice, path, &cause);
}

void file_store_report_unwritable(FileStore *store, const char *path) {
    report(store, NOTICE_UNWRITABLE, path);
}

void file_store_report_unread(FileStore *store, const char *path) {
    report(store, NOTICE_READ_FAILED, path);
}

FileRead file_store_read(FileStore *store, const char *path, const Format *format, Text *contents) {
    Error cause;
    if (file_read(path, format_most_bytes(format), contents, &cause)) {
        return FILE_READ;
    }
    if (access(path, F_OK) != 0 && errno == ENOENT) {
        return FILE_MISSING;
    }
    app_notify(store->base.app, NOTICE_READ_FAILED, path, &cause);
    return FILE_UNREAD;
}

void file_store_visit(FileStore *store, const Path *folder, const char *pattern,
                      void (*visit)(void *, const char *), void *context) {
    if (!folder_visit(folder->text, pattern, visit, context)) {
        file_store_report_unread(store, folder->text);
    }
}

bool file_read_document(const char *path, const Format *format, Text *contents, Refusal *refusal) {
    return file_read(path, format_most_bytes(format), contents,
                     at_fault(refusal, FAULT_UNREADABLE));
}

bool file_store_write(FileStore *store, const Path *folder, const char *name, Span contents,
                      int *lock) {
    bool ok = folder_make(folder->text) &&
              file_replace(path_join(folder->text, name).text, contents, lock);
    if (!ok) {
        file_store_report_unwritable(store, folder->text);
    }
    return ok;
}

bool file_store_keep_copy(FileStore *store, const Path *folder, const char *name, Span contents) {
    char copy[NAME_MAX + 1];
    snprintf(copy, sizeof copy, "%.200s.kept-%" PRId64, name, environment_date());
    return file_store_write(store, folder, copy, contents, NULL);
}

bool file_store_remove(FileStore *store, const char *path) {
    bool is_gone = unlink(path) == 0 || errno == ENOENT;
    if (!is_gone) {
        file_store_report_unwritable(store, path);
    }
    return is_gone;
}
