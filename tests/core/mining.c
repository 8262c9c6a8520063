// Mined puzzles, checked by the solver, which shares no search with the miner.
#include "analysis/puzzles/miner.h"
#include "analysis/puzzles/rota.h"
#include "analysis/solve.h"
#include "oracles/short_sighted.h"
#include "support/testing.h"
#include "tools/simulate.h"

static Miner *miners[3];

static RatedPuzzle mine(int game, PuzzleWish wish) {
    RatedPuzzle rated;
    miners[game] = miners[game] != NULL ? miners[game] : miner_new(GAMES[game]);
    assert_true(miner_find(miners[game], &wish, &rated));
    return rated;
}

static Puzzle through_text(const Puzzle *puzzle) {
    Text text = {0};
    Puzzle read;
    Error error;
    puzzle_write(puzzle, &text);
    assert_true(puzzle_read(text.data, text.length, &read, &error));
    text_free(&text);
    return read;
}

static bool solver_finishes(const Puzzle *puzzle, const Waypoint *point) {
    Puzzle rest = {puzzle->game, point->position, puzzle->goal};
    SolveResult result = solve_puzzle(&rest, &point->progress, DEFAULT_NODE_BUDGET).result;
    assert_int_not_equal(result, SOLVE_LIMIT);
    return result == SOLVE_SOLVED;
}

// Every move from a point on the way gets the verdict that the solver gives it. Returns how many
// different positions are right.
static int check_verdicts(const Puzzle *puzzle, const RatedPuzzle *rated, const Waypoint *point) {
    const Game *game = puzzle->game;
    MoveList list;
    game->rules->list_moves(&point->position, MOVES_ALL, &list);
    uint64_t first = 0;
    int right = 0;
    for (int i = 0; i < list.count; i++) {
        Waypoint next;
        waypoint_advance(game, &puzzle->goal, point, list.moves[i], &next);
        bool is_right = solver_finishes(puzzle, &next);
        assert_int_equal(rated_puzzle_is_on_way(game, rated, &next), is_right);
        right += is_right && game->judge->hash(&next.position) != first;
        first = is_right ? game->judge->hash(&next.position) : first;
    }
    return right;
}

static void check_greed_fails(const Puzzle *puzzle, Move solution) {
    MoveList list;
    puzzle->game->rules->list_moves(&puzzle->position, MOVES_ALL, &list);
    int64_t most = 0;
    int64_t own = 0;
    for (int i = 0; i < list.count; i++) {
        Position after = puzzle->position;
        puzzle->game->rules->apply(&after, list.moves[i], NULL);
        most = max_millis(most, after.score);
        own = list.moves[i] == solution ? after.score : own;
    }
    assert_true(most == 0 || own < most);
}

static void check_puzzle(const Game *game, const RatedPuzzle *rated, bool has_one_start) {
    Puzzle mined = rated_puzzle_open(game, rated);
    Puzzle puzzle = through_text(&mined);
    Solution shortest = solve_puzzle(&puzzle, NULL, DEFAULT_NODE_BUDGET);
    assert_int_equal(shortest.result, SOLVE_SOLVED);
    assert_int_equal(shortest.move_count, rated->solution.line_length);
    assert_int_equal(shortest.move_count, puzzle.goal.move_limit);
    assert_int_not_equal(rated->themes, 0);
    Waypoint point = {.position = puzzle.position};
    if (has_one_start) {
        assert_int_equal(check_verdicts(&puzzle, rated, &point), 1);
        check_greed_fails(&puzzle, rated->solution.line[0]);
    }
    for (int i = 0; i < rated->solution.line_length; i++) {
        if (i == 1) {
            check_verdicts(&puzzle, rated, &point);
        }
        waypoint_advance(game, &puzzle.goal, &point, rated->solution.line[i], &point);
    }
    assert_true(goal_is_met(game, &puzzle.goal, &point.progress, &point.position));
}

TEST(every_recipe_gives_a_sound_puzzle_and_its_seed_gives_it_again) {
    for (int game = 0; game < GAME_COUNT; game++) {
        const Mining *mining = GAME_MININGS[game];
        for (int recipe = 0; recipe < mining->recipe_count; recipe++) {
            RatedPuzzle rated = mine(game, (PuzzleWish){(uint64_t)recipe, .is_exact = true});
            check_puzzle(GAMES[game], &rated, (mining->recipes[recipe].flags & RECIPE_SET_UP) == 0);
            RatedPuzzle again = mine(game, (PuzzleWish){rated.seed, .is_exact = true});
            assert_int_equal(again.seed, rated.seed);
            assert_int_equal(rated_puzzle_id(GAMES[game], &again),
                             rated_puzzle_id(GAMES[game], &rated));
        }
    }
}

