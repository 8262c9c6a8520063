// The kept studies: their list, and what becomes of them when a store fails or copies differ.
#include "app/practice/study_board.h"
#include "app/profile/deletion.h"
#include "app/profile/entries.h"
#include "app/support/faults.h"
#include "app/support/student.h"

#define STONES "game: stones\nqueue: RB GY\nboard:\n"
#define BLOCKS "game: blocks\nqueue: O I\nboard:\n"

static const char DAMAGED[] = "tsubu study 1\ngame: stones\nsteps: many\n";

static Name keep(const char *position, const char *title) {
    student_open(position);
    Name id = student_keep(title);
    student_leave();
    return id;
}

// Each is followed by a semicolon.
static Printed titles(const Game *game) {
    StudyList studies = studies_list(&tab->app, game);
    Text text = {0};
    for (size_t i = 0; i < studies.count; i++) {
        text_printf(&text, "%s;", remark_text(&studies.list[i].head.title));
    }
    studies_free(&studies);
    return printed_from(&text);
}

static Printed stored_text(Name id) {
    Text text = {0};
    Millis changed_at = 0;
    assert_true(studies_read_text(&tab->app, id.text, &text, &changed_at));
    return printed_from(&text);
}

static int count_stored_steps(Name id) {
    Study study;
    Error error;
    assert_true(studies_load(&tab->app, id.text, &study, &(StudySlot){0}, &error));
    int count = study.count;
    study_free(&study);
    return count;
}

// As another program would, a minute from now.
static void store_text(const char *id, const char *text) {
    Entry entry = study_entry(id, span_of(text), today + now + MINUTE_MS);
    assert_true(tab->app.store->entries->merge(tab->app.store, &entry, 1));
}

static bool import_text(Name id, const char *text, bool *is_news) {
    Entry entry = study_entry(id.text, span_of(text), today);
    return studies_import(&tab->app, &entry, is_news);
}

TEST(the_list_has_the_latest_first_of_all_games_or_of_one) {
    assert_string_equal(titles(NULL).text, "");
    Name first = keep(STONES, "A");
    keep(BLOCKS, "B");
    keep(STONES, "C");
    assert_string_equal(titles(NULL).text, "C;B;A;");
    student_open_kept(first);
    student_play("1u");
    assert_string_equal(titles(NULL).text, "A;C;B;");
    assert_string_equal(titles(controller_game(&practice.base)).text, "A;C;");
    student_leave();
}

TEST(studies_of_the_same_moment_are_listed_by_their_ids) {
    Printed first = stored_text(keep(STONES, "A"));
    Printed second = stored_text(keep(STONES, "B"));
    device_replace();
    store_text("0000000000000002", first.text);
    store_text("0000000000000001", second.text);
    assert_string_equal(titles(NULL).text, "B;A;");
}

TEST(a_damaged_study_is_reported_and_hides_no_other) {
    keep(STONES, "Whole");
    store_text("0000000000000001", DAMAGED);
    assert_string_equal(titles(NULL).text, "Whole;");
    assert_notice(NOTICE_UNREADABLE);
    Error error;
    assert_false(practice_open_kept(&practice, &tab->app, "0000000000000001", now, &error));
}

TEST(an_open_study_whose_stored_copy_is_damaged_is_kept_beside_it) {
    student_open(STONES);
    Name id = student_keep("Mine");
    store_text(id.text, DAMAGED);
    student_play("1u");
    Name new_id = practice.keeper.slot.id;
    student_leave();
    assert_string_equal(stored_text(id).text, DAMAGED);
    assert_int_equal(count_stored_steps(new_id), 2);
}

TEST(an_open_study_does_not_overwrite_another_that_has_taken_its_id) {
    Name theirs = keep(BLOCKS, "Theirs");
    Printed text = stored_text(theirs);
    assert_true(delete_study(&tab->app, theirs.text));
    student_open(STONES);
    Name id = student_keep("Mine");
    store_text(id.text, text.text);
    student_play("1u");
    student_leave();
    assert_string_equal(titles(NULL).text, "Theirs;Mine;");
}

TEST(changes_that_could_not_be_stored_are_stored_on_leaving) {
    student_open(STONES);
    Name id = student_keep("Late");
    faults_set_full(true);
    student_play("1u");
    assert_true(practice.keeper.has_failed);
    faults_set_full(false);
    student_leave();
    device_restart();
    assert_int_equal(count_stored_steps(id), 2);
}

TEST(leaving_stores_a_change_that_waits_and_the_players_place) {
    student_open(STONES);
    Name id = student_keep("Quick");
    practice_play(&practice, move_named(&practice.base, "1u"), now);
    assert_int_equal(count_stored_steps(id), 1);
    student_leave();
    student_open_kept(id);
    assert_step(1);
    practice_undo(&practice, now);
    student_leave();
    student_open_kept(id);
    assert_step(0);
    student_leave();
}

