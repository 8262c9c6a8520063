#include "hosts/terminal/screens/match_cards.h"

#include "hosts/terminal/screens/key_help.h"
#include "hosts/terminal/screens/match_words.h"

enum {
    CARD_COLUMNS = 46,
    HUNDREDTHS = 100,
};

bool match_has_card(const MatchController *match) {
    return match->paused || match->stage == STAGE_TITLE || match->stage == STAGE_OVER;
}

Choices match_card_choices(const MatchController *match) {
    bool is_over = match->stage == STAGE_OVER;
    bool is_paused = !is_over && match->paused;
    bool has_moves = match_log_totals(match_controller_log(match), SIDE_LEFT).moves > 0;
    const bool offered[CHOICE_COUNT] = {
        [CHOICE_START] = match->stage == STAGE_TITLE,
        [CHOICE_RESUME] = is_paused,
        [CHOICE_NEW_MATCH] = is_paused,
        [CHOICE_REMATCH] = is_over,
        [CHOICE_REVIEW] = is_over && has_moves,
        [CHOICE_REPLAY] = is_over && has_moves,
        [CHOICE_OPTIONS] = !is_over,
        [CHOICE_QUIT] = true,
    };
    return choices_among(offered);
}

static void write_centred(Pen *pen, const char *text, Style style) {
    canvas_text(pen->canvas, pen_take_line(pen), ALIGN_CENTRE, text, style);
}

static void write_title(const MatchCard *card, Pen *pen) {
    Language language = pen->canvas->look.language;
    const MatchSetup *setup = &match_controller_log(card->match)->setup;
    const char *rival = card->picture->sides[SIDE_RIGHT].name;
    int level = setup->contestants[SIDE_RIGHT].level;
    Words against = say_with(language, "terminal.against", "name", rival);
    write_centred(pen, card->match->paused ? say(language, "paused") : against.text,
                  in_bold(ACCENT));
    write_centred(pen,
                  say_with(language, "versus.first_to", "wins", number_name(setup->wins).text).text,
                  in(SOFT));
    if (level > 0 && !card->match->paused) {
        pen_write(pen, say_rival(language, setup->game, level, "style"), in(PROSE));
    }
}

static void write_row(Pen *pen, const char *left, const char *label, const char *right) {
    Rect line = pen_take_line(pen);
    canvas_text(pen->canvas, line, ALIGN_CENTRE, label, in(SOFT));
    int half = line.width / 2;
    canvas_text(pen->canvas, (Rect){line.x, line.y, half - 1, line.height}, ALIGN_LEFT, left,
                in_bold(PAPER));
    canvas_text(pen->canvas, (Rect){line.x + half, line.y, line.width - half, line.height},
                ALIGN_RIGHT, right, in_bold(PAPER));
}

static void write_rates(Pen *pen, const char *phrase, int left, int right, int decimals) {
    write_row(pen, words_printf("%.*f", decimals, (double)left / HUNDREDTHS).text,
              say(pen->canvas->look.language, phrase),
              words_printf("%.*f", decimals, (double)right / HUNDREDTHS).text);
}

static void write_standing(const MatchCard *card, Pen *pen) {
    Language language = pen->canvas->look.language;
    const Game *game = card->match->request.setup.game;
    Name rating = number_name(card->standings->rating);
    const char *next = say_rival(language, game, card->standings->suggested, "name");
    pen_skip(pen);
    pen_pair(pen, say_with(language, "versus.your_rating", "rating", rating.text).text,
             say_with(language, "versus.next_rival", "name", next).text);
}

static void write_result(const MatchCard *card, Pen *pen) {
    static const char *const HEADINGS[] = {[SIDE_LEFT] = "versus.you_win",
                                           [SIDE_RIGHT] = "versus.wins",
                                           [SIDE_NONE] = "versus.stamp.draw"};
    Language language = pen->canvas->look.language;
    const MatchLog *log = match_controller_log(card->match);
    const SidePicture *sides = card->picture->sides;
    Side winner = match_log_winner(log);
    Words heading = say_with(language, HEADINGS[winner], "name", sides[SIDE_RIGHT].name);
    write_centred(pen, heading.text, in_bold(winner == SIDE_LEFT ? GOOD : ACCENT));
    write_centred(pen, words_printf("%d – %d", sides[SIDE_LEFT].wins, sides[SIDE_RIGHT].wins).text,
                  in_bold(PAPER));
    write_row(pen, sides[SIDE_LEFT].name, "", sides[SIDE_RIGHT].name);
    MatchRates left = match_log_rates(log, SIDE_LEFT);
    MatchRates right = match_log_rates(log, SIDE_RIGHT);
    write_rates(pen, "versus.attack_a_minute", left.attack_a_minute, right.attack_a_minute, 1);
    write_rates(pen, "versus.pieces_a_second", left.pieces_a_second, right.pieces_a_second, 2);
    if (log->setup.contestants[SIDE_RIGHT].level > 0 && card->standings->matches > 0) {
        write_standing(card, pen);
    }
}

static void write_card(const MatchCard *card, Pen *pen) {
    bool is_over = card->match->stage == STAGE_OVER;
    if (is_over) {
        write_result(card, pen);
    } else {
        write_title(card, pen);
    }
    pen_skip(pen);
    Choices choices = match_card_choices(card->match);
    choices_write(&choices, card->bindings, card->chosen, pen);
    if (!is_over) {
        Help help = help_begin(card->bindings, &card->match->table.seats[SIDE_LEFT].session,
                               pen->canvas->look);
        help_add(&help, ACTION_PAUSE, NULL);
        pen_skip(pen);
        pen->room = rect_inset(pen->room, 1, 0);
        help_write(&help, pen);
    }
}

void match_card_draw(const MatchCard *card, Canvas *canvas) {
    // It is first written below the canvas, to measure it.
    Rect trial = {0, canvas->size.height, CARD_COLUMNS, canvas->size.height};
    Pen pen = pen_in(canvas, rect_inset(trial, 2, 1));
    write_card(card, &pen);
    Rect area =
        rect_centred(canvas_area(canvas), (Size){CARD_COLUMNS, trial.height - pen.room.height});
    canvas_card(canvas, area, ACCENT);
    pen = pen_in(canvas, rect_inset(area, 2, 1));
    write_card(card, &pen);
}

void match_draw_verdicts(const Round *round, const TwoBoards *boards) {
    Canvas *canvas = boards->notes.canvas;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const char *phrase = round->forfeited == side ? "terminal.forfeited" : "versus.stamp.lost";
        phrase = round->winner == side ? "versus.stamp.won" : phrase;
        phrase = round->winner == SIDE_NONE ? "versus.stamp.draw" : phrase;
        banner_draw(canvas, boards->boards[side], round->winner == side ? GOOD : ACCENT,
                    say(canvas->look.language, phrase), "", "");
    }
}
