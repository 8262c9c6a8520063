// A match played for real, against one of the rivals or an outside bot.
#include "hosts/terminal/held_keys.h"
#include "hosts/terminal/outside_rival.h"
#include "hosts/terminal/screens/key_help.h"
#include "hosts/terminal/screens/match_cards.h"
#include "hosts/terminal/screens/match_words.h"
#include "hosts/terminal/screens/screens.h"
#include "hosts/terminal/settings.h"

#include <string.h>

enum {
    NOTE_LINES = 2,
};

typedef struct {
    Terminal *terminal;
    MatchController match;
    OutsideRival bot;
    Words last_forfeit;
    Bindings bindings;
    HeldKeys held;
    bool has_handling; // the player's, which is used only once keys can be held
    Standings standings;
    bool had_card;
    MatchStage stage_seen;
    int chosen; // on the card
    bool is_done;
} MatchScreen;

static Controller *own_seat(MatchScreen *screen) {
    return &screen->match.table.seats[SIDE_LEFT].base;
}

static void load_settings(MatchScreen *screen) {
    screen->bindings = bindings_load(screen->terminal->app, screen->match.request.setup.game);
    screen->has_handling = tty_reports_releases(screen->terminal->tty);
    settings_apply(own_seat(screen), screen->has_handling);
}

static void serve_bot(MatchScreen *screen) {
    Terminal *terminal = screen->terminal;
    Error cause;
    if (!outside_rival_serve(&screen->bot, &screen->match, terminal->now, &cause)) {
        return;
    }
    Name round = number_name(match_controller_log(&screen->match)->round_count);
    Words why = say_error(terminal->language, &cause);
    Blank blanks[] = {{"round", round.text}, {"cause", why.text}};
    // A bot that fails in every round must not fill the screen.
    if (strcmp(text_string(&terminal->news), screen->last_forfeit.text) == 0) {
        terminal_clear_news(terminal);
    }
    Words news = say_filled(terminal->language, "terminal.forfeit", blanks, COUNT_OF(blanks));
    screen->last_forfeit = words_printf("%s\n", news.text);
    text_add(&terminal->news, screen->last_forfeit.text);
}

static void notice_changes(MatchScreen *screen) {
    const MatchController *match = &screen->match;
    if (match->stage != screen->stage_seen || match_has_card(match) != screen->had_card) {
        screen->chosen = 0;
    }
    if (match->stage == STAGE_OVER && screen->stage_seen != STAGE_OVER) {
        screen->standings = standings_of(screen->terminal->app, match->request.setup.game);
    }
    screen->stage_seen = match->stage;
    screen->had_card = match_has_card(match);
}

static MatchPicture picture_of(const MatchScreen *screen) {
    const MatchController *match = &screen->match;
    const MatchLog *log = match_controller_log(match);
    MatchPicture picture = {.chosen = SIDE_NONE, .note_lines = NOTE_LINES, .faded = match->paused};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        picture.sides[side] = (SidePicture){
            .session = &match->table.seats[side].session,
            .name = say_contestant(screen->terminal->language, &log->setup, side),
            .wins = match_log_wins(log, side),
            .flying = match->stage == STAGE_ROUND ? match_meter(&log->match, side).flying : 0,
        };
    }
    if (screen->bot.name.text[0] != '\0') {
        picture.sides[SIDE_RIGHT].name = screen->bot.name.text;
    }
    return picture;
}

static void write_notes(const MatchScreen *screen, Pen *pen) {
    const MatchLog *log = match_controller_log(&screen->match);
    canvas_text(pen->canvas, pen_take_line(pen), ALIGN_CENTRE,
                time_name(match_clock(&log->match), 0).text, in(PROSE));
    Help help = {.bindings = &screen->bindings, .look = pen->canvas->look};
    help_add(&help, ACTION_PAUSE, NULL);
    if (help.count > 0) {
        canvas_text(pen->canvas, pen_take_line(pen), ALIGN_CENTRE,
                    words_printf("%s %s", help.keys[0].text, help.labels[0]).text, in(SOFT));
    }
}

