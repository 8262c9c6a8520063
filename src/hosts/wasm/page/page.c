#include "hosts/wasm/page/page.h"

#include "app/profile/past_games.h"
#include "base/json.h"
#include "hosts/wasm/store/browser_store.h"

// Milliseconds since 1970 began.
double IMPORT(date_now)(void);

// How far the local clock is ahead of UTC at a date, in milliseconds.
double IMPORT(local_offset)(double date);

unsigned IMPORT(random_seed)(void);

void IMPORT(show_notice)(const char *notice);

// Runs a job in the analysis module, and gives each answer to page_take_answer().
void IMPORT(start_search)(int search, const uint8_t *job, size_t count);

void IMPORT(cancel_search)(int search);

void IMPORT(play_sound)(int cue, int amount);

// `game` is empty for silence.
void IMPORT(set_music)(const char *game, int level, bool paused);

// Asks the browser never to evict what is stored.
void IMPORT(keep_storage)(void);

static Millis date(void) {
    return (Millis)date_now();
}

static Millis utc_offset(Millis when) {
    return (Millis)local_offset((double)when);
}

static uint64_t seed(void) {
    return random_seed();
}

static const Host HOST = {
    .date = date,
    .seed = seed,
    .utc_offset = utc_offset,
    .can_reload = true,
    .first_hint_effort = EFFORT_FAST,
    .last_hint_effort = EFFORT_DEEP,
};

Page *EXPORT(page_new)(void) {
    Page *page = calloc(1, sizeof *page);
    if (page != NULL) {
        page->store = browser_store();
        app_open(&page->app, &HOST, &page->store);
        page->homework.app = &page->app;
    }
    return page;
}

static void run_command(const AppCommand *command) {
    MusicChoice music = command->music;
    switch (command->kind) {
    case COMMAND_SHOW_NOTICE:
        show_notice(NOTICE_NAMES[command->notice]);
        break;
    case COMMAND_START_SEARCH:
        start_search(command->search, (const uint8_t *)command->job, command->job->size);
        break;
    case COMMAND_CANCEL_SEARCH:
        cancel_search(command->search);
        break;
    case COMMAND_PLAY_CUE:
        play_sound((int)command->cue.kind, command->cue.amount);
        break;
    case COMMAND_SET_MUSIC:
        set_music(music.game != NULL ? music.game->name : "", music.level, music.paused);
        break;
    case COMMAND_KEEP_STORAGE:
        keep_storage();
        break;
    }
}

// Calls an import for each command that waits.
void EXPORT(page_run_commands)(Page *page) {
    for (AppCommand command; app_take_command(&page->app, &command);) {
        run_command(&command);
        app_command_free(&command);
    }
}

// An empty answer says that the search has failed.
void EXPORT(page_take_answer)(Page *page, int search, const uint8_t *answer, size_t count,
                              double now) {
    app_take_answer(&page->app, search, count > 0 ? (const Answer *)answer : NULL, (Millis)now);
}

// Call once every write to the history has been stored.
void EXPORT(page_history_written)(Page *page) {
    past_games_written(&page->app);
}

char *reply_text(Text *text) {
    // An empty text may have no memory yet.
    text_add_char(text, '\0');
    if (text->failed) {
        text_free(text);
    }
    return text->data;
}

Text reply_begin(void) {
    Text reply = {0};
    json_open_object(&reply, NULL);
    return reply;
}

char *reply_end(Text *reply) {
    json_close_object(reply);
    return reply_text(reply);
}

char *reply_error(const Error *error) {
    Text reply = reply_begin();
    error_write_json(error, &reply);
    return reply_end(&reply);
}

Text reply_opened(const Controller *controller) {
    Text reply = reply_begin();
    json_put_unsigned(&reply, "pointer", (uintptr_t)controller);
    json_put_string(&reply, "game", controller_game(controller)->name);
    json_put_number(&reply, "variant", controller->session->setup.start.variant);
    return reply;
}
