// Where a player's things are kept. A store knows its own layout and decides nothing: it reads,
// writes, and tells the app of what it cannot read or write. There is one for files, and one for a
// browser's storage.
#pragma once

#include "app/profile/game_request.h"
#include "formats/export.h"

typedef struct App App;
typedef struct Store Store;

typedef struct {
    char text[256];
} SaveId;

// What a store knows of a game in progress without playing it through.
typedef struct {
    SaveId id; // empty until the save is first written
    GameRequest request;
    bool knows_seed; // the request has the game's seed, even if none was asked for
    bool is_stored;  // a write of it has succeeded
    Name owner;      // changes whenever a tab takes the game up
    Millis began_at; // 0 if it is not known
    Millis updated_at;
    int moves;
    int64_t score;
    int64_t record; // what it counts for so far; 0 if that is nothing, or the store cannot tell
    bool over;      // false if the store cannot tell
    bool parked;    // it was left for a new game, so it is taken up only when it is asked for
    // For a store that writes in pages: the first, the last, and where in the text that starts.
    int first_page;
    int page;
    size_t page_start;
} SaveInfo;

// Whether there is a game in it to keep: a move, or a record whose moves have all been taken back.
static inline bool save_has_play(const SaveInfo *save) {
    return save->moves > 0 || (save->record > 0 && save->request.setup.game->motion == NULL);
}

// Start from {0}, and free `list` afterwards.
typedef struct {
    SaveInfo *list;
    size_t count;
} SaveList;

typedef struct {
    Millis began_at; // 0 if it is not known
    Millis played_at;
    Day day;       // the daily challenge that it was, or NO_DAY
    Result result; // a store need not keep its seed, its time, or whether it was ranked
    // past_games_list() works these out, among the games of its mode.
    bool is_best;
    int64_t best_so_far;
} PastGame;

// Start from {0}, and free `list` afterwards.
typedef struct {
    PastGame *list;
    size_t count;
} PastGames;

// A list that memory cannot hold is a read that has failed.
void store_report_no_memory(App *app);
void save_list_add(App *app, SaveList *saves, const SaveInfo *save);
void past_games_append(App *app, PastGames *games, const PastGame *game);

typedef enum {
    WRITE_FAILED,
    WRITE_DONE,
    WRITE_PENDING, // the host calls past_games_written() once it is stored
} WriteResult;

// The entry's strings last for the call.
typedef void EntryVisitor(void *context, const Entry *entry);

// Every kind of entry but games.
typedef struct {
    // Takes in all that other programs have stored.
    void (*refresh)(Store *store);
    // Fills in the value of the stored entry that has the same subject. False if there is none.
    bool (*find)(Store *store, Entry *entry);
    void (*visit)(Store *store, EntryKind kind, EntryVisitor *visitor, void *context);
    // Joins each to what is stored at that moment, by entry_merge(). False if they will not last.
    bool (*merge)(Store *store, const Entry *entries, int count);
    void (*remove)(Store *store, const Entry *entries, int count);
} EntryStorage;

typedef struct {
    // In any order.
    void (*list)(Store *store, SaveList *saves);
    // Adds the save's text, and sets its page. False if it is gone or cannot be read.
    bool (*read)(Store *store, SaveInfo *save, Text *text);
    // `text` is the whole save. Unless it `is_rewritten`, it has only grown since it was last read
    // or written. A save without an id gets one, even if the write fails, and is locked. After a
    // failure or a crash, the save is whole.
    bool (*write)(Store *store, SaveInfo *save, Span text, bool is_rewritten);
    bool (*erase)(Store *store, const SaveInfo *save);
    // Copies the text of a damaged save to where nothing reads or removes it.
    void (*keep_copy)(Store *store, const SaveInfo *save, Span text);

    // A store either locks saves, so that two programs never have one open, or has owners.
    // False if another program has it. Null in a store that has owners.
    bool (*lock)(Store *store, const SaveInfo *save);
    void (*unlock)(Store *store, const SaveInfo *save);
    // The save as it is stored now. False if it is gone. Null in a store that locks.
    bool (*look_up)(Store *store, const SaveId *id, SaveInfo *stored);
} SaveStorage;

// The same game is always stored under the same name, so adding it twice keeps it once.
typedef struct {
    // In any order.
    void (*list)(Store *store, PastGames *games);
    // False if the replay cannot be read. A store of files adds the file's name to `place`.
    bool (*read)(Store *store, const PastGame *game, Text *replay, Text *place);
    WriteResult (*add)(Store *store, const PastGame *game, const char *replay);
    bool (*remove)(Store *store, const PastGame *game);
} HistoryStorage;

// A host's store starts with this.
struct Store {
    const EntryStorage *entries;
    const SaveStorage *saves;
    const HistoryStorage *history;
    App *app;
};
