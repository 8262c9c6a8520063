// The home screen: a card for each game, with its modes and their bests, and its other ways in.
#include "app/lessons.h"
#include "games/list.h"
#include "hosts/terminal/draw/emblems.h"
#include "hosts/terminal/draw/pen.h"
#include "hosts/terminal/screens/screens.h"
#include "platform/environment.h"
#include "platform/store/profile_store.h"
#include "platform/words.h"

enum {
    NARROWEST_CARD = 26,
    WIDEST_CARD = 34,
    MODE_LINES = 7,
    CARD_LINES = 18,
    FOOT_LINES = 2,
    MOST_SPARE_LINES = 3,
};

// A card's rows are these, and before them its modes.
typedef enum {
    WAY_CONTINUE,
    WAY_DAILY,
    WAY_LESSONS,
    WAY_PRACTICE,
    WAY_HISTORY,
    WAY_COUNT,
} Way;

typedef struct {
    App *app;
    SavedGames saved;
    int game;
    int row;
} Home;

static Request request_of_mode(const Game *game, int variant) {
    return (Request){setup_new(game, variant, 1, 0), false, NO_DAY};
}

// The latest that is still to be finished, of the game or only of those that a request resumes.
static const SavedGame *find_saved(const Home *home, const Game *game, const Request *request) {
    for (size_t i = 0; i < home->saved.count; i++) {
        const SavedGame *saved = &home->saved.games[i];
        if (saved->result.game == game && !saved->result.over &&
            (request == NULL || request_resumes(request, saved))) {
            return saved;
        }
    }
    return NULL;
}

static bool has_row(const Home *home, const Game *game, int row) {
    return row != game->variant_count + WAY_CONTINUE || find_saved(home, game, NULL) != NULL;
}

static Words count_lessons(const Store *store, const Game *game) {
    Course course = lessons_course(game);
    int done = 0;
    for (int i = 0; i < course.count; i++) {
        done += ledger_has(store, lesson_entry(course.first + i));
    }
    return words_printf("%d/%d", done, course.count);
}

static Words value_of_way(const Home *home, const Game *game, Way way) {
    const Store *store = &home->app->store;
    if (way == WAY_CONTINUE) {
        return words_printf("%s", number_name(find_saved(home, game, NULL)->result.score).text);
    }
    if (way == WAY_DAILY) {
        int64_t today = ledger_value(store, daily_entry(game, day_at(environment_date()), 0));
        return words_printf("%s", record_name(&game->variants[daily_variant(game)], today).text);
    }
    return way == WAY_LESSONS ? count_lessons(store, game) : (Words){""};
}

