// `tsubu import` and `tsubu export`: everything that a player has, from and to the page's file.
#include "hosts/cli/output.h"
#include "platform/environment.h"
#include "platform/store/history.h"
#include "platform/store/profile_store.h"
#include "platform/store/saves.h"
#include "platform/words.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static void open_store(Store *store) {
    // A limit on the size of files is then a failed write, as a full disk is.
    signal(SIGXFSZ, SIG_IGN);
    store_open(store, environment_language());
}

static Status close_store(Store *store, bool ok) {
    for (Span news = span_of(text_string(&store->news)); news.length > 0;) {
        Span line = span_take_until(&news, '\n');
        complain("%.*s", (int)line.length, line.start);
    }
    store_close(store);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

static bool store_all(Store *store, const ExportFile *file) {
    bool ok = ledger_add(store, file->entries, file->count);
    for (int i = 0; i < file->count && ok; i++) {
        const Entry *entry = &file->entries[i];
        PastGame game = {entry->value, entry->day, entry->result, FATE_KEPT};
        ok = entry->kind != ENTRY_HISTORY || history_add(store, &game, entry->text.start);
    }
    if (ok) {
        history_forget_old(store);
    }
    return ok;
}

static Name count_kind(const ExportFile *file, EntryKind kind) {
    int count = 0;
    for (int i = 0; i < file->count; i++) {
        count += file->entries[i].kind == kind;
    }
    return number_name(count);
}

static void write_counts(const ExportFile *file, Language language, Text *out) {
    Name games = count_kind(file, ENTRY_HISTORY);
    Name bests = count_kind(file, ENTRY_BEST);
    Name lessons = count_kind(file, ENTRY_LESSON);
    Blank blanks[] = {{"games", games.text}, {"bests", bests.text}, {"lessons", lessons.text}};
    phrase_write(language, "import.done", blanks, COUNT_OF(blanks), out);
    text_add_char(out, '\n');
}

static Status run_import(Call *call) {
    Text text = {0};
    ExportFile file;
    Refusal refusal;
    bool is_sound = store_read(call->operands[0], &EXPORT_FORMAT, &text, &refusal) &&
                    export_file_read(text_string(&text), text.length, &file, &refusal);
    text_free(&text);
    if (!is_sound) {
        complain_of_error(call->operands[0], &refusal.error);
        return STATUS_BAD_INPUT;
    }
    Store store;
    open_store(&store);
    bool ok = store_all(&store, &file);
    if (ok) {
        write_counts(&file, store.language, &call->out);
    }
    export_file_free(&file);
    return close_store(&store, ok);
}

static bool add_replay(ExportWriter *writer, Millis played_at, Day day, const Text *replay,
                       Refusal *refusal) {
    Span text = span_of(text_string(replay));
    Entry entry = {.kind = ENTRY_HISTORY, .day = day, .value = played_at, .text = text};
    return export_file_add(writer, entry, refusal);
}

static bool add_past_games(Store *store, ExportWriter *writer, Refusal *refusal) {
    History history = history_list(store);
    bool ok = true;
    for (size_t i = 0; i < history.count && ok; i++) {
        const PastGame *game = &history.games[i];
        Text replay = {0};
        Session session;
        ok = !history_read(store, game, &replay, &session) ||
             add_replay(writer, game->played_at, game->day, &replay, refusal);
        session_close(&session);
        text_free(&replay);
    }
    free(history.games);
    return ok;
}

// These go as replays of what has been played so far.
static bool add_games_in_progress(Store *store, ExportWriter *writer, Refusal *refusal) {
    SavedGames saved = saves_list(store);
    bool ok = true;
    for (size_t i = 0; i < saved.count && ok; i++) {
        const SavedGame *game = &saved.games[i];
        Text replay = {0};
        ok = !saves_read_replay(store, game, &replay) ||
             add_replay(writer, game->updated_at, game->request.day, &replay, refusal);
        text_free(&replay);
    }
    free(saved.games);
    return ok;
}

static bool gather_all(Store *store, ExportWriter *writer, Refusal *refusal) {
    ledger_refresh(store);
    for (int i = 0; i < store->records.count; i++) {
        if (!export_file_add(writer, store->records.entries[i], refusal)) {
            return false;
        }
    }
    return add_past_games(store, writer, refusal) &&
           add_games_in_progress(store, writer, refusal) && export_file_finish(writer, refusal);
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
    Store store;
    open_store(&store);
    ExportWriter writer = {0};
    Refusal refusal;
    bool ok = gather_all(&store, &writer, &refusal);
    if (!ok) {
        complain_of_error(NULL, &refusal.error);
    } else if (path == NULL || strcmp(path, "-") == 0) {
        text_add(&call->out, text_string(&writer.text));
    } else if (!write_export(path, text_string(&writer.text))) {
        complain_about_file(path, 0, strerror(errno));
        ok = false;
    }
    text_free(&writer.text);
    bool is_whole = store.news.length == 0;
    Status status = close_store(&store, ok);
    return status == STATUS_DONE && !is_whole ? STATUS_NO : status;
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
