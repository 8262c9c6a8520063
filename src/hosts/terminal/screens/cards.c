#include "hosts/terminal/screens/cards.h"

#include "app/session_json.h"
#include "hosts/terminal/screens/key_help.h"

#include <string.h>

static const struct {
    const char *phrase;
    Action action; // whose keys are its short cuts
    Key key;       // or else this one
} CHOICES[CHOICE_COUNT] = {
    [CHOICE_START] = {"start", NO_ACTION, NO_KEY},
    [CHOICE_RESUME] = {"resume", ACTION_PAUSE, NO_KEY},
    [CHOICE_NEW_GAME] = {"new_game", ACTION_RESTART, NO_KEY},
    [CHOICE_NEW_MATCH] = {"versus.new_match", ACTION_RESTART, NO_KEY},
    [CHOICE_REMATCH] = {"versus.rematch", ACTION_RESTART, NO_KEY},
    [CHOICE_TAKE_BACK] = {"take_back_restart", ACTION_TAKE_BACK, NO_KEY},
    [CHOICE_UNDO] = {"action.undo", ACTION_UNDO, NO_KEY},
    [CHOICE_REVIEW] = {"review.open", NO_ACTION, 'v'},
    [CHOICE_REPLAY] = {"replay", NO_ACTION, NO_KEY},
    [CHOICE_PRACTISE] = {"practise_from_here", NO_ACTION, NO_KEY},
    [CHOICE_OPTIONS] = {"settings", NO_ACTION, 'o'},
    [CHOICE_QUIT] = {"quit", ACTION_QUIT, 'q'},
};

Choices choices_among(const bool offered[CHOICE_COUNT]) {
    Choices choices = {0};
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        if (offered[choice]) {
            choices.list[choices.count++] = choice;
        }
    }
    return choices;
}

Choices card_choices(const GameController *game) {
    const Session *session = game->base.session;
    Phase phase = session_phase(session);
    bool has_moves = session->run.play.position.moves > 0;
    const bool offered[CHOICE_COUNT] = {
        [CHOICE_START] = phase == PHASE_TITLE,
        [CHOICE_RESUME] = phase == PHASE_PAUSED,
        [CHOICE_NEW_GAME] = phase != PHASE_TITLE,
        [CHOICE_TAKE_BACK] = game->has_interrupted,
        [CHOICE_UNDO] = phase == PHASE_OVER && session_can_undo(session),
        [CHOICE_REVIEW] = phase == PHASE_OVER && has_moves,
        [CHOICE_REPLAY] = phase == PHASE_OVER && has_moves,
        [CHOICE_PRACTISE] = phase != PHASE_TITLE,
        [CHOICE_OPTIONS] = phase != PHASE_OVER,
        [CHOICE_QUIT] = true,
    };
    return choices_among(offered);
}

Choice card_short_cut(const Choices *choices, const Bindings *bindings, Key key) {
    Action action = bindings_action(bindings, key);
    Choice fixed = CHOICE_COUNT;
    for (int i = 0; i < choices->count && key != NO_KEY; i++) {
        Choice choice = choices->list[i];
        if (action != NO_ACTION && CHOICES[choice].action == action) {
            return choice;
        }
        fixed = CHOICES[choice].key == key ? choice : fixed;
    }
    return fixed;
}

static Name name_short_cut(const Choices *choices, const Bindings *bindings, Choice choice,
                           bool plain) {
    if (choice == CHOICE_START) {
        return (Name){"Enter"};
    }
    Action action = CHOICES[choice].action;
    Key key = action != NO_ACTION ? bindings->keys[action][0] : NO_KEY;
    key = key != NO_KEY ? key : CHOICES[choice].key;
    return key_legend(card_short_cut(choices, bindings, key) == choice ? key : NO_KEY, plain);
}

void choices_write(const Choices *choices, const Bindings *bindings, int chosen, Pen *pen) {
    Look look = pen->canvas->look;
    for (int i = list_first_shown(chosen, choices->count, pen->room.height); i < choices->count;
         i++) {
        Choice choice = choices->list[i];
        Name key = name_short_cut(choices, bindings, choice, look.plain);
        pen_choice(pen, say(look.language, CHOICES[choice].phrase), key.text, i == chosen);
    }
}

