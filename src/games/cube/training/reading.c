#include "games/cube/training/reading.h"

#include "games/cube/game.h"
#include "games/cube/rules/rules.h"

enum {
    FEWEST_CHOICES = 3,
    EMPTY_ANSWER_ODDS = 6, // one in so many questions may have no merge at all
};

typedef struct {
    int variant;
    int turns; // at least
} Stage;

static const Stage STAGES[TOP_TRAINER_LEVEL + 1] = {
    {CUBE_FLAT, 20},  {CUBE_FLAT, 50},  {CUBE_SMALL, 8},  {CUBE_SMALL, 15}, {CUBE_SMALL, 30},
    {CUBE_SMALL, 50}, {CUBE_SMALL, 80}, {CUBE_LARGE, 10}, {CUBE_LARGE, 30},
};

// False if the game has ended.
static bool slide_at_random(Position *position, Dealer *dealer, Random *random, Move *next) {
    MoveList list;
    CUBE_RULES.deal(position, dealer, NULL);
    CUBE_RULES.list_moves(position, MOVES_ALL, &list);
    if (list.count > 0) {
        *next = list.moves[random_below(random, list.count)];
    }
    return list.count > 0;
}

// The choices are the smallest tiles of which there are two or more.
static bool ask(const Position *position, Move move, Exercise *exercise) {
    *exercise = (Exercise){.start = game_start(&CUBE, position->variant, 1), .move = move};
    cube_set_board(&exercise->start, cube_board(position));
    CubeBoard slid = *cube_board(position);
    CubeTrail trail;
    cube_slide_in(cube_mode(position), &slid, move, &trail);
    for (int power = 1; power <= cube_top_power(cube_board(position)); power++) {
        int count = 0;
        bool merges = false;
        for (int cell = 0; cell < CUBE_CELLS; cell++) {
            count += cube_board(position)->cells[cell] == power;
            merges |= trail.partners.cells[cell] != 0 && slid.cells[cell] == power + 1;
        }
        if (count >= 2 && exercise->choice_count == MOST_CHOICES) {
            return false;
        }
        if (count >= 2) {
            exercise->answer |= (unsigned)merges << exercise->choice_count;
            exercise->choices[exercise->choice_count++] = (int64_t)1 << power;
        }
    }
    return exercise->choice_count >= FEWEST_CHOICES;
}

void reading_set(const Trainer *trainer, Random *random, int level, Exercise *exercise) {
    (void)trainer;
    Stage stage = STAGES[level];
    bool needs_merge = random_below(random, EMPTY_ANSWER_ODDS) > 0;
    for (;;) {
        Position position = game_start(&CUBE, stage.variant, 1);
        Dealer dealer = dealer_new(random_next(random));
        for (Move move = 0; slide_at_random(&position, &dealer, random, &move);) {
            if (position.moves >= stage.turns && ask(&position, move, exercise) &&
                (exercise->answer != 0 || !needs_merge)) {
                return;
            }
            CUBE_RULES.apply(&position, move, NULL);
        }
    }
}
