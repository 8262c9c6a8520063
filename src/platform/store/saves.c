#include "platform/store/saves.h"

#include "formats/position_text.h"
#include "formats/replay.h"
#include "formats/save.h"
#include "platform/environment.h"
#include "platform/store/history.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#if defined(__APPLE__)
#define st_mtim st_mtimespec
#endif

enum {
    SAVES_KEPT = 24,
};

static const char ENDING[] = ".save";

Request request_daily(const Game *game, Day day) {
    return (Request){setup_new(game, daily_variant(game), 1, daily_seed(game, day)), true, day};
}

// The strings that an address points to. Free `position` afterwards.
typedef struct {
    Text position;
    Name daily;
    Name seed;
} Spelling;

static Address address_of(const Request *request, Spelling *spelling) {
    const Setup *setup = &request->setup;
    const Variant *variant = &setup->game->variants[setup->start.variant];
    *spelling = (Spelling){.daily = request->day != NO_DAY ? day_name(request->day) : (Name){""}};
    if (setup->from_position) {
        position_write(setup->game, &setup->start, &spelling->position);
    }
    if (request->has_seed) {
        snprintf(spelling->seed.text, sizeof spelling->seed.text, "%" PRIu64, setup->seed);
    }
    return (Address){
        .game = setup->game->name,
        .mode = variant->mode,
        .size = variant->size != NULL ? variant->size : "",
        .position = text_string(&spelling->position),
        .daily = spelling->daily.text,
        .seed = spelling->seed.text,
    };
}

bool request_resumes(const Request *asked, const SavedGame *saved) {
    Spelling spellings[2];
    Address wanted = address_of(asked, &spellings[0]);
    Address found = address_of(&saved->request, &spellings[1]);
    bool resumes = address_resumes(&wanted, &found);
    text_free(&spellings[0].position);
    text_free(&spellings[1].position);
    return resumes;
}

static Path path_of(const Store *store, const FileName *name) {
    return path_join(store->playing.text, name->text);
}

// A name is an id, and for a daily challenge "_" and the date.
static FileName new_name(Day day) {
    FileName name;
    snprintf(name.text, sizeof name.text, "%" PRId64 "-%08" PRIx64 "%s%s%s", environment_date(),
             environment_seed(), day != NO_DAY ? "_" : "", day != NO_DAY ? day_name(day).text : "",
             ENDING);
    return name;
}

static Day day_in(const FileName *name) {
    Span rest = span_of(name->text);
    span_take_until(&rest, '_');
    return day_read(span_take_until(&rest, '.'));
}

// Close the save afterwards, whether or not this succeeds.
static bool read_save(Store *store, const FileName *name, Millis now, Save *save, bool *was_cut) {
    *save = (Save){.day = day_in(name), .name = *name, .claim = NO_CLAIM};
    Path path = path_of(store, name);
    struct stat status;
    if (stat(path.text, &status) != 0) {
        return false;
    }
    save->updated_at = status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000;
    Text *text = &save->chunks;
    Refusal refusal;
    bool ok = store_read(path.text, &SAVE_FORMAT, text, &refusal) &&
              save_resume(text_string(text), text->length, now, &save->session, was_cut, &refusal);
    // Another instance may just have finished it.
    if (!ok && access(path.text, F_OK) == 0) {
        store_report_refusal(store, &refusal, path.text);
    }
    return ok;
}

typedef struct {
    Store *store;
    SavedGames saved;
} Listing;

static void list_file(void *context, const char *file) {
    Listing *listing = context;
    SavedGames *saved = &listing->saved;
    FileName name;
    snprintf(name.text, sizeof name.text, "%s", file);
    Save save;
    bool was_cut = false;
    if (read_save(listing->store, &name, 0, &save, &was_cut)) {
        SavedGame *grown = realloc(saved->games, (saved->count + 1) * sizeof *grown);
        if (grown != NULL) {
            Request request = {save.session.setup, true, save.day};
            saved->games = grown;
            grown[saved->count++] =
                (SavedGame){name, save.updated_at, request, result_of(&save.session)};
        }
    }
    save_close(&save);
}

