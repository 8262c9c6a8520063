// What every game's coach must do, whatever its evaluation.
#include "analysis/explain.h"
#include "analysis/hint.h"
#include "app/practice/lessons.h"
#include "sim/move_iterator.h"
#include "support/games.h"
#include "support/puzzles.h"
#include "tools/simulate.h"

enum {
    GAME_MOVES = 60,
    MOVES_APART = 12,
};

typedef void PositionCheck(Coach *coach, const Position *position);

// setups_for_each() has no context argument.
static PositionCheck *current_check;

// Half of the moves are random, so that some of the positions are in trouble.
static void check_along_a_game(const Setup *setup) {
    Simulation simulation = {
        .game = setup->game,
        .variant = setup->start.variant,
        .player = PLAYER_COACH,
        .max_moves = GAME_MOVES,
        .nodes = 100,
        .random_percent = 50,
    };
    Session session;
    assert_true(simulate_session(&simulation, setup->seed, &session));
    Coach *coach = coach_new(setup->game);
    MoveIterator iterator;
    for (move_iterator_begin(&iterator, &session); move_iterator_next(&iterator);) {
        const Play *play = &iterator.run.play;
        if (play->before.moves % MOVES_APART == 0 || play->position.over) {
            current_check(coach, &play->before);
        }
    }
    coach_free(coach);
    session_close(&session);
}

static void positions_for_each(PositionCheck *check) {
    current_check = check;
    setups_for_each(check_along_a_game);
    for (int i = 0; i < LESSON_COUNT; i++) {
        Board board = board_read("%s", LESSONS[i].source);
        Coach *coach = coach_new(board.game);
        check(coach, &board.position);
        coach_free(coach);
    }
}

static const Ranking *rank(Coach *coach, const Position *position) {
    int64_t nodes = games_ai(coach->game)->budget(position, EFFORT_FAST) / 4;
    assert_true(coach_rank(coach, position, nodes));
    return &coach->ranking;
}

static void assert_same_ranking(const Ranking *a, const Ranking *b) {
    assert_int_equal(a->count, b->count);
    assert_int_equal(a->nodes, b->nodes);
    for (int i = 0; i < a->count; i++) {
        assert_int_equal(a->plans[i].value, b->plans[i].value);
        assert_int_equal(a->plans[i].line_length, b->plans[i].line_length);
        assert_memory_equal(a->plans[i].line, b->plans[i].line,
                            (size_t)a->plans[i].line_length * sizeof(Move));
    }
}

static void assert_playable(const Game *game, Position position, const Plan *plan) {
    assert_in_range(plan->line_length, 1, MAX_LINE_MOVES);
    for (int i = 0; i < plan->line_length; i++) {
        assert_true(game_allows(game, &position, plan->line[i]));
        game->rules->apply(&position, plan->line[i], NULL);
    }
}

static void check_ranking(Coach *coach, const Position *position) {
    const Ranking *ranking = rank(coach, position);
    MoveList legal;
    coach->game->rules->list_moves(position, MOVES_ALL, &legal);
    assert_int_equal(ranking->count, legal.count);
    for (int i = 0; i < legal.count; i++) {
        assert_non_null(ranking_find(ranking, legal.moves[i]));
        assert_true(i == 0 || ranking->plans[i - 1].value >= ranking->plans[i].value);
        assert_playable(coach->game, coach->seen, &ranking->plans[i]);
    }
}

TEST(every_move_is_ranked_with_a_line_that_can_be_played) {
    positions_for_each(check_ranking);
}

static void check_repeats(Coach *coach, const Position *position) {
    Ranking first = *rank(coach, position);
    for (coach->cpu = 0; coach->cpu <= cpu_best(); coach->cpu++) {
        memset(coach->workspace, 0xA5 + (int)coach->cpu, coach->workspace_bytes);
        assert_same_ranking(&first, rank(coach, position));
    }
    coach->cpu = cpu_best();
}

TEST(answers_are_the_same_on_every_processor_and_whatever_came_before) {
    positions_for_each(check_repeats);
}

static void check_blindness(Coach *coach, const Position *position) {
    int seen = coach->game->rules->pieces_seen(position);
    if (position->queue.length < seen || seen == 0) {
        return;
    }
    Ranking first = *rank(coach, position);
    Position other = *position;
    queue_keep_first(&other.queue, seen);
    for (int i = 0; i < seen; i++) {
        queue_push(&other.queue, queue_at(&other.queue, i));
    }
    assert_same_ranking(&first, rank(coach, &other));
}

TEST(pieces_beyond_the_previews_change_nothing) {
    positions_for_each(check_blindness);
}

static void check_pieces_seen(const Setup *setup) {
    const Game *game = setup->game;
    if (game->motion == NULL) {
        return;
    }
    Run run;
    run_init(&run, setup);
    run_begin(&run);
    Position shown;
    game->motion->observe(&run.play, &shown, &(Facts){0});
    assert_int_equal(game->rules->pieces_seen(&run.play.position), shown.queue.length);
}

TEST(the_coach_sees_as_many_pieces_as_the_screen_shows) {
    setups_for_each(check_pieces_seen);
}

