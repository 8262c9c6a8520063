// The home screen: a card for each game, with its modes and their bests, and its other ways in.
#include "app/practice/lessons.h"
#include "app/profile/profile.h"
#include "app/profile/saves.h"
#include "app/profile/streak.h"
#include "games/list.h"
#include "hosts/terminal/draw/emblems.h"
#include "hosts/terminal/draw/pen.h"
#include "hosts/terminal/screens/match_words.h"
#include "hosts/terminal/screens/screens.h"
#include "platform/environment.h"
#include "platform/words.h"

enum {
    NARROWEST_CARD = 26,
    WIDEST_CARD = 34,
    MODE_LINES = 7,
    CARD_LINES = 18,
    FOOT_LINES = 2,
    COMPACT_FOOT_LINES = 5,
    MOST_SPARE_LINES = 3,
};

// A card's rows are these, and before them its modes.
typedef enum {
    ROW_CONTINUE,
    ROW_DAILY,
    ROW_PUZZLES,
    ROW_LESSONS,
    ROW_PRACTICE,
    ROW_HISTORY,
    ROW_COUNT,
} HomeRow;

typedef struct {
    Terminal *terminal;
    SaveList saves;
    int game;
    int row;
} Home;

static int count_in_progress(const Home *home, const Game *game) {
    int count = 0;
    for (size_t i = 0; i < home->saves.count; i++) {
        count += home->saves.list[i].request.setup.game == game;
    }
    return count;
}

// Null if there is none.
static const SaveInfo *latest_of(const Home *home, const Game *game) {
    for (size_t i = 0; i < home->saves.count; i++) {
        if (home->saves.list[i].request.setup.game == game) {
            return &home->saves.list[i];
        }
    }
    return NULL;
}

static bool has_row(const Home *home, const Game *game, int row) {
    return row != game->variant_count + ROW_CONTINUE || latest_of(home, game) != NULL;
}

static Words count_lessons(App *app, const Game *game) {
    Course course = lessons_course(game);
    int done = 0;
    for (int i = 0; i < course.count; i++) {
        done += profile_has_lesson(app, course.first + i);
    }
    return words_printf("%d/%d", done, course.count);
}

static Words value_of_way(const Home *home, const Game *game, HomeRow way) {
    App *app = home->terminal->app;
    if (way == ROW_CONTINUE) {
        const SaveInfo *save = latest_of(home, game);
        Result result = save_result(save);
        return save_is_match(save) ? match_score_name(&result)
                                   : words_printf("%s", number_name(save->score).text);
    }
    if (way == ROW_DAILY) {
        int64_t today = profile_daily_result(app, game, app_today(app));
        return words_printf("%s", record_name(&game->variants[daily_variant(game)], today).text);
    }
    return way == ROW_LESSONS ? count_lessons(app, game) : (Words){""};
}

static void write_rows(const Home *home, const Game *game, int chosen, Pen *pen) {
    static const char *const KEYS[ROW_COUNT] = {"terminal.continue", "daily.short", "puzzles",
                                                "lessons",           "practice",    "history"};
    Language language = home->terminal->language;
    Pen ways = pen_in(pen->canvas, pen->room);
    ways.room.y += ways.room.height - ROW_COUNT;
    for (int variant = 0; variant < game->variant_count; variant++) {
        const Variant *mode = &game->variants[variant];
        Name best = record_name(mode, profile_best(home->terminal->app, game, variant));
        pen_choice(pen, say_variant(language, mode).text, mode->is_versus ? "" : best.text,
                   variant == chosen);
    }
    const char *pitch = say_named(language, "pitch", game->name);
    Pen rest = pen_in(pen->canvas, rect_inset(pen->room, 1, 0));
    if (game->variant_count + paragraph_height(pitch, rest.room.width) <= MODE_LINES) {
        pen_write(&rest, pitch, in(MUTED));
    }
    for (HomeRow way = 0; way < ROW_COUNT; way++) {
        int row = game->variant_count + (int)way;
        if (has_row(home, game, row)) {
            pen_choice(&ways, say(language, KEYS[way]), value_of_way(home, game, way).text,
                       row == chosen);
        } else {
            pen_take_line(&ways);
        }
    }
}

static void draw_card(const Home *home, Canvas *canvas, int index, Rect card) {
    const Game *game = GAMES[index];
    bool is_chosen = index == home->game;
    canvas_card(canvas, card, is_chosen ? ACCENT : FRAME);
    Words name = words_printf(" %s ", say_named(home->terminal->language, "game", game->name));
    canvas_text(canvas, card, ALIGN_CENTRE, name.text, in_bold(is_chosen ? ACCENT : PAPER));
    Rect inside = rect_inset(card, 1, 1);
    int above = card.height > CARD_LINES;
    if (card.height >= CARD_LINES) {
        emblem_draw(canvas, game, rect_line(inside, above));
        above += EMBLEM_LINES + 1;
    }
    Pen pen =
        pen_in(canvas, (Rect){inside.x, inside.y + above, inside.width, inside.height - above});
    write_rows(home, game, is_chosen ? home->row : -1, &pen);
}