static int latest_first(const void *first, const void *second) {
    const SavedGame *a = first;
    const SavedGame *b = second;
    if (a->updated_at == b->updated_at) {
        return strcmp(b->name.text, a->name.text);
    }
    return a->updated_at < b->updated_at ? 1 : -1;
}

SavedGames saves_list(Store *store) {
    Listing listing = {.store = store};
    folder_visit(store->playing.text, ENDING, list_file, &listing);
    if (listing.saved.count > 0) {
        qsort(listing.saved.games, listing.saved.count, sizeof(SavedGame), latest_first);
    }
    return listing.saved;
}

static void write_replay(const Session *session, Text *replay) {
    replay_write(session, run_clock(&session->run), replay);
}

bool saves_read_replay(Store *store, const SavedGame *saved, Text *replay) {
    Save save;
    bool was_cut = false;
    bool ok = read_save(store, &saved->name, 0, &save, &was_cut);
    if (ok) {
        write_replay(&save.session, replay);
    }
    save_close(&save);
    return ok;
}

void save_begin(Save *save, const Request *request, Millis now) {
    Setup setup = request->setup;
    setup.seed = request->has_seed ? setup.seed : environment_seed();
    *save = (Save){.day = request->day, .claim = NO_CLAIM};
    session_open(&save->session, &setup, now);
}

static bool write_file(Store *store, Save *save) {
    Text chunk = {0};
    if (save_write_chunk(&save->session, &chunk) == CHUNK_FIRST) {
        text_clear(&save->chunks);
    }
    text_add(&save->chunks, text_string(&chunk));
    save->chunks.failed |= chunk.failed;
    text_free(&chunk);
    if (save->name.text[0] == '\0') {
        save->name = new_name(save->day);
    }
    save->updated_at = environment_date();
    return store_write(store, &store->playing, save->name.text, &save->chunks, &save->claim);
}

// The game goes on in a new file, and the old one is put aside only once that is there.
static void mend(Store *store, Save *save) {
    Path cut = path_of(store, &save->name);
    store_report(store, TROUBLE_CUT, cut.text);
    save->name = (FileName){""};
    if (write_file(store, save)) {
        store_keep_aside(store, cut.text);
    }
}

bool save_take(Store *store, const SavedGame *saved, Millis now, Save *save) {
    int claim = file_claim(path_of(store, &saved->name).text);
    if (claim == NO_CLAIM) {
        return false;
    }
    bool was_cut = false;
    bool ok = read_save(store, &saved->name, now, save, &was_cut);
    save->claim = claim;
    if (!ok) {
        save_close(save);
        return false;
    }
    // Even without a clock: a key meant for a new game must not move in an old one.
    session_pause(&save->session, now);
    if (was_cut) {
        mend(store, save);
    }
    return true;
}

static bool has_moves(const Save *save) {
    return save->session.run.play.position.moves > 0;
}

static void erase(const Store *store, Save *save) {
    if (save->name.text[0] != '\0') {
        unlink(path_of(store, &save->name).text);
    }
    save->name = (FileName){""};
    file_give_up(&save->claim);
    save_start_over(&save->session);
}

void save_write(Store *store, Save *save) {
    if (has_moves(save)) {
        write_file(store, save);
    } else {
        erase(store, save);
    }
}

void save_finish(Store *store, Save *save) {
    PastGame game = {save->updated_at, save->day, result_of(&save->session), FATE_KEPT};
    Text replay = {0};
    write_replay(&save->session, &replay);
    if (!has_moves(save) || (!replay.failed && history_add(store, &game, text_string(&replay)))) {
        erase(store, save);
        history_forget_old(store);
    }
    text_free(&replay);
}

void save_close(Save *save) {
    session_close(&save->session);
    text_free(&save->chunks);
    file_give_up(&save->claim);
}

void saves_tidy(Store *store) {
    SavedGames saved = saves_list(store);
    for (size_t i = 0; i < saved.count; i++) {
        Save save;
        if ((i >= SAVES_KEPT || saved.games[i].result.over) &&
            save_take(store, &saved.games[i], 0, &save)) {
            save_finish(store, &save);
            save_close(&save);
        }
    }
    free(saved.games);
}
