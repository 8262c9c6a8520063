// Properties of whole games under random input and random handling settings.
#include "games/blocks/motion/motion.h"
#include "games/list.h"
#include "games/stones/game.h"
#include "games/stones/motion/motion.h"
#include "support/samples.h"
#include "support/scene_checks.h"
#include "support/seat.h"

enum {
    GAMES_A_VARIANT = 30,
    ACTIONS = 400,
    LONGEST_IDLE_MS = 1500,
    FRAME_MS = 25,
};

typedef enum {
    ACTION_PRESS,
    ACTION_RELEASE,
    ACTION_SETTING,
    ACTION_PAUSE,
    ACTION_RESUME,
} ActionKind;

typedef struct {
    Millis time; // on the host's clock
    ActionKind kind;
    int subject;
    int value;
} Action;

typedef struct {
    Setup setup;
    Action actions[ACTIONS];
} Script;

// Bugs are likeliest at the ends of a range.
static int any_value(Random *random, int setting) {
    int maximum = HANDLING_RANGES[setting].maximum;
    int choices[] = {0, 1, maximum, random_below(random, maximum + 1)};
    return choices[random_below(random, COUNT_OF(choices))];
}

static Button any_button(const Game *game, Random *random) {
    Button button = BUTTON_NONE;
    // Drops are made rarer, so that pieces spend time on the ground.
    while (!game_has_button(game, button) || (button == BUTTON_DROP && random_below(random, 3))) {
        button = (Button)random_below(random, BUTTON_COUNT);
    }
    return button;
}

static Action any_action(const Game *game, Random *random, unsigned *held) {
    int roll = random_below(random, 100);
    if (roll == 0) {
        return (Action){.kind = ACTION_PAUSE};
    }
    if (roll < 4) {
        int setting = random_below(random, HANDLING_COUNT);
        return (Action){
            .kind = ACTION_SETTING, .subject = setting, .value = any_value(random, setting)};
    }
    Button button = any_button(game, random);
    *held ^= 1U << button;
    return (Action){.kind = *held >> button & 1 ? ACTION_PRESS : ACTION_RELEASE,
                    .subject = (int)button};
}

static Script write_script(const Game *game, int variant, uint64_t seed) {
    static const int GAPS_MS[] = {1, 10, 60, 60, 200, LONGEST_IDLE_MS};
    Random random = random_new(seed, STREAM_PLAYER);
    Script script = {.setup = setup_new(game, variant, 1 + random_below(&random, 15), seed)};
    if (seed % 2 == 0) {
        Position start = sample_generated(game, variant, &random);
        script.setup = setup_from_position(game, &start, seed);
    }
    for (int setting = 0; setting < HANDLING_COUNT; setting++) {
        script.setup.handling.values[setting] = any_value(&random, setting);
    }
    Millis time = 0;
    unsigned held = 0;
    for (int i = 0; i < ACTIONS; i++) {
        bool paused = i > 0 && script.actions[i - 1].kind == ACTION_PAUSE;
        script.actions[i] =
            paused ? (Action){.kind = ACTION_RESUME} : any_action(game, &random, &held);
        time += random_below(&random, GAPS_MS[random_below(&random, COUNT_OF(GAPS_MS))]);
        script.actions[i].time = time;
    }
    return script;
}

static void for_each_script(void (*check)(const Script *script)) {
    uint64_t seed = 0;
    for (const Game *const *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        // The cube has many variants, and no clock to go wrong.
        int count = (*game)->motion != NULL ? GAMES_A_VARIANT : 2;
        for (int i = 0; i < count * (*game)->variant_count; i++) {
            Script script = write_script(*game, i / count, seed++);
            check(&script);
        }
    }
}

static void begin(Session *session, const Script *script) {
    session_open(session, &script->setup, 0);
    session_start(session, 0);
}

static void perform(Session *session, const Action *action) {
    switch (action->kind) {
    case ACTION_PRESS:
        session_press(session, (Button)action->subject, action->time);
        break;
    case ACTION_RELEASE:
        session_release(session, (Button)action->subject, action->time);
        break;
    case ACTION_SETTING:
        session_advance(session, action->time);
        session_set_handling(session, action->subject, action->value);
        break;
    case ACTION_PAUSE:
        session_pause(session, action->time);
        break;
    case ACTION_RESUME:
        session_resume(session, action->time);
        break;
    }
}

// With no frames at all if `frames_a_second` is 0.
static void play_script(Session *session, const Script *script, int frames_a_second) {
    begin(session, script);
    Millis frame = 0;
    for (const Action *action = script->actions; action < script->actions + ACTIONS; action++) {
        for (; frames_a_second > 0 && frame * 1000 / frames_a_second < action->time; frame++) {
            session_advance(session, frame * 1000 / frames_a_second);
        }
        perform(session, action);
    }
}

