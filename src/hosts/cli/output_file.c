#include "hosts/cli/output_file.h"

#include "hosts/cli/interrupt.h"
#include "hosts/cli/output.h"
#include "platform/files.h"

#include <errno.h>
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
