// Saves: chunks that are only appended, and a game that goes on from them as if nothing happened.
#include "formats/save.h"
#include "games/blocks/game.h"
#include "games/cube/game.h"
#include "sim/records.h"
#include "support/autoplay.h"
#include "support/games.h"

enum {
    LATER = 987654321,
    CUT_MOVES = 8,
};

// Stores a chunk as a page does.
static Chunk store(Session *session, Text *stored) {
    Text text = {0};
    Chunk chunk = save_write_chunk(session, &text);
    if (chunk == CHUNK_FIRST) {
        text_clear(stored);
    }
    text_add(stored, text_string(&text));
    text_free(&text);
    return chunk;
}

static void resume(const Text *stored, Session *session) {
    Refusal refusal;
    bool was_cut = true;
    if (!save_resume(stored->data, stored->length, LATER, session, &was_cut, &refusal)) {
        fail_msg("line %d: %s", refusal.error.line, refusal.error.message);
    }
    assert_false(was_cut);
}

static void assert_same_replay(const Session *a, const Session *b) {
    Text first = replay_of(a);
    Text second = replay_of(b);
    assert_string_equal(first.data, second.data);
    text_free(&first);
    text_free(&second);
}

// One session is reloaded after every move, and its twin is only paused.
static void reload_at_every_move(const Setup *setup) {
    Session sessions[2];
    Random randoms[2] = {{1}, {1}};
    Text stored = {0};
    autoplay_game(&sessions[0], setup, 0);
    autoplay_game(&sessions[1], setup, 0);
    for (int move = 0; move < 14; move++) {
        for (int i = 0; i < 2; i++) {
            Session *session = &sessions[i];
            autoplay_move(session, &randoms[i]);
            session_press(session, BUTTON_LEFT, session->origin + session->run.play.clock + 300);
            for (int undone = 0; move >= 8 && undone < move % 4; undone++) {
                session_undo(session);
            }
        }
        assert_int_equal(store(&sessions[0], &stored), move == 0 ? CHUNK_FIRST : CHUNK_NEXT);
        session_close(&sessions[0]);
        resume(&stored, &sessions[0]);
        bool timed = setup->game->motion != NULL;
        assert_int_equal(session_phase(&sessions[0]), timed ? PHASE_PAUSED : PHASE_PLAYING);
        assert_null(effects_take_cue(&sessions[0].run.play.effects));
        assert_int_equal(sessions[0].run.auto_repeat.held, 0);
        assert_int_equal(record_is_ranked(&sessions[0]), timed || move <= 8);

        session_pause(&sessions[1], sessions[1].origin + sessions[1].run.play.clock);
        assert_same_game(&sessions[0], &sessions[1]);
        assert_same_replay(&sessions[0], &sessions[1]);
        session_resume(&sessions[0], LATER);
        session_resume(&sessions[1], 0);
    }
    session_close(&sessions[0]);
    session_close(&sessions[1]);
    text_free(&stored);
}

TEST(a_reloaded_game_is_the_game_that_was_never_closed) {
    solo_setups_for_each(reload_at_every_move);
}

// Plays one more move, and finds it again in the store.
static void assert_goes_on(Session *session, Text *stored) {
    session_resume(session, LATER);
    session_press(session, BUTTON_DOWN, LATER + 1);
    store(session, stored);
    Session again;
    resume(stored, &again);
    assert_same_game(session, &again);
    session_close(&again);
}

static void cut_at_every_byte(const Setup *setup) {
    if (setup->start.variant != 0) {
        return;
    }
    Session session;
    Random random = {1};
    Text stored = {0};
    size_t ends[CUT_MOVES];
    Millis clocks[CUT_MOVES];
    autoplay_game(&session, setup, 0);
    for (int i = 0; i < CUT_MOVES; i++) {
        autoplay_move(&session, &random);
        if (i % 3 == 2) {
            session_undo(&session);
            session_undo(&session);
        }
        store(&session, &stored);
        ends[i] = stored.length;
        clocks[i] = session.run.play.clock;
    }
    session_close(&session);
    int whole = 0;
    for (size_t length = 0; length <= stored.length; length++) {
        whole += length == ends[whole];
        Text cut = {0};
        text_add_bytes(&cut, stored.data, length);
        Refusal refusal;
        bool was_cut = false;
        bool resumes = save_resume(cut.data, length, LATER, &session, &was_cut, &refusal);
        assert_int_equal(resumes, whole > 0);
        if (resumes) {
            assert_int_equal(was_cut, length != ends[whole - 1]);
            assert_int_equal(session.run.play.clock, clocks[whole - 1]);
            assert_goes_on(&session, &cut);
        } else {
            assert_int_equal(refusal.fault,
                             length < strlen("tsubu save 1") ? FAULT_UNREADABLE : FAULT_CUT);
        }
        session_close(&session);
        text_free(&cut);
    }
    text_free(&stored);
}