static Words describe_mode(const Home *home, const Game *game, int index) {
    Language language = home->terminal->language;
    if (game->variants[index].is_versus) {
        return words_printf("%s", say(language, "terminal.about_versus"));
    }
    GameRequest request = game_request_mode(game, index);
    const SaveInfo *saved = saves_find_resumed(&home->saves, &request);
    if (saved != NULL) {
        return say_with(language, "continue", "score", number_name(saved->score).text);
    }
    Scene scene;
    game->painter->draw_position(&request.setup.start, &scene);
    bool is_flat = game->turns != NULL && scene.layers == 1;
    Words name = words_printf("%s.%s", game->name, is_flat ? "flat" : game->variants[index].mode);
    return words_printf("%s", say_named(language, "about", name.text));
}

static Words describe_daily(const Home *home, const Game *game) {
    App *app = home->terminal->app;
    Millis minutes = ((app_today(app) + 1) * DAY_MS - environment_date()) / MINUTE_MS;
    Name streak = number_name(streak_of(app, game).current);
    Words time = words_printf("%d:%02d", (int)(minutes / 60), (int)(minutes % 60));
    Blank blanks[] = {{"streak", streak.text}, {"time", time.text}};
    return say_filled(home->terminal->language, "terminal.about_daily", blanks, COUNT_OF(blanks));
}

static Words describe_playing(const Home *home, const Game *game) {
    Language language = home->terminal->language;
    int variant = latest_of(home, game)->request.setup.start.variant;
    Words latest = say_game_and_variant(language, game, &game->variants[variant]);
    Name count = number_name(count_in_progress(home, game));
    Blank blanks[] = {{"latest", latest.text}, {"count", count.text}};
    return say_filled(language, "terminal.about_playing", blanks, COUNT_OF(blanks));
}

static Words describe_choice(const Home *home) {
    static const char *const KEYS[ROW_COUNT] = {
        [ROW_PUZZLES] = "terminal.about_puzzles",
        [ROW_LESSONS] = "terminal.about_lessons",
        [ROW_PRACTICE] = "terminal.about_practice",
        [ROW_HISTORY] = "terminal.about_history",
    };
    const Game *game = GAMES[home->game];
    int way = home->row - game->variant_count;
    if (way == ROW_CONTINUE) {
        return describe_playing(home, game);
    }
    if (way == ROW_DAILY) {
        return describe_daily(home, game);
    }
    return way < 0 ? describe_mode(home, game, home->row)
                   : words_printf("%s", say(home->terminal->language, KEYS[way]));
}

static void write_keys(Language language, Canvas *canvas, Rect line) {
    const KeyHelp keys[] = {
        {"←↑↓→", say(language, "terminal.choose")},
        {"Enter", say(language, "terminal.open")},
        {"O", say(language, "settings")},
        {"Q", say(language, "quit")},
    };
    keys_line(canvas, line, keys, COUNT_OF(keys));
}

// The chosen game's card alone, with the names of its neighbours.
static void draw_compact(const Home *home, Canvas *canvas) {
    Language language = home->terminal->language;
    int card_lines = CARD_LINES - EMBLEM_LINES - 1;
    Size size = {canvas->size.width - 2, card_lines + COMPACT_FOOT_LINES};
    Rect all = rect_centred(canvas_area(canvas), size);
    Rect card = {all.x + (all.width - WIDEST_CARD) / 2, all.y, WIDEST_CARD, card_lines};
    draw_card(home, canvas, home->game, card);
    const Game *before = GAMES[(home->game + GAME_COUNT - 1) % GAME_COUNT];
    const Game *after = GAMES[(home->game + 1) % GAME_COUNT];
    Rect middle = rect_line(all, card_lines / 2);
    canvas_text(canvas, middle, ALIGN_LEFT,
                words_printf("‹ %s", say_named(language, "game", before->name)).text, in(SOFT));
    canvas_text(canvas, middle, ALIGN_RIGHT,
                words_printf("%s ›", say_named(language, "game", after->name)).text, in(SOFT));
    Words about = describe_choice(home);
    Size words = {min_int(text_width(about.text), all.width), COMPACT_FOOT_LINES - 2};
    Pen pen =
        pen_in(canvas,
               rect_centred((Rect){all.x, all.y + card_lines + 1, all.width, words.height}, words));
    pen_write(&pen, about.text, in(PROSE));
    write_keys(language, canvas, rect_line(all, all.height - 1));
}

