// The practice arena: lessons and free boards, with undo, hints and the compare table.
#include "app/practice/lessons.h"
#include "app/practice/practice_controller.h"
#include "formats/study_import.h"
#include "hosts/terminal/held_keys.h"
#include "hosts/terminal/screens/compare_table.h"
#include "hosts/terminal/screens/goal_panel.h"
#include "hosts/terminal/screens/hint.h"
#include "hosts/terminal/screens/key_help.h"
#include "hosts/terminal/screens/screens.h"
#include "hosts/terminal/screens/study_panel.h"
#include "hosts/terminal/settings.h"
#include "platform/environment.h"
#include "platform/words.h"

enum {
    TABLE_KEY_LINES = 4,
};

typedef struct {
    Terminal *terminal;
    PracticeController practice;
    Bindings bindings;
    HeldKeys held;
    bool has_handling;   // the player's, which is used only once keys can be held
    bool shows_own_hint; // the lesson's, which comes before the coach's
    bool is_study;       // it has pages or comments
    CompareTable comparing;
    int revision;
    bool is_done;
    bool goes_on; // to the next lesson
} PracticeScreen;

static const Puzzle *puzzle_of(const PracticeScreen *screen) {
    return &arena_step(&screen->practice.arena)->puzzle;
}

static void fill_table(PracticeScreen *screen) {
    screen->comparing.swapped = screen->practice.arena.swapped;
    compare_table_fill(&screen->comparing, &screen->practice.session.run.play);
}

static void notice_changes(PracticeScreen *screen) {
    terminal_run_commands(screen->terminal);
    if (screen->revision != screen->practice.arena.revision) {
        screen->revision = screen->practice.arena.revision;
        screen->shows_own_hint = false;
        fill_table(screen);
    }
    const CompareRow *row = compare_table_chosen(&screen->comparing, puzzle_of(screen)->game);
    screen->practice.session.view.shows_move = row != NULL;
    screen->practice.session.view.move = row != NULL ? row->move : 0;
}

static void write_next_step(const PracticeScreen *screen, Pen *pen) {
    NextStep next = practice_next_step(&screen->practice);
    if (next != NEXT_STEP_NONE) {
        pen_skip(pen);
        pen_choice(pen, say(screen->terminal->language, NEXT_STEP_NAMES[next]), "Enter", true);
    }
}

static void write_verdict(const PracticeScreen *screen, Verdict verdict, Pen *pen) {
    Language language = screen->terminal->language;
    if (screen->is_study) {
        study_panel_write(&screen->practice, language, pen);
        pen_skip(pen);
    }
    if (practice_next_step(&screen->practice) != NEXT_STEP_PAGE) {
        pen_write(pen, say_named(language, "verdict", VERDICT_NAMES[verdict]),
                  in_bold(verdict == VERDICT_SOLVED ? GOOD : ALARM));
    }
    write_next_step(screen, pen);
}

static void write_notes(const PracticeScreen *screen, Pen *pen) {
    Language language = screen->terminal->language;
    Verdict verdict = arena_verdict(&screen->practice.arena);
    if (verdict != VERDICT_OPEN) {
        write_verdict(screen, verdict, pen);
    } else if (screen->practice.hints.stage != HINT_NONE) {
        hint_write(&screen->practice.hints, pen);
    } else if (screen->shows_own_hint) {
        pen_write(pen, say(language, "hint"), in_bold(GOOD));
        pen_write(pen, say_lesson(language, screen->practice.lesson, "hint").text, in(PROSE));
    } else if (screen->comparing.row_count > 0) {
        int spare_lines = screen->practice.session.view.shows_move ? TABLE_KEY_LINES : 0;
        compare_table_write(&screen->comparing, &screen->practice.session, pen, spare_lines);
    } else if (screen->practice.lesson != NO_LESSON) {
        pen_write(pen, say_lesson(language, screen->practice.lesson, "text").text, in(PROSE));
    } else if (screen->is_study) {
        study_panel_write(&screen->practice, language, pen);
        write_next_step(screen, pen);
    } else {
        pen_write(pen, say(language, "terminal.about_practice"), in(SOFT));
        write_next_step(screen, pen);
    }
}

