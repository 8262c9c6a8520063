#include "hosts/cli/output_file.h"

#include "hosts/cli/interrupt.h"
#include "hosts/cli/output.h"
#include "platform/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_and_close(FILE *file, Span contents) {
    if (file == NULL) {
        return false;
    }
    bool written = fwrite(contents.start, 1, contents.length, file) == contents.length;
    return fclose(file) == 0 && written;
}

// There is nothing to lose, so it does not wait for the disk: a batch may write thousands.
static bool create(const char *path, Span contents) {
    FILE *file = fopen(path, "wbx");
    if (file == NULL) {
        return false;
    }
    bool written = write_and_close(file, contents);
    if (!written) {
        int cause = errno;
        unlink(path);
        errno = cause;
    }
    return written;
}

static bool replace(const char *path, Span contents, mode_t mode) {
    if (!file_replace(path, contents, NULL)) {
        // The file may be writable though its folder is not.
        return errno == EACCES && write_and_close(fopen(path, "wb"), contents);
    }
    // It was made private, as saves are. A file system may have no modes to set.
    chmod(path, mode & ACCESSPERMS);
    return true;
}

static bool write_file(const char *path, Span contents) {
    struct stat old;
    bool exists = lstat(path, &old) == 0;
    if (exists && (!S_ISREG(old.st_mode) || access(path, W_OK) != 0)) {
        return write_and_close(fopen(path, "wb"), contents);
    }
    Interrupts interrupts = interrupts_hold();
    bool written = exists ? replace(path, contents, old.st_mode) : create(path, contents);
    interrupts_release(&interrupts);
    return written;
}

bool output_file_write(const char *path, const Text *contents) {
    // A limit on the size of files is then a failed write, as a full disk is.
    signal(SIGXFSZ, SIG_IGN);
    if (!write_file(path, (Span){text_string(contents), contents->length})) {
        complain_about_file(path, 0, strerror(errno));
        return false;
    }
    return true;
}

bool output_folder_make(const char *name) {
    Text path = {0};
    bool ok = true;
    for (const char *at = name; ok && *at != '\0'; at++) {
        text_add_char(&path, *at);
        if (at[1] == '/' || at[1] == '\0') {
            ok = mkdir(text_string(&path), S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST;
        }
    }
    if (!ok) {
        complain_about_file(text_string(&path), 0, strerror(errno));
    } else if (path.length == 0) {
        complain("--record needs the name of a folder");
        ok = false;
    }
    text_free(&path);
    return ok;
}

bool output_file_record(const char *folder, uint64_t seed, const Format *format,
                        const Text *contents) {
    Text path = {0};
    text_printf(&path, "%s/%" PRIu64 ".tsubu", folder, seed);
    Refusal refusal;
    bool fits = format_check_size(format, contents->length, &refusal);
    if (!fits) {
        complain_about_file(text_string(&path), 0, refusal.error.message);
    }
    bool ok = fits && output_file_write(text_string(&path), contents);
    text_free(&path);
    return ok;
}