static void write_rows(const Home *home, const Game *game, int chosen, Pen *pen) {
    static const char *const KEYS[WAY_COUNT] = {"terminal.continue", "daily.short", "lessons",
                                                "practice", "history"};
    Language language = home->app->language;
    Pen ways = pen_in(pen->canvas, pen->room);
    ways.room.y += ways.room.height - WAY_COUNT;
    for (int variant = 0; variant < game->variant_count; variant++) {
        int64_t best = ledger_value(&home->app->store, best_entry(game, variant, 0));
        pen_choice(pen, say_variant(language, &game->variants[variant]).text,
                   record_name(&game->variants[variant], best).text, variant == chosen);
    }
    const char *pitch = say_named(language, "pitch", game->name);
    Pen rest = pen_in(pen->canvas, rect_inset(pen->room, 1, 0));
    if (game->variant_count + 1 + paragraph_height(pitch, rest.room.width) <= MODE_LINES) {
        pen_take_line(&rest);
        pen_write(&rest, pitch, in(MUTED));
    }
    for (Way way = 0; way < WAY_COUNT; way++) {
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
    Words name = words_printf(" %s ", say_named(home->app->language, "game", game->name));
    canvas_text(canvas, card, ALIGN_CENTRE, name.text, in_bold(is_chosen ? ACCENT : PAPER));
    Rect inside = rect_inset(card, 1, 1);
    int above = card.height > CARD_LINES;
    emblem_draw(canvas, game, rect_line(inside, above));
    above += EMBLEM_LINES + 1;
    Pen pen =
        pen_in(canvas, (Rect){inside.x, inside.y + above, inside.width, inside.height - above});
    write_rows(home, game, is_chosen ? home->row : -1, &pen);
}

static Words describe_mode(const Home *home, const Game *game, int index) {
    Language language = home->app->language;
    Request request = request_of_mode(game, index);
    const SavedGame *saved = find_saved(home, game, &request);
    if (saved != NULL) {
        return say_with(language, "continue", "score", number_name(saved->result.score).text);
    }
    Scene scene;
    game->painter->draw_position(&request.setup.start, &scene);
    bool is_flat = game->turns != NULL && scene.layers == 1;
    Words name = words_printf("%s.%s", game->name, is_flat ? "flat" : game->variants[index].mode);
    return words_printf("%s", say_named(language, "about", name.text));
}

static Words describe_choice(const Home *home) {
    static const char *const KEYS[WAY_COUNT] = {
        [WAY_DAILY] = "terminal.about_daily",
        [WAY_LESSONS] = "terminal.about_lessons",
        [WAY_PRACTICE] = "terminal.about_practice",
        [WAY_HISTORY] = "terminal.about_history",
    };
    const Game *game = GAMES[home->game];
    int way = home->row - game->variant_count;
    if (way == WAY_CONTINUE) {
        int variant = find_saved(home, game, NULL)->result.variant;
        return say_game_and_variant(home->app->language, game, &game->variants[variant]);
    }
    return way < 0 ? describe_mode(home, game, home->row)
                   : words_printf("%s", say(home->app->language, KEYS[way]));
}

static void draw(const Home *home) {
    Language language = home->app->language;
    Canvas *canvas = app_begin_frame(home->app);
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
    const KeyHelp keys[] = {
        {"←↑↓→", say(language, "terminal.choose")},
        {"Enter", say(language, "terminal.open")},
        {"Q", say(language, "quit")},
    };
    canvas_text(canvas, rect_line(all, all.height - 2), ALIGN_CENTRE, describe_choice(home).text,
                in(PROSE));
    keys_line(canvas, rect_line(all, all.height - 1), keys, COUNT_OF(keys));
}

static void open_choice(const Home *home) {
    App *app = home->app;
    const Game *game = GAMES[home->game];
    int way = home->row - game->variant_count;
    if (way == WAY_LESSONS) {
        lessons_screen(app, game);
    } else if (way == WAY_HISTORY) {
        history_screen(app, game);
    } else if (way == WAY_PRACTICE) {
        Puzzle opening = {.game = game, .position = game_start(game, 0, 1)};
        practice_screen(app, &opening, environment_seed());
    } else if (way == WAY_CONTINUE) {
        Request request = find_saved(home, game, NULL)->request;
        request.has_seed = request.day != NO_DAY;
        game_screen(app, &request);
    } else {
        Request request = way == WAY_DAILY ? request_daily(game, day_at(environment_date()))
                                           : request_of_mode(game, home->row);
        game_screen(app, &request);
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
    home->row = key_steps(key, home->row, game->variant_count + WAY_COUNT);
    if (!has_row(home, game, home->row)) {
        home->row += key == ARROW_UP ? -1 : 1;
    }
}

void home_screen(App *app) {
    Home home = {.app = app, .saved = saves_list(&app->store)};
    if (home.saved.count > 0) {
        while (GAMES[home.game] != home.saved.games[0].result.game) {
            home.game++;
        }
        home.row = GAMES[home.game]->variant_count + WAY_CONTINUE;
    }
    for (Key key = NO_KEY; key != QUIT && key != 'q';) {
        steer(&home, key);
        draw(&home);
        key = keys_in_menu(app_wait(app, NEVER));
        if (key == ENTER) {
            open_choice(&home);
            free(home.saved.games);
            home.saved = saves_list(&app->store);
            ledger_refresh(&app->store);
        }
    }
    free(home.saved.games);
}
