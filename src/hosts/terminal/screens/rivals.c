// Choosing a rival: all ten, with the player's record against each.
#include "app/versus/standings.h"
#include "hosts/terminal/screens/match_words.h"
#include "hosts/terminal/screens/screens.h"
#include "hosts/terminal/screens/sheet.h"

enum {
    NAME_COLUMNS = 16,
    RECORD_COLUMNS = 12,
};

typedef struct {
    Terminal *terminal;
    MatchRequest request;
    Standings standings;
    int chosen; // its level, less 1
} Picker;

static Words padded(const char *text, int width, Align align) {
    int spaces = max_int(width - text_width(text), 0);
    return align == ALIGN_LEFT ? words_printf("%s%*s", text, spaces, "")
                               : words_printf("%*s%s", spaces, "", text);
}

static Words columns_of(const char *rating, const char *record) {
    return words_printf("%s%s", rating, padded(record, RECORD_COLUMNS, ALIGN_RIGHT).text);
}

static void write_rival(const Picker *picker, int level, Pen *pen) {
    Language language = picker->terminal->language;
    const Game *game = picker->request.setup.game;
    const RivalRecord *record = &picker->standings.records[level - 1];
    Words name = padded(say_rival(language, game, level, "name"), NAME_COLUMNS, ALIGN_LEFT);
    Words label = words_printf("%2d  %s", level, name.text);
    if (level == picker->standings.suggested) {
        label = words_printf("%s★ %s", label.text, say(language, "versus.suggested"));
    }
    Words played = record->won + record->lost > 0 ? words_printf("%d–%d", record->won, record->lost)
                                                  : (Words){""};
    Words figures =
        columns_of(number_name(game->versus->rivals[level - 1].rating).text, played.text);
    pen_choice(pen, label.text, figures.text, level == picker->chosen + 1);
}

static void draw(const Picker *picker) {
    Language language = picker->terminal->language;
    const MatchSetup *setup = &picker->request.setup;
    const KeyHelp keys[] = {
        {"← →", say(language, "terminal.length")},
        {"Enter", say(language, "start")},
    };
    Pen pen = sheet_begin(picker->terminal, setup->game, "mode.versus", keys, COUNT_OF(keys));
    Words first_to = say_with(language, "versus.first_to", "wins", number_name(setup->wins).text);
    Words headings = columns_of(say(language, "versus.rating"), say(language, "terminal.record"));
    pen_choice(&pen, words_printf("‹ %s ›", first_to.text).text, headings.text, false);
    for (int level = 1; level <= RIVAL_LEVELS; level++) {
        write_rival(picker, level, &pen);
    }
    pen_skip(&pen);
    pen.room = rect_inset(pen.room, 1, 0);
    const Standings *standings = &picker->standings;
    Words rating =
        say_with(language, "versus.your_rating", "rating", number_name(standings->rating).text);
    pen_write(&pen, standings->matches > 0 ? rating.text : say(language, "versus.unrated"),
              in(SOFT));
    pen_skip(&pen);
    pen_write(&pen, say_rival(language, setup->game, picker->chosen + 1, "style"), in(PROSE));
}

static void read_standings(Picker *picker) {
    picker->standings = standings_of(picker->terminal->app, picker->request.setup.game);
}

void rivals_screen(Terminal *terminal, const MatchRequest *request) {
    Picker picker = {.terminal = terminal, .request = *request};
    MatchSetup *setup = &picker.request.setup;
    read_standings(&picker);
    picker.chosen = picker.standings.suggested - 1;
    for (Key key = NO_KEY; !key_leaves(key);) {
        picker.chosen = key_steps(key, picker.chosen, RIVAL_LEVELS);
        setup->wins =
            clamp_int(setup->wins + (key == ARROW_RIGHT) - (key == ARROW_LEFT), 1, MOST_WINS);
        draw(&picker);
        key = keys_in_menu(terminal_wait(terminal, NEVER));
        if (key == ENTER) {
            setup->contestants[SIDE_RIGHT] =
                contestant_new(setup->game, CONTESTANT_RIVAL, picker.chosen + 1);
            match_screen(terminal, &picker.request, NULL, NULL);
            read_standings(&picker);
        }
    }
}