static void write_keys(const PracticeScreen *screen, Stage *stage) {
    const Session *session = &screen->practice.session;
    Help help = {.bindings = &screen->bindings, .look = stage->notes.canvas->look};
    if (session->view.shows_move) {
        help_add_fixed(&help, "↑ ↓", "terminal.choose");
        help_add_fixed(&help, "← →", "terminal.sort");
        help_add_fixed(&help, "Enter", "terminal.make_move");
        help_add(&help, ACTION_COMPARE, "close");
    } else {
        help = help_begin(&screen->bindings, session, help.look);
        if (screen->is_study) {
            study_panel_add_keys(&screen->practice, &help);
        }
        help_add(&help, ACTION_HINT,
                 screen->shows_own_hint ? "coach.ask" : hint_key_phrase(&screen->practice.hints));
        help_add(&help, ACTION_COMPARE, NULL);
        help_add(&help, ACTION_UNDO, NULL);
        help_add(&help, ACTION_RESTART, "reset");
        help_add_fixed(&help, "Esc", "back");
        help_add(&help, ACTION_REDO, NULL);
        help_add(&help, ACTION_GRAVITY, NULL);
    }
    help_write(&help, stage_next_panel(stage));
}

// Returns whether the picture will change by itself.
static bool draw(const PracticeScreen *screen) {
    Language language = screen->terminal->language;
    const Play *play = &screen->practice.session.run.play;
    bool is_lesson = screen->practice.lesson != NO_LESSON;
    Words title = is_lesson ? say_lesson(language, screen->practice.lesson, "title")
                            : say_game_and_variant(language, play->game, play_variant(play));
    const char *kind = is_lesson ? "tab.lesson" : "practice";
    Words subtitle =
        words_printf("%s · %s", say(language, screen->practice.session.paused ? "paused" : kind),
                     goal_panel_say_moves(&screen->practice.arena, language).text);
    Scene scene;
    practice_draw(&screen->practice, &scene);
    StageLabels labels = {
        .title = title.text,
        .subtitle = subtitle.text,
        .hides_gauges = puzzle_of(screen)->goal.count > 0,
        .scene = &scene,
    };
    Stage stage = terminal_draw_stage(screen->terminal, &screen->practice.session, &labels);
    if (screen->comparing.row_count > 0) {
        stage_widen_notes(&stage);
    }
    goal_panel_write(&screen->practice.arena, language, stage_next_panel(&stage));
    pen_skip(&stage.notes);
    write_notes(screen, &stage.notes);
    write_keys(screen, &stage);
    return stage.moving;
}

static void ask_for_hint(PracticeScreen *screen) {
    HintController *hints = &screen->practice.hints;
    if (!session_awaits_move(&screen->practice.session)) {
        return;
    }
    bool is_first = hints->stage == HINT_NONE && !screen->shows_own_hint;
    screen->comparing.is_open = false;
    fill_table(screen);
    // The lesson's own hint is about its opening position.
    screen->shows_own_hint =
        is_first && screen->practice.lesson != NO_LESSON && puzzle_of(screen)->position.moves == 0;
    if (screen->shows_own_hint) {
        // This stops the clock, as the coach's does.
        hint_show_step(hints, 0, screen->terminal->now);
    } else {
        hint_press_key(hints, screen->terminal->now);
    }
}

static void press(PracticeScreen *screen, Button button) {
    Controller *controller = &screen->practice.base;
    controller_resume(controller, screen->terminal->now);
    held_keys_press(&screen->held, controller, button, screen->terminal->stroke,
                    screen->terminal->now);
}

static void take_next_step(PracticeScreen *screen) {
    screen->goes_on = practice_next_step(&screen->practice) == NEXT_STEP_LESSON;
    screen->is_done = screen->goes_on;
    practice_take_next_step(&screen->practice, screen->terminal->now);
}

