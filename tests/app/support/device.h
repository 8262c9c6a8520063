// A player's device, with a host that a test drives: its store, its clocks and its open programs.
#pragma once

#include "app/play/game_controller.h"
#include "platform/store/file_store.h"
#include "support/positions.h"

typedef enum {
    DEVICE_BROWSER,
    DEVICE_TERMINAL,
} DeviceKind;

enum {
    MOST_SEARCHES = 4,
};

typedef struct {
    int id;
    Job *job;
} PendingSearch;

// A tab of the browser, or a run of the terminal program.
typedef struct {
    App app;
    Store browser;
    FileStore files;
    PendingSearch searches[MOST_SEARCHES]; // the earliest first
    int search_count;
    unsigned notices; // a bit for each that has been shown
    int cues;
    int pleas_to_keep;
    MusicChoice music;
} Tab;

// Each test starts on an empty device with `tab` open, and ends by closing every tab.
#define device_test(test) cmocka_unit_test_setup_teardown(test, device_setup, device_teardown)
int device_setup(void **state);
int device_teardown(void **state);

#define run_in_browser(tests)                                                                      \
    (device_choose(DEVICE_BROWSER), cmocka_run_group_tests_name("browser", tests, NULL, NULL))
#define run_in_terminal(tests)                                                                     \
    (device_choose(DEVICE_TERMINAL), cmocka_run_group_tests_name("terminal", tests, NULL, NULL))
#define run_in_both(tests) (run_in_browser(tests) + run_in_terminal(tests))
void device_choose(DeviceKind kind);

extern Tab *tab;
// The host's time, and the date.
extern Millis now;
extern Millis today;
// How far the player's clock is ahead of UTC.
extern Millis time_zone;

// Another on the same store.
Tab *tab_open(void);
// Forgets all that is stored, as if the player had gone to another device, and opens `tab` there.
void device_replace(void);
// The history can no longer be read.
void device_block_history(void);
// Ends every program with no chance to store anything, mends any fault, and opens `tab` again.
void device_restart(void);

// Carries out the app's commands, except that searches wait to be answered.
void tab_settle(Tab *settled);
// Gives the earliest search up to so many answers.
void tab_answer(int most);
// Answers every search, and those that the answers lead to.
void tab_answer_all(void);
void tab_fail_search(void);
// Ends the earliest search with an answer of the test's own.
void tab_give_answer(const Answer *answer);

#define assert_searches(count) assert_int_equal((tab_settle(tab), tab->search_count), count)
#define assert_no_notice() assert_int_equal((tab_settle(tab), tab->notices), 0)
#define assert_notice(notice) assert_int_equal((tab_settle(tab), tab->notices), 1U << (notice))
