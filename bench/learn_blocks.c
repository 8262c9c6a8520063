// Learns the network of Blocks versus by self-play, and prints src/games/blocks/ai/network.c.
//
// Two players take turns. In a turn, one is dealt a few pieces, plans them all, and plays the whole
// plan. So a stack's value never rests on pieces that were seen beyond it, just as at the end of a
// search. Turns are replayed many times, with temporal-difference learning (Sutton, 1988).
#include "games/blocks/ai/search.h"
#include "games/blocks/game.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>

enum {
    FIRST_SEED = 1000000,
    MEMORY = 1 << 18,     // turns
    TAUGHT_TURNS = 60000, // that a new network only watches, while Ultra's weights play
    SLIP_ODDS = 64,       // one turn in this many is a random move
    REPORTS = 10,
};

// In lines of attack.
static const float TOP_OUT_COST = 60;
static const float USUAL_ATTACK = 0.8F; // a move. Taking it off only keeps values near 0.
static const float LAST_RATE = 0.15F;   // of the first
static const float RARE = 0.002F;       // inputs that hold less often learn no faster

typedef struct {
    Node node;
    Waits waits;
} Stack;

typedef struct {
    Stack before;
    Stack after;
    float attack;
    float discount;
} Experience;

typedef struct {
    Stack stack; // as its last turn left it
    bool has_played;
    Kinds bag;
    int owed;
    uint8_t holes[2 * MOST_OWED]; // of the lines that have risen unseen, and then of those owed
} Player;

typedef struct {
    Network network;
    float weights[INPUT_COUNT][NETWORK_UNITS];
    double uses[INPUT_COUNT];
    double lessons;
    float rate;
    Experience memory[MEMORY];
    int64_t remembered;
    Random random;
    int plies;
    int64_t nodes;
    void *workspace;
    int64_t moves;
    int64_t attack;
    int64_t top_outs;
} Learner;

static void list_inputs(const Stack *stack, Inputs *inputs) {
    Features features;
    features_measure(&features, &stack->node.filled);
    inputs_list(inputs, &stack->node, &features, stack->waits);
}

// Sets each unit's slope: how the value changes with its sum.
static float value_of(const Learner *learner, const Inputs *inputs, float slopes[NETWORK_UNITS]) {
    float sums[NETWORK_UNITS] = {0};
    for (int i = 0; i < inputs->count; i++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            sums[unit] += learner->weights[inputs->list[i]][unit];
        }
    }
    float value = 0;
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        slopes[unit] = (float)((sums[unit] > 0) * (unit < NETWORK_UNITS / 2 ? 1 : -1));
        value += slopes[unit] * sums[unit];
    }
    return value;
}

static void learn(Learner *learner, const Experience *turn) {
    Inputs inputs;
    float slopes[NETWORK_UNITS];
    float later = -TOP_OUT_COST;
    if (!turn->after.node.lost) {
        list_inputs(&turn->after, &inputs);
        later = fmaxf(value_of(learner, &inputs, slopes), later);
    }
    list_inputs(&turn->before, &inputs);
    float error = turn->attack + turn->discount * later - value_of(learner, &inputs, slopes);
    learner->lessons++;
    for (int i = 0; i < inputs.count; i++) {
        int input = inputs.list[i];
        float share = (float)(++learner->uses[input] / learner->lessons);
        float step = learner->rate * error / sqrtf(share + RARE);
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            learner->weights[input][unit] += step * slopes[unit];
        }
    }
}

static void round_weights(Learner *learner) {
    for (int input = 0; input < INPUT_COUNT; input++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            float weight = learner->weights[input][unit] * (float)ATTACK_VALUE;
            learner->network.weights[input][unit] = (int16_t)lrintf(weight);
        }
    }
}

static Kind draw_piece(Player *player, Random *random) {
    unsigned left = player->bag != 0 ? player->bag : FULL_BAG;
    unsigned kinds = left;
    for (int skip = random_below(random, count_bits(left)); skip > 0; skip--) {
        kinds &= kinds - 1;
    }
    player->bag = (Kinds)(left ^ 1U << lowest_bit(kinds));
    return (Kind)lowest_bit(kinds);
}

