#include "support/autoplay.h"

#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"

enum {
    MAX_EDGES = 32,
    WALL = 5, // a shift this far is a held key
    WALL_HOLD_MS = 420,
    SHORTEST_MS = 25,
    SPREAD_MS = 60,
    FRAME_MS = 16,
};

// One way to play the piece, tried on a copy of the game.
typedef struct {
    Run run;
    Random random;
    int count;
    Input edges[MAX_EDGES];
} Attempt;

static void edge(Attempt *attempt, InputKind kind, Button button, Millis wait) {
    wait += SHORTEST_MS + random_below(&attempt->random, SPREAD_MS);
    Input input = {attempt->run.play.clock + wait, kind, button, 0};
    attempt->edges[attempt->count++] = input;
    run_apply(&attempt->run, input);
}

static void tap(Attempt *attempt, Button button, int times, Millis held) {
    for (int i = 0; i < times; i++) {
        edge(attempt, INPUT_PRESS, button, 0);
        edge(attempt, INPUT_RELEASE, button, held);
    }
}

static void steer(Attempt *attempt, int holds, int turns, int shift) {
    const Play *play = &attempt->run.play;
    int moves = play->position.moves;
    tap(attempt, BUTTON_HOLD, holds, 0);
    tap(attempt, turns < 0 ? BUTTON_ANTICLOCKWISE : BUTTON_CLOCKWISE, abs(turns), 0);
    bool to_wall = abs(shift) == WALL;
    tap(attempt, shift < 0 ? BUTTON_LEFT : BUTTON_RIGHT, to_wall ? 1 : abs(shift),
        to_wall ? WALL_HOLD_MS : 0);
    bool drops = game_always_has_button(play->game, BUTTON_DROP) && moves % 4 != 0;
    Button button = drops ? BUTTON_DROP : BUTTON_DOWN;
    edge(attempt, INPUT_PRESS, button, 0);
    while (play->position.moves == moves && !play->finished) {
        run_advance(&attempt->run, play->clock + FRAME_MS);
    }
    edge(attempt, INPUT_RELEASE, button, 0);
}

static int roughness(const BlocksBoard *board) {
    int total = 0;
    for (int x = 0, last = 0; x < BLOCKS_COLUMNS; x++) {
        int height = STAGE_ROWS;
        while (height > 0 && plane_is_free(&board->filled, x, height - 1)) {
            height--;
        }
        total += 2 * height + (x > 0 ? abs(height - last) : 0);
        last = height;
    }
    return total;
}

static int64_t fact(const Facts *facts, const char *name) {
    const Fact *found = facts_find(facts, name);
    return found != NULL ? found->number : 0;
}

static int64_t worth(const Play *play) {
    if (play->position.over) {
        return play->position.won ? INT32_MAX : INT32_MIN;
    }
    Facts facts = {0};
    play->game->judge->describe_move(&play->before, &play->position, &play->report, &facts);
    int64_t value = fact(&facts, "cleared") + fact(&facts, "empty") - fact(&facts, "height") -
                    8 * fact(&facts, "holes");
    return value - (play->game == &BLOCKS ? roughness(&blocks_state(&play->position)->board) : 0);
}

static void wait_until(Session *session, Millis time) {
    while (session->run.play.clock < time) {
        Millis next = min_millis(session->run.play.clock + FRAME_MS, time);
        session_advance(session, session->origin + next);
    }
}

static void send(Session *session, Input input) {
    wait_until(session, input.time);
    if (input.kind == INPUT_PRESS) {
        session_press(session, (Button)input.subject, session->origin + input.time);
    } else {
        session_release(session, (Button)input.subject, session->origin + input.time);
    }
}

static void keep_better(Attempt *best, const Attempt *attempt) {
    if (best->count == 0 || worth(&attempt->run.play) > worth(&best->run.play)) {
        *best = *attempt;
    }
}

static void plan_piece(const Attempt *start, Attempt *best) {
    for (int holds = 0; holds <= game_has_button(start->run.play.game, BUTTON_HOLD); holds++) {
        for (int turns = -1; turns <= 2; turns++) {
            for (int shift = -WALL; shift <= WALL; shift++) {
                Attempt attempt = *start;
                steer(&attempt, holds, turns, shift);
                keep_better(best, &attempt);
            }
        }
    }
}

static void plan_turn(const Attempt *start, const View *view, Attempt *best) {
    const Play *play = &start->run.play;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        Move move = play->game->turns->move_for(&play->position, view, button);
        if (game_has_button(play->game, button) && game_allows(play->game, &play->position, move)) {
            Attempt attempt = *start;
            Millis time = play->clock + WALL_HOLD_MS + random_below(&attempt.random, SPREAD_MS);
            attempt.edges[attempt.count++] = (Input){time, INPUT_PRESS, button, 0};
            play_move(&attempt.run.play, move);
            keep_better(best, &attempt);
        }
    }
}

void autoplay_move(Session *session, Random *random) {
    const Play *play = &session->run.play;
    while (play->game->motion != NULL && !play->has_piece && !play->finished) {
        wait_until(session, play->clock + FRAME_MS);
    }
    if (play->finished) {
        return;
    }
    Attempt start = {.run = session->run, .random = {random_next(random)}};
    Attempt best = {.count = 0};
    if (play->game->motion != NULL) {
        plan_piece(&start, &best);
    } else {
        plan_turn(&start, &session->view, &best);
    }
    for (int i = 0; i < best.count; i++) {
        send(session, best.edges[i]);
    }
}

void autoplay_game(Session *session, const Setup *setup, int moves) {
    Random random = random_new(setup->seed, STREAM_PLAYER);
    session_open(session, setup, 0);
    session_start(session, 0);
    while (!session->run.play.finished && session->run.play.position.moves < moves) {
        autoplay_move(session, &random);
    }
}