TEST(each_theme_can_be_asked_for_even_in_haste_and_trains_its_habits) {
    for (int game = 0; game < GAME_COUNT; game++) {
        const Syllabus *syllabus = GAME_SYLLABUSES[game];
        for (int theme = 0; theme < syllabus->theme_count; theme++) {
            PuzzleWish wish = {1, .is_urgent = true, .rating = 2000, .theme = theme};
            assert_true(themes_have(mine(game, wish).themes, theme));
        }
        for (int habit = 0; habit < syllabus_habit_count(syllabus); habit++) {
            assert_int_not_equal(
                syllabus_theme_named(syllabus, span_of(syllabus->habits[habit].theme)), NO_THEME);
        }
    }
}

TEST(a_run_is_near_its_rating_and_no_theme_takes_over) {
    enum {
        COUNT = 24,
        RATING = 900
    };
    for (int game = 0; game < GAME_COUNT; game++) {
        Rota rota = {0};
        int uses[MAX_THEMES] = {0};
        int distance = 0;
        for (int i = 0; i < COUNT; i++) {
            PuzzleWish wish = {(uint64_t)i, .rating = RATING, .theme = NO_THEME,
                               .avoided = rota_tired_themes(&rota)};
            RatedPuzzle rated = mine(game, wish);
            assert_false(rota_has_had(&rota, rated_puzzle_id(GAMES[game], &rated)));
            rota_add(&rota, rated_puzzle_id(GAMES[game], &rated), rated.themes);
            distance += abs(rated.rating - RATING);
            for (int theme = 0; theme < MAX_THEMES; theme++) {
                uses[theme] += themes_have(rated.themes, theme);
                assert_true(uses[theme] <= COUNT * 3 / 8);
            }
        }
        assert_in_range(distance / COUNT, 0, 120);
        free(rota.ids);
    }
}

static int count_solved(int game, int rating) {
    Coach *coach = coach_new(GAMES[game]);
    int solved = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        RatedPuzzle rated = mine(game, (PuzzleWish){seed, .rating = rating, .theme = NO_THEME});
        Puzzle puzzle = rated_puzzle_open(GAMES[game], &rated);
        for (int sight = 0; sight < SIGHT_COUNT; sight++) {
            solved += short_sighted_solves(coach, &puzzle, SIGHTS[sight]);
        }
    }
    coach_free(coach);
    return solved;
}

TEST(short_sighted_solvers_solve_fewer_of_the_higher_rated) {
    for (int game = 0; game < GAME_COUNT; game++) {
        assert_true(2 * count_solved(game, 650) > 3 * count_solved(game, 1800));
    }
}

TEST(a_careless_game_has_puzzles_that_its_player_went_past) {
    for (int game = 0; game < GAME_COUNT; game++) {
        Simulation simulation = {GAMES[game], .player = PLAYER_COACH, .max_moves = 120, .nodes = 50,
                                 .random_percent = 10};
        Session session;
        RatedPuzzle rated;
        PuzzleWish wish = {1, .rating = 800, .theme = NO_THEME};
        mine(game, wish);
        assert_true(simulate_session(&simulation, 3, &session));
        assert_true(miner_find_in_game(miners[game], &session, &wish, &rated));
        assert_in_range(rated.turn, 1, session.run.play.position.moves);
        check_puzzle(GAMES[game], &rated, true);
        session_close(&session);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recipe_gives_a_sound_puzzle_and_its_seed_gives_it_again),
        cmocka_unit_test(each_theme_can_be_asked_for_even_in_haste_and_trains_its_habits),
        cmocka_unit_test(a_run_is_near_its_rating_and_no_theme_takes_over),
        cmocka_unit_test(short_sighted_solvers_solve_fewer_of_the_higher_rated),
        cmocka_unit_test(a_careless_game_has_puzzles_that_its_player_went_past),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    for (int game = 0; game < GAME_COUNT; game++) {
        miner_free(miners[game]);
    }
    return failures;
}
