#include "app/play/run_log.h"

#include "base/array.h"
#include "base/json.h"

enum {
    HUNDREDTHS = 100,
};

static const Play *play_of(const RunLog *log) {
    return &log->iterator.run.play;
}

static int left_to_win(const Play *play) {
    return play_variant(play)->is_race ? play->game->judge->left_to_win(&play->position) : 0;
}

void run_log_begin(RunLog *log, const Session *session) {
    *log = (RunLog){0};
    move_iterator_begin(&log->iterator, session);
    log->left_at_start = left_to_win(play_of(log));
}

void run_log_free(RunLog *log) {
    free(log->samples);
    log->samples = NULL;
    log->count = 0;
}

static void take_move(RunLog *log) {
    const Play *play = play_of(log);
    int64_t done = log->left_at_start - max_int(left_to_win(play), 0);
    log->samples[log->count++] =
        (RunSample){play->moved_at, play_variant(play)->is_race ? done : play->position.score};
    log->keys += log->iterator.keys;
    Keystrokes keys;
    log->finesse_faults +=
        log->iterator.presses - move_iterator_fewest_presses(&log->iterator, &keys);
}

void run_log_follow(RunLog *log) {
    const Session *session = log->iterator.session;
    while (session->setup.game->motion != NULL && log->count < session->run.play.position.moves) {
        RunSample *samples = array_grow(log->samples, (size_t)log->count, sizeof *samples);
        if (samples == NULL) {
            return;
        }
        log->samples = samples;
        if (!move_iterator_next(&log->iterator)) {
            return;
        }
        take_move(log);
    }
}

int64_t run_log_progress(const RunLog *log) {
    return log->count > 0 ? log->samples[log->count - 1].progress : 0;
}

Millis run_log_time_of(const RunLog *log, int64_t progress) {
    for (int i = 0; i < log->count && progress > 0; i++) {
        if (log->samples[i].progress >= progress) {
            return log->samples[i].time;
        }
    }
    return progress > 0 ? NEVER : 0;
}

// Up to the last move, so that no figure drifts between moves.
static Millis time_so_far(const RunLog *log) {
    return log->count > 0 ? log->samples[log->count - 1].time : 0;
}

static int64_t ratio(int64_t amount, int64_t base) {
    return base > 0 ? amount * HUNDREDTHS / base : 0;
}

void run_log_add_figures(const RunLog *log, Facts *figures) {
    const Play *play = play_of(log);
    if (play->game->motion == NULL) {
        return;
    }
    facts_add_number(figures, "pace", ratio((int64_t)log->count * SECOND_MS, time_so_far(log)));
    facts_add_number(figures, "keys_a_piece", ratio(log->keys, log->count));
    if (play->game->motion->fewest_presses != NULL) {
        facts_add_number(figures, "finesse_faults", log->finesse_faults);
    }
    Facts totals = {0};
    play->game->judge->describe_game(&play->position, NULL, &totals);
    const Fact *attack = facts_find(&totals, "attack");
    if (attack != NULL) {
        facts_add_number(figures, "attack_rate",
                         ratio(attack->number * MINUTE_MS, time_so_far(log)));
    }
}

int run_log_next_split(const RunLog *log, int progress) {
    return progress < log->left_at_start ? min_int(progress + SPLIT_LINES, log->left_at_start) : 0;
}

void run_log_write_splits_json(const RunLog *log, const char *key, Text *out) {
    json_open_array(out, key);
    for (int split = run_log_next_split(log, 0); split > 0 && split <= run_log_progress(log);
         split = run_log_next_split(log, split)) {
        json_open_object(out, NULL);
        json_put_number(out, "progress", split);
        json_put_number(out, "time", run_log_time_of(log, split));
        json_close_object(out);
    }
    json_close_array(out);
}

// How many moves had been made by a time, in hundredths, with the one under way counted in part.
static int64_t moves_by(const RunLog *log, Millis time) {
    Millis began = 0;
    for (int i = 0; i < log->count; i++) {
        if (log->samples[i].time > time) {
            return (int64_t)i * HUNDREDTHS + ratio(time - began, log->samples[i].time - began);
        }
        began = log->samples[i].time;
    }
    return (int64_t)log->count * HUNDREDTHS;
}

void run_log_pace(const RunLog *log, int *paces, int count) {
    for (int i = 0; i < count; i++) {
        Millis from = time_so_far(log) * i / count;
        Millis to = time_so_far(log) * (i + 1) / count;
        int64_t moves = moves_by(log, to) - (i > 0 ? moves_by(log, from) : 0);
        paces[i] = to > from ? (int)(moves * SECOND_MS / (to - from)) : 0;
    }
}
