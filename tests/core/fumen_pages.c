// Fumens of several pages: their pieces, quizzes and comments, read and written.
#include "games/blocks/game.h"
#include "games/blocks/notation/fumen.h"
#include "games/blocks/rules/rules.h"
#include "support/pastes.h"
#include "support/samples.h"

enum {
    MOST_PAGES = 4,
    BOARDS = 100,
};

// Either may be null.
typedef struct {
    const char *comment;
    const char *piece;
} Sketch;

// As an editor would write it, without asking the rules.
static Notebook notebook_sketched(const Sketch *sketches, int count) {
    Fumen fumen = {0};
    FumenField field = {0};
    Error error;
    for (const Sketch *sketch = sketches; sketch < sketches + count; sketch++) {
        FumenPage page = {.field = field, .piece.kind = KIND_NONE};
        if (sketch->piece != NULL) {
            Move move = 0;
            assert_true(BLOCKS.notation->read_move(span_of(sketch->piece), &move));
            page.piece = move_piece(move);
        }
        page.flags = sketch->comment != NULL ? FUMEN_HAS_COMMENT : 0;
        Span comment = span_of(sketch->comment != NULL ? sketch->comment : "");
        assert_true(fumen_add_page(&fumen, &page, comment, &error));
        field = fumen_field_after(&page);
    }
    Text link = {0};
    Notes notes = {0};
    fumen_write(&fumen, &link, &notes);
    Notebook notebook = notebook_pasted(link.data);
    text_free(&link);
    fumen_free(&fumen);
    return notebook;
}

static Notebook through_a_link(const Notebook *notebook, Notes *notes) {
    Text link = notebook_as_link(notebook, notes);
    Notebook again = notebook_pasted(link.data);
    text_free(&link);
    return again;
}

// Frees it.
static void assert_comes_back(Notebook *notebook) {
    Notes notes;
    Notebook again = through_a_link(notebook, &notes);
    assert_string_equal(notebook_move_names(&again).text, notebook_move_names(notebook).text);
    for (int i = 0; i < notebook->page_count; i++) {
        assert_string_equal(notebook_page_rows(&again, i).text,
                            notebook_page_rows(notebook, i).text);
        assert_string_equal(notebook_page_pieces(&again, i).text,
                            notebook_page_pieces(notebook, i).text);
        assert_string_equal(notebook_comment(&again, i), notebook_comment(notebook, i));
    }
    notebook_free(&again);
    notebook_free(notebook);
}

static void assert_written_as(Notebook *notebook, const char *wanted) {
    Notes notes;
    Text link = notebook_as_link(notebook, &notes);
    assert_string_equal(link.data, wanted);
    text_free(&link);
    notebook_free(notebook);
}

static void comment_on(Notebook *notebook, const char *comment) {
    Error error;
    assert_true(notebook_set_comment(notebook, span_of(comment), &error));
}

// "vh" is an unchanged field, and "B" one more. A flat T about cell 221, in the usual colours, is
// 5 + 8 * (2 + 4 * (221 + 240 * 4)), or "1OJ".
TEST(pieces_that_are_all_placed_need_no_quiz) {
    Notebook notebook = notebook_pasted("game: blocks\nqueue: T\nboard:");
    notebook_play_named(&notebook, "T1u1");
    assert_written_as(&notebook, "v115@vhB1OJAAA");
}

TEST(a_piece_that_does_not_lock_is_drawn_and_written_so) {
    Notebook notebook = notebook_pasted("v115@vhA1On");
    assert_false(notebook.pages[0].has_move);
    assert_int_equal(notebook.pages[0].drawn.cell_count, 4);
    assert_written_as(&notebook, "v115@vhA1On");
}

TEST(a_drawn_piece_keeps_its_facing_and_cells_of_no_shape_are_left_out) {
    Notebook notebook = notebook_sketched(&(Sketch){NULL, "L4l9"}, 1);
    assert_false(notebook.pages[0].has_move);
    Notes notes;
    Notebook again = through_a_link(&notebook, &notes);
    assert_int_equal(again.pages[0].drawn.cell_count, 4);
    assert_memory_equal(again.pages[0].drawn.cells, notebook.pages[0].drawn.cells,
                        4 * sizeof(Cell));
    notebook_free(&again);

    notebook.pages[0].drawn.cells[0] = (Cell){9, 20};
    assert_written_as(&notebook, "v115@vhAAgH");
}

TEST(a_game_with_holds_and_comments_comes_back_page_for_page) {
    static const char *const CASES[][2] = {
        {"game: blocks\nqueue: T I O S\nboard:", "T1u1 I4u1"},
        {"game: blocks\nqueue: T I\nboard:", "hold-I4u1"},
        {"game: blocks\nhold: O\nqueue: T I\nboard:\nXXXXXXXX..", "hold-O9u1 I1u1"},
        {"game: blocks\nqueue: T I\nboard:", "T1u1 I4u1"},
    };
    static const char *const COMMENTS[] = {"", "abc", "50% a+b/c é 積む 😀"};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int said = 0; said < COUNT_OF(COMMENTS); said++) {
            Notebook notebook = notebook_pasted(CASES[i][0]);
            comment_on(&notebook, COMMENTS[said]);
            notebook_play_named(&notebook, CASES[i][1]);
            comment_on(&notebook, "xyz");
            assert_comes_back(&notebook);
        }
    }
}

