#include "app/training/log.h"

#include "app/profile/entries.h"
#include "base/array.h"
#include "games/list.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    PAGE_BYTES = 4000,
};

typedef struct {
    App *app;
    TrainingLog log;
} Reading;

static void read_page(void *context, const Entry *page) {
    Reading *reading = context;
    TrainingLog *log = &reading->log;
    for (Span rest = page->text; rest.length > 0;) {
        TrainingEvent *events = array_grow(log->events, log->count, sizeof *events);
        Refusal refusal;
        if (events == NULL) {
            store_report_no_memory(reading->app);
            return;
        }
        log->events = events;
        if (training_event_read(&rest, &events[log->count], &refusal)) {
            log->count++;
        } else {
            app_notify_refusal(reading->app, &refusal, NULL);
        }
    }
}

static int earliest_first(const void *first, const void *second) {
    const TrainingEvent *a = first;
    const TrainingEvent *b = second;
    int order = (a->time > b->time) - (a->time < b->time);
    order = order != 0 ? order : (int)a->kind - (int)b->kind;
    return order != 0 ? order : games_index(a->game) - games_index(b->game);
}

TrainingLog training_log_read(App *app) {
    Reading reading = {.app = app};
    app->store->entries->visit(app->store, ENTRY_TRAINING, read_page, &reading);
    TrainingLog log = reading.log;
    if (log.count == 0) {
        return log;
    }
    qsort(log.events, log.count, sizeof *log.events, earliest_first);
    // Two devices may have reviewed one game.
    size_t kept = 1;
    for (size_t i = 1; i < log.count; i++) {
        if (earliest_first(&log.events[kept - 1], &log.events[i]) != 0) {
            log.events[kept++] = log.events[i];
        }
    }
    log.count = kept;
    return log;
}

void training_log_add(App *app, TrainingEvent *event) {
    Millis now = app_timestamp(app);
    event->time = event->time != 0 ? event->time : now;
    event->day = app_local_day(app, event->time);
    // A page that has been deleted must not come back.
    Entry stored = training_entry(app->log_page_id.text, span_of(""), 0);
    if (app->log_page.length == 0 || app->log_page.length > PAGE_BYTES || app->log_page.failed ||
        !app->store->entries->find(app->store, &stored)) {
        text_free(&app->log_page);
        snprintf(app->log_page_id.text, sizeof app->log_page_id.text, "%" PRIx64 "%04x", now,
                 (unsigned)(uint16_t)app->host->seed());
    }
    training_event_write(event, &app->log_page);
    Entry page = training_entry(app->log_page_id.text, span_of(text_string(&app->log_page)), now);
    if (!app->log_page.failed) {
        app->store->entries->merge(app->store, &page, 1);
    }
    // Medals are set for anyone who only looks at a challenge.
    Entry trained = mark_entry("trained", 1);
    if (event->kind != EVENT_MEDALS && entry_is_news(app, &trained)) {
        app->store->entries->merge(app->store, &trained, 1);
    }
    app_keep_storage(app);
}

const TrainingEvent *training_log_latest(const TrainingLog *log, const Game *game, EventKind kind,
                                         const char *subject) {
    for (size_t i = log->count; i-- > 0;) {
        const TrainingEvent *event = &log->events[i];
        if (event->game == game && event->kind == kind &&
            strcmp(event->subject.text, subject) == 0) {
            return event;
        }
    }
    return NULL;
}
