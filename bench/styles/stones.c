// Players of Stones, from one who pops whatever it can to one who plans with the next pair.
#include "styles.h"

#include "games/stones/ai/move_facts.h"

enum {
    CROWDED_STONES = 54,
    CROWDED_HEADROOM = 3,
    TOP_OUT_LINKS = 3, // what a lost game takes off its best chain
    WORTH_KEEPING = 5, // links
    LOATHED = -100000,
    AT_ONCE = 1000,
};

// How much a player likes a move.
typedef int Liking(const Position *seen, Move move, const StonesMoveFacts *facts);

static StonesMoveFacts facts_of(const Position *seen, Move move) {
    return stones_move_facts(seen, &(Plan){0, 1, {move}});
}

// Returns how much the move is liked. Nobody ends the game on purpose, and chance breaks ties.
static int find_favourite(const Position *seen, Liking *liking, Random *random, Move *favourite) {
    MoveList legal;
    STONES_RULES.list_moves(seen, MOVES_ALL, &legal);
    int most = 2 * LOATHED;
    int ties = 0;
    for (int i = 0; i < legal.count; i++) {
        StonesMoveFacts facts = facts_of(seen, legal.moves[i]);
        int liked = facts.chain.is_fatal ? LOATHED : liking(seen, legal.moves[i], &facts);
        if (liked > most) {
            most = liked;
            ties = 0;
        }
        if (liked == most && random_below(random, ++ties) == 0) {
            *favourite = legal.moves[i];
        }
    }
    return most;
}

static Move favourite(const Position *seen, Liking *liking, Random *random) {
    Move move = 0;
    find_favourite(seen, liking, random, &move);
    return move;
}

static bool is_crowded(const Position *seen) {
    return mask_count(stones_occupied(&stones_state(seen)->board)) >= CROWDED_STONES ||
           stones_headroom(seen) < CROWDED_HEADROOM;
}

static int likes_popping(const Position *seen, Move move, const StonesMoveFacts *facts) {
    (void)seen;
    (void)move;
    return 10 * facts->chain.stones + 3 * facts->joins - facts->peak;
}

// Each colour has a column, and only the pivot is looked at.
static int likes_sorting(const Position *seen, Move move, const StonesMoveFacts *facts) {
    static const int HOMES[] = {[STONE_RED] = 0,
                                [STONE_BLUE] = 1,
                                [STONE_GREEN] = 4,
                                [STONE_YELLOW] = 5,
                                [STONE_PURPLE] = 3};
    int home = HOMES[pivot_colour(queue_at(&seen->queue, 0))];
    return is_crowded(seen) ? likes_popping(seen, move, facts)
                            : facts->joins - 4 * abs(move_column(move) - home);
}

// Heaps stones on the right, and then pops in the hope of a chain.
static int likes_heaping(const Position *seen, Move move, const StonesMoveFacts *facts) {
    const int heap = 28;
    bool is_heaped = mask_count(stones_occupied(&stones_state(seen)->board)) >= heap;
    return is_heaped || is_crowded(seen) ? likes_popping(seen, move, facts)
                                         : 2 * min_int(move_column(move), 4) - facts->peak;
}

// Joins colours without popping them, and sees no chain until it must pop.
static int likes_grouping(const Position *seen, Move move, const StonesMoveFacts *facts) {
    return is_crowded(seen) ? likes_popping(seen, move, facts)
                            : 3 * facts->joins - facts->roughness - 20 * facts->chain.links;
}

// Whether the move cancels a whole wave, or what it can of one that is about to land.
static bool meets_wave(const Position *seen, const StonesMoveFacts *facts) {
    const int last_pairs = 3;
    return facts->cancelled > 0 &&
           (facts->cancelled >= seen->garbage || stones_state(seen)->wave_in <= last_pairs);
}

