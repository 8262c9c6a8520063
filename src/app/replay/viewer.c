#include "app/replay/viewer.h"

#include "formats/replay_tokens.h"

enum {
    PACE_MS = 400,       // the wait before each bare move
    SETTLE_MS = 300,     // in which a game without a clock shows a move
    AFTERMATH_MS = 1200, // in which the last call-outs fade
    LONGEST_FRAME_MS = 250,
    FEWEST_INPUTS_A_SNAPSHOT = 32,
};

static void begin(Session *session) {
    Setup setup = session->setup;
    setup.practice = (PracticeOptions){.no_gravity = setup.by_bot, .no_time_limit = setup.by_bot};
    run_init(&session->run, &setup);
    run_begin(&session->run);
}

static bool is_showing_a_move(const Play *play) {
    return play->game->motion != NULL && !play->has_piece && !play->finished;
}

static void finish_showing(Run *run) {
    while (is_showing_a_move(&run->play)) {
        run_advance(run, run->play.clock + run_time_to_event(run));
    }
}

// Gives bare moves their times. Returns when the last has been shown.
static Millis set_pace(Session *session) {
    Run *run = &session->run;
    begin(session);
    for (size_t i = 0; i < session->journal.count; i++) {
        session->journal.inputs[i].time = run->play.clock + PACE_MS;
        run_apply(run, session->journal.inputs[i]);
        finish_showing(run);
    }
    return run->play.clock;
}

static Millis next_input_time(const Viewer *viewer) {
    const Journal *journal = &viewer->session->journal;
    return viewer->played < journal->count ? journal->inputs[viewer->played].time : NEVER;
}

static void play_input(Viewer *viewer) {
    run_apply(&viewer->session->run, viewer->session->journal.inputs[viewer->played++]);
}

static void play_until(Viewer *viewer, Millis time) {
    while (next_input_time(viewer) <= time) {
        play_input(viewer);
    }
    run_advance(&viewer->session->run, time);
}

// Plays the next thing that happens, and no more. False at the end.
static bool play_event(Viewer *viewer) {
    Run *run = &viewer->session->run;
    Millis clock = run->play.clock;
    if (next_input_time(viewer) <= clock) {
        play_input(viewer);
        return true;
    }
    Millis wait = min_millis(next_input_time(viewer), viewer->duration) - clock;
    run_advance(run, clock + min_millis(wait, run_time_to_event(run)));
    return wait > 0;
}

static void offer_mark(Viewer *viewer, Mark mark) {
    Mark *kept = &viewer->marks[mark.time * MAX_MARKS / (viewer->duration + 1)];
    if (kept->highlight == NULL || mark.highlight < kept->highlight ||
        (mark.highlight == kept->highlight && mark.amount > kept->amount)) {
        *kept = mark;
    }
}

static void mark_cues(Viewer *viewer) {
    Play *play = &viewer->session->run.play;
    for (const Cue *cue; (cue = effects_take_cue(&play->effects)) != NULL;) {
        for (int i = 0; i < play->game->highlight_count && play->position.moves > 0; i++) {
            const Highlight *highlight = &play->game->highlights[i];
            if (highlight->cue == cue->kind && cue->amount >= highlight->least_amount) {
                Mark mark = {highlight, cue->amount, play->position.moves, play->moved_at};
                offer_mark(viewer, mark);
            }
        }
    }
}

// Goes through the game once, for its marks and snapshots.
static void survey(Viewer *viewer, size_t inputs_a_snapshot) {
    begin(viewer->session);
    do {
        mark_cues(viewer);
        if (viewer->played == viewer->snapshot_count * inputs_a_snapshot) {
            viewer->snapshots[viewer->snapshot_count++] =
                (Snapshot){viewer->session->run, viewer->played};
        }
    } while (play_event(viewer));
}

static void restore(Viewer *viewer, size_t snapshot) {
    viewer->session->run = viewer->snapshots[snapshot].run;
    viewer->played = viewer->snapshots[snapshot].played;
}

