#include "app/play/ghost.h"

#include "formats/replay.h"
#include "sim/playback.h"
#include "sim/records.h"

static bool check_fit(const Setup *ghost, const Setup *played, Refusal *refusal) {
    Error *error = at_fault(refusal, FAULT_DAMAGED);
    if (ghost->game != played->game || ghost->start.variant != played->start.variant) {
        return refuse(error, 0, "this replay is of another game or mode");
    }
    return ghost->game->motion == NULL || playback_is_timed(ghost) ||
           refuse(error, 0, "this replay has no clock to race against");
}

bool ghost_open(Ghost *ghost, GameController *game, Span replay, Refusal *refusal) {
    *ghost = (Ghost){.game = game};
    bool ok = replay_read(replay.start, replay.length, &ghost->session, refusal) &&
              check_fit(&ghost->session.setup, &game->request.setup, refusal);
    if (ok) {
        ghost->result = record_achieved(&ghost->session);
        run_log_begin(&ghost->log, &ghost->session);
        run_log_follow(&ghost->log);
        ghost->viewer = viewer_new(&ghost->session);
        ok = ghost->viewer != NULL || refuse(&refusal->error, 0, "out of memory");
    }
    if (!ok) {
        ghost_close(ghost);
    }
    return ok;
}

void ghost_close(Ghost *ghost) {
    run_log_free(&ghost->log);
    free(ghost->viewer);
    session_close(&ghost->session);
}

void ghost_share_deal(Ghost *ghost, Millis now) {
    game_controller_copy_deal(ghost->game, &ghost->session.setup, now);
}

void ghost_follow(Ghost *ghost) {
    const Session *played = ghost->game->base.session;
    int moves = min_int(played->run.play.position.moves, ghost->viewer->moves);
    ghost->session.view = (View){.calm = true, .turns = played->view.turns, .preview = BUTTON_NONE};
    if (played->setup.game->motion != NULL) {
        viewer_seek(ghost->viewer, run_clock(&played->run));
    } else if (moves != ghost->session.run.play.position.moves) {
        viewer_seek_move(ghost->viewer, moves);
    }
}

// The gap at the player's last step, unless the ghost has since shown that it is larger.
static Lead race_lead(const Ghost *ghost, const RunLog *own) {
    int64_t progress = run_log_progress(own);
    int moves = ghost->session.run.play.position.moves;
    bool has_sample = is_index(moves - 1, ghost->log.count);
    Lead lead = {.progress = progress - (has_sample ? ghost->log.samples[moves - 1].progress : 0)};
    Millis reached = run_log_time_of(&ghost->log, progress);
    Millis went_on = run_log_time_of(&ghost->log, progress + 1);
    lead.has_time = reached != NEVER;
    if (lead.has_time) {
        lead.time = reached - run_log_time_of(own, progress);
    }
    if (went_on != NEVER) {
        lead.time = min_millis(lead.time, went_on - run_time(&ghost->game->base.session->run));
    }
    return lead;
}

Lead ghost_lead(Ghost *ghost) {
    const Play *play = controller_play(&ghost->game->base);
    if (play_variant(play)->is_race) {
        return race_lead(ghost, game_controller_log(ghost->game));
    }
    return (Lead){.progress = play->position.score - ghost->session.run.play.position.score};
}
