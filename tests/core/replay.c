// Replays: any game comes back as it was, and a file that is not whole is refused where it fails.
#include "formats/replay.h"
#include "formats/replay_tokens.h"
#include "games/blocks/game.h"
#include "games/cube/game.h"
#include "games/stones/game.h"
#include "sim/records.h"
#include "support/autoplay.h"
#include "support/games.h"
#include "support/seat.h"
#include "tools/simulate.h"

#include <dirent.h>

static Refusal refusal_of(const char *bytes, size_t count) {
    Session session;
    Refusal refusal;
    assert_false(replay_read(bytes, count, &session, &refusal));
    session_close(&session);
    return refusal;
}

// Frees the text.
static Refusal refusal_of_text(Text text) {
    Refusal refusal = refusal_of(text.data, text.length);
    text_free(&text);
    return refusal;
}

// Frees the text.
static void read_back(Text text, Session *session) {
    Refusal refusal;
    if (!replay_read(text.data, text.length, session, &refusal)) {
        fail_msg("line %d: %s", refusal.error.line, refusal.error.message);
    }
    text_free(&text);
}

static void assert_comes_back(const Session *session) {
    Session again;
    read_back(replay_of(session), &again);
    assert_same_game(session, &again);
    assert_int_equal(record_after(session, NO_RECORD), record_after(&again, NO_RECORD));
    assert_int_equal(record_is_ranked(session), record_is_ranked(&again));
    session_close(&again);
}

static void mash_buttons(const Setup *setup) {
    Random random = random_new(setup->seed, STREAM_PLAYER);
    seat_open(setup);
    Text on_title = replay_of(seat_session());
    session_start(seat_session(), seat_now());
    Session begun;
    read_back(on_title, &begun);
    assert_same_game(seat_session(), &begun);
    session_close(&begun);
    for (int i = 1; i <= 900; i++) {
        seat_wait(random_below(&random, 3) == 0 ? 0 : random_below(&random, 300));
        seat_press((Button)random_below(&random, BUTTON_COUNT));
        seat_release((Button)random_below(&random, BUTTON_COUNT));
        seat_release((Button)random_below(&random, BUTTON_COUNT));
        if (i % 20 == 0) {
            session_set_handling(seat_session(), random_below(&random, HANDLING_COUNT),
                                 random_below(&random, 3));
            session_pause(seat_session(), seat_now());
            session_resume(seat_session(), seat_now());
        }
        if (count_bits((uint64_t)i) == 1 || i == 900) {
            assert_comes_back(seat_session());
        }
    }
}

TEST(any_game_comes_back_from_its_replay_finished_or_not) {
    setups_for_each(mash_buttons);
}

TEST(a_game_from_a_position_and_an_assisted_one_stay_unranked) {
    seat_load("game: blocks\nqueue: T I\nhold: S\nboard:\nXXX....XXX");
    seat_tap(BUTTON_DROP);
    assert_comes_back(seat_session());
    Setup setup = setup_new(&CUBE, 0, 1, 1);
    seat_start(&setup);
    seat_tap(BUTTON_LEFT);
    seat_tap(BUTTON_UP);
    session_undo(seat_session());
    assert_false(record_is_ranked(seat_session()));
    assert_comes_back(seat_session());
}

TEST(a_chain_that_outlasts_the_time_limit_ends_the_replay_too) {
    int late_endings = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Setup setup = setup_new(&STONES, 1, 1, seed);
        Session session;
        autoplay_game(&session, &setup, INT32_MAX);
        late_endings += run_clock(&session.run) > run_time(&session.run);
        assert_comes_back(&session);
        session_close(&session);
    }
    assert_true(late_endings > 0);
}

static void record_a_bot(const Setup *setup) {
    Simulation simulation = {.game = setup->game, .variant = setup->start.variant, .max_moves = 60};
    Text text = {0};
    Position end;
    assert_true(simulate_and_record(&simulation, setup->seed, &end, &text));
    Session session;
    read_back(text, &session);
    const Position *again = &session.run.play.position;
    assert_string_equal(position_text(setup->game, &end).text,
                        position_text(setup->game, again).text);
    assert_int_equal(again->score, end.score);
    assert_false(record_is_ranked(&session));
    session_close(&session);
}

TEST(a_bot_records_bare_moves_and_sets_no_record) {
    setups_for_each(record_a_bot);
}

TEST(every_golden_replay_verifies) {
    DIR *folder = opendir(TESTS_DIR "/replays");
    int count = 0;
    for (const struct dirent *file; (file = readdir(folder)) != NULL;) {
        if (strstr(file->d_name, ".tsubu") != NULL) {
            Session session;
            read_back(golden_file(file->d_name), &session);
            session_close(&session);
            count++;
        }
    }
    closedir(folder);
    assert_true(count > 0);
}

TEST(line_ends_and_encodings_change_nothing) {
    Text plain = golden_file("blocks-position.tsubu");
    Text forms[3] = {0};
    text_add(&forms[0], "\xEF\xBB\xBF");
    text_add(&forms[1], "\xFF\xFE");
    for (const char *at = plain.data; *at != '\0'; at++) {
        text_printf(&forms[0], "%s%c", *at == '\n' ? " \r" : "", *at);
        text_add_bytes(&forms[1], (char[]){*at, 0}, 2);
        text_add_bytes(&forms[2], (char[]){0, (char)(*at == '\n' ? '\r' : *at)}, 2);
    }
    Session expected;
    read_back(plain, &expected);
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Session session;
        read_back(forms[i], &session);
        assert_same_game(&expected, &session);
        session_close(&session);
    }
    session_close(&expected);
}

