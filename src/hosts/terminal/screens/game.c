// A game played for real: with records, saves and restarts.
#include "formats/replay.h"
#include "hosts/terminal/held_keys.h"
#include "hosts/terminal/screens/cards.h"
#include "hosts/terminal/screens/compare_table.h"
#include "hosts/terminal/screens/hint.h"
#include "hosts/terminal/screens/key_help.h"
#include "hosts/terminal/screens/screens.h"
#include "hosts/terminal/settings.h"
#include "platform/words.h"

typedef struct {
    Terminal *terminal;
    GameController game;
    Bindings bindings;
    HeldKeys held;
    bool has_handling; // the player's, which is used only once keys can be held
    CompareTable comparing;
    int moves_seen;
    Phase phase_seen;
    int chosen; // on the card
    bool is_done;
} GameScreen;

static Session *session_of(const GameScreen *screen) {
    return screen->game.base.session;
}

static void fill_table(GameScreen *screen) {
    compare_table_fill(&screen->comparing, &session_of(screen)->run.play);
}

static void notice_changes(GameScreen *screen) {
    const Session *session = session_of(screen);
    terminal_run_commands(screen->terminal);
    if (session->run.play.position.moves != screen->moves_seen) {
        screen->moves_seen = session->run.play.position.moves;
        fill_table(screen);
    }
    if (session_phase(session) != screen->phase_seen) {
        screen->phase_seen = session_phase(session);
        screen->chosen = 0;
    }
}

static bool has_just_restarted(const GameScreen *screen) {
    return screen->game.has_interrupted && screen->moves_seen == 0;
}

static void write_notes(GameScreen *screen, Stage *stage) {
    const Session *session = session_of(screen);
    const Game *game = session->setup.game;
    Language language = screen->terminal->language;
    if (screen->game.hints.stage != HINT_NONE) {
        hint_write(&screen->game.hints, &stage->notes);
    } else if (screen->comparing.is_open) {
        stage_widen_notes(stage);
        compare_table_write(&screen->comparing, session, &stage->notes, 0);
    } else if (game->turns != NULL) {
        for (int i = 1; i <= 2; i++) {
            Words name = words_printf("%s.%d", game->name, i);
            pen_write(&stage->notes, say_named(language, "help", name.text), in(SOFT));
        }
    }
    Help help = help_begin(&screen->bindings, session, stage->notes.canvas->look);
    help_add(&help, ACTION_HINT, hint_key_phrase(&screen->game.hints));
    help_add(&help, ACTION_PAUSE, NULL);
    help_add(&help, ACTION_RESTART, NULL);
    if (has_just_restarted(screen)) {
        help_add(&help, ACTION_TAKE_BACK, NULL);
    }
    if (game->turns != NULL) {
        help_add(&help, ACTION_COMPARE, NULL);
    }
    if (session_can_undo(session)) {
        help_add(&help, ACTION_UNDO, NULL);
    }
    help_add(&help, ACTION_QUIT, NULL);
    help_write(&help, stage_next_panel(stage));
}

// Returns whether the picture will change by itself.
static bool draw(GameScreen *screen) {
    const Session *session = session_of(screen);
    Language language = screen->terminal->language;
    const Variant *variant = play_variant(&session->run.play);
    bool is_playing = session_phase(session) == PHASE_PLAYING;
    Words title = say_game_and_variant(language, session->setup.game, variant);
    Words subtitle = card_say_standing(language, &screen->game);
    Name best = record_name(variant, game_controller_best(&screen->game));
    StageLabels labels = {
        .title = title.text,
        .subtitle = subtitle.text,
        .best = best.text,
        .race = variant->is_race ? game_controller_log(&screen->game) : NULL,
        .shows_clock = true,
        .faded = !is_playing && session->started,
        .line_preview = is_playing ? screen->game.base.preview : (LinePreview){0},
    };
    Stage stage = terminal_draw_stage(screen->terminal, session, &labels);
    if (is_playing) {
        write_notes(screen, &stage);
    } else {
        card_draw(&screen->game, &screen->bindings, screen->chosen, &stage);
    }
    return stage.moving;
}

static void watch_replay(Terminal *terminal, const Session *played) {
    Text text = {0};
    Session session;
    Refusal refusal;
    replay_write(played, run_clock(&played->run), &text);
    if (replay_read(text_string(&text), text.length, &session, &refusal)) {
        replay_screen(terminal, &session);
    }
    session_close(&session);
    text_free(&text);
}

static void review_played(Terminal *terminal, const Session *played) {
    Text replay = {0};
    replay_write(played, run_clock(&played->run), &replay);
    review_screen(terminal, span_of(text_string(&replay)));
    text_free(&replay);
}

static void load_settings(GameScreen *screen) {
    screen->bindings = bindings_load(screen->terminal->app, session_of(screen)->setup.game);
    screen->has_handling = tty_reports_releases(screen->terminal->tty);
    settings_apply(&screen->game.base, screen->has_handling);
}

