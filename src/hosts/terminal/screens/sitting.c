#include "hosts/terminal/screens/sitting.h"

#include "platform/environment.h"
#include "platform/store/profile_store.h"
#include "sim/records.h"

enum {
    SAVE_GAP_MS = 400,
};

static Moment moment_of(const Session *session) {
    return (Moment){session_phase(session), session->run.play.position.moves, session->assisted};
}

static void take_saves(Sitting *sitting, Millis now) {
    Seat *seats[] = {&sitting->current, &sitting->interrupted};
    SavedGames saved = saves_list(sitting->store);
    int taken = 0;
    bool is_in_use = false;
    for (size_t i = 0; i < saved.count && taken < COUNT_OF(seats); i++) {
        const SavedGame *game = &saved.games[i];
        if (!game->result.over && request_resumes(&sitting->request, game)) {
            bool ok = save_take(sitting->store, game, now, &seats[taken]->save);
            is_in_use |= !ok;
            taken += ok;
        }
    }
    free(saved.games);
    sitting->has_interrupted = taken == COUNT_OF(seats);
    if (taken == 0) {
        save_begin(&sitting->current.save, &sitting->request, now);
    }
    if (taken == 0 && is_in_use) {
        store_report(sitting->store, TROUBLE_IN_USE, "");
    }
}

void sitting_open(Sitting *sitting, Store *store, const Request *request, Millis now) {
    *sitting = (Sitting){.store = store, .request = *request, .saved_at = LONG_AGO};
    ledger_refresh(store);
    take_saves(sitting, now);
    sitting->saved = moment_of(sitting_session(sitting));
}

static Entry best_of(const Sitting *sitting, int64_t value) {
    const Setup *setup = &sitting->request.setup;
    return best_entry(setup->game, setup->start.variant, value);
}

static int64_t better_than_stored(const Sitting *sitting, Entry entry) {
    const Variant *variant = play_variant(&sitting->current.save.session.run.play);
    return record_better(variant, ledger_value(sitting->store, entry), entry.value);
}

int64_t sitting_best(const Sitting *sitting) {
    return better_than_stored(sitting, best_of(sitting, sitting->current.record));
}

static bool improves(const Sitting *sitting, Entry entry) {
    return better_than_stored(sitting, entry) != ledger_value(sitting->store, entry);
}

static void store_records(Sitting *sitting) {
    Seat *seat = &sitting->current;
    Day day = sitting->request.day;
    Entry entries[] = {
        best_of(sitting, seat->record),
        daily_entry(sitting->request.setup.game, day, seat->record),
    };
    bool counts = day != NO_DAY &&
                  daily_counts(day, environment_date(), run_time(&seat->save.session.run)) &&
                  improves(sitting, entries[1]);
    bool is_best = improves(sitting, entries[0]);
    if (is_best || counts) {
        ledger_add(sitting->store, entries, counts ? 2 : 1);
    }
    // Another instance may have gone further meanwhile.
    seat->holds_record = (seat->holds_record || is_best) && sitting_best(sitting) == seat->record;
}

static void retire_interrupted(Sitting *sitting) {
    if (sitting->has_interrupted) {
        save_finish(sitting->store, &sitting->interrupted.save);
        save_close(&sitting->interrupted.save);
        sitting->has_interrupted = false;
    }
}

static void write_out(Sitting *sitting, Millis now) {
    Save *save = &sitting->current.save;
    store_records(sitting);
    save_write(sitting->store, save);
    if (session_phase(&save->session) == PHASE_OVER) {
        save_finish(sitting->store, save);
        retire_interrupted(sitting);
    }
    sitting->saved = moment_of(&save->session);
    sitting->saved_at = now;
}

Millis sitting_keep(Sitting *sitting, Millis now) {
    Seat *seat = &sitting->current;
    seat->record = record_after(&seat->save.session, seat->record);
    Moment moment = moment_of(&seat->save.session);
    Moment saved = sitting->saved;
    bool is_urgent = moment.phase != saved.phase || moment.assisted != saved.assisted;
    if (!is_urgent && moment.moves == saved.moves) {
        return NEVER;
    }
    if (!is_urgent && now - sitting->saved_at < SAVE_GAP_MS) {
        return sitting->saved_at + SAVE_GAP_MS - now;
    }
    write_out(sitting, now);
    return NEVER;
}

static void pause_and_keep(Sitting *sitting, Millis now) {
    session_pause(sitting_session(sitting), now);
    sitting_keep(sitting, now);
}

// Pauses the game on the board. False, and the game is closed, if it is not worth going back to.
static bool leave_current(Sitting *sitting, Millis now) {
    pause_and_keep(sitting, now);
    Moment moment = moment_of(sitting_session(sitting));
    bool is_worth_keeping = moment.phase != PHASE_OVER && moment.moves > 0;
    if (!is_worth_keeping) {
        save_close(&sitting->current.save);
    }
    return is_worth_keeping;
}

void sitting_renew(Sitting *sitting, Millis now) {
    if (leave_current(sitting, now)) {
        retire_interrupted(sitting);
        sitting->interrupted = sitting->current;
        sitting->has_interrupted = true;
    }
    sitting->current = (Seat){0};
    save_begin(&sitting->current.save, &sitting->request, now);
    sitting->saved = moment_of(sitting_session(sitting));
}

void sitting_take_back(Sitting *sitting, Millis now) {
    Seat before = sitting->interrupted;
    sitting->has_interrupted = leave_current(sitting, now);
    sitting->interrupted = sitting->current;
    sitting->current = before;
    // It is now the latest, and so the one that is taken up next time.
    write_out(sitting, now);
}

void sitting_close(Sitting *sitting, Millis now) {
    pause_and_keep(sitting, now);
    save_close(&sitting->current.save);
    if (sitting->has_interrupted) {
        save_close(&sitting->interrupted.save);
    }
}