// False if the key is none of the commands.
static bool command(PracticeScreen *screen, Key key) {
    PracticeController *practice = &screen->practice;
    const Arena *arena = &practice->arena;
    Millis now = screen->terminal->now;
    Action action = bindings_action(&screen->bindings, key);
    if (action == ACTION_UNDO) {
        practice_undo(practice, now);
    } else if (action == ACTION_REDO) {
        practice_redo(practice, now);
    } else if (action == ACTION_RESTART) {
        practice_reset(practice, now);
    } else if (action == ACTION_HINT) {
        ask_for_hint(screen);
    } else if (action == ACTION_GRAVITY) {
        ArenaOptions options = arena->options;
        options.gravity = !options.gravity;
        practice_set_options(practice, options, now);
    } else if (action == ACTION_COMPARE || (key == ESCAPE && screen->comparing.row_count > 0)) {
        screen->comparing.is_open = !screen->comparing.is_open;
        screen->shows_own_hint = false;
        hint_put_away(&practice->hints);
        fill_table(screen);
    } else if (action == ACTION_PAUSE && screen->practice.session.paused) {
        controller_resume(&practice->base, now);
    } else if ((action == ACTION_PAUSE || key == INTERRUPTION) && arena->options.gravity) {
        controller_pause(&practice->base, now);
    } else {
        return false;
    }
    return true;
}

static void answer(PracticeScreen *screen, Key key) {
    const Game *game = puzzle_of(screen)->game;
    const CompareRow *row = compare_table_chosen(&screen->comparing, game);
    Action action = bindings_action(&screen->bindings, key);
    if (command(screen, key)) {
        return;
    }
    if (action == ACTION_QUIT || key == ESCAPE || key == QUIT) {
        screen->is_done = true;
    } else if (row != NULL && keys_in_menu(key) == ENTER) {
        practice_play(&screen->practice, row->move, screen->terminal->now);
    } else if (row != NULL) {
        compare_table_steer(&screen->comparing, &screen->practice.session.run.play, key);
    } else if (action < BUTTON_COUNT) {
        press(screen, (Button)action);
    } else if (key == ENTER) {
        take_next_step(screen);
    } else if (!study_panel_answer(screen->terminal, &screen->practice, key)) {
        action_turn_view(action, &screen->practice.session.view);
    }
}

static void load_settings(PracticeScreen *screen) {
    screen->bindings = bindings_load(screen->terminal->app, puzzle_of(screen)->game);
    screen->has_handling = tty_reports_releases(screen->terminal->tty);
    settings_apply(&screen->practice.base, screen->has_handling);
}

static void run(PracticeScreen *screen) {
    Terminal *terminal = screen->terminal;
    const Arena *arena = &screen->practice.arena;
    screen->is_study = !study_is_one_position(&arena->study);
    bool is_free =
        puzzle_of(screen)->goal.count == 0 && !screen->is_study && !arena_can_settle(arena);
    ArenaOptions options = {.dealing = is_free || arena->options.dealing};
    practice_set_options(&screen->practice, options, terminal->now);
    load_settings(screen);
    while (!screen->is_done) {
        notice_changes(screen);
        Key key = terminal_wait(terminal, frame_wait(draw(screen)));
        controller_advance(&screen->practice.base, terminal->now);
        held_keys_follow(&screen->held, &screen->practice.base, terminal->stroke, terminal->now);
        if (screen->has_handling != tty_reports_releases(terminal->tty)) {
            load_settings(screen);
        }
        notice_changes(screen);
        answer(screen, key);
    }
    controller_close(&screen->practice.base, terminal->now);
}

int lesson_screen(Terminal *terminal, int lesson) {
    for (;; lesson++) {
        PracticeScreen screen = {.terminal = terminal};
        Error error;
        if (practice_open_lesson(&screen.practice, terminal->app, lesson, 0, terminal->now,
                                 &error)) {
            run(&screen);
        }
        if (!screen.goes_on) {
            return lesson;
        }
    }
}

void practice_screen(Terminal *terminal, const Puzzle *puzzle, uint64_t seed) {
    PracticeScreen screen = {.terminal = terminal};
    Error error;
    if (practice_open(&screen.practice, terminal->app, puzzle, seed, terminal->now, &error)) {
        run(&screen);
    }
}

void study_screen(Terminal *terminal, Study *study) {
    PracticeScreen screen = {.terminal = terminal};
    practice_open_study(&screen.practice, terminal->app, study, NO_LESSON, terminal->now);
    run(&screen);
}

void practice_screen_from(Terminal *terminal, const Play *play) {
    Puzzle puzzle = {.game = play->game, .position = arena_position_of(play)};
    puzzle.position.moves = 0;
    practice_screen(terminal, &puzzle, environment_seed());
}
