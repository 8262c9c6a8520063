// `tsubu import` and `tsubu export`: everything that a player has, from and to the page's file.
#include "app/profile/transfer.h"
#include "hosts/cli/output.h"
#include "platform/environment.h"
#include "platform/native_app.h"
#include "platform/words.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static void open_store(NativeApp *native) {
    // A limit on the size of files is then a failed write, as a full disk is.
    signal(SIGXFSZ, SIG_IGN);
    native_app_open(native);
}

// Returns whether there was anything to complain of.
static bool close_store(NativeApp *native) {
    bool has_complained = false;
    for (AppCommand command; app_take_command(&native->app, &command);) {
        if (command.kind == COMMAND_SHOW_NOTICE) {
            Text sentence = {0};
            notice_write(environment_language(), &command, &sentence);
            complain("%s", text_string(&sentence));
            text_free(&sentence);
            has_complained = true;
        }
        app_command_free(&command);
    }
    native_app_close(native);
    return has_complained;
}

static void write_counts(ImportCounts counts, Text *out) {
    Name games = number_name(counts.games);
    Name bests = number_name(counts.bests);
    Name lessons = number_name(counts.lessons);
    Blank blanks[] = {{"games", games.text}, {"bests", bests.text}, {"lessons", lessons.text}};
    phrase_write(environment_language(), "import.done", blanks, COUNT_OF(blanks), out);
    text_add_char(out, '\n');
}

static Status run_import(Call *call) {
    Text text = {0};
    ExportFile file;
    Refusal refusal;
    bool is_sound = file_read_document(call->operands[0], &EXPORT_FORMAT, &text, &refusal) &&
                    export_file_read(text_string(&text), text.length, &file, &refusal);
    text_free(&text);
    if (!is_sound) {
        complain_of_error(call->operands[0], &refusal.error);
        return STATUS_BAD_INPUT;
    }
    NativeApp native;
    ImportCounts counts;
    open_store(&native);
    bool ok = transfer_import(&native.app, &file, &counts);
    if (ok) {
        write_counts(counts, &call->out);
    }
    export_file_free(&file);
    close_store(&native);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

// An earlier export outlasts a failure. A link, a pipe or a device is written to, not replaced.
static bool write_export(const char *path, const char *text) {
    struct stat status;
    if (lstat(path, &status) != 0 || S_ISREG(status.st_mode)) {
        return file_replace(path, span_of(text), NULL);
    }
    FILE *file = fopen(path, "w");
    bool written = file != NULL && fputs(text, file) >= 0;
    return file != NULL && fclose(file) == 0 && written;
}

static Status run_export(Call *call) {
    const char *path = call->options[OPTION_OUTPUT];
    NativeApp native;
    open_store(&native);
    file_store_refresh(&native.store);
    ExportWriter writer = {0};
    Refusal refusal;
    bool ok = transfer_export(&native.app, &writer, &refusal);
    if (!ok) {
        complain_of_error(NULL, &refusal.error);
    } else if (path == NULL || strcmp(path, "-") == 0) {
        text_add(&call->out, text_string(&writer.text));
    } else if (!write_export(path, text_string(&writer.text))) {
        complain_about_file(path, 0, strerror(errno));
        ok = false;
    }
    text_free(&writer.text);
    bool is_whole = !close_store(&native);
    if (!ok) {
        return STATUS_BAD_INPUT;
    }
    return is_whole ? STATUS_DONE : STATUS_NO;
}

const Command IMPORT_COMMAND = {
    .name = "import",
    .operands = "FILE",
    .summary = "add an export file to your bests, lessons and games",
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_import,
};

const Command EXPORT_COMMAND = {
    .name = "export",
    .operands = "",
    .summary = "write your bests, lessons and games as one file",
    .options = 1 << OPTION_OUTPUT,
    .run = run_export,
};
