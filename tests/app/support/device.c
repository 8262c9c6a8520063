#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): the way to ask for nftw()
#include "app/support/device.h"

#include "analysis/job_runner.h"
#include "app/profile/past_games.h"
#include "app/profile/saves.h"
#include "app/support/browser.h"
#include "app/support/faults.h"
#include "hosts/wasm/store/browser_store.h"

#include <ftw.h>
#include <stdio.h>

enum {
    MOST_TABS = 4,
};

Tab *tab;
Millis now;
Millis today;
Millis time_zone;

static DeviceKind device_kind;
static Tab tabs[MOST_TABS];
static int tab_count;
static Path folder;
static uint64_t seeds_given;
static JobRunner runner;
static int running_search;

static Millis date(void) {
    return today + now;
}

static uint64_t seed(void) {
    return ++seeds_given + 1000;
}

static Millis utc_offset(Millis when) {
    (void)when;
    return time_zone;
}

static const Host HOSTS[] = {
    [DEVICE_BROWSER] = {date, seed, .can_reload = true, EFFORT_FAST, EFFORT_NORMAL, utc_offset},
    [DEVICE_TERMINAL] = {date, seed, .save_gap_ms = 400, false, EFFORT_FAST, EFFORT_FAST,
                         utc_offset},
};

void device_choose(DeviceKind kind) {
    device_kind = kind;
}

Tab *tab_open(void) {
    assert_in_range(tab_count, 0, MOST_TABS - 1);
    Tab *opened = &tabs[tab_count++];
    *opened = (Tab){.browser = browser_store()};
    file_store_open(&opened->files);
    Store *store = device_kind == DEVICE_BROWSER ? &opened->browser : &opened->files.base;
    app_open(&opened->app, &HOSTS[device_kind], store);
    file_store_refresh(&opened->files);
    return opened;
}

static void open_store(void) {
    folder = path_join(P_tmpdir, "tsubu-test-XXXXXX");
    assert_non_null(mkdtemp(folder.text));
    setenv("XDG_DATA_HOME", path_join(folder.text, "data").text, true);
    setenv("XDG_STATE_HOME", path_join(folder.text, "state").text, true);
    browser_reset();
    tab = tab_open();
}

static int remove_file(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void drop_search(Tab *owner, int index) {
    PendingSearch *searches = owner->searches;
    free(searches[index].job);
    owner->search_count--;
    memmove(searches + index, searches + index + 1,
            (size_t)(owner->search_count - index) * sizeof *searches);
}

static void close_tabs(void) {
    for (; tab_count > 0; tab_count--) {
        Tab *closed = &tabs[tab_count - 1];
        while (closed->search_count > 0) {
            drop_search(closed, 0);
        }
        app_close(&closed->app);
        file_store_close(&closed->files);
    }
    running_search = 0;
    browser_drop_history_changes();
}

static void close_store(void) {
    close_tabs();
    nftw(folder.text, remove_file, 8, FTW_DEPTH | FTW_PHYS);
}

int device_setup(void **state) {
    (void)state;
    now = 0;
    today = day_read(span_of("2030-01-31")) * DAY_MS;
    time_zone = 0;
    seeds_given = 0;
    faults_reset();
    open_store();
    return 0;
}

int device_teardown(void **state) {
    (void)state;
    faults_reset();
    close_store();
    return 0;
}

void device_replace(void) {
    close_store();
    open_store();
}

// A file stands in the folder's place, which stops even a test that runs as root.
void device_block_history(void) {
    browser_block_history();
    const char *history = tab->files.history.text;
    nftw(history, remove_file, 8, FTW_DEPTH | FTW_PHYS);
    assert_true(folder_make(tab->files.data.text) && file_replace(history, span_of(""), NULL));
}

void device_restart(void) {
    close_tabs();
    faults_reset();
    tab = tab_open();
    saves_tidy(&tab->app);
    tab_settle(tab);
}

static void cancel_search(Tab *owner, int id) {
    for (int i = 0; i < owner->search_count; i++) {
        if (owner->searches[i].id == id) {
            drop_search(owner, i);
        }
    }
}

static void run_command(Tab *owner, AppCommand *command) {
    switch (command->kind) {
    case COMMAND_SHOW_NOTICE:
        owner->notices |= 1U << command->notice;
        break;
    case COMMAND_START_SEARCH:
        assert_in_range(owner->search_count, 0, MOST_SEARCHES - 1);
        owner->searches[owner->search_count++] = (PendingSearch){command->search, command->job};
        command->job = NULL;
        break;
    case COMMAND_CANCEL_SEARCH:
        cancel_search(owner, command->search);
        break;
    case COMMAND_PLAY_CUE:
        owner->cues++;
        break;
    case COMMAND_SET_MUSIC:
        owner->music = command->music;
        break;
    case COMMAND_KEEP_STORAGE:
        owner->pleas_to_keep++;
        break;
    }
}

void tab_settle(Tab *settled) {
    if (browser_flush_history()) {
        for (int i = 0; i < tab_count; i++) {
            past_games_written(&tabs[i].app);
        }
    }
    for (AppCommand command; app_take_command(&settled->app, &command);) {
        run_command(settled, &command);
        app_command_free(&command);
    }
}

static bool is_waiting_for(int id) {
    tab_settle(tab);
    return tab->search_count > 0 && tab->searches[0].id == id;
}

void tab_answer(int most) {
    tab_settle(tab);
    assert_true(tab->search_count > 0);
    int id = tab->searches[0].id;
    if (id != running_search) {
        running_search = id;
        job_runner_begin(&runner, tab->searches[0].job);
        tab->searches[0].job = NULL;
    }
    for (int given = 0; given < most && is_waiting_for(id); given++) {
        const Answer *answer = job_runner_next(&runner);
        assert_non_null(answer);
        if (answer->is_last) {
            drop_search(tab, 0);
        }
        app_take_answer(&tab->app, id, answer, now);
    }
    tab_settle(tab);
}

void tab_answer_all(void) {
    for (tab_settle(tab); tab->search_count > 0;) {
        tab_answer(INT32_MAX);
    }
}

void tab_give_answer(const Answer *answer) {
    tab_settle(tab);
    assert_true(tab->search_count > 0);
    int id = tab->searches[0].id;
    drop_search(tab, 0);
    app_take_answer(&tab->app, id, answer, now);
}

void tab_fail_search(void) {
    tab_give_answer(NULL);
}