TEST(an_edit_of_the_queue_or_the_board_comes_back) {
    static const char *const EDITS[] = {"queue: S Z\nboard:", "queue: T I\nboard:\nX........."};
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        Notebook notebook = notebook_pasted("game: blocks\nqueue: T I\nboard:");
        Board edited = board_read("game: blocks\n%s", EDITS[i]);
        Error error;
        assert_non_null(notebook_add_page(&notebook, &edited.position, &error));
        assert_comes_back(&notebook);
    }
}

TEST(a_quiz_is_told_from_the_remark_after_it) {
    // The comment, its pieces and its remark.
    static const char *const CASES[][3] = {
        {"#Q=[S](T)IOL;go", "[S] T I O L", "go"}, {"#Q=[](T) I, O L", "T I O L", ""},
        {"#Q=[](T)iol", "T I O L", ""},           {"#Q=[](T)IO lol", "T I O", "lol"},
        {"#Q=[](T)IO Look", "T I O", "Look"},     {"#Q=[](T)I O;2 ways", "T I O", "2 ways"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Notebook notebook = notebook_sketched(&(Sketch){CASES[i][0], NULL}, 1);
        assert_string_equal(notebook_page_pieces(&notebook, 0).text, CASES[i][1]);
        assert_string_equal(notebook_comment(&notebook, 0), CASES[i][2]);
        assert_comes_back(&notebook);
    }
}

TEST(each_placed_piece_moves_a_quiz_on) {
    static const struct {
        Sketch pages[MOST_PAGES];
        const char *moves;
        const char *second_pieces;
    } CASES[] = {
        {{{"#Q=[](T)IO", "I1u1"}}, "hold-I1u1 - -", "[T] O"},
        {{{"#Q=[](T)IO", "O1u1"}}, "- - -", "T I O"},
        {{{"#Q=[O](T)", "T1u1"}, {NULL, "O5u1"}}, "T1u1 O5u1 -", "O"},
        {{{"#Q=[O](T)", "T1u1"}, {NULL, "I5u1"}}, "T1u1 - -", "[O]"},
        {{{"#Q=[](T);#Q=[S](Z)L", "T1u1"}}, "T1u1 - -", "[S] Z L"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Notebook notebook = notebook_sketched(CASES[i].pages, 3);
        assert_string_equal(notebook_move_names(&notebook).text, CASES[i].moves);
        assert_string_equal(notebook_page_pieces(&notebook, 1).text, CASES[i].second_pieces);
        notebook_free(&notebook);
    }
}

TEST(a_quiz_longer_than_a_queue_stays_whole_in_the_comment) {
    Text quiz = {0};
    text_add(&quiz, "#Q=[](T)");
    for (int i = 0; i < QUEUE_CAPACITY; i++) {
        text_add_char(&quiz, 'O');
    }
    Notebook notebook = notebook_sketched(&(Sketch){quiz.data, NULL}, 1);
    assert_int_equal(notebook.pages[0].position.queue.length, QUEUE_CAPACITY);
    assert_string_equal(notebook_comment(&notebook, 0), quiz.data);
    assert_only_note(&notebook.notes, "the first 256 of the quiz's pieces");
    assert_comes_back(&notebook);
    text_free(&quiz);
}

TEST(a_comment_that_is_too_long_is_cut_between_characters) {
    // Each takes 6 of the 4,095 characters that a comment has.
    enum {
        FITTING = 4095 / 6
    };
    Text comment = {0};
    for (int i = 0; i < FITTING + 5; i++) {
        text_add(&comment, "積");
    }
    Notebook notebook = notebook_pasted("game: blocks\nboard:");
    comment_on(&notebook, comment.data);
    Notes notes;
    Notebook again = through_a_link(&notebook, &notes);
    assert_contains(notes.list[0].message, "the comment of page 1 is cut");
    text_cut(&comment, FITTING * strlen("積"));
    assert_string_equal(notebook_comment(&again, 0), comment.data);
    text_free(&comment);
    notebook_free(&again);
    notebook_free(&notebook);
}

TEST(a_game_longer_than_a_queue_comes_back) {
    static const char *const PLACES[] = {"O1u1", "O3u1", "O5u1", "O7u1", "O9u1"};
    Sketch pages[QUEUE_CAPACITY + 4];
    for (int i = 0; i < COUNT_OF(pages); i++) {
        pages[i] = (Sketch){NULL, PLACES[i % COUNT_OF(PLACES)]};
    }
    Notebook notebook = notebook_sketched(pages, COUNT_OF(pages));
    assert_int_equal(notebook.pages[0].position.queue.length, QUEUE_CAPACITY);
    assert_int_equal(notebook_longest_run(&notebook).move_count, COUNT_OF(pages));
    assert_comes_back(&notebook);
}

TEST(pages_past_the_limit_are_left_out_with_a_note) {
    Text link = {0};
    text_add(&link, "v115@");
    for (int page = 0; page < MAX_NOTEBOOK_PAGES + 64; page++) {
        text_add(&link, page % 64 == 0 ? "vh/AAA" : "AAA");
    }
    Fumen fumen = {0};
    Notes notes = {0};
    Error error;
    assert_true(fumen_read(span_of(link.data), &fumen, &notes, &error));
    assert_int_equal(fumen.count, MAX_NOTEBOOK_PAGES);
    assert_only_note(&notes, "only the first 32768 pages");
    text_free(&link);
    fumen_free(&fumen);
}

TEST(only_the_first_of_two_fumens_is_read) {
    Notebook notebook = notebook_pasted("v115@vhB1OJAAA or https://fumen.zui.jp/?v115@vhAAgH");
    assert_string_equal(notebook_move_names(&notebook).text, "T1u1 -");
    assert_only_note(&notebook.notes, "only the first is read");
    notebook_free(&notebook);
}

TEST(a_goal_is_left_out_with_a_note_and_a_page_too_high_is_refused) {
    Notebook notebook = notebook_pasted("game: blocks\ngoal: lines 1\nqueue: T\nboard:");
    Notes notes;
    Text link = notebook_as_link(&notebook, &notes);
    assert_only_note(&notes, "cannot hold this goal");
    text_clear(&link);

    Board tall = board_read("game: blocks\nboard:\n%s", repeat_row("X.........", 24).text);
    Error error;
    assert_non_null(notebook_add_page(&notebook, &tall.position, &error));
    assert_non_null(notebook_add_page(&notebook, &notebook.pages[0].position, &error));
    assert_false(notebook_write_link(&notebook, &link, &notes, &error));
    assert_contains(error.message, "a grain in line 24");
    assert_int_equal(link.length, 0);
    text_free(&link);
    notebook_free(&notebook);
}

static bool reaches(const Position *position, Piece piece) {
    MoveList list;
    BLOCKS.rules->list_moves(position, MOVES_ALL, &list);
    for (int i = 0; i < list.count; i++) {
        if (fumen_placement(move_piece(list.moves[i])) == fumen_placement(piece)) {
            return true;
        }
    }
    return false;
}

// Returns how many of the position's places need a half turn.
static int check_half_turns(Position position) {
    position.half_turns = false;
    NotebookPage page = {.position = position, .has_move = true};
    page.position.half_turns = true;
    MoveList list;
    BLOCKS.rules->list_moves(&page.position, MOVES_ALL, &list);
    int count = 0;
    for (int i = 0; i < list.count; i++) {
        page.move = list.moves[i];
        if (game_allows(&BLOCKS, &position, page.move) ||
            reaches(&position, move_piece(page.move))) {
            continue;
        }
        Notes notes;
        Notebook again =
            through_a_link(&(Notebook){.game = &BLOCKS, .pages = &page, .page_count = 1}, &notes);
        assert_true(again.pages[0].has_move && again.pages[0].position.half_turns);
        notebook_free(&again);
        count++;
    }
    return count;
}

TEST(a_place_that_needs_a_half_turn_switches_them_on) {
    Random random = random_new(1, STREAM_DEAL);
    int count = 0;
    for (int i = 0; i < BOARDS && count == 0; i++) {
        Position position = sample_generated(&BLOCKS, 0, &random);
        if (blocks_height(&blocks_state(&position)->board) <= FUMEN_ROWS - PIECE_GRAINS) {
            count += check_half_turns(position);
        }
    }
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_that_are_all_placed_need_no_quiz),
        cmocka_unit_test(a_piece_that_does_not_lock_is_drawn_and_written_so),
        cmocka_unit_test(a_drawn_piece_keeps_its_facing_and_cells_of_no_shape_are_left_out),
        cmocka_unit_test(a_game_with_holds_and_comments_comes_back_page_for_page),
        cmocka_unit_test(an_edit_of_the_queue_or_the_board_comes_back),
        cmocka_unit_test(a_quiz_is_told_from_the_remark_after_it),
        cmocka_unit_test(each_placed_piece_moves_a_quiz_on),
        cmocka_unit_test(a_quiz_longer_than_a_queue_stays_whole_in_the_comment),
        cmocka_unit_test(a_comment_that_is_too_long_is_cut_between_characters),
        cmocka_unit_test(a_game_longer_than_a_queue_comes_back),
        cmocka_unit_test(pages_past_the_limit_are_left_out_with_a_note),
        cmocka_unit_test(only_the_first_of_two_fumens_is_read),
        cmocka_unit_test(a_goal_is_left_out_with_a_note_and_a_page_too_high_is_refused),
        cmocka_unit_test(a_place_that_needs_a_half_turn_switches_them_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
