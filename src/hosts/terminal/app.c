#include "hosts/terminal/app.h"

#include "hosts/terminal/draw/pen.h"
#include "hosts/terminal/signals.h"
#include "platform/environment.h"
#include "platform/store/profile_store.h"
#include "platform/store/saves.h"
#include "platform/words.h"

#include <stdio.h>

enum {
    LEAST_COLUMNS = 80,
    LEAST_LINES = 23, // 24, less the status line of tmux or screen
    NEWS_COLUMNS = 33,
    NEWS_MS = 4000, // for which no key puts it away
    PAGE_ROWS = 10,
};

bool app_open(App *app) {
    const char *complaint = NULL;
    *app = (App){.tty = tty_open(&complaint), .now = environment_clock()};
    if (app->tty == NULL) {
        fprintf(stderr, "tsubu: %s\n", say(environment_language(), complaint));
        return false;
    }
    app->language = tty_look(app->tty).language;
    store_open(&app->store, app->language);
    ledger_refresh(&app->store);
    saves_tidy(&app->store);
    return true;
}

void app_close(App *app) {
    int fatal_signal = tty_close(app->tty);
    // The last save may have brought news that there was no frame left to show.
    fputs(text_string(&app->store.news) + app->news_shown, stderr);
    store_close(&app->store);
    free(app->canvas.glyphs);
    if (fatal_signal != 0) {
        signals_deliver(fatal_signal);
    }
}

Canvas *app_begin_frame(App *app) {
    Size window = tty_size(app->tty);
    Size size = {max_int(window.width, LEAST_COLUMNS), max_int(window.height, LEAST_LINES)};
    canvas_begin(&app->canvas, size, tty_look(app->tty));
    app->news_side = ALIGN_LEFT;
    return &app->canvas;
}

Stage app_draw_stage(App *app, const Session *session, const StageLabels *labels) {
    Stage stage = stage_draw(app_begin_frame(app), session, labels);
    app->news_side = stage.beside.canvas != NULL ? ALIGN_RIGHT : ALIGN_LEFT;
    return stage;
}

static void draw_news(App *app) {
    const char *news = text_string(&app->store.news);
    Canvas *canvas = &app->canvas;
    int height = min_int(paragraph_height(news, NEWS_COLUMNS - 4) + 2, canvas->size.height);
    int x = app->news_side == ALIGN_RIGHT ? canvas->size.width - NEWS_COLUMNS : 0;
    Rect card = {x, canvas->size.height - height, NEWS_COLUMNS, height};
    canvas_card(canvas, card, ALARM);
    Pen pen = pen_in(canvas, rect_inset(card, 2, 1));
    pen_write(&pen, news, in(PAPER));
    if (app->news_shown < app->store.news.length) {
        app->news_shown = app->store.news.length;
        app->news_shown_at = app->now;
    }
}

static void draw_plea_for_room(App *app, Size window) {
    Words size = words_printf("%d×%d", LEAST_COLUMNS, LEAST_LINES);
    Pen pen = pen_in(app_begin_frame(app), (Rect){0, 0, window.width, window.height});
    pen_write(&pen, say_with(app->language, "terminal.too_small", "size", size.text).text,
              in(PAPER));
}

static Key filter_while_cramped(Key key) {
    if (key == 'q') {
        return QUIT;
    }
    return key == QUIT || key == INTERRUPTION ? key : NO_KEY;
}

Key app_wait(App *app, Millis longest) {
    Size window = tty_size(app->tty);
    bool was_cramped = app->is_cramped;
    app->is_cramped = window.width < LEAST_COLUMNS || window.height < LEAST_LINES;
    if (app->is_cramped && !was_cramped) {
        return INTERRUPTION;
    }
    if (app->is_cramped) {
        draw_plea_for_room(app, window);
    } else if (app->store.news.length > 0) {
        draw_news(app);
    }
    tty_show(app->tty, &app->canvas);
    Key key = tty_wait(app->tty, longest);
    app->now = environment_clock();
    bool has_been_read =
        app->news_shown == app->store.news.length && app->now - app->news_shown_at >= NEWS_MS;
    if (key != NO_KEY && has_been_read) {
        text_clear(&app->store.news);
        app->news_shown = 0;
    }
    return app->is_cramped ? filter_while_cramped(key) : key;
}

bool key_leaves(Key key) {
    return key == ESCAPE || key == 'q' || key == QUIT;
}

int key_steps(Key key, int chosen, int count) {
    int last = max_int(count - 1, 0);
    switch (keys_in_menu(key)) {
    case ARROW_UP:
        return chosen > 0 ? chosen - 1 : last;
    case ARROW_DOWN:
    case TAB:
        return chosen < last ? chosen + 1 : 0;
    case PAGE_UP:
        return max_int(chosen - PAGE_ROWS, 0);
    case PAGE_DOWN:
        return min_int(chosen + PAGE_ROWS, last);
    case HOME:
        return 0;
    case END:
        return last;
    default:
        return min_int(chosen, last);
    }
}