static void assert_same_game(const Session *a, const Session *b) {
    static Scene scenes[2];
    assert_string_equal(session_state(a).text, session_state(b).text);
    assert_string_equal(session_status(a).text, session_status(b).text);
    assert_int_equal(run_time(&a->run), run_time(&b->run));
    session_draw(a, &scenes[0]);
    session_draw(b, &scenes[1]);
    assert_int_equal(scenes[0].count, scenes[1].count);
    assert_memory_equal(scenes[0].sprites, scenes[1].sprites,
                        (size_t)scenes[0].count * sizeof(Sprite));
}

static void check_frame_rates(const Script *script) {
    static const int RATES[] = {30, 60, 144, 240};
    Session frameless;
    play_script(&frameless, script, 0);
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Session session;
        play_script(&session, script, RATES[i]);
        assert_same_game(&session, &frameless);
        assert_int_equal(session.journal.count, frameless.journal.count);
        session_close(&session);
    }
    session_close(&frameless);
}

TEST(every_refresh_rate_plays_the_same_game) {
    for_each_script(check_frame_rates);
}

static void check_replay(const Script *script) {
    Session live;
    play_script(&live, script, 60);
    Session replayed = live;
    run_init(&replayed.run, &live.setup);
    run_begin(&replayed.run);
    for (size_t i = 0; i < live.journal.count; i++) {
        run_apply(&replayed.run, live.journal.inputs[i]);
    }
    run_advance(&replayed.run, live.run.play.clock);
    assert_same_game(&replayed, &live);
    session_close(&live);
}

TEST(the_journal_replays_to_the_same_game) {
    for_each_script(check_replay);
}

static bool piece_is_resting(const Play *play) {
    if (!play->has_piece) {
        return false;
    }
    if (play->game == &STONES) {
        Skyline skyline = skyline_of(&stones_state(&play->position)->board);
        return pair_rests(&skyline, stones_motion(play)->pair);
    }
    return piece_rests(&blocks_state(&play->position)->board, blocks_motion(play)->piece);
}

static Millis gravity_built_up(const Play *play) {
    return play->game == &STONES ? stones_motion(play)->fall_ms : blocks_motion(play)->fall_us;
}

static void check_moment(const Session *session) {
    static Scene scene;
    const Play *play = &session->run.play;
    if (play->game->motion != NULL && !play->finished) {
        assert_true(play->game->motion->time_to_event(play) >= 1);
    }
    session_draw(session, &scene);
    assert_scene_in_bounds(&scene);
    assert_piece_is_clear(&scene);
}

// Goes no further than the next event, so that each is seen alone.
static void step(Session *session, Millis *now, Millis until) {
    const Play *play = &session->run.play;
    Millis time = min_millis(until - *now, FRAME_MS);
    bool running = play->game->motion != NULL && session_phase(session) == PHASE_PLAYING;
    if (running) {
        time = min_millis(time, play->game->motion->time_to_event(play));
        time = min_millis(time, auto_repeat_time_to_repeat(&session->run.auto_repeat, play));
    }
    bool rested = piece_is_resting(play);
    int moves = play->position.moves;
    *now += time;
    session_advance(session, *now);
    assert_true(rested || play->position.moves == moves);
    if (running && rested && play->position.moves == moves) {
        assert_int_equal(gravity_built_up(play), 0);
    }
}

static void check_action(Session *session, const Action *action) {
    const Play *play = &session->run.play;
    bool may_lock = play->game->motion == NULL || piece_is_resting(play) ||
                    (action->kind == ACTION_PRESS && action->subject == BUTTON_DROP);
    int moves = play->position.moves;
    perform(session, action);
    assert_in_range(play->position.moves, moves, moves + may_lock);
    if (play->position.moves > moves && play->game->motion != NULL && play->game != &STONES) {
        const BlocksBoard *board = &blocks_state(&play->before)->board;
        assert_true(piece_fits(board, move_piece(play->last_move)));
        assert_true(piece_rests(board, move_piece(play->last_move)));
    }
}

static void check_every_moment(const Script *script) {
    Session session;
    begin(&session, script);
    Millis now = 0;
    for (int i = 0; i < ACTIONS && session_phase(&session) != PHASE_OVER; i++) {
        while (now < script->actions[i].time) {
            step(&session, &now, script->actions[i].time);
            check_moment(&session);
        }
        check_action(&session, &script->actions[i]);
        check_moment(&session);
    }
    session_close(&session);
}

// They lock only on the ground, gather no speed there, and are drawn clear of the stack.
TEST(pieces_keep_to_the_ground_rules_at_every_moment) {
    for_each_script(check_every_moment);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_refresh_rate_plays_the_same_game),
        cmocka_unit_test(the_journal_replays_to_the_same_game),
        cmocka_unit_test(pieces_keep_to_the_ground_rules_at_every_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
