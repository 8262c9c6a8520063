// A game played for real: with records, saves and restarts.
#include "formats/replay.h"
#include "hosts/terminal/screens/advice.h"
#include "hosts/terminal/screens/cards.h"
#include "hosts/terminal/screens/comparing.h"
#include "hosts/terminal/screens/screens.h"
#include "platform/words.h"
#include "sim/records.h"

enum {
    // A key that was meant for the last move must not answer the result card.
    RESULT_GUARD_MS = 500,
};

typedef struct {
    App *app;
    Sitting sitting;
    Advice advice;
    Comparing comparing;
    Moment seen;
    Millis seen_at; // when the phase last changed
    int chosen;     // on the card
    bool is_done;
} GameScreen;

static Session *session_of(GameScreen *screen) {
    return sitting_session(&screen->sitting);
}

static void forget_position(GameScreen *screen) {
    advice_put_away(&screen->advice);
    comparing_fill(&screen->comparing, &session_of(screen)->run.play);
}

static void notice_changes(GameScreen *screen) {
    const Session *session = session_of(screen);
    if (session->run.play.position.moves != screen->seen.moves) {
        screen->seen.moves = session->run.play.position.moves;
        forget_position(screen);
    }
    if (session_phase(session) != screen->seen.phase) {
        screen->seen.phase = session_phase(session);
        screen->seen_at = screen->app->now;
        screen->chosen = 0;
    }
}

static void write_notes(GameScreen *screen, Stage *stage) {
    const Session *session = session_of(screen);
    const Game *game = session->setup.game;
    Language language = screen->app->language;
    if (screen->advice.stage > 0) {
        advice_write(&screen->advice, session, &stage->notes);
    } else if (screen->comparing.is_open) {
        comparing_write(&screen->comparing, session, &stage->notes, 0);
    } else if (screen->sitting.has_interrupted && screen->seen.moves == 0) {
        pen_write(&stage->notes, say(language, "terminal.restarted"), in(PROSE));
    } else if (game->turns != NULL) {
        for (int i = 1; i <= 2; i++) {
            Words name = words_printf("%s.%d", game->name, i);
            pen_write(&stage->notes, say_named(language, "help", name.text), in(SOFT));
        }
    }
    const KeyHelp keys[] = {
        {"H", say(language, advice_next_key(&screen->advice))},
        {"P", say(language, "pause")},
        {"R", say(language, "action.restart")},
        {game->turns != NULL ? "T" : "Q",
         say(language, game->turns != NULL ? "tab.compare" : "quit")},
        {"U", say(language, "action.undo")},
    };
    stage_keys(stage, game, keys, game->turns != NULL ? COUNT_OF(keys) : COUNT_OF(keys) - 1);
}

// Returns whether the picture will change by itself.
static bool draw(GameScreen *screen) {
    const Session *session = session_of(screen);
    Language language = screen->app->language;
    const Variant *variant = play_variant(&session->run.play);
    Day day = screen->sitting.request.day;
    bool is_playing = session_phase(session) == PHASE_PLAYING;
    Words title = say_game_and_variant(language, session->setup.game, variant);
    Words daily =
        words_printf("%s %s", say(language, "daily.short"), day_name(max_int(day, 0)).text);
    const char *subtitle = day != NO_DAY ? daily.text : "";
    Name best = record_name(variant, sitting_best(&screen->sitting));
    StageLabels labels = {
        .title = title.text,
        .subtitle = record_is_ranked(session) ? subtitle : say(language, "unranked"),
        .best = best.text,
        .shows_clock = true,
        .faded = !is_playing && session->started,
        .line_preview = is_playing ? advice_line_preview(&screen->advice) : (LinePreview){0},
    };
    Stage stage = app_draw_stage(screen->app, session, &labels);
    if (is_playing) {
        write_notes(screen, &stage);
    } else {
        card_draw(&screen->sitting, screen->chosen, &stage);
    }
    return stage.moving;
}

static void watch_replay(App *app, const Session *played) {
    Text text = {0};
    Session session;
    Refusal refusal;
    replay_write(played, run_clock(&played->run), &text);
    if (replay_read(text_string(&text), text.length, &session, &refusal)) {
        replay_screen(app, &session);
    }
    session_close(&session);
    text_free(&text);
}

