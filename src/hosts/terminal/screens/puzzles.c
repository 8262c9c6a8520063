// Puzzles, one after another: rated, or in a rush.
#include "app/training/puzzle_controller.h"
#include "games/list.h"
#include "hosts/terminal/held_keys.h"
#include "hosts/terminal/screens/goal_panel.h"
#include "hosts/terminal/screens/key_help.h"
#include "hosts/terminal/screens/screens.h"
#include "hosts/terminal/settings.h"

typedef struct {
    Terminal *terminal;
    PuzzleController puzzles;
    Bindings bindings;
    HeldKeys held;
    bool has_handling; // the player's, which is used only once keys can be held
    int serial;        // of the puzzle that was on the board when a past game was last offered
} PuzzleScreen;

static void write_figures(const PuzzleController *puzzles, Language language, Pen *pen) {
    if (puzzles->request.mode == PUZZLES_RUSH) {
        Millis left = (puzzles->rush_left + SECOND_MS - 1) / SECOND_MS * SECOND_MS;
        pen_pair(pen, say(language, "puzzles.time_left"), time_name(left, 0).text);
        pen_pair(pen, say(language, "puzzles.solved"), number_name(puzzles->solved).text);
        pen_pair(pen, say(language, "terminal.misses"),
                 words_printf("%d/%d", puzzles->missed, RUSH_MISSES).text);
        return;
    }
    Words change = puzzles->change != 0 ? words_printf(" %+d", puzzles->change) : (Words){""};
    pen_pair(pen, say(language, "terminal.rating"),
             words_printf("%d%s%s", rating_rounded(&puzzles->rating),
                          rating_is_provisional(&puzzles->rating) ? "?" : "", change.text)
                 .text);
}

static void write_about(const PuzzleController *puzzles, Language language, Pen *pen) {
    const RatedPuzzle *rated = &puzzles->puzzle;
    for (Themes rest = rated->themes; rest != 0; rest &= rest - 1) {
        const char *theme = games_syllabus(puzzles->request.game)->themes[lowest_bit(rest)];
        pen_write(pen, say_named(language, "theme", theme), in(PROSE));
    }
    Words rating = words_printf("%d", rated->rating);
    pen_write(pen, say_with(language, "puzzles.its_rating", "rating", rating.text).text, in(SOFT));
}

static void write_state(const PuzzleController *puzzles, Language language, Pen *pen) {
    if (puzzles->state == PUZZLE_OPEN) {
        const Play *play = controller_play(&puzzles->board.base);
        Words rule = words_printf("%s.%s", play->game->name, play_variant(play)->mode);
        goal_panel_write(&puzzles->board.arena, language, pen);
        if (has_words("puzzles.rule", rule.text)) {
            pen_write(pen, say_named(language, "puzzles.rule", rule.text), in(SOFT));
        }
        if (puzzles->puzzle.turn > 0) {
            Name move = number_name(puzzles->puzzle.turn);
            pen_write(pen, say_with(language, "puzzles.own", "move", move.text).text, in(SOFT));
        }
        return;
    }
    Words key = words_printf("puzzles.state.%s", puzzle_controller_news(puzzles));
    Colour colour = puzzles->state == PUZZLE_SOLVED ? GOOD : PAPER;
    pen_write(pen, say_with(language, key.text, "count", number_name(puzzles->solved).text).text,
              in_bold(puzzles->state == PUZZLE_WRONG ? ALARM : colour));
    if (puzzle_controller_is_revealed(puzzles)) {
        write_about(puzzles, language, pen);
    }
    const char *onward = puzzle_controller_onward(puzzles);
    if (onward != NULL) {
        pen_skip(pen);
        pen_choice(pen, say_named(language, "puzzles.proceed", onward), "Enter", true);
    }
}