static const char *const SHORT_REPLAYS[] = {"blocks-position.tsubu", "cube-unfinished.tsubu",
                                            "stones-classic-bot.tsubu"};

TEST(a_replay_cut_at_any_byte_is_refused_as_cut) {
    for (int i = 0; i < COUNT_OF(SHORT_REPLAYS); i++) {
        Text text = golden_file(SHORT_REPLAYS[i]);
        for (size_t length = 0; length < text.length - 1; length++) {
            Fault fault = length < strlen("tsubu replay 1") ? FAULT_UNREADABLE : FAULT_CUT;
            assert_int_equal(refusal_of(text.data, length).fault, fault);
        }
        text_free(&text);
    }
}

TEST(any_altered_character_is_refused_at_its_line) {
    for (int i = 0; i < COUNT_OF(SHORT_REPLAYS); i++) {
        Text text = golden_file(SHORT_REPLAYS[i]);
        const char *body = strchr(strstr(text.data, "inputs:"), '\n');
        int line = 1;
        for (char *at = text.data; *at != '\0'; line += *at++ == '\n') {
            char original = *at;
            *at = original == '0' ? '1' : '0';
            Refusal refusal = refusal_of(text.data, text.length);
            *at = original;
            if (at > body) {
                assert_int_equal(refusal.error.line, line);
            }
        }
        text_free(&text);
    }
}

TEST(an_illegal_move_is_named) {
    Setup setup = setup_new(&STONES, 0, 1, 1);
    Simulation simulation = {.game = setup.game, .max_moves = 3};
    Text text = {0};
    assert_true(simulate_and_record(&simulation, setup.seed, &(Position){0}, &text));
    Refusal refusal = refusal_of_text(text_replacing(&text, "4u 5r", "4u 6r"));
    assert_string_equal(refusal.error.message, "move 2, 6r, is illegal");
    assert_int_equal(refusal.move, 2);
    text_free(&text);
}

TEST(what_a_later_version_wrote_is_told_from_damage) {
    static const char *const NOVELTIES[][2] = {
        {"game: blocks", "game: hexes"},     {"mode: marathon", "mode: zen"},
        {"player: unaided", "player: team"}, {"keep_charge", "keep_spin"},
        {"inputs:", "garbage: 5\ninputs:"},  {"seed: 77", "seed: 77\nlevel: 30"},
    };
    Text text = golden_file("blocks-unfinished.tsubu");
    assert_int_equal(refusal_of_text(text_replacing(&text, "replay 1", "replay 2")).fault,
                     FAULT_NEWER);
    assert_int_equal(refusal_of_text(text_replacing(&text, "rules: 1", "rules: 2")).fault,
                     FAULT_NEWER);
    for (int i = 0; i < COUNT_OF(NOVELTIES); i++) {
        const char *from = NOVELTIES[i][0];
        const char *to = NOVELTIES[i][1];
        assert_int_equal(refusal_of_text(text_replacing(&text, from, to)).fault, FAULT_DAMAGED);
        assert_int_equal(refusal_of_text(text_with_new_checksum(&text, from, to)).fault,
                         FAULT_NEWER);
    }
    text_free(&text);
}

TEST(a_file_that_is_too_large_or_goes_on_is_refused) {
    size_t size = format_most_bytes(&REPLAY_FORMAT) + 1;
    char *bytes = calloc(size, 1);
    assert_string_equal(refusal_of(bytes, size).error.message, "the file is larger than 16 MiB");
    free(bytes);
    Text text = golden_file("cube-unfinished.tsubu");
    text_add(&text, "x+\n");
    assert_int_equal(refusal_of_text(text).fault, FAULT_DAMAGED);
}

TEST(years_of_play_cannot_be_claimed) {
    Text text = golden_file("blocks-unfinished.tsubu");
    Refusal refusal = refusal_of_text(text_replacing(&text, "38L", "38L 99999999999L"));
    assert_contains(refusal.error.message, "the inputs go on after the game has ended");
    refusal = refusal_of_text(text_replacing(&text, "38L", "18446744073709551615L"));
    assert_contains(refusal.error.message, "does not belong here");
    text_free(&text);
}

TEST(a_key_held_against_a_wall_costs_no_steps) {
    Setup setup = setup_new(&BLOCKS, 0, 1, 1);
    setup.handling.values[ARR_MS] = 1;
    Run run;
    playback_begin(&run, &setup);
    run_apply(&run, (Input){0, INPUT_PRESS, BUTTON_LEFT, 0});
    int steps = 0;
    for (; !run.play.finished; steps++) {
        run_advance(&run, run.play.clock + run_time_to_event(&run));
    }
    assert_true(steps < run_time(&run) / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_comes_back_from_its_replay_finished_or_not),
        cmocka_unit_test(a_game_from_a_position_and_an_assisted_one_stay_unranked),
        cmocka_unit_test(a_chain_that_outlasts_the_time_limit_ends_the_replay_too),
        cmocka_unit_test(a_bot_records_bare_moves_and_sets_no_record),
        cmocka_unit_test(every_golden_replay_verifies),
        cmocka_unit_test(line_ends_and_encodings_change_nothing),
        cmocka_unit_test(a_replay_cut_at_any_byte_is_refused_as_cut),
        cmocka_unit_test(any_altered_character_is_refused_at_its_line),
        cmocka_unit_test(an_illegal_move_is_named),
        cmocka_unit_test(what_a_later_version_wrote_is_told_from_damage),
        cmocka_unit_test(a_file_that_is_too_large_or_goes_on_is_refused),
        cmocka_unit_test(years_of_play_cannot_be_claimed),
        cmocka_unit_test(a_key_held_against_a_wall_costs_no_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
