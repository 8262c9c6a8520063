#include "platform/native_app.h"

#include "app/profile/unsaved_games.h"
#include "base/unicode.h"
#include "platform/environment.h"
#include "platform/words.h"

#include <string.h>

static const Host HOST = {
    .date = environment_date,
    .seed = environment_seed,
    .utc_offset = environment_utc_offset,
    // Each save waits for the disk.
    .save_gap_ms = 400,
    // Searches hold up the screen, so there is one, and it is not the deepest.
    .first_hint_effort = EFFORT_NORMAL,
    .last_hint_effort = EFFORT_NORMAL,
};

void native_app_open(NativeApp *native) {
    file_store_open(&native->store);
    app_open(&native->app, &HOST, &native->store.base);
}

void native_app_flush(NativeApp *native) {
    bool has_games = unsaved_games_retry(&native->app);
    if (!file_store_retry(&native->store) || !has_games) {
        app_notify(&native->app, NOTICE_UNSAVED, NULL, NULL);
    }
}

void native_app_close(NativeApp *native) {
    app_close(&native->app);
    file_store_close(&native->store);
}

void notice_write(Language language, const AppCommand *command, Text *out) {
    static const char *const KEYS[NOTICE_COUNT] = {
        [NOTICE_UNWRITABLE] = "terminal.unwritable",
        [NOTICE_READ_FAILED] = "terminal.read_failed",
        [NOTICE_CAUGHT_UP] = "notice.caught_up",
        [NOTICE_ENDED_ELSEWHERE] = "notice.ended_elsewhere",
        [NOTICE_FORKED] = "notice.forked",
        [NOTICE_UNSAVED] = "terminal.unsaved",
        [NOTICE_UNREADABLE] = "terminal.unreadable",
        [NOTICE_NEWER] = "terminal.newer",
        [NOTICE_SAVE_CUT] = "notice.save_cut",
        [NOTICE_IN_USE] = "terminal.in_use",
        [NOTICE_COACH_FAILED] = "terminal.coach_failed",
    };
    Text place = {0};
    Words cause = {""};
    if (command->place != NULL) {
        unicode_add_visible(&place, command->place, strlen(command->place));
    }
    if (command->cause != NULL) {
        cause = say_error(language, command->cause);
        if (command->cause->line > 0) {
            text_printf(&place, ":%d", command->cause->line);
        }
    }
    if (command->place == NULL && command->notice == NOTICE_READ_FAILED) {
        text_add(&place, say(language, "terminal.saved_data"));
    }
    Blank blanks[] = {{"path", text_string(&place)}, {"cause", cause.text}};
    phrase_write(language, KEYS[command->notice], blanks, COUNT_OF(blanks), out);
    text_free(&place);
}
