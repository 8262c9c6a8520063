#include "app/app.h"

#include "app/profile/deletion.h"
#include "app/profile/unsaved_games.h"
#include "base/array.h"

#include <string.h>

const char *const NOTICE_NAMES[NOTICE_COUNT] = {
    [NOTICE_UNWRITABLE] = "unwritable",
    [NOTICE_READ_FAILED] = "read_failed",
    [NOTICE_UNREADABLE] = "unreadable",
    [NOTICE_NEWER] = "newer",
    [NOTICE_SAVE_CUT] = "save_cut",
    [NOTICE_COACH_FAILED] = "coach_failed",
    [NOTICE_IN_USE] = "in_use",
    [NOTICE_CAUGHT_UP] = "caught_up",
    [NOTICE_ENDED_ELSEWHERE] = "ended_elsewhere",
    [NOTICE_FORKED] = "forked",
    [NOTICE_UNSAVED] = "unsaved",
};

void app_open(App *app, const Host *host, Store *store) {
    *app = (App){.host = host, .store = store};
    store->app = app;
}

void app_close(App *app) {
    unsaved_games_free(app);
    deletions_free(app);
    for (AppCommand command; app_take_command(app, &command);) {
        app_command_free(&command);
    }
    free(app->commands);
    text_free(&app->log_page);
    free(app->finished_saves.list);
}

void app_command_free(AppCommand *command) {
    free(command->job);
    free(command->place);
    free(command->cause);
}

static bool send(App *app, AppCommand command) {
    AppCommand *commands = array_grow(app->commands, app->command_count, sizeof command);
    if (commands == NULL) {
        app_command_free(&command);
        return false;
    }
    app->commands = commands;
    commands[app->command_count++] = command;
    return true;
}

bool app_take_command(App *app, AppCommand *command) {
    if (app->commands_taken == app->command_count) {
        app->commands_taken = 0;
        app->command_count = 0;
        return false;
    }
    *command = app->commands[app->commands_taken++];
    return true;
}

void app_notify(App *app, Notice notice, const char *place, const Error *cause) {
    app->notice_counts[notice]++;
    if (app->has_shown[notice] && notice < NOTICE_IN_USE) {
        return;
    }
    AppCommand command = {
        .kind = COMMAND_SHOW_NOTICE,
        .notice = notice,
        .place = place != NULL ? strdup(place) : NULL,
        .cause = cause != NULL ? malloc(sizeof *cause) : NULL,
    };
    if (command.cause != NULL) {
        *command.cause = *cause;
    }
    app->has_shown[notice] = send(app, command);
}

void app_notify_refusal(App *app, const Refusal *refusal, const char *place) {
    if (refusal->fault == FAULT_NEWER) {
        app_notify(app, NOTICE_NEWER, place, NULL);
    } else {
        app_notify(app, NOTICE_UNREADABLE, place, &refusal->error);
    }
}

int app_failures(const App *app) {
    return app->notice_counts[NOTICE_UNWRITABLE] + app->notice_counts[NOTICE_READ_FAILED];
}

void app_keep_storage(App *app) {
    if (!app->has_asked_to_keep) {
        app->has_asked_to_keep = send(app, (AppCommand){.kind = COMMAND_KEEP_STORAGE});
    }
}

void app_play_cues(App *app, Play *play) {
    for (const Cue *cue; (cue = effects_take_cue(&play->effects)) != NULL;) {
        send(app, (AppCommand){.kind = COMMAND_PLAY_CUE, .cue = *cue});
    }
}

void app_set_music(App *app, MusicChoice music) {
    MusicChoice playing = app->music;
    if (music.game != playing.game || music.level != playing.level ||
        music.paused != playing.paused) {
        app->music = music;
        send(app, (AppCommand){.kind = COMMAND_SET_MUSIC, .music = music});
    }
}

static void forget_search(App *app, Search *search) {
    Search **link = &app->searches;
    while (*link != search) {
        link = &(*link)->next;
    }
    *link = search->next;
    search->id = 0;
}

void search_cancel(App *app, Search *search) {
    if (search_is_running(search)) {
        send(app, (AppCommand){.kind = COMMAND_CANCEL_SEARCH, .search = search->id});
        forget_search(app, search);
    }
}

bool search_start(App *app, Search *search, Job *job, AnswerHandler *handler, void *owner) {
    search_cancel(app, search);
    int id = ++app->last_search;
    if (job == NULL ||
        !send(app, (AppCommand){.kind = COMMAND_START_SEARCH, .search = id, .job = job})) {
        app_notify(app, NOTICE_COACH_FAILED, NULL, NULL);
        return false;
    }
    *search = (Search){id, handler, owner, app->searches};
    app->searches = search;
    return true;
}

void app_take_answer(App *app, int search, const Answer *answer, Millis now) {
    Search *waiting = app->searches;
    while (waiting != NULL && waiting->id != search) {
        waiting = waiting->next;
    }
    if (waiting == NULL) {
        return;
    }
    if (answer == NULL) {
        app_notify(app, NOTICE_COACH_FAILED, NULL, NULL);
    }
    if (answer == NULL || answer->is_last) {
        forget_search(app, waiting);
    }
    waiting->handler(waiting->owner, answer, now);
}

Millis app_timestamp(App *app) {
    app->last_timestamp = max_millis(app->host->date(), app->last_timestamp + 1);
    return app->last_timestamp;
}

Day app_today(const App *app) {
    return day_at(app->host->date());
}

Day app_local_day(const App *app, Millis date) {
    return day_at(date + app->host->utc_offset(date));
}