static void write_keys(const PuzzleScreen *screen, Pen *pen) {
    Help help = help_begin(&screen->bindings, &screen->puzzles.board.session, pen->canvas->look);
    if (puzzle_controller_offers_help(&screen->puzzles)) {
        help_add(&help, ACTION_HINT, "puzzles.show");
        help_add(&help, ACTION_UNDO, NULL);
        help_add(&help, ACTION_RESTART, "reset");
    }
    help_add_fixed(&help, "Esc", "back");
    help_write(&help, pen);
}

// Returns whether the picture will change by itself.
static bool draw(const PuzzleScreen *screen) {
    Language language = screen->terminal->language;
    const PuzzleController *puzzles = &screen->puzzles;
    bool is_rush = puzzles->request.mode == PUZZLES_RUSH;
    Words subtitle = words_printf("%s · %s", say(language, is_rush ? "puzzles.rush" : "puzzles"),
                                  goal_panel_say_moves(&puzzles->board.arena, language).text);
    StageLabels labels = {
        .title = say_named(language, "game", puzzles->request.game->name),
        .subtitle = subtitle.text,
        .hides_gauges = true,
    };
    Stage stage = terminal_draw_stage(screen->terminal, &puzzles->board.session, &labels);
    Pen *pen = &stage.notes;
    write_figures(puzzles, language, pen);
    pen_skip(pen);
    write_state(puzzles, language, pen);
    write_keys(screen, stage_next_panel(&stage));
    return stage.moving;
}

static void answer(PuzzleScreen *screen, Key key) {
    PuzzleController *puzzles = &screen->puzzles;
    Millis now = screen->terminal->now;
    Action action = bindings_action(&screen->bindings, key);
    if (action == ACTION_UNDO) {
        puzzle_controller_undo(puzzles, now);
    } else if (action == ACTION_RESTART) {
        puzzle_controller_reset(puzzles, now);
    } else if (action == ACTION_HINT) {
        puzzle_controller_give_up(puzzles, now);
    } else if (action < BUTTON_COUNT) {
        held_keys_press(&screen->held, &puzzles->board.base, (Button)action,
                        screen->terminal->stroke, now);
    } else if (key == ENTER) {
        puzzle_controller_proceed(puzzles, now);
    } else {
        action_turn_view(action, &puzzles->board.session.view);
    }
}

static void load_settings(PuzzleScreen *screen) {
    screen->bindings = bindings_load(screen->terminal->app, screen->puzzles.request.game);
    screen->has_handling = tty_reports_releases(screen->terminal->tty);
    settings_apply(&screen->puzzles.board.base, screen->has_handling);
}

static void offer_past_game(PuzzleScreen *screen) {
    PuzzleController *puzzles = &screen->puzzles;
    PastGame game;
    if (screen->serial != puzzles->board.serial && puzzle_controller_wants_game(puzzles) &&
        puzzle_feed_choose_game(&puzzles->feed, &game)) {
        puzzle_feed_add_game(&puzzles->feed, &game);
    }
    screen->serial = puzzles->board.serial;
}

void puzzles_screen(Terminal *terminal, const PuzzleRequest *request) {
    PuzzleScreen screen = {.terminal = terminal};
    Controller *controller = &screen.puzzles.board.base;
    if (!puzzle_controller_open(&screen.puzzles, terminal->app, request, terminal->now)) {
        return;
    }
    load_settings(&screen);
    for (;;) {
        offer_past_game(&screen);
        Millis wait = min_millis(frame_wait(draw(&screen)),
                                 controller_time_to_wake(controller, terminal->now));
        Key key = terminal_wait(terminal, wait);
        controller_advance(controller, terminal->now);
        held_keys_follow(&screen.held, controller, terminal->stroke, terminal->now);
        if (screen.has_handling != tty_reports_releases(terminal->tty)) {
            load_settings(&screen);
        }
        if (key == ESCAPE || key == QUIT || bindings_action(&screen.bindings, key) == ACTION_QUIT) {
            break;
        }
        answer(&screen, key);
    }
    controller_close(controller, terminal->now);
}