static void start_afresh(Player *player, Random *random) {
    *player = (Player){.stack.node.lines_left = INT_MAX};
    player->stack.node.held = (uint8_t)draw_piece(player, random);
}

static void remove_holes(Player *player, int first, int count) {
    memmove(player->holes + first, player->holes + first + count,
            sizeof player->holes - (size_t)(first + count));
}

// The last turn's node, with real garbage in place of what had risen, and all that is now owed.
static Node next_start(Player *player, const Queue *queue) {
    const Node *last = &player->stack.node;
    BlocksBoard board = {.filled = last->filled};
    for (int i = 0; i < last->risen; i++) {
        blocks_raise_garbage(&board, player->holes[i]);
    }
    remove_holes(player, 0, last->risen);
    return (Node){
        .filled = board.filled,
        .lines_left = INT_MAX,
        .combo_length = last->combo_length,
        .difficult = last->difficult,
        .lost = !piece_fits(&board, entering_piece(queue_at(queue, 0))),
        .held = last->held,
        .owed = (uint8_t)player->owed,
    };
}

static void send(Player *rival, int lines, Random *random) {
    uint8_t hole = (uint8_t)random_below(random, BLOCKS_COLUMNS);
    for (int i = 0; i < lines && rival->owed < MOST_OWED; i++) {
        rival->holes[rival->stack.node.risen + rival->owed++] = hole;
    }
}

static Plan make_plan(Learner *learner, const Node *start, const Queue *queue, const Battle *battle,
                      bool slips) {
    MoveList list;
    node_list_moves(start, queue, &list);
    if (slips) {
        return (Plan){.line_length = 1,
                      .line = {list.moves[random_below(&learner->random, list.count)]}};
    }
    bool is_taught = battle->network == NULL;
    BeamParams params = {
        .start = *start,
        .queue = queue,
        .moves = list.moves,
        .move_count = min_int(list.count, MAX_PLANS),
        .plies = queue->length,
        .nodes = learner->nodes,
        .weights = is_taught ? BLOCKS_ULTRA_AI.weights : BLOCKS_ATTACK_ALONE,
        .battle = is_taught ? NULL : battle,
        .workspace = learner->workspace,
    };
    Ranking ranking;
    TUNED_AT(BLOCKS_SEARCH, cpu_best())->search(&params, &ranking);
    return *best_plan(&ranking);
}

static void play_move(Learner *learner, Player players[2], const Queue *queue, Move move,
                      Experience *turn) {
    Node *node = &turn->after.node;
    int owed = node->owed;
    int sent = node->sent;
    Features features;
    Clear clear = node_advance(node, queue, move, &features);
    int attack = clear.lines > 0 ? clear_attack(clear) : 0;
    remove_holes(&players[0], node->risen, min_int(attack, owed));
    send(&players[1], node->sent - sent, &learner->random);
    turn->discount *= 1 - 1.0F / (float)DISCOUNT_MOVES;
    turn->attack += turn->discount * ((float)attack - USUAL_ATTACK);
    learner->moves++;
    learner->attack += attack;
}

// The first player moves, and then the two change places.
static void play_turn(Learner *learner, Player players[2], bool is_taught) {
    Player *player = &players[0];
    bool slips = random_below(&learner->random, SLIP_ODDS) == 0;
    Queue queue = {0};
    for (int i = 0; i < (slips ? 1 : learner->plies); i++) {
        queue_push(&queue, (uint8_t)draw_piece(player, &learner->random));
    }
    Battle battle = {.network = is_taught ? NULL : &learner->network};
    battle_count_waits(&battle, &queue, player->bag);
    Experience turn = {
        player->stack, {next_start(player, &queue), battle.waits[queue.length]}, 0, 1};
    if (!turn.after.node.lost) {
        Plan plan = make_plan(learner, &turn.after.node, &queue, &battle, slips);
        for (int i = 0; i < plan.line_length; i++) {
            play_move(learner, players, &queue, plan.line[i], &turn);
        }
    }
    if (player->has_played && !slips) {
        learner->memory[learner->remembered++ % MEMORY] = turn;
    }
    player->stack = turn.after;
    player->owed = turn.after.node.owed;
    player->has_played = true;
    if (turn.after.node.lost) {
        learner->top_outs++;
        start_afresh(player, &learner->random);
    }
    Player mover = players[0];
    players[0] = players[1];
    players[1] = mover;
}

