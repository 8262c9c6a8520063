// Games in progress, each in a save file of its own. A program locks the saves that it has open, so
// two never play on from one.
#include "base/array.h"
#include "formats/recording.h"
#include "formats/save.h"
#include "platform/environment.h"
#include "platform/store/file_store.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#if defined(__APPLE__)
#define st_mtim st_mtimespec
#endif

static const char ENDING[] = ".save";

static Path path_of(const Store *store, const SaveId *id) {
    return path_join(((const FileStore *)store)->playing.text, id->text);
}

// An id is the file's name, which for a daily challenge ends in "_" and the date.
static SaveId new_id(Day day) {
    SaveId id;
    snprintf(id.text, sizeof id.text, "%" PRId64 "-%08" PRIx64 "%s%s%s", environment_date(),
             environment_seed(), day != NO_DAY ? "_" : "", day != NO_DAY ? day_name(day).text : "",
             ENDING);
    return id;
}

static Day day_in(const SaveId *id) {
    Span rest = span_of(id->text);
    span_take_until(&rest, '_');
    return day_read(span_take_until(&rest, '.'));
}

static bool read_save(Store *store, SaveInfo *save, Text *text) {
    Path path = path_of(store, &save->id);
    return file_store_read((FileStore *)store, path.text, &SAVE_FORMAT, text) == FILE_READ;
}

// A file has no head, so the game is played through.
static bool describe(Store *store, const Text *text, SaveInfo *save) {
    Recording recording;
    Refusal refusal;
    bool ok = recording_read_save(text_string(text), text->length, &recording, &refusal);
    if (ok) {
        Day day = day_in(&save->id);
        Result result = recording_result(&recording);
        save->request = (GameRequest){recording_setup(&recording), day != NO_DAY, .day = day};
        save->knows_seed = true;
        save->moves = result.moves;
        save->score = result.score;
        save->record = result.record;
        save->over = result.over;
        save->began_at = recording_began_at(&recording);
        save->parked = recording.session.parked;
        save->is_stored = true;
    } else {
        app_notify_refusal(store->app, &refusal, path_of(store, &save->id).text);
    }
    recording_close(&recording);
    return ok;
}

typedef struct {
    Store *store;
    SaveList *saves;
} Listing;

static void list_file(void *context, const char *name) {
    Listing *listing = context;
    SaveInfo save = {0};
    snprintf(save.id.text, sizeof save.id.text, "%s", name);
    struct stat status;
    Text text = {0};
    if (read_save(listing->store, &save, &text) && describe(listing->store, &text, &save) &&
        stat(path_of(listing->store, &save.id).text, &status) == 0) {
        save.updated_at = status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000;
        save_list_add(listing->store->app, listing->saves, &save);
    }
    text_free(&text);
}

static void list_saves(Store *base, SaveList *saves) {
    FileStore *store = (FileStore *)base;
    file_store_visit(store, &store->playing, "*.save", list_file, &(Listing){base, saves});
}

// The save's place among the locks, which is made if need be. Null if memory runs out.
static SaveLock *find_lock(FileStore *store, const SaveId *id) {
    for (size_t i = 0; i < store->lock_count; i++) {
        if (strcmp(store->locks[i].id.text, id->text) == 0) {
            return &store->locks[i];
        }
    }
    SaveLock *locks = array_grow(store->locks, store->lock_count, sizeof *locks);
    if (locks == NULL) {
        return NULL;
    }
    store->locks = locks;
    locks[store->lock_count] = (SaveLock){*id, NO_LOCK};
    return &locks[store->lock_count++];
}

static void unlock_save(Store *base, const SaveInfo *save) {
    FileStore *store = (FileStore *)base;
    SaveLock *held = find_lock(store, &save->id);
    if (held != NULL) {
        file_unlock(&held->lock);
        *held = store->locks[--store->lock_count];
    }
}

static bool lock_save(Store *store, const SaveInfo *save) {
    int lock = file_lock(path_of(store, &save->id).text);
    SaveLock *held = lock != NO_LOCK ? find_lock((FileStore *)store, &save->id) : NULL;
    if (held == NULL) {
        file_unlock(&lock);
        return false;
    }
    file_unlock(&held->lock);
    held->lock = lock;
    return true;
}

// The system's own times are too coarse to order two saves that are written one after the other.
static void stamp(const Path *path, Millis time) {
    struct timespec exact = {(time_t)(time / 1000), (long)(time % 1000) * 1000000};
    utimensat(AT_FDCWD, path->text, (struct timespec[]){exact, exact}, 0);
}

// The whole file is replaced, so that a crash leaves it whole.
static bool write_save(Store *base, SaveInfo *save, Span text, bool is_rewritten) {
    (void)is_rewritten;
    FileStore *store = (FileStore *)base;
    if (save->id.text[0] == '\0') {
        save->id = new_id(save->request.day);
    }
    SaveLock *held = find_lock(store, &save->id);
    if (held == NULL ||
        !file_store_write(store, &store->playing, save->id.text, text, &held->lock)) {
        return false;
    }
    Path path = path_of(base, &save->id);
    stamp(&path, save->updated_at);
    return true;
}

static bool erase_save(Store *store, const SaveInfo *save) {
    return file_store_remove((FileStore *)store, path_of(store, &save->id).text);
}

static void keep_copy(Store *base, const SaveInfo *save, Span text) {
    FileStore *store = (FileStore *)base;
    file_store_keep_copy(store, &store->playing, save->id.text, text);
}

const SaveStorage FILE_SAVES = {
    .list = list_saves,
    .read = read_save,
    .write = write_save,
    .erase = erase_save,
    .keep_copy = keep_copy,
    .lock = lock_save,
    .unlock = unlock_save,
};
