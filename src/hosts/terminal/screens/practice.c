// The practice arena: lessons and free boards, with undo, hints and the compare table.
#include "app/arena.h"
#include "app/lessons.h"
#include "hosts/terminal/screens/advice.h"
#include "hosts/terminal/screens/comparing.h"
#include "hosts/terminal/screens/screens.h"
#include "platform/environment.h"
#include "platform/store/profile_store.h"
#include "platform/words.h"

enum {
    NO_LESSON = -1,
    TABLE_KEY_LINES = 4,
    DEEPEST_FALL = 40, // rows
};

typedef struct {
    App *app;
    Session session;
    Arena arena;
    int lesson;
    bool shows_own_hint; // the lesson's, which comes before the coach's
    Advice advice;
    Comparing comparing;
    int revision;
    bool is_ticked;
    bool is_done;
    bool goes_on; // to the next lesson
} Practice;

static const Puzzle *puzzle_of(const Practice *practice) {
    return &arena_step(&practice->arena)->puzzle;
}

static bool has_next_lesson(const Practice *practice) {
    Course course = lessons_course(puzzle_of(practice)->game);
    return practice->lesson + 1 < course.first + course.count;
}

static void notice_changes(Practice *practice) {
    if (practice->revision != practice->arena.revision) {
        practice->revision = practice->arena.revision;
        practice->shows_own_hint = false;
        advice_put_away(&practice->advice);
        comparing_fill(&practice->comparing, &practice->session.run.play);
    }
    if (practice->lesson != NO_LESSON && !practice->is_ticked &&
        arena_verdict(&practice->arena) == VERDICT_SOLVED) {
        Entry entry = lesson_entry(practice->lesson);
        ledger_add(&practice->app->store, &entry, 1);
        practice->is_ticked = true;
    }
    const CompareRow *row = comparing_chosen(&practice->comparing, puzzle_of(practice)->game);
    practice->session.view.shows_move = row != NULL;
    practice->session.view.move = row != NULL ? row->move : 0;
}

static Words say_condition(Language language, Condition condition) {
    Words key = words_printf("goal.%s", condition.name);
    for (char *at = key.text; *at != '\0'; at++) {
        *at = (char)(*at == ' ' || *at == '-' ? '_' : *at);
    }
    return say_with(language, key.text, "amount", number_name(condition.amount).text);
}

static void write_goal(const Practice *practice, Pen *pen) {
    const ArenaStep *step = arena_step(&practice->arena);
    const Puzzle *puzzle = &step->puzzle;
    for (int i = 0; i < puzzle->goal.count; i++) {
        bool holds = goal_condition_holds(puzzle->game, &puzzle->goal, &step->progress,
                                          &puzzle->position, i);
        Words condition = say_condition(practice->app->language, puzzle->goal.conditions[i]);
        pen_write(pen, words_printf("%s %s", holds ? "✓" : "○", condition.text).text,
                  in_bold(holds ? GOOD : PAPER));
    }
}

// The phrase for what Enter does once play has stopped.
static const char *next_step(const Practice *practice) {
    if (arena_verdict(&practice->arena) != VERDICT_SOLVED || practice->lesson == NO_LESSON) {
        return "try_again";
    }
    return has_next_lesson(practice) ? "next_lesson" : "back";
}

static void write_verdict(const Practice *practice, Verdict verdict, Pen *pen) {
    Language language = practice->app->language;
    pen_write(pen, say_named(language, "verdict", VERDICT_NAMES[verdict]),
              in_bold(verdict == VERDICT_SOLVED ? GOOD : ALARM));
    pen_skip(pen);
    pen_choice(pen, say(language, next_step(practice)), "Enter", true);
}

static void write_notes(const Practice *practice, Pen *pen) {
    Language language = practice->app->language;
    Verdict verdict = arena_verdict(&practice->arena);
    if (verdict != VERDICT_OPEN) {
        write_verdict(practice, verdict, pen);
    } else if (practice->advice.stage > 0) {
        advice_write(&practice->advice, &practice->session, pen);
    } else if (practice->shows_own_hint) {
        pen_write(pen, say(language, "hint"), in_bold(GOOD));
        pen_write(pen, say_lesson(language, practice->lesson, "hint").text, in(PROSE));
    } else if (practice->comparing.row_count > 0) {
        int spare_lines = practice->session.view.shows_move ? TABLE_KEY_LINES : 0;
        comparing_write(&practice->comparing, &practice->session, pen, spare_lines);
    } else if (practice->lesson != NO_LESSON) {
        pen_write(pen, say_lesson(language, practice->lesson, "text").text, in(PROSE));
    } else {
        pen_write(pen, say(language, "terminal.about_practice"), in(SOFT));
    }
}