Words card_say_standing(Language language, const GameController *game) {
    Standing standing = game_controller_standing(game);
    if (standing.earned != 0) {
        return say_with(language, "counts_in_part", "score", number_name(standing.earned).text);
    }
    if (!standing.is_ranked || standing.day == NO_DAY) {
        return words_printf("%s", standing.is_ranked ? "" : say(language, "unranked"));
    }
    return words_printf("%s %s",
                        say(language, standing.is_closed ? "daily.closed_short" : "daily.short"),
                        day_name(standing.day).text);
}

static void write_statistics(const Session *session, Pen *pen) {
    Language language = pen->canvas->look.language;
    const Play *play = &session->run.play;
    Facts totals = {0};
    play->game->judge->describe_game(&play->position, NULL, &totals);
    Words moves = words_printf("%s_moves", play->game->name);
    pen->room = rect_inset(pen->room, 1, 0);
    pen_pair(pen, say_named(language, "stat", moves.text), number_name(play->position.moves).text);
    for (const Fact *fact = totals.list; fact < totals.list + totals.count; fact++) {
        if (fact->type == FACT_NUMBER) {
            pen_pair(pen, say_named(language, "stat", fact->name), number_name(fact->number).text);
        }
    }
    pen_pair(pen, say(language, "terminal.seed"),
             words_printf("%llu", (unsigned long long)session->setup.seed).text);
}

static void draw_title(const GameController *game, const Bindings *bindings, Stage *stage) {
    const Setup *setup = &game->base.session->setup;
    Language language = stage->notes.canvas->look.language;
    Words about =
        words_printf("%s.%s", setup->game->name, setup->game->variants[setup->start.variant].mode);
    Words level = {""};
    if (game_controller_start_levels(game) > 0) {
        level = words_printf("‹ %s %d ›", say(language, "stat.level"), setup->level);
    }
    banner_draw(stage->notes.canvas, stage->board, ACCENT,
                say_named(language, "title", setup->game->name), "", level.text);
    pen_skip(&stage->notes);
    pen_write(&stage->notes, say_named(language, "about", about.text), in(PROSE));
    Help help = help_begin(bindings, game->base.session, stage->notes.canvas->look);
    help_add(&help, ACTION_PAUSE, NULL);
    help_write(&help, stage_next_panel(stage));
}

static void draw_result(const GameController *game, Stage *stage) {
    const Session *session = game->base.session;
    Language language = stage->notes.canvas->look.language;
    const char *ending = summary_ending(session);
    const char *heading = strcmp(ending, "game_over") == 0
                              ? say_named(language, ending, session->setup.game->name)
                              : say_named(language, "ending", ending);
    Name figure = strcmp(ending, "finished") == 0 ? time_name(run_time(&session->run), 2)
                                                  : number_name(session->run.play.position.score);
    bool is_record = game_controller_holds_best(game);
    Words new_best = words_printf("%s", say(language, "new_best"));
    if (session->earned != 0) {
        new_best = words_printf("%s %s", new_best.text, number_name(session->earned).text);
    }
    banner_draw(stage->notes.canvas, stage->board, is_record ? GOOD : ACCENT, heading, figure.text,
                is_record ? new_best.text : "");
}

void card_draw(const GameController *game, const Bindings *bindings, int chosen, Stage *stage) {
    const Session *session = game->base.session;
    Language language = stage->notes.canvas->look.language;
    Choices choices = card_choices(game);
    choices_write(&choices, bindings, chosen, &stage->notes);
    if (session_phase(session) == PHASE_TITLE) {
        draw_title(game, bindings, stage);
        return;
    }
    if (game_controller_start_levels(game) > 0) {
        pen_choice(&stage->notes, say(language, "terminal.next_level"),
                   words_printf("‹ %d ›", game->request.setup.level).text, false);
    }
    if (session_phase(session) == PHASE_PAUSED) {
        banner_draw(stage->notes.canvas, stage->board, ACCENT, say(language, "paused"), "", "");
    } else {
        draw_result(game, stage);
    }
    write_statistics(session, stage_next_panel(stage));
}
