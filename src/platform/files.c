#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LOCK_TRIES = 750,
    LOCK_RETRY_MS = 2,
};

#define DRAFT_MARK ".draft-"

static Path path_of(const char *first, const char *between, const char *last) {
    Path path;
    int length = snprintf(path.text, sizeof path.text, "%s%s%s", first, between, last);
    if (first[0] == '\0' || length >= (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

Path path_join(const char *folder, const char *name) {
    return path_of(folder, "/", name);
}

bool file_read(const char *path, size_t limit, Text *contents, Error *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file == NULL) {
        return refuse(error, 0, "%s", strerror(errno));
    }
    char chunk[BUFSIZ];
    size_t count = 1;
    while (count > 0 && contents->length <= limit && !contents->failed) {
        count = fread(chunk, 1, sizeof chunk, file);
        text_add_bytes(contents, chunk, count);
    }
    bool ok = ferror(file) == 0 || refuse(error, 0, "%s", strerror(errno));
    if (file != stdin) {
        fclose(file);
    }
    return ok && (!contents->failed || refuse(error, 0, "out of memory"));
}

bool folder_make(const char *path) {
    if (mkdir(path, S_IRWXU) == 0 || errno == EEXIST) {
        return true;
    }
    Path above = path_of(path, "", "");
    return errno == ENOENT && path[0] == '/' && folder_make(dirname(above.text)) &&
           (mkdir(path, S_IRWXU) == 0 || errno == EEXIST);
}

static bool write_all(int file, Span rest) {
    while (rest.length > 0) {
        ssize_t written = write(file, rest.start, rest.length);
        if (written < 0) {
            return false;
        }
        rest = (Span){rest.start + written, rest.length - (size_t)written};
    }
    return true;
}

// A new name lasts through a power cut only once its folder is on the disk too.
static void sync_folder_of(const char *path) {
    Path copy = path_of(path, "", "");
    int folder = open(dirname(copy.text), O_RDONLY | O_DIRECTORY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

// A file system without locks grants every lock.
static bool try_lock(int file) {
    return flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool file_replace(const char *path, Span contents, int *lock) {
    Path draft = path_of(path, DRAFT_MARK, "XXXXXX");
    int file = mkstemp(draft.text);
    if (file < 0) {
        return false;
    }
    if (!try_lock(file) || !write_all(file, contents) || fsync(file) != 0 ||
        rename(draft.text, path) != 0) {
        int cause = errno;
        unlink(draft.text);
        close(file);
        errno = cause;
        return false;
    }
    sync_folder_of(path);
    if (lock != NULL) {
        file_unlock(lock);
        *lock = file;
    } else {
        close(file);
    }
    return true;
}

int file_lock(const char *path) {
    int file = open(path, O_RDONLY);
    struct stat opened;
    struct stat named;
    // Its holder may have replaced it between the opening and the locking.
    if (file >= 0 && !(try_lock(file) && fstat(file, &opened) == 0 && stat(path, &named) == 0 &&
                       opened.st_ino == named.st_ino)) {
        file_unlock(&file);
    }
    return file;
}

int file_await_lock(const char *path) {
    int file = open(path, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    for (int tries = 1; file >= 0 && !try_lock(file); tries++) {
        if (tries == LOCK_TRIES) {
            file_unlock(&file);
            errno = EBUSY;
        } else {
            poll(NULL, 0, LOCK_RETRY_MS);
        }
    }
    return file;
}

void file_unlock(int *lock) {
    if (*lock != NO_LOCK) {
        close(*lock);
        *lock = NO_LOCK;
    }
}

bool folder_visit(const char *path, const char *pattern, void (*visit)(void *, const char *),
                  void *context) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return errno == ENOENT;
    }
    errno = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL; errno = 0) {
        if (fnmatch(pattern, entry->d_name, 0) == 0) {
            visit(context, entry->d_name);
        }
    }
    int cause = errno;
    closedir(folder);
    errno = cause;
    return cause == 0;
}

// A draft that is still being written is locked.
static void remove_if_abandoned(void *folder, const char *draft) {
    Path path = path_join(folder, draft);
    int lock = file_lock(path.text);
    if (lock != NO_LOCK) {
        unlink(path.text);
        file_unlock(&lock);
    }
}

void folder_remove_drafts(const char *path) {
    folder_visit(path, "*" DRAFT_MARK "??????", remove_if_abandoned, (void *)path);
}