static bool drops_by_tapping(const Game *game) {
    return game->motion != NULL && !game_has_button(game, BUTTON_DROP);
}

static void write_keys(const Practice *practice, Stage *stage) {
    Language language = practice->app->language;
    const Game *game = puzzle_of(practice)->game;
    if (practice->session.view.shows_move) {
        const KeyHelp keys[] = {
            {"↑ ↓", say(language, "terminal.choose")},
            {"← →", say(language, "terminal.sort")},
            {"Enter", say(language, "terminal.make_move")},
            {"T", say(language, "close")},
        };
        pen_keys(stage_next_panel(stage), keys, COUNT_OF(keys));
        return;
    }
    const char *hint = practice->shows_own_hint ? "coach.ask" : advice_next_key(&practice->advice);
    const KeyHelp keys[] = {
        {"Space", say(language, "terminal.drop")},
        {"H", say(language, hint)},
        {"T", say(language, "tab.compare")},
        {"U", say(language, "action.undo")},
        {"R", say(language, "reset")},
        {"Esc", say(language, "back")},
        {"Y", say(language, "redo")},
        {"G", say(language, "option.gravity")},
    };
    int first = !drops_by_tapping(game);
    stage_keys(stage, game, keys + first, COUNT_OF(keys) - first - (game->motion == NULL));
}

static Words say_moves(const Practice *practice) {
    const Puzzle *puzzle = puzzle_of(practice);
    Name moves = number_name(puzzle->position.moves);
    Name limit = number_name(puzzle->goal.move_limit);
    Blank blanks[] = {{"moves", moves.text}, {"limit", limit.text}};
    const char *key = puzzle->goal.move_limit > 0 ? "moves_of" : "moves_made";
    return say_filled(practice->app->language, key, blanks, COUNT_OF(blanks));
}

// Returns whether the picture will change by itself.
static bool draw(const Practice *practice) {
    Language language = practice->app->language;
    const Play *play = &practice->session.run.play;
    bool is_lesson = practice->lesson != NO_LESSON;
    Words title = is_lesson ? say_lesson(language, practice->lesson, "title")
                            : say_game_and_variant(language, play->game, play_variant(play));
    const char *kind = is_lesson ? "tab.lesson" : "practice";
    Words subtitle =
        words_printf("%s · %s", say(language, practice->session.paused ? "paused" : kind),
                     say_moves(practice).text);
    StageLabels labels = {
        .title = title.text,
        .subtitle = subtitle.text,
        .hides_gauges = puzzle_of(practice)->goal.count > 0,
        .line_preview = advice_line_preview(&practice->advice),
    };
    Stage stage = app_draw_stage(practice->app, &practice->session, &labels);
    write_goal(practice, stage_next_panel(&stage));
    pen_skip(&stage.notes);
    write_notes(practice, &stage.notes);
    write_keys(practice, &stage);
    return stage.moving;
}

static void ask_for_hint(Practice *practice) {
    session_think(&practice->session, practice->app->now);
    if (!session_awaits_move(&practice->session)) {
        return;
    }
    bool is_first = practice->advice.stage == 0 && !practice->shows_own_hint;
    practice->comparing.is_open = false;
    comparing_fill(&practice->comparing, &practice->session.run.play);
    // The lesson's own hint is about its opening position.
    practice->shows_own_hint =
        is_first && practice->lesson != NO_LESSON && puzzle_of(practice)->position.moves == 0;
    if (!practice->shows_own_hint) {
        Situation situation;
        arena_situation(&practice->arena, &situation);
        advice_ask(&practice->advice, &situation);
    }
}

static void tap(Practice *practice, Button button) {
    session_resume(&practice->session, practice->app->now);
    arena_press(&practice->arena, button, practice->app->now);
    session_release(&practice->session, button, practice->app->now);
    advice_notice_press(&practice->advice, &practice->session.run.play);
}

