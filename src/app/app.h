// The application: every decision about a player's games, for every host.
//
// A host sends events to a controller, and then takes commands from here until there are none.
// Storage is the exception: it is a table of functions, since the next decision needs the answer.
#pragma once

#include "analysis/job.h"
#include "app/profile/store.h"

typedef enum {
    NOTICE_UNWRITABLE,
    NOTICE_READ_FAILED, // which says nothing of what is stored
    NOTICE_UNREADABLE,  // it was read, and is damaged
    NOTICE_NEWER,
    NOTICE_SAVE_CUT,
    NOTICE_COACH_FAILED,
    // Those above are shown once, and those below each time.
    NOTICE_IN_USE,
    NOTICE_CAUGHT_UP,
    NOTICE_ENDED_ELSEWHERE,
    NOTICE_FORKED,
    NOTICE_UNSAVED,
    NOTICE_COUNT,
} Notice;

extern const char *const NOTICE_NAMES[NOTICE_COUNT];

typedef struct {
    const Game *game; // null for silence
    int level;
    bool paused;
} MusicChoice;

typedef enum {
    COMMAND_SHOW_NOTICE,   // notice, place, cause
    COMMAND_START_SEARCH,  // search, job; give the answers to app_take_answer()
    COMMAND_CANCEL_SEARCH, // search
    COMMAND_PLAY_CUE,      // cue
    COMMAND_SET_MUSIC,     // music
    COMMAND_KEEP_STORAGE,  // the player has something to lose, so ask that it never be evicted
} CommandKind;

// The host that takes a command frees `job`, `place` and `cause`, each of which may be null.
typedef struct {
    CommandKind kind;
    Notice notice;
    char *place;
    Error *cause;
    int search;
    Job *job;
    Cue cue;
    MusicChoice music;
} AppCommand;

// How hosts differ.
typedef struct {
    Millis (*date)(void);   // since 1970 began, in UTC
    uint64_t (*seed)(void); // different each time
    Millis save_gap_ms;     // quick moves are saved together, this far apart
    bool can_reload;        // so a game is saved even before its first move
    // A hint is searched at each effort from the first to the last, and shown as it improves.
    Effort first_hint_effort;
    Effort last_hint_effort;
    // How far the player's clock is ahead of UTC at a date.
    Millis (*utc_offset)(Millis date);
} Host;

// A search that a controller is waiting for. Start from {0}, and keep it in one place.
typedef struct Search Search;
// `answer` is null if the search failed.
typedef void AnswerHandler(void *owner, const Answer *answer, Millis now);

struct Search {
    int id; // 0 while there is none
    AnswerHandler *handler;
    void *owner;
    Search *next;
};

typedef struct SavedGame SavedGame;
typedef struct Deletion Deletion;

struct App {
    const Host *host;
    Store *store;
    AppCommand *commands;
    size_t command_count;
    size_t commands_taken;
    bool has_shown[NOTICE_COUNT];
    int notice_counts[NOTICE_COUNT]; // shown or not
    bool has_asked_to_keep;
    MusicChoice music;
    Search *searches;
    int last_search;
    Millis last_timestamp;
    SaveList finished_saves; // to be erased once the history has their games
    SavedGame *unsaved;      // games that were closed before they could be stored
    size_t unsaved_count;
    Deletion *deletions; // the latest first
    Text log_page;       // the page of the training log that this run is writing
    Name log_page_id;
};

void app_open(App *app, const Host *host, Store *store);
// Call unsaved_games_retry() first, and take the commands that it leaves.
void app_close(App *app);

// For hosts.

// False if there is none.
bool app_take_command(App *app, AppCommand *command);
void app_command_free(AppCommand *command);
// An answer to a search that has been cancelled is dropped. A null one says that it has failed.
void app_take_answer(App *app, int search, const Answer *answer, Millis now);

// For controllers and stores.

// `place` names a file or a key; it and `cause` may be null.
void app_notify(App *app, Notice notice, const char *place, const Error *cause);
void app_notify_refusal(App *app, const Refusal *refusal, const char *place);

// How often the store has failed to read or write. A change across a call says that it did then.
int app_failures(const App *app);
void app_keep_storage(App *app);

void app_play_cues(App *app, Play *play);
void app_set_music(App *app, MusicChoice music);

// Takes over the job, and cancels any that the search was running. False, with the player told, if
// the job is null or memory runs out.
bool search_start(App *app, Search *search, Job *job, AnswerHandler *handler, void *owner);
void search_cancel(App *app, Search *search);

static inline bool search_is_running(const Search *search) {
    return search->id != 0;
}

// The date, but always later than the last one given, so that saves have an order.
Millis app_timestamp(App *app);
Day app_today(const App *app);
// The day of a date by the player's own clock.
Day app_local_day(const App *app, Millis date);