static void assert_has_words(const Game *game, Reason reason) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Text sentence = {0};
        reason_write_sentence(game, &reason, language, &sentence);
        Printed printed = printed_from(&sentence);
        assert_contains(printed.text, language == LANGUAGE_ENGLISH ? " " : "。");
    }
}

static void check_words(Coach *coach, const Position *position) {
    const Game *game = coach->game;
    const Ranking *ranking = rank(coach, position);
    const Position *seen = &coach->seen;
    for (int i = 0; i < ranking->count; i++) {
        const Plan *plan = &ranking->plans[i];
        Reasons reasons = {0};
        games_ai(game)->give_reasons(seen, plan, &reasons);
        assert_in_range(reasons.count, 1, MAX_REASONS);
        for (int k = 0; k < reasons.count; k++) {
            assert_has_words(game, reasons.list[k]);
        }
        assert_has_words(game, i == 0 ? games_ai(game)->give_idea(seen, plan)
                                      : games_ai(game)->find_fault(seen, plan, ranking->plans));
    }
}

TEST(every_reason_has_words_in_both_languages) {
    positions_for_each(check_words);
}

static void check_memory(const Setup *setup) {
    const Ai *ai = games_ai(setup->game);
    assert_true(ai->workspace_bytes(ai->budget(&setup->start, EFFORT_DEEP)) <= 48 << 20);
}

TEST(the_deepest_search_fits_its_memory) {
    setups_for_each(check_memory);
}

TEST(following_the_hints_solves_every_lesson) {
    static Hint hint;
    for (int i = 0; i < LESSON_COUNT; i++) {
        Attempt attempt = attempt_read(LESSONS[i].source);
        const Game *game = attempt.puzzle.game;
        Coach *coach = coach_new(game);
        while (!attempt_has_succeeded(&attempt)) {
            Situation situation;
            situation_of_puzzle(&situation, &attempt.puzzle, &attempt.progress);
            assert_true(hint_find(&hint, coach, &situation, EFFORT_NORMAL));
            assert_true(hint.goal_moves > 0);
            assert_has_words(game, hint_idea(&hint));
            assert_has_words(game, hint_reasons(&hint, 0).list[0]);
            attempt_play(&attempt, game->notation->name_move(hint.ranking.plans[0].line[0]).text);
        }
        coach_free(coach);
    }
}

static const Hint *hint_for(const char *text) {
    static Hint hint;
    Puzzle puzzle = attempt_read(text).puzzle;
    Situation situation;
    situation_of_puzzle(&situation, &puzzle, NULL);
    Coach *coach = coach_new(puzzle.game);
    assert_true(hint_find(&hint, coach, &situation, EFFORT_FAST));
    coach_free(coach);
    return &hint;
}

static Printed json_of(const Hint *hint) {
    Text json = {0};
    hint_write_json(hint, 1, NULL, &json);
    return printed_from(&json);
}

TEST(a_hint_says_whether_it_meets_the_goal_and_when_there_is_no_move) {
    const Hint *hint = hint_for("game: blocks\nqueue: I\ngoal: lines 1\nboard:\nXXXXXX....");
    assert_contains(json_of(hint).text, "\"line\":[\"I7u1\"],\"reasons\":[{\"code\":\"goal.met\"");
    hint = hint_for("game: blocks\nqueue: O\ngoal: lines 1\nboard:\nXXXXXX....");
    assert_contains(json_of(hint).text, "\"idea\":{\"code\":\"blocks.");
    assert_contains(json_of(hint_for("game: blocks\nboard:")).text, "\"moves\":[],\"idea\":null");
}

// Shelves give many resting places.
TEST(a_goal_is_met_on_a_board_with_more_moves_than_one_search_takes) {
    Text text = {0};
    text_printf(&text, "game: blocks\nqueue: L J\ngoal: lines 1\nboard:\n%sXXXXXXX...",
                repeat_row(".X..X..X.X\n..........\n..........", 6).text);
    Printed position = printed_from(&text);
    Attempt attempt = attempt_read(position.text);
    assert_true(attempt_moves(&attempt).count > MAX_PLANS);
    const Hint *hint = hint_for(position.text);
    assert_in_range(hint->ranking.count, MAX_PLANS / 2, MAX_PLANS);
    for (int i = 0; i < hint->ranking.count; i++) {
        assert_playable(hint->game, hint->position, &hint->ranking.plans[i]);
    }
    attempt_apply(&attempt, hint->ranking.plans[0].line[0]);
    assert_true(attempt_has_succeeded(&attempt));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_is_ranked_with_a_line_that_can_be_played),
        cmocka_unit_test(answers_are_the_same_on_every_processor_and_whatever_came_before),
        cmocka_unit_test(pieces_beyond_the_previews_change_nothing),
        cmocka_unit_test(the_coach_sees_as_many_pieces_as_the_screen_shows),
        cmocka_unit_test(every_reason_has_words_in_both_languages),
        cmocka_unit_test(the_deepest_search_fits_its_memory),
        cmocka_unit_test(following_the_hints_solves_every_lesson),
        cmocka_unit_test(a_hint_says_whether_it_meets_the_goal_and_when_there_is_no_move),
        cmocka_unit_test(a_goal_is_met_on_a_board_with_more_moves_than_one_search_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