TEST(a_save_cut_at_any_byte_resumes_from_its_last_whole_chunk) {
    solo_setups_for_each(cut_at_every_byte);
}

TEST(a_chunk_holds_only_what_is_new) {
    Setup setup = setup_new(&BLOCKS, 0, 1, 1);
    Session session;
    Text stored = {0};
    session_open(&session, &setup, 0);
    assert_int_equal(store(&session, &stored), CHUNK_NONE);
    autoplay_game(&session, &setup, 60);
    assert_int_equal(store(&session, &stored), CHUNK_FIRST);
    assert_int_equal(store(&session, &stored), CHUNK_NONE);
    size_t before = stored.length;
    session_press(&session, BUTTON_LEFT, session.run.play.clock + 5);
    assert_int_equal(store(&session, &stored), CHUNK_NEXT);
    assert_memory_equal(stored.data + before, "5L clock=", strlen("5L clock="));
    save_start_over(&session);
    assert_int_equal(store(&session, &stored), CHUNK_FIRST);
    session_close(&session);
    text_free(&stored);
}

TEST(a_move_made_and_taken_back_between_chunks_still_costs_the_record) {
    Setup setup = setup_new(&CUBE, 0, 1, 1);
    Session session;
    Text stored = {0};
    autoplay_game(&session, &setup, 3);
    store(&session, &stored);
    autoplay_move(&session, &(Random){1});
    session_undo(&session);
    store(&session, &stored);
    session_close(&session);
    resume(&stored, &session);
    assert_false(record_is_ranked(&session));
    assert_int_equal(session.run.play.position.moves, 3);
    session_close(&session);
    text_free(&stored);
}

static void save_a_finished_game(const Setup *setup) {
    if (setup->game == &CUBE ? setup->start.variant != 2 : setup->start.variant != 1) {
        return;
    }
    Session sessions[2];
    Text stored = {0};
    autoplay_game(&sessions[0], setup, INT32_MAX);
    session_advance(&sessions[0], sessions[0].run.play.clock + 1000);
    store(&sessions[0], &stored);
    resume(&stored, &sessions[1]);
    assert_int_equal(session_phase(&sessions[1]), PHASE_OVER);
    assert_same_replay(&sessions[0], &sessions[1]);
    session_close(&sessions[0]);
    session_close(&sessions[1]);
    text_free(&stored);
}

TEST(a_finished_game_comes_back_finished) {
    solo_setups_for_each(save_a_finished_game);
}

// Frees the text.
static Fault fault_of(Text text) {
    Session session;
    Refusal refusal;
    bool was_cut = false;
    assert_false(save_resume(text.data, text.length, 0, &session, &was_cut, &refusal));
    session_close(&session);
    text_free(&text);
    return refusal.fault;
}

TEST(a_lost_chunk_or_a_later_version_is_refused) {
    Text stored = golden_file("cube.save");
    assert_int_equal(fault_of(text_replacing(&stored, "x- clock=3107 =71e7b5\n", "")),
                     FAULT_DAMAGED);
    assert_int_equal(fault_of(text_replacing(&stored, "undo=2", "undo=99")), FAULT_DAMAGED);
    assert_int_equal(fault_of(text_replacing(&stored, "save 1", "save 2")), FAULT_NEWER);
    assert_int_equal(fault_of(golden_file("cube-unfinished.tsubu")), FAULT_UNREADABLE);
    text_free(&stored);
}

TEST(every_golden_save_resumes) {
    static const char *const NAMES[] = {"stones.save", "blocks.save", "cube.save"};
    static const int SCORES[] = {170, 681, 80};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Text stored = golden_file(NAMES[i]);
        Session session;
        resume(&stored, &session);
        assert_int_equal(session.run.play.position.score, SCORES[i]);
        session_close(&session);
        text_free(&stored);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reloaded_game_is_the_game_that_was_never_closed),
        cmocka_unit_test(a_save_cut_at_any_byte_resumes_from_its_last_whole_chunk),
        cmocka_unit_test(a_chunk_holds_only_what_is_new),
        cmocka_unit_test(a_move_made_and_taken_back_between_chunks_still_costs_the_record),
        cmocka_unit_test(a_finished_game_comes_back_finished),
        cmocka_unit_test(a_lost_chunk_or_a_later_version_is_refused),
        cmocka_unit_test(every_golden_save_resumes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