Viewer *viewer_new(Session *session) {
    size_t inputs = session->journal.count;
    size_t inputs_a_snapshot = inputs / MAX_SNAPSHOTS + FEWEST_INPUTS_A_SNAPSHOT;
    Viewer *viewer = malloc(sizeof(Viewer) + (inputs / inputs_a_snapshot + 1) * sizeof(Snapshot));
    if (viewer == NULL) {
        return NULL;
    }
    Millis clock = run_clock(&session->run);
    *viewer = (Viewer){
        .session = session,
        .speed = NORMAL_SPEED,
        .moves = session->run.play.position.moves,
        .duration = clock,
        .recorded_clock = clock,
    };
    // An unfinished game with a clock stops dead: a moment more, and its piece would fall on.
    if (!playback_is_timed(&session->setup)) {
        viewer->duration = set_pace(session) + AFTERMATH_MS;
    } else if (session->run.play.finished) {
        viewer->duration += AFTERMATH_MS;
    }
    survey(viewer, inputs_a_snapshot);
    session->watched = true;
    session->paused = true;
    viewer_seek(viewer, 0);
    return viewer;
}

// `now` is the host's time at the last frame, from which playing goes on.
static void end_seek(Viewer *viewer, Millis now) {
    Play *play = &viewer->session->run.play;
    effects_drop_cues(&play->effects);
    viewer->session->origin = now - play->clock;
}

static Millis last_frame(const Viewer *viewer) {
    return viewer->session->origin + viewer->session->run.play.clock;
}

void viewer_seek(Viewer *viewer, Millis time) {
    Millis now = last_frame(viewer);
    time = min_millis(max_millis(time, 0), viewer->duration);
    size_t snapshot = viewer->snapshot_count - 1;
    while (viewer->snapshots[snapshot].run.play.clock > time) {
        snapshot--;
    }
    restore(viewer, snapshot);
    play_until(viewer, time);
    end_seek(viewer, now);
}

void viewer_seek_move(Viewer *viewer, int moves) {
    Millis now = last_frame(viewer);
    const Play *play = &viewer->session->run.play;
    size_t snapshot = viewer->snapshot_count - 1;
    while (snapshot > 0 && viewer->snapshots[snapshot].run.play.position.moves >= moves) {
        snapshot--;
    }
    restore(viewer, snapshot);
    while ((play->position.moves < moves || is_showing_a_move(play)) && play_event(viewer)) {
    }
    if (play->finished) {
        play_until(viewer, viewer->duration);
    } else if (play->game->motion == NULL && play->position.moves > 0) {
        play_until(viewer, min_millis(play->clock + SETTLE_MS, viewer->duration));
    }
    end_seek(viewer, now);
}

void viewer_play(Viewer *viewer, Millis now) {
    if (viewer->session->run.play.clock == viewer->duration) {
        viewer_seek(viewer, 0);
    }
    session_resume(viewer->session, now);
}

void viewer_pause(Viewer *viewer) {
    viewer->session->paused = true;
}

void viewer_set_speed(Viewer *viewer, int speed) {
    viewer->speed = clamp_int(speed, SLOWEST_SPEED, FASTEST_SPEED);
}

void viewer_advance(Viewer *viewer, Millis now) {
    Session *session = viewer->session;
    if (session->paused || now < last_frame(viewer)) {
        return;
    }
    // A hidden tab or a sleeping machine must not wind the replay on.
    Millis frame = min_millis(now - last_frame(viewer), LONGEST_FRAME_MS);
    Millis hundredths = frame * viewer->speed + viewer->spare;
    viewer->spare = (int)(hundredths % NORMAL_SPEED);
    const Play *play = &session->run.play;
    play_until(viewer, min_millis(play->clock + hundredths / NORMAL_SPEED, viewer->duration));
    session->origin = now - play->clock;
    session->paused = play->clock == viewer->duration;
}

void viewer_follow(Viewer *viewer, const Viewer *leader) {
    Play *play = &viewer->session->run.play;
    Millis clock = leader->session->run.play.clock;
    Millis time =
        clock == leader->duration ? viewer->duration : min_millis(clock, viewer->duration);
    if (time < play->clock ||
        time > play->clock + LONGEST_FRAME_MS * FASTEST_SPEED / NORMAL_SPEED) {
        viewer_seek(viewer, time);
    }
    play_until(viewer, time);
    effects_drop_cues(&play->effects);
    viewer->session->paused = leader->session->paused;
}