static void choose(GameScreen *screen, Choice choice) {
    App *app = screen->app;
    Session *session = session_of(screen);
    switch (choice) {
    case CHOICE_NEW_GAME:
        sitting_renew(&screen->sitting, app->now);
        session_start(session, app->now);
        forget_position(screen);
        break;
    case CHOICE_TAKE_BACK:
        sitting_take_back(&screen->sitting, app->now);
        forget_position(screen);
        screen->chosen = 0;
        break;
    case CHOICE_START:
    case CHOICE_RESUME:
        session_start(session, app->now);
        session_resume(session, app->now);
        advice_return_to_move(&screen->advice);
        break;
    case CHOICE_UNDO:
        session_undo(session);
        break;
    case CHOICE_REVIEW:
        review_screen(app, session);
        break;
    case CHOICE_REPLAY:
        watch_replay(app, session);
        break;
    case CHOICE_PRACTISE:
        practice_screen_from(app, &session->run.play);
        break;
    default:
        screen->is_done = choice == CHOICE_QUIT;
    }
}

static void change_level(GameScreen *screen, int step) {
    Setup *setup = &screen->sitting.request.setup;
    int level = game_start_level(setup->game, setup->start.variant, setup->level + step);
    *setup = setup_new(setup->game, setup->start.variant, level, setup->seed);
    sitting_renew(&screen->sitting, screen->app->now);
}

static void answer_card(GameScreen *screen, Key key) {
    Choices choices = card_choices(&screen->sitting);
    Phase phase = screen->seen.phase;
    bool plays = keys_button(session_of(screen)->setup.game, key) != BUTTON_NONE;
    if (plays && phase == PHASE_OVER && screen->app->now - screen->seen_at < RESULT_GUARD_MS) {
        return;
    }
    Key step = keys_in_menu(key);
    screen->chosen = key_steps(key, screen->chosen, choices.count);
    if (key == ENTER) {
        choose(screen, choices.list[screen->chosen]);
    } else if (key == ESCAPE) {
        choose(screen, phase == PHASE_PAUSED ? CHOICE_RESUME : CHOICE_QUIT);
    } else if ((step == ARROW_LEFT || step == ARROW_RIGHT) && card_start_levels(&screen->sitting)) {
        change_level(screen, step == ARROW_RIGHT ? 1 : -1);
    } else {
        choose(screen, card_short_cut(&choices, key));
    }
}

static void ask_for_hint(GameScreen *screen) {
    Session *session = session_of(screen);
    session_think(session, screen->app->now);
    if (session_awaits_move(session)) {
        Situation situation;
        situation_of_play(&situation, &session->run.play);
        advice_ask(&screen->advice, &situation);
    }
}

static void answer_play(GameScreen *screen, Key key) {
    Session *session = session_of(screen);
    const Game *game = session->setup.game;
    Millis now = screen->app->now;
    Button button = keys_button(game, key);
    if (button != BUTTON_NONE) {
        // A terminal reports no release, so each keystroke is one tap.
        session_press(session, button, now);
        session_release(session, button, now);
        advice_notice_press(&screen->advice, &session->run.play);
    } else if (key == 'p' || key == ESCAPE || key == INTERRUPTION) {
        session_pause(session, now);
    } else if (key == 'h') {
        ask_for_hint(screen);
    } else if (key == 'u' || key == BACKSPACE) {
        session_undo(session);
    } else if ((key == 't' || key == TAB) && game->turns != NULL) {
        screen->comparing.is_open = !screen->comparing.is_open;
        forget_position(screen);
    } else if (key == 'r' || key == 'q') {
        choose(screen, key == 'r' ? CHOICE_NEW_GAME : CHOICE_QUIT);
    } else if (key == 'b' && screen->sitting.has_interrupted && screen->seen.moves == 0) {
        choose(screen, CHOICE_TAKE_BACK);
    } else {
        keys_turn_view(key, &session->view);
    }
}

void game_screen(App *app, const Request *request) {
    GameScreen screen = {.app = app};
    sitting_open(&screen.sitting, &app->store, request, app->now);
    while (!screen.is_done) {
        notice_changes(&screen);
        Millis until_saving = sitting_keep(&screen.sitting, app->now);
        Key key = app_wait(app, min_millis(frame_wait(draw(&screen)), until_saving));
        session_advance(session_of(&screen), app->now);
        notice_changes(&screen);
        // What has been earned so far counts, even if this key asks for help.
        sitting_keep(&screen.sitting, app->now);
        if (key == QUIT) {
            screen.is_done = true;
        } else if (screen.seen.phase == PHASE_PLAYING) {
            answer_play(&screen, key);
        } else {
            answer_card(&screen, key);
        }
    }
    sitting_close(&screen.sitting, app->now);
}