static void report(Learner *learner) {
    fprintf(stderr, "%.3f attack a piece; a top out in %.0f pieces\n",
            (double)learner->attack / (double)learner->moves,
            (double)learner->moves / (double)learner->top_outs);
    learner->moves = 0;
    learner->attack = 0;
    learner->top_outs = 0;
}

static void train(Learner *learner, int turns, int replays, bool is_new) {
    const int rounding_gap = 500;
    float first_rate = learner->rate;
    Player players[2];
    start_afresh(&players[0], &learner->random);
    start_afresh(&players[1], &learner->random);
    for (int turn = 0; turn < turns; turn++) {
        if (turn % rounding_gap == 0) {
            round_weights(learner);
            learner->rate = first_rate * powf(LAST_RATE, (float)turn / (float)turns);
        }
        play_turn(learner, players, is_new && turn < TAUGHT_TURNS);
        int known = (int)(learner->remembered < MEMORY ? learner->remembered : MEMORY);
        for (int i = 0; i < replays && known > MEMORY / 16; i++) {
            learn(learner, &learner->memory[random_below(&learner->random, known)]);
        }
        if ((turn + 1) % (turns / REPORTS) == 0) {
            report(learner);
        }
    }
    round_weights(learner);
}

static void set_weights(Learner *learner, bool is_new) {
    const int spread = 10;
    for (int input = 0; input < INPUT_COUNT; input++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            int chance = random_below(&learner->random, 2 * spread + 1) - spread;
            int weight = is_new ? chance : BLOCKS_NETWORK.weights[input][unit];
            learner->weights[input][unit] = (float)weight / (float)ATTACK_VALUE;
        }
    }
}

static void print_network(const Network *network) {
    puts("// Printed by bench/learn_blocks.c: a line for each input.\n"
         "#include \"games/blocks/ai/network.h\"\n\n"
         "// clang-format off\n"
         "const Network BLOCKS_NETWORK = {{");
    for (int input = 0; input < INPUT_COUNT; input++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            printf("%s%d", unit == 0 ? "{" : ",", network->weights[input][unit]);
        }
        puts("},");
    }
    puts("}};");
}

int main(int argc, char **argv) {
    if (argc != 7 || (strcmp(argv[1], "new") != 0 && strcmp(argv[1], "more") != 0)) {
        fputs("Usage: learn_blocks new|more TURNS PLIES NODES REPLAYS RATE\n"
              "Starts afresh or from the built-in network. A turn is PLIES pieces, searched with\n"
              "NODES nodes, after which REPLAYS remembered turns are learned from at RATE.\n",
              stderr);
        return 2;
    }
    static Learner learner;
    bool is_new = strcmp(argv[1], "new") == 0;
    int turns = max_int((int)strtol(argv[2], NULL, 10), REPORTS);
    learner.plies = clamp_int((int)strtol(argv[3], NULL, 10), 1, MAX_LINE_MOVES);
    learner.nodes = max_int((int)strtol(argv[4], NULL, 10), 1);
    learner.rate = strtof(argv[6], NULL);
    learner.random = random_new(FIRST_SEED + (uint64_t)turns, STREAM_PLAYER);
    learner.workspace = malloc(BLOCKS_AI.workspace_bytes(learner.nodes));
    if (learner.workspace == NULL) {
        return 2;
    }
    set_weights(&learner, is_new);
    train(&learner, turns, (int)strtol(argv[5], NULL, 10), is_new);
    print_network(&learner.network);
    free(learner.workspace);
    return 0;
}