// With no gravity and no key to hold down, a pair would take a dozen taps to land.
static void tap_to_the_floor(Practice *practice) {
    for (int row = 0; row < DEEPEST_FALL && practice->arena.revision == practice->revision; row++) {
        tap(practice, BUTTON_DOWN);
    }
}

static void take_next_step(Practice *practice) {
    if (arena_verdict(&practice->arena) == VERDICT_SOLVED && practice->lesson != NO_LESSON) {
        practice->goes_on = has_next_lesson(practice);
        practice->is_done = true;
    } else if (arena_verdict(&practice->arena) != VERDICT_OPEN) {
        arena_reset(&practice->arena, practice->app->now);
    }
}

// False if the key is none of the commands.
static bool command(Practice *practice, Key key) {
    Arena *arena = &practice->arena;
    Millis now = practice->app->now;
    if (key == 'u' || key == BACKSPACE) {
        arena_undo(arena, now);
    } else if (key == 'y' || key == CONTROL_Y) {
        arena_redo(arena, now);
    } else if (key == 'r') {
        arena_reset(arena, now);
    } else if (key == 'h') {
        ask_for_hint(practice);
    } else if (key == 'g' && puzzle_of(practice)->game->motion != NULL) {
        ArenaOptions options = arena->options;
        options.gravity = !options.gravity;
        arena_set_options(arena, options, now);
    } else if (key == 't' || key == TAB || (key == ESCAPE && practice->comparing.row_count > 0)) {
        practice->comparing.is_open = !practice->comparing.is_open;
        practice->revision = 0;
    } else if (key == 'p' && practice->session.paused) {
        advice_return_to_move(&practice->advice);
        session_resume(&practice->session, now);
    } else if ((key == 'p' || key == INTERRUPTION) && arena->options.gravity) {
        session_pause(&practice->session, now);
    } else {
        return false;
    }
    return true;
}

static void answer(Practice *practice, Key key) {
    const Game *game = puzzle_of(practice)->game;
    const CompareRow *row = comparing_chosen(&practice->comparing, game);
    Button button = keys_button(game, key);
    if (command(practice, key)) {
        return;
    }
    if (button == BUTTON_NONE && key_leaves(key)) {
        practice->is_done = true;
    } else if (row != NULL && keys_in_menu(key) == ENTER) {
        practice->session.thinking = false;
        arena_play(&practice->arena, row->move, practice->app->now);
    } else if (row != NULL) {
        comparing_steer(&practice->comparing, &practice->session.run.play, key);
    } else if (button != BUTTON_NONE) {
        tap(practice, button);
    } else if (key == ' ' && drops_by_tapping(game)) {
        tap_to_the_floor(practice);
    } else if (key == ENTER) {
        take_next_step(practice);
    } else {
        keys_turn_view(key, &practice->session.view);
    }
}

// Returns whether the player goes on to the next lesson.
static bool practise(App *app, const Puzzle *puzzle, uint64_t seed, int lesson) {
    Practice practice = {.app = app, .lesson = lesson};
    if (!arena_open(&practice.arena, &practice.session, puzzle, seed, app->now)) {
        return false;
    }
    ArenaOptions options = {.dealing = puzzle->goal.count == 0};
    arena_set_options(&practice.arena, options, app->now);
    notice_changes(&practice);
    while (!practice.is_done) {
        Key key = app_wait(app, frame_wait(draw(&practice)));
        arena_advance(&practice.arena, app->now);
        notice_changes(&practice);
        answer(&practice, key);
        notice_changes(&practice);
    }
    arena_close(&practice.arena);
    session_close(&practice.session);
    return practice.goes_on;
}

int lesson_screen(App *app, int lesson) {
    for (;; lesson++) {
        Puzzle puzzle = lesson_puzzle(lesson);
        if (!practise(app, &puzzle, 0, lesson)) {
            return lesson;
        }
    }
}

void practice_screen(App *app, const Puzzle *puzzle, uint64_t seed) {
    practise(app, puzzle, seed, NO_LESSON);
}

void practice_screen_from(App *app, const Play *play) {
    Puzzle puzzle = {.game = play->game, .position = arena_position_of(play)};
    puzzle.position.moves = 0;
    practice_screen(app, &puzzle, environment_seed());
}