TEST(a_study_deleted_elsewhere_comes_back_only_if_it_is_added_to) {
    for (int adds = 0; adds <= 1; adds++) {
        student_open(STONES);
        student_play("1u");
        Name id = student_keep("Back");
        assert_true(delete_study(&tab_open()->app, id.text));
        practice_undo(&practice, now);
        student_play(adds ? "6u" : "");
        student_leave();
        assert_string_equal(titles(NULL).text, adds ? "Back;" : "");
    }
}

TEST(deleting_the_open_study_leaves_it_on_the_board_and_can_be_undone_whole) {
    student_open(STONES);
    Name id = student_keep("Open");
    practice_play(&practice, move_named(&practice.base, "1u"), now);
    assert_true(study_board_delete(&practice, id.text));
    student_play("2u");
    assert_step(2);
    student_leave();
    assert_string_equal(titles(NULL).text, "");
    assert_true(deletion_undo(&tab->app));
    assert_int_equal(count_stored_steps(id), 2);
}

TEST(deleting_another_study_leaves_the_open_one_kept) {
    Name first = keep(STONES, "A");
    Name second = keep(STONES, "B");
    student_open(STONES);
    assert_true(study_board_delete(&practice, first.text));
    Name id = student_keep("C");
    assert_true(study_board_delete(&practice, second.text));
    assert_false(study_board_delete(&practice, second.text));
    student_play("1u");
    student_leave();
    assert_string_equal(titles(NULL).text, "C;");
    assert_int_equal(count_stored_steps(id), 2);
}

TEST(an_imported_copy_adds_its_moves_once_the_store_has_room) {
    student_open(STONES);
    Name id = student_keep("Shared");
    Printed bare = stored_text(id);
    student_play("1u");
    student_leave();
    Printed longer = stored_text(id);
    device_replace();
    store_text(id.text, bare.text);

    bool is_news = false;
    faults_set_full(true);
    assert_false(import_text(id, longer.text, &is_news));
    device_restart();
    assert_true(import_text(id, longer.text, &is_news));
    assert_true(is_news);
    assert_int_equal(count_stored_steps(id), 2);
}

TEST(an_import_whose_id_is_taken_is_kept_beside_what_has_it_and_only_once) {
    Name id = keep(STONES, "Theirs");
    Printed theirs = stored_text(id);
    Printed ours = stored_text(keep(BLOCKS, "Ours"));
    for (int is_damaged = 0; is_damaged <= 1; is_damaged++) {
        device_replace();
        const char *held = is_damaged ? DAMAGED : ours.text;
        store_text(id.text, held);
        for (int times = 1; times <= 2; times++) {
            bool is_news = false;
            assert_true(import_text(id, theirs.text, &is_news));
            assert_int_equal(is_news, times == 1);
        }
        assert_string_equal(stored_text(id).text, held);
        assert_string_equal(titles(NULL).text, is_damaged ? "Theirs;" : "Ours;Theirs;");
    }
}

TEST(a_damaged_study_is_not_imported) {
    bool is_news = false;
    Name id = {"0000000000000001"};
    assert_false(import_text(id, DAMAGED, &is_news));
    assert_notice(NOTICE_UNREADABLE);
    assert_false(studies_has(&tab->app, id.text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(the_list_has_the_latest_first_of_all_games_or_of_one),
        device_test(studies_of_the_same_moment_are_listed_by_their_ids),
        device_test(an_open_study_does_not_overwrite_another_that_has_taken_its_id),
        device_test(changes_that_could_not_be_stored_are_stored_on_leaving),
        device_test(leaving_stores_a_change_that_waits_and_the_players_place),
        device_test(a_study_deleted_elsewhere_comes_back_only_if_it_is_added_to),
        device_test(deleting_the_open_study_leaves_it_on_the_board_and_can_be_undone_whole),
        device_test(deleting_another_study_leaves_the_open_one_kept),
        device_test(an_imported_copy_adds_its_moves_once_the_store_has_room),
        device_test(a_damaged_study_is_not_imported),
    };
    // A store of files refuses to be given a damaged study.
    const struct CMUnitTest with_damage[] = {
        device_test(a_damaged_study_is_reported_and_hides_no_other),
        device_test(an_open_study_whose_stored_copy_is_damaged_is_kept_beside_it),
        device_test(an_import_whose_id_is_taken_is_kept_beside_what_has_it_and_only_once),
    };
    return run_in_both(tests) + run_in_browser(with_damage);
}
