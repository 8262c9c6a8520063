// `tsubu import` and `tsubu export`: everything that a player has, from and to the page's file.
#include "app/profile/backup.h"
#include "app/profile/import.h"
#include "hosts/cli/output.h"
#include "hosts/cli/output_file.h"
#include "platform/environment.h"
#include "platform/native_app.h"
#include "platform/words.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>

static void open_store(NativeApp *native) {
    // A limit on the size of files is then a failed write, as a full disk is.
    signal(SIGXFSZ, SIG_IGN);
    native_app_open(native);
}

static void close_store(NativeApp *native) {
    for (AppCommand command; app_take_command(&native->app, &command);) {
        if (command.kind == COMMAND_SHOW_NOTICE) {
            Text sentence = {0};
            notice_write(environment_language(), &command, &sentence);
            complain("%s", text_string(&sentence));
            text_free(&sentence);
        }
        app_command_free(&command);
    }
    native_app_close(native);
}

// Returns whether there was anything to count.
static bool write_tallies(const char *key, const int *counts, Text *out) {
    Language language = environment_language();
    Text list = {0};
    for (ImportTally tally = 0; tally < TALLY_COUNT; tally++) {
        if (counts[tally] > 0) {
            Words name = words_printf("tally.%s", TALLY_NAMES[tally]);
            text_add(&list, list.length > 0 ? say(language, "tally.between") : "");
            text_add(&list,
                     say_with(language, name.text, "count", number_name(counts[tally]).text).text);
        }
    }
    bool has_any = list.length > 0;
    if (has_any) {
        text_printf(out, "%s\n", say_with(language, key, "things", text_string(&list)).text);
    }
    text_free(&list);
    return has_any;
}

static void write_counts(const ImportCounts *counts, bool is_whole, Text *out) {
    Language language = environment_language();
    if (!write_tallies("import.added", counts->added, out)) {
        text_printf(out, "%s\n", say(language, "import.nothing"));
    }
    write_tallies("import.known", counts->known, out);
    if (!is_whole) {
        text_printf(out, "%s\n", say(language, "import.stopped"));
    }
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
    bool ok = import_file(&native.app, &file, &counts);
    write_counts(&counts, ok, &call->out);
    export_file_free(&file);
    close_store(&native);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

static bool is_backup(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

// An export that lacks something goes beside an earlier one, which may have it.
static bool deliver(Call *call, const Text *file, bool is_whole) {
    const char *path = call->options[OPTION_OUTPUT];
    if (path == NULL || strcmp(path, "-") == 0) {
        text_add(&call->out, text_string(file));
        return true;
    }
    if (is_whole || !is_backup(path)) {
        return output_file_write(path, file);
    }
    Text beside = {0};
    text_printf(&beside, "%s.partial", path);
    bool ok = output_file_write(text_string(&beside), file);
    if (ok) {
        complain_about_file(text_string(&beside), 0,
                            say(environment_language(), "terminal.export_beside"));
    }
    text_free(&beside);
    return ok;
}

static Status run_export(Call *call) {
    NativeApp native;
    open_store(&native);
    ExportWriter writer = {0};
    Refusal refusal;
    BackupResult result = backup_write(&native.app, &writer, &refusal);
    close_store(&native);
    Status status = STATUS_BAD_INPUT;
    if (result == BACKUP_REFUSED) {
        complain_of_error(NULL, &refusal.error);
    } else if (result == BACKUP_UNREAD) {
        complain("%s", say(environment_language(), "terminal.export_failed"));
    } else if (deliver(call, &writer.text, result == BACKUP_WHOLE)) {
        status = result == BACKUP_WHOLE ? STATUS_DONE : STATUS_NO;
    }
    text_free(&writer.text);
    return status;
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
    .options = OPTION_BIT(OPTION_OUTPUT),
    .run = run_export,
};
