#include "app/profile/known_games.h"

#include "app/profile/past_games.h"
#include "app/profile/saved_game.h"
#include "app/profile/saves.h"

static int earliest_first(const void *first, const void *second) {
    Millis a = ((const KnownGame *)first)->row.began_at;
    Millis b = ((const KnownGame *)second)->row.began_at;
    return (a > b) - (a < b);
}

static KnownGame known_save(const SaveInfo *save) {
    const Setup *setup = &save->request.setup;
    Result result = {setup->game, setup->start.variant, .moves = save->moves, .over = save->over};
    PastGame row = {save->began_at, save->updated_at, save->request.day, .result = result};
    return (KnownGame){.save = save, .row = row};
}

KnownGames known_games_open(App *app) {
    KnownGames known = {.app = app, .past = past_games_list(app), .saves = saves_list(app)};
    known.list = calloc(known.past.count + known.saves.count + 1, sizeof *known.list);
    if (known.list == NULL) {
        store_report_no_memory(app);
        return known;
    }
    for (size_t i = 0; i < known.past.count; i++) {
        known.list[known.count++].row = known.past.list[i];
    }
    for (size_t i = 0; i < known.saves.count; i++) {
        if (save_has_play(&known.saves.list[i])) {
            known.list[known.count++] = known_save(&known.saves.list[i]);
        }
    }
    qsort(known.list, known.count, sizeof *known.list, earliest_first);
    return known;
}

void known_games_close(KnownGames *known) {
    for (size_t i = 0; i < known->count; i++) {
        free(known->list[i].lineage.moves);
    }
    free(known->list);
    free(known->past.list);
    free(known->saves.list);
}

static bool trace(const Session *session, const MatchLog *match, Lineage *lineage) {
    return match != NULL ? lineage_of_match(match, lineage) : lineage_of(session, lineage);
}

// It closes the recording.
static bool trace_recording(Recording *recording, bool is_read, Lineage *lineage) {
    bool ok = is_read &&
              trace(&recording->session, recording->is_match ? &recording->match : NULL, lineage);
    recording_close(recording);
    return ok;
}

static bool trace_stored(App *app, KnownGame *game) {
    if (game->save == NULL) {
        Recording recording;
        return trace_recording(&recording, past_game_read(app, &game->row, &recording),
                               &game->lineage);
    }
    SavedGame copy;
    if (!saved_game_peek(app, game->save, &copy)) {
        return false;
    }
    bool ok = trace(&copy.session, copy.match, &game->lineage);
    saved_game_free(&copy);
    return ok;
}

static bool read_stored(App *app, KnownGame *game) {
    if (game->state == LINEAGE_UNREAD) {
        game->state = trace_stored(app, game) ? LINEAGE_READ : LINEAGE_UNREADABLE;
    }
    return game->state == LINEAGE_READ;
}

static bool read_incoming(const Entry *entry, KnownGame *game) {
    if (game->state == LINEAGE_UNREAD) {
        Span text = entry->text;
        Recording recording;
        Refusal refusal;
        bool ok = entry->kind == ENTRY_PLAYING
                      ? recording_read_save(text.start, text.length, &recording, &refusal)
                      : recording_read(text.start, text.length, &recording, &refusal);
        ok = trace_recording(&recording, ok, &game->lineage);
        game->state = ok ? LINEAGE_READ : LINEAGE_UNREADABLE;
    }
    return game->state == LINEAGE_READ;
}

// What the stored game would be to the incoming one, if their moves agree. Of two that are as long,
// one that has ended is the later, and otherwise the one that was touched last.
static CopyKind compare_figures(const KnownGame *stored, const Entry *entry) {
    const PastGame *row = &stored->row;
    const Result *ours = &row->result;
    const Result *theirs = &entry->result;
    bool is_save = stored->save != NULL;
    bool is_their_save = entry->kind == ENTRY_PLAYING;
    int lead =
        ours->moves != theirs->moves ? ours->moves - theirs->moves : ours->over - theirs->over;
    if (ours->game != theirs->game || ours->variant != theirs->variant || row->day != entry->day ||
        (lead > 0 && theirs->over) || (lead < 0 && ours->over)) {
        return COPY_NONE;
    }
    bool is_theirs_newer = entry->value > row->played_at;
    if (lead == 0 && !is_save && is_their_save && !ours->over && is_theirs_newer) {
        return COPY_EARLIER;
    }
    // Without a time of beginning, two tries of one seed may open alike. So such a past game takes
    // the place of none, and is known only in a save, or in a game that is longer and later.
    if (row->began_at == 0 && !is_their_save) {
        bool is_held = lead >= 0 && (is_save || (lead > 0 && !is_theirs_newer));
        return is_held ? COPY_AS_LATE : COPY_NONE;
    }
    return lead >= 0 ? COPY_AS_LATE : COPY_EARLIER;
}

// The stored game has fewer moves, but has been played for longer and more lately.
static bool was_taken_back(const KnownGame *stored, const KnownGame *incoming) {
    return stored->lineage.may_have_undone && stored->lineage.time >= incoming->lineage.time &&
           stored->row.played_at > incoming->row.played_at;
}

static size_t first_begun_at(const KnownGames *known, Millis began_at) {
    size_t low = 0;
    for (size_t high = known->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (known->list[middle].row.began_at < began_at) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

CopyKind known_games_find(KnownGames *known, const Entry *entry, KnownGame **earlier) {
    KnownGame incoming = {.row = past_game_of_entry(entry)};
    if (past_games_find(&known->past, &incoming.row) != NULL) {
        return COPY_AS_LATE;
    }
    CopyKind found = COPY_NONE;
    for (size_t i = first_begun_at(known, entry->began_at);
         i < known->count && known->list[i].row.began_at == entry->began_at &&
         found != COPY_AS_LATE;
         i++) {
        KnownGame *stored = &known->list[i];
        CopyKind kind = stored->is_replaced ? COPY_NONE : compare_figures(stored, entry);
        if (kind == COPY_NONE || !read_incoming(entry, &incoming) ||
            !read_stored(known->app, stored)) {
            continue;
        }
        if (kind == COPY_AS_LATE && lineage_leads_to(&incoming.lineage, &stored->lineage)) {
            found = kind;
        } else if (kind == COPY_EARLIER && lineage_leads_to(&stored->lineage, &incoming.lineage)) {
            found = was_taken_back(stored, &incoming) ? COPY_AS_LATE : kind;
            *earlier = stored;
        }
    }
    free(incoming.lineage.moves);
    return found;
}