static void draw(const Home *home) {
    Language language = home->terminal->language;
    Canvas *canvas = terminal_begin_frame(home->terminal);
    if (canvas_is_compact(canvas)) {
        draw_compact(home, canvas);
        return;
    }
    int least_lines = LOGO_LINES + CARD_LINES + FOOT_LINES;
    int spare = min_int(canvas->size.height - least_lines, MOST_SPARE_LINES);
    int gap = canvas->size.width > 100 ? 2 : 0;
    int pitch = clamp_int(canvas->size.width / GAME_COUNT, NARROWEST_CARD, WIDEST_CARD);
    Size size = {GAME_COUNT * pitch - gap, least_lines + spare};
    Rect all = rect_centred(canvas_area(canvas), size);

    logo_draw(canvas, rect_inset(all, 2, 0));
    canvas_text(canvas, rect_line(rect_inset(all, 2, 0), 1), ALIGN_RIGHT, say(language, "tagline"),
                in(SOFT));
    for (int i = 0; i < GAME_COUNT; i++) {
        draw_card(home, canvas, i,
                  (Rect){all.x + i * pitch, all.y + LOGO_LINES + (spare > 1), pitch - gap,
                         CARD_LINES + (spare > 0)});
    }
    canvas_text(canvas, rect_line(all, all.height - 2), ALIGN_CENTRE, describe_choice(home).text,
                in(PROSE));
    write_keys(language, canvas, rect_line(all, all.height - 1));
}

static void open_choice(const Home *home) {
    Terminal *terminal = home->terminal;
    const Game *game = GAMES[home->game];
    int way = home->row - game->variant_count;
    if (way == ROW_LESSONS) {
        lessons_screen(terminal, game);
    } else if (way == ROW_PUZZLES) {
        puzzles_screen(terminal, &(PuzzleRequest){game, PUZZLES_RATED, .theme = NO_THEME});
    } else if (way == ROW_HISTORY) {
        history_screen(terminal, game);
    } else if (way == ROW_PRACTICE) {
        Puzzle opening = {.game = game, .position = game_start(game, 0, 1)};
        practice_screen(terminal, &opening, environment_seed());
    } else if (way == ROW_CONTINUE) {
        playing_screen(terminal, game);
    } else if (way < 0 && game->variants[home->row].is_versus) {
        MatchRequest request = match_request_new(game, (Contestant){0}, USUAL_WINS);
        rivals_screen(terminal, &request);
    } else {
        GameRequest request = way == ROW_DAILY ? game_request_daily(game, app_today(terminal->app))
                                               : game_request_mode(game, home->row);
        game_screen(terminal, &request, (GameChoice){0});
    }
}

static void steer(Home *home, Key key) {
    const Game *game = GAMES[home->game];
    if (key == ARROW_LEFT || key == ARROW_RIGHT) {
        int way = home->row - game->variant_count;
        home->game = (home->game + (key == ARROW_RIGHT ? 1 : GAME_COUNT - 1)) % GAME_COUNT;
        game = GAMES[home->game];
        home->row =
            way < 0 ? min_int(home->row, game->variant_count - 1) : game->variant_count + way;
    }
    home->row = key_steps(key, home->row, game->variant_count + ROW_COUNT);
    if (!has_row(home, game, home->row)) {
        home->row += key == ARROW_UP ? -1 : 1;
    }
}

void home_screen(Terminal *terminal) {
    Home home = {.terminal = terminal, .saves = saves_in_progress(terminal->app)};
    if (home.saves.count > 0) {
        home.game = games_index(home.saves.list[0].request.setup.game);
        home.row = GAMES[home.game]->variant_count + ROW_CONTINUE;
    }
    for (Key key = NO_KEY; key != QUIT && key != 'q';) {
        steer(&home, key);
        draw(&home);
        key = keys_in_menu(terminal_wait(terminal, NEVER));
        if (key == 'r' && home.row == GAMES[home.game]->variant_count + ROW_PUZZLES) {
            puzzles_screen(terminal,
                           &(PuzzleRequest){GAMES[home.game], PUZZLES_RUSH, .theme = NO_THEME});
        } else if (key == 'o') {
            options_screen(terminal, GAMES[home.game]);
        } else if (key == ENTER) {
            open_choice(&home);
            free(home.saves.list);
            home.saves = saves_in_progress(terminal->app);
            file_store_refresh(&terminal->native.store);
        }
    }
    free(home.saves.list);
}
