// Whether the cube's `worth` comes true. Moves from the games of the scripted styles, and of the
// player of human.h, are sorted into tenths by it, and each is played on to the end: by the player
// whom it is meant for, and by the best style.
#include "analysis/grade.h"
#include "games/cube/ai/human.h"
#include "games/cube/game.h"
#include "hosts/cli/options.h"
#include "hosts/cli/sim_options.h"
#include "styles/styles.h"

#include <stdio.h>
#include <string.h>

enum {
    TENTHS = 10,
    MOVES_A_TENTH = 60,
    GAMES_A_MOVE = 10, // and one by the style, which is slow
    MOVES_APART = 40,
    CROWDED_APART = 4,
};

typedef struct {
    int moves;
    int worth;
    int human_wins;
    int style_wins;
} Tenth;

typedef struct {
    Coach *coach;
    Dealer dealer;
    Tenth tenths[TENTHS];
} Bench;

static bool human_wins(const Human *human, Slid slid, Random *random) {
    while (!board_has_power(&slid.board, human->target)) {
        if (human_play(human, &slid, CUBE_MOVES, random) == CUBE_MOVES) {
            return false;
        }
    }
    return true;
}

static void play(Position *position, Move move, Dealer *dealer) {
    CUBE_RULES.apply(position, move, NULL);
    CUBE_RULES.deal(position, dealer, NULL);
}

static bool style_wins(Position position, Move move, int target, Dealer *dealer) {
    const Style *style = &CUBE_STYLES.list[CUBE_STYLES.count - 1];
    play(&position, move, dealer);
    while (!position.over && !board_has_power(cube_board(&position), target)) {
        play(&position, style->choose(&position, &dealer->random), dealer);
    }
    return board_has_power(cube_board(&position), target);
}

// False if memory runs out.
static bool try_move(Bench *bench, const Position *position, Move move) {
    GradedMove graded;
    if (!grade_move(bench->coach, position, move, EFFORT_NORMAL, &graded)) {
        return false;
    }
    Tenth *tenth = &bench->tenths[min_int(graded.worth * TENTHS / FULL_WORTH, TENTHS - 1)];
    if (tenth->moves == MOVES_A_TENTH) {
        return true;
    }
    tenth->moves++;
    tenth->worth += graded.worth;
    Human human = cube_human(position, cpu_best());
    for (int i = 0; i < GAMES_A_MOVE; i++) {
        tenth->human_wins += human_wins(&human, cube_slid(position, move), &bench->dealer.random);
    }
    tenth->style_wins += style_wins(*position, move, human.target, &bench->dealer);
    return true;
}

static Move choose_as_human(const Position *seen, Random *random) {
    Human human = cube_human(seen, cpu_best());
    CubeBoard board = *cube_board(seen);
    return TUNED_AT(CUBE_HUMAN, human.cpu)->slide(&human, &board, CUBE_MOVES, random);
}

static bool try_game(Bench *bench, const Simulation *simulation, const Style *style) {
    Position position = game_start(&CUBE, simulation->variant, 1);
    Random *random = &bench->dealer.random;
    CUBE_RULES.deal(&position, &bench->dealer, NULL);
    while (!position.over && !(simulation->until_won && position.won)) {
        Move move = style->choose(&position, random);
        // Low chances are rare, so crowded boards are tried more often.
        bool is_crowded = count_bits(cube_empty_cells(&position)) <= 1;
        bool is_tried = random_below(random, is_crowded ? CROWDED_APART : MOVES_APART) == 0;
        if (is_tried && !try_move(bench, &position, move)) {
            return false;
        }
        play(&position, move, &bench->dealer);
    }
    return true;
}

static void print_tenths(const Tenth *tenths) {
    puts("moves  predicted  its player  best style");
    for (const Tenth *tenth = tenths; tenth < tenths + TENTHS; tenth++) {
        double moves = max_int(tenth->moves, 1);
        printf("%5d %9.0f%% %10.0f%% %10.0f%%\n", tenth->moves,
               100.0 * tenth->worth / FULL_WORTH / moves,
               100.0 * tenth->human_wins / GAMES_A_MOVE / moves, 100.0 * tenth->style_wins / moves);
    }
}

int main(int argc, char **argv) {
    Call call = {0};
    Simulation simulation;
    uint64_t games = 40;
    uint64_t seed = 1;
    if (!options_parse(argc, argv, &call) || call.operand_count != 1 ||
        strcmp(call.operands[0], CUBE.name) != 0) {
        fputs("Usage: cube_chances cube, with the options of tsubu sim.\n", stderr);
        return STATUS_BAD_INPUT;
    }
    if (!options_read_simulation(&call, &simulation) ||
        !options_read_number(&call, OPTION_GAMES, 1, UINT16_MAX, &games) ||
        !options_read_number(&call, OPTION_SEED, 0, UINT64_MAX, &seed)) {
        return STATUS_BAD_INPUT;
    }
    Bench bench = {.coach = coach_new(&CUBE), .dealer = {.random = random_new(seed, STREAM_DEAL)}};
    bool ok = bench.coach != NULL;
    for (int i = 0; ok && i < (int)games; i++) {
        // Few of the styles come near the goal, where the high chances are.
        static const Style HUMAN = {"human", choose_as_human};
        const Style *style = i % 2 == 0 ? &CUBE_STYLES.list[i / 2 % CUBE_STYLES.count] : &HUMAN;
        ok = try_game(&bench, &simulation, style);
    }
    coach_free(bench.coach);
    if (!ok) {
        fputs("cube_chances: out of memory\n", stderr);
        return STATUS_BAD_INPUT;
    }
    print_tenths(bench.tenths);
    return STATUS_DONE;
}