// Returns whether the picture will change by itself.
static bool draw(const MatchScreen *screen) {
    const MatchController *match = &screen->match;
    MatchPicture picture = picture_of(screen);
    TwoBoards boards = terminal_draw_boards(screen->terminal, &picture);
    write_notes(screen, &boards.notes);
    if (match_has_card(match)) {
        MatchCard card = {match, &picture, &screen->bindings, &screen->standings, screen->chosen};
        match_card_draw(&card, boards.notes.canvas);
        return boards.moving && match->stage == STAGE_OVER;
    }
    if (match->stage == STAGE_BETWEEN) {
        match_draw_verdicts(match_log_round(match_controller_log(match)), &boards);
    }
    return true;
}

static void choose(MatchScreen *screen, Choice choice) {
    Terminal *terminal = screen->terminal;
    const MatchLog *log = match_controller_log(&screen->match);
    switch (choice) {
    case CHOICE_START:
    case CHOICE_RESUME:
    case CHOICE_REMATCH:
        match_controller_proceed(&screen->match, terminal->now);
        break;
    case CHOICE_NEW_MATCH:
        match_controller_restart(&screen->match, terminal->now);
        break;
    case CHOICE_REVIEW:
        match_review_screen(terminal, log, log->round_count - 1, SIDE_LEFT);
        break;
    case CHOICE_REPLAY:
        match_replay_screen(terminal, log);
        break;
    case CHOICE_OPTIONS:
        options_screen(terminal, log->setup.game);
        load_settings(screen);
        break;
    default:
        screen->is_done = choice == CHOICE_QUIT;
    }
}

static void answer_card(MatchScreen *screen, Key key) {
    bool plays = bindings_action(&screen->bindings, key) < BUTTON_COUNT;
    if (plays && match_controller_guards_result(&screen->match)) {
        return;
    }
    Choices choices = match_card_choices(&screen->match);
    Choice short_cut = card_short_cut(&choices, &screen->bindings, key);
    if (short_cut != CHOICE_COUNT) {
        choose(screen, short_cut);
    } else if (key == ENTER) {
        choose(screen, choices.list[screen->chosen]);
    } else if (key == ESCAPE) {
        choose(screen, screen->match.paused ? CHOICE_RESUME : CHOICE_QUIT);
    } else {
        screen->chosen = key_steps(key, screen->chosen, choices.count);
    }
}

// A restart cannot be taken back, so it is only on the card.
static void answer_play(MatchScreen *screen, Key key) {
    Millis now = screen->terminal->now;
    Action action = bindings_action(&screen->bindings, key);
    if (action < BUTTON_COUNT) {
        held_keys_press(&screen->held, own_seat(screen), (Button)action, screen->terminal->stroke,
                        now);
    } else if (action == ACTION_PAUSE || key == ESCAPE || key == INTERRUPTION) {
        controller_pause(own_seat(screen), now);
    } else if (key == ENTER) {
        match_controller_proceed(&screen->match, now);
    } else if (action == ACTION_QUIT) {
        screen->is_done = true;
    }
}

static Key await_key(MatchScreen *screen) {
    Terminal *terminal = screen->terminal;
    Millis longest = min_millis(frame_wait(draw(screen)),
                                outside_rival_time_to_wake(&screen->bot, terminal->now));
    return terminal_wait_for(terminal, outside_rival_file(&screen->bot), longest);
}

void match_screen(Terminal *terminal, const MatchRequest *request, const char *save,
                  const TbpOptions *bot) {
    MatchScreen *screen = calloc(1, sizeof *screen);
    file_store_refresh(&terminal->native.store);
    if (screen == NULL ||
        !match_controller_open(&screen->match, terminal->app, request, save, terminal->now)) {
        store_report_no_memory(terminal->app);
        free(screen);
        return;
    }
    screen->terminal = terminal;
    screen->bot.options = bot != NULL ? *bot : (TbpOptions){0};
    load_settings(screen);
    while (!screen->is_done) {
        serve_bot(screen);
        notice_changes(screen);
        Key key = await_key(screen);
        controller_advance(own_seat(screen), terminal->now);
        held_keys_follow(&screen->held, own_seat(screen), terminal->stroke, terminal->now);
        if (screen->has_handling != tty_reports_releases(terminal->tty)) {
            load_settings(screen);
        }
        notice_changes(screen);
        if (key == QUIT) {
            screen->is_done = true;
        } else if (match_has_card(&screen->match)) {
            answer_card(screen, key);
        } else {
            answer_play(screen, key);
        }
    }
    match_controller_close(&screen->match, terminal->now);
    outside_rival_close(&screen->bot);
    free(screen);
}
