#include "app/session_json.h"

#include "base/json.h"
#include "formats/position_text.h"
#include "sim/records.h"

static const char *const PHASE_NAMES[] = {
    [PHASE_TITLE] = "title",
    [PHASE_PLAYING] = "playing",
    [PHASE_PAUSED] = "paused",
    [PHASE_OVER] = "over",
};

static Position observe(const Play *play, Facts *facts) {
    Position seen = play->position;
    if (play->game->motion != NULL) {
        play->game->motion->observe(play, &seen, facts);
    }
    return seen;
}

void summary_write_state(const Session *session, Text *out) {
    Run spare;
    const Play *play = session_shown_play(session, &spare);
    Facts facts = {0};
    Position seen = observe(play, &facts);
    if (facts_find(&facts, "piece") == NULL) {
        facts_add_nothing(&facts, "piece");
    }
    play->game->judge->describe_game(&seen, NULL, &facts);
    position_write_json(play->game, &seen, out);
    json_put_string(out, "phase", PHASE_NAMES[session_phase(session)]);
    json_put_number(out, "score", seen.score);
    json_put_number(out, "moves", seen.moves);
    facts_write_json(&facts, out);
}

const char *summary_ending(const Session *session) {
    const Play *play = &session->run.play;
    const Variant *variant = play_variant(play);
    if (!play->finished) {
        return NULL;
    }
    if (variant->is_race && play->position.won) {
        return "finished";
    }
    return run_time(&session->run) == run_time_limit(&session->run) ? "time_up" : "game_over";
}

static void write_facts(const char *key, const Facts *facts, Text *out) {
    json_open_object(out, key);
    facts_write_json(facts, out);
    json_close_object(out);
}

// Which of a turn-based game's buttons would do something, as seen from the current view.
static void write_live_buttons(const Session *session, Text *out) {
    const Game *game = session->setup.game;
    const Position *position = &session->run.play.position;
    json_open_array(out, "live_buttons");
    for (Button button = 0; button < BUTTON_COUNT && game->turns != NULL; button++) {
        if (game_has_button(game, button) &&
            game_allows(game, position, game->turns->move_for(position, &session->view, button))) {
            json_put_string(out, NULL, BUTTON_NAMES[button]);
        }
    }
    json_close_array(out);
}

// In a turn-based game, the button that makes each move from the current view.
static void write_move_buttons(const Session *session, Text *out) {
    const Game *game = session->setup.game;
    json_open_object(out, "move_buttons");
    for (Button button = 0; button < BUTTON_COUNT && game->turns != NULL; button++) {
        if (game_has_button(game, button)) {
            Move move = game->turns->move_for(&session->run.play.position, &session->view, button);
            json_put_string(out, game->notation->name_move(move).text, BUTTON_NAMES[button]);
        }
    }
    json_close_object(out);
}

// The button that would now repeat a turn-based game's last move.
static const char *last_button(const Session *session) {
    const Play *play = &session->run.play;
    const Turns *turns = play->game->turns;
    for (Button button = 0; button < BUTTON_COUNT && turns != NULL; button++) {
        if (play->position.moves > 0 && game_has_button(play->game, button) &&
            turns->move_for(&play->position, &session->view, button) == play->last_move) {
            return BUTTON_NAMES[button];
        }
    }
    return NULL;
}

void summary_write_status(const Session *session, Text *out) {
    const Play *play = &session->run.play;
    Facts gauges = {0};
    play->game->painter->read_gauges(play, &gauges);
    Facts totals = {0};
    facts_add_number(&totals, "moves", play->position.moves);
    play->game->judge->describe_game(&play->position, NULL, &totals);

    json_open_object(out, NULL);
    json_put_string(out, "phase", PHASE_NAMES[session_phase(session)]);
    json_put_string(out, "ending", summary_ending(session));
    json_put_bool(out, "ranked", record_is_ranked(session));
    json_put_bool(out, "can_undo", session_can_undo(session));
    json_put_bool(out, "awaits_move", session_awaits_move(session));
    json_put_bool(out, "counting_down", session->countdown > 0);
    json_put_bool(out, "thinking", session->thinking);
    json_put_bool(out, "piloted", session->piloted);
    json_put_bool(out, "half_turns", session->run.play.position.half_turns);
    json_put_bool(out, "drops", session_offers_drop(session));
    write_move_buttons(session, out);
    write_facts("gauges", &gauges, out);
    write_facts("totals", &totals, out);
    write_live_buttons(session, out);
    json_put_string(out, "last_button", last_button(session));
    json_close_object(out);
}

Millis summary_clock(const Session *session) {
    Millis limit = run_time_limit(&session->run);
    return limit != NEVER ? limit - run_time(&session->run) : run_time(&session->run);
}