static void choose(GameScreen *screen, Choice choice) {
    Terminal *terminal = screen->terminal;
    Session *session = session_of(screen);
    switch (choice) {
    case CHOICE_NEW_GAME:
        game_controller_restart(&screen->game, terminal->now);
        fill_table(screen);
        break;
    case CHOICE_TAKE_BACK:
        game_controller_take_back(&screen->game, terminal->now);
        fill_table(screen);
        screen->chosen = 0;
        break;
    case CHOICE_START:
    case CHOICE_RESUME:
        game_controller_proceed(&screen->game, terminal->now);
        break;
    case CHOICE_UNDO:
        game_controller_undo(&screen->game, terminal->now);
        break;
    case CHOICE_REVIEW:
        review_played(terminal, session);
        break;
    case CHOICE_REPLAY:
        watch_replay(terminal, session);
        break;
    case CHOICE_PRACTISE:
        practice_screen_from(terminal, &session->run.play);
        break;
    case CHOICE_OPTIONS:
        options_screen(terminal, session->setup.game);
        load_settings(screen);
        break;
    default:
        screen->is_done = choice == CHOICE_QUIT;
    }
}

static void change_level(GameScreen *screen, int step) {
    game_controller_set_level(&screen->game, screen->game.request.setup.level + step,
                              screen->terminal->now);
}

static void answer_card(GameScreen *screen, Key key) {
    Choices choices = card_choices(&screen->game);
    Phase phase = screen->phase_seen;
    bool plays = bindings_action(&screen->bindings, key) < BUTTON_COUNT;
    if (plays && game_controller_guards_result(&screen->game, screen->terminal->now)) {
        return;
    }
    Key step = keys_in_menu(key);
    Choice short_cut = card_short_cut(&choices, &screen->bindings, key);
    if (short_cut != CHOICE_COUNT) {
        choose(screen, short_cut);
    } else if (key == ENTER) {
        choose(screen, choices.list[screen->chosen]);
    } else if (key == ESCAPE) {
        choose(screen, phase == PHASE_PAUSED ? CHOICE_RESUME : CHOICE_QUIT);
    } else if ((step == ARROW_LEFT || step == ARROW_RIGHT) &&
               game_controller_start_levels(&screen->game)) {
        change_level(screen, step == ARROW_RIGHT ? 1 : -1);
    } else {
        screen->chosen = key_steps(key, screen->chosen, choices.count);
    }
}

static void answer_play(GameScreen *screen, Key key) {
    Session *session = session_of(screen);
    const Game *game = session->setup.game;
    Millis now = screen->terminal->now;
    Action action = bindings_action(&screen->bindings, key);
    if (action < BUTTON_COUNT) {
        held_keys_press(&screen->held, &screen->game.base, (Button)action, screen->terminal->stroke,
                        now);
    } else if (action == ACTION_PAUSE || key == ESCAPE || key == INTERRUPTION) {
        controller_pause(&screen->game.base, now);
    } else if (action == ACTION_HINT) {
        hint_press_key(&screen->game.hints, now);
    } else if (action == ACTION_UNDO) {
        game_controller_undo(&screen->game, now);
    } else if (action == ACTION_COMPARE && game->turns != NULL) {
        screen->comparing.is_open = !screen->comparing.is_open;
        hint_put_away(&screen->game.hints);
        fill_table(screen);
    } else if (action == ACTION_RESTART || action == ACTION_QUIT) {
        choose(screen, action == ACTION_RESTART ? CHOICE_NEW_GAME : CHOICE_QUIT);
    } else if (action == ACTION_TAKE_BACK && has_just_restarted(screen)) {
        choose(screen, CHOICE_TAKE_BACK);
    } else {
        action_turn_view(action, &session->view);
    }
}

void game_screen(Terminal *terminal, const GameRequest *request, GameChoice choice) {
    GameScreen screen = {.terminal = terminal};
    Controller *controller = &screen.game.base;
    file_store_refresh(&terminal->native.store);
    game_controller_open(&screen.game, terminal->app, request, choice, terminal->now);
    load_settings(&screen);
    while (!screen.is_done) {
        notice_changes(&screen);
        Millis until_wake = controller_time_to_wake(controller, terminal->now);
        Key key = terminal_wait(terminal, min_millis(frame_wait(draw(&screen)), until_wake));
        controller_advance(controller, terminal->now);
        held_keys_follow(&screen.held, controller, terminal->stroke, terminal->now);
        if (screen.has_handling != tty_reports_releases(terminal->tty)) {
            load_settings(&screen);
        }
        notice_changes(&screen);
        if (key == QUIT) {
            screen.is_done = true;
        } else if (screen.phase_seen == PHASE_PLAYING) {
            answer_play(&screen, key);
        } else {
            answer_card(&screen, key);
        }
    }
    controller_close(controller, terminal->now);
}