static int likes_building(const Position *seen, const StonesMoveFacts *facts, int goal) {
    int links = facts->chain.links;
    if (links >= goal || meets_wave(seen, facts) ||
        (is_crowded(seen) && links >= max_int(facts->ready_chain.links, 1))) {
        return AT_ONCE * links;
    }
    return 12 * facts->ready_chain.links + 3 * facts->joins - facts->roughness - 10 * links -
           20 * max_int(CROWDED_HEADROOM - facts->headroom, 0);
}

static int likes_three_links(const Position *seen, Move move, const StonesMoveFacts *facts) {
    (void)move;
    return likes_building(seen, facts, 3);
}

static int likes_five_links(const Position *seen, Move move, const StonesMoveFacts *facts) {
    (void)move;
    return likes_building(seen, facts, 5);
}

static int likes_long_chains(const Position *seen, Move move, const StonesMoveFacts *facts) {
    (void)move;
    return likes_building(seen, facts, MAX_LINKS);
}

static int likes_planning(const Position *seen, Move move, const StonesMoveFacts *facts) {
    int now = likes_long_chains(seen, move, facts);
    Position after = *seen;
    STONES_RULES.apply(&after, move, NULL);
    if (now >= AT_ONCE || after.queue.length == 0) {
        return 4 * now;
    }
    Random unused = {0};
    Move next = 0;
    return now + 3 * find_favourite(&after, likes_long_chains, &unused, &next);
}

#define PLAYER(name, liking)                                                                       \
    static Move name(const Position *seen, Random *random) {                                       \
        return favourite(seen, liking, random);                                                    \
    }

PLAYER(popper, likes_popping)
PLAYER(sorter, likes_sorting)
PLAYER(heaper, likes_heaping)
PLAYER(grouper, likes_grouping)
PLAYER(three_links, likes_three_links)
PLAYER(five_links, likes_five_links)
PLAYER(long_chains, likes_long_chains)
PLAYER(planner, likes_planning)

static int64_t result(const Position *end) {
    if (stones_mode(end)->has_waves) {
        return end->moves;
    }
    return stones_state(end)->best_chain - (end->over ? TOP_OUT_LINKS : 0);
}

// The longest chain that is fired or ready at any point, however the pairs in view are placed.
static int links_within_view(const Position *seen, Move move) {
    StonesMoveFacts facts = facts_of(seen, move);
    int links = max_int(facts.chain.links, facts.ready_chain.links);
    Position after = *seen;
    STONES_RULES.apply(&after, move, NULL);
    MoveList legal;
    STONES_RULES.list_moves(&after, MOVES_ALL, &legal);
    for (int i = 0; i < legal.count; i++) {
        links = max_int(links, links_within_view(&after, legal.moves[i]));
    }
    return links;
}

// A move that loses half of a good chain, beyond repair by the pairs in view, when another would
// keep it.
static bool plant_blunder(const Position *seen, Move *move) {
    int stood = stones_ready_chain(seen).links;
    MoveList legal;
    STONES_RULES.list_moves(seen, MOVES_ALL, &legal);
    bool can_keep = false;
    bool can_wreck = false;
    for (int i = 0; stood >= WORTH_KEEPING && i < legal.count; i++) {
        Move tried = legal.moves[(i + seen->moves) % legal.count];
        StonesMoveFacts facts = facts_of(seen, tried);
        int left = max_int(facts.chain.links, facts.ready_chain.links);
        can_keep |= left >= stood;
        if (!can_wreck && 2 * left <= stood && 2 * links_within_view(seen, tried) <= stood) {
            can_wreck = true;
            *move = tried;
        }
    }
    return can_keep && can_wreck;
}

static const Style STYLES[] = {
    {"popper", popper},           {"sorter", sorter},           {"heaper", heaper},
    {"grouper", grouper},         {"three links", three_links}, {"five links", five_links},
    {"long chains", long_chains}, {"planner", planner},
};

const Styles STONES_STYLES = {STYLES, COUNT_OF(STYLES), result, plant_blunder};
