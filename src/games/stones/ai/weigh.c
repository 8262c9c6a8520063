#include "games/stones/ai/weigh.h"

#include "games/stones/ai/features.h"
#include "games/stones/ai/first_chain.h"
#include "games/stones/ai/move_facts.h"
#include "games/stones/ai/playout.h"
#include "games/stones/ai/search.h"
#include "games/stones/ai/weights.h"

// The usual budget.
enum {
    RANKING_NODES = 8000,
    MOST_RIVALS = 4,
    ROUND = PAIR_KINDS, // playouts, in which each pair comes once at each turn
    USUAL_STAGES = 4,   // of one round each
    MOST_STAGES = 12,   // for a move that may or may not be a mistake
};

// An outcome is worth its links, and this if the game goes on.
enum {
    LIFE_VALUE = 2 * LINK_VALUE,
    FULL_VALUE = LIFE_VALUE + 15 * LINK_VALUE,
};

enum {
    SLIGHT_LOSS = 40,    // more playouts would not make a fault of this
    MISTAKEN_LOSS = 120, // where a review starts to call it a mistake
    PLAIN_LOSS = 400,    // more playouts would leave this a blunder
    CLEAR_NOISES = 2,    // standard errors
    TELLING_RISK = 15,   // percent
    USEFUL_PERCENT = 67, // of the stones that a good player places, those that end up in the chain
};

// A move, and the sums of its playouts.
typedef struct {
    Move move;
    Opening opening;
    int playouts;
    int deaths;
    int links;
} Candidate;

typedef struct {
    Player player;
    Ranking ranking;
    Random random;
    Luck lucks[ROUND];
    Candidate played;
    Candidate rivals[MOST_RIVALS];
    int rival_count;
    _Alignas(64) unsigned char search_space[];
} Scales;

// The ranking only names the rivals. A larger budget goes to the playouts, which measure them.
static int64_t ranking_nodes(int percent) {
    return (int64_t)RANKING_NODES * min_int(percent, 100) / 100;
}

static int rounds_for(int percent) {
    return max_int(percent / 100, 1);
}

size_t stones_weighing_bytes(int percent) {
    return sizeof(Scales) + stones_workspace_bytes(ranking_nodes(percent));
}

static void rank_moves(const WeighParams *params, Scales *scales) {
    MoveList legal;
    STONES_RULES.list_moves(&params->turn->position, MOVES_ALL, &legal);
    SearchParams search = {
        .position = &params->turn->position,
        .moves = legal.moves,
        .move_count = legal.count,
        .nodes = ranking_nodes(params->percent),
        .cpu = params->cpu,
        .workspace = scales->search_space,
    };
    stones_search(&search, &scales->ranking);
}

// The best plan that is worth less than `ceiling`. There must be one.
static const Plan *best_plan_below(const Ranking *ranking, int64_t ceiling) {
    const Plan *best = NULL;
    for (int i = 0; i < ranking->count; i++) {
        const Plan *plan = &ranking->plans[i];
        if (plan->value < ceiling && (best == NULL || plan->value > best->value)) {
            best = plan;
        }
    }
    ASSERT(best != NULL);
    return best;
}

static void open_candidate(Scales *scales, const Position *position, Move move,
                           Candidate *candidate) {
    *candidate = (Candidate){.move = move};
    stones_player_open(&scales->player, position, move, &candidate->opening);
}

// The rivals are the first few of the moves that the coach prefers to the played one. Moves of
// equal value, such as the ways to fire one chain, count as one.
static void find_rivals(Scales *scales, const Turn *turn) {
    // The search lists every legal move.
    const Plan *played = scales->ranking.plans;
    while (played->line[0] != turn->move) {
        played++;
    }
    const Plan *plan = best_plan_below(&scales->ranking, INT64_MAX);
    scales->rival_count = 0;
    while (plan->value > played->value && scales->rival_count < MOST_RIVALS) {
        Candidate *rival = &scales->rivals[scales->rival_count++];
        open_candidate(scales, &turn->position, plan->line[0], rival);
        plan = best_plan_below(&scales->ranking, plan->value);
    }
}

static void deal_round(Scales *scales) {
    uint8_t pairs[ROUND];
    for (int i = 0; i < ROUND; i++) {
        pairs[i] = (uint8_t)i;
    }
    for (int turn = 0; turn < PLAYOUT_PAIRS; turn++) {
        random_shuffle(&scales->random, pairs, ROUND);
        for (int i = 0; i < ROUND; i++) {
            scales->lucks[i].pairs[turn] = pairs[i];
        }
    }
}

// Returns the playout's value.
static int play_on(Scales *scales, Candidate *candidate, int luck) {
    Outcome outcome =
        stones_player_play_on(&scales->player, &candidate->opening, &scales->lucks[luck]);
    candidate->playouts++;
    candidate->deaths += !outcome.survives;
    candidate->links += outcome.links;
    return (outcome.survives ? LIFE_VALUE : 0) + outcome.links * LINK_VALUE;
}

static void play_rounds(Scales *scales, Candidate *candidates, int count, int rounds) {
    for (int round = 0; round < rounds; round++) {
        deal_round(scales);
        for (int i = 0; i < count * ROUND; i++) {
            play_on(scales, &candidates[i / ROUND], i % ROUND);
        }
    }
}

static int expected_chain(const Candidate *candidate) {
    return (int)((int64_t)candidate->links * LINK_VALUE / candidate->playouts);
}

static int risk_percent(const Candidate *candidate) {
    return candidate->deaths * 100 / candidate->playouts;
}

static int expected_value(const Candidate *candidate) {
    return expected_chain(candidate) + LIFE_VALUE * (100 - risk_percent(candidate)) / 100;
}

// Its sums are cleared, since the luck that chose it flatters it.
static Candidate *choose_rival(Scales *scales, int rounds) {
    Candidate *best = &scales->rivals[0];
    if (scales->rival_count > 1) {
        play_rounds(scales, scales->rivals, scales->rival_count, rounds);
    }
    for (int i = 1; i < scales->rival_count; i++) {
        if (expected_value(&scales->rivals[i]) > expected_value(best)) {
            best = &scales->rivals[i];
        }
    }
    best->playouts = best->deaths = best->links = 0;
    return best;
}

// The best chain that the player went on to fire or to have ready, with room to play on. Each turn
// beyond a playout's last is paid for with what a good player would add in it. 0 if there is none.
static int chain_reached(const WeighParams *params) {
    bool classic = stones_mode(&params->turn->position)->classic;
    int pace = 2 * LINK_VALUE * USEFUL_PERCENT / 100 / stones_group_size(classic);
    int best = 0;
    for (int i = 0; i <= params->after; i++) {
        const Turn *turn = &params->turn[i];
        Position after = turn->position;
        Report report;
        STONES_RULES.apply(&after, turn->move, &report);
        int links = stones_report(&report)->link_count;
        Incoming incoming = incoming_of(&after);
        bool may_be_covered = incoming_lands_at(incoming, PLAYOUT_PAIRS);
        if (turn->position.queue.length == stones_pieces_seen(&after) && !may_be_covered) {
            links = max_int(links, stones_ready_chain(&after).links);
        }
        const StonesBoard *board = &stones_state(&after)->board;
        if (links >= SHORTEST_CHAIN && !after.over && stones_has_room(board, classic) &&
            !nuisance_may_bury(board, classic, incoming.owed)) {
            best = max_int(best, links * LINK_VALUE - pace * max_int(i + 1 - PLAYOUT_PAIRS, 0));
        }
    }
    return best;
}

static int share_of(int amount, const Candidate *rival) {
    return amount * FULL_WORTH / max_int(expected_value(rival), LIFE_VALUE);
}

// Plays both moves on in stages, until the loss is clear. A close call is given the most.
static PairedGaps measure_gap(Scales *scales, Candidate *rival, int percent) {
    PairedGaps gaps = {0};
    int stages = clamp_int(MOST_STAGES * percent / 100, 1, MOST_STAGES);
    for (int stage = 0; stage < stages; stage++) {
        for (int round = 0; round < rounds_for(percent); round++) {
            deal_round(scales);
            for (int luck = 0; luck < ROUND; luck++) {
                int value = play_on(scales, rival, luck);
                paired_gaps_add(&gaps, value - play_on(scales, &scales->played, luck));
            }
        }
        int loss = share_of(paired_gaps_mean(&gaps), rival);
        int noise = share_of(paired_gaps_noise(&gaps), rival);
        bool is_close = abs(loss - MISTAKEN_LOSS) < CLEAR_NOISES * noise;
        if (loss + noise < SLIGHT_LOSS || loss - noise > PLAIN_LOSS ||
            (stage + 1 >= USUAL_STAGES && !is_close)) {
            break;
        }
    }
    return gaps;
}

// Its line fires only if building on promises no more.
static Plan plan_of(const Scales *scales, const Candidate *candidate) {
    const Opening *opening = &candidate->opening;
    int chain = expected_chain(candidate);
    bool fires = opening->links_fired * LINK_VALUE + LINK_VALUE / 2 > chain;
    return plan_for(candidate->move, chain,
                    fires && opening->links_fired > 0 ? opening->firing : opening->building,
                    scales->player.incoming);
}

// A risk is named if it is large, or if it is most of the loss. Certain death has its own words.
static Reason find_risk(const Candidate *played, const Candidate *rival) {
    int risk = risk_percent(played) - risk_percent(rival);
    bool is_most = risk * LIFE_VALUE / 100 > expected_chain(rival) - expected_chain(played);
    bool outlives_next_pair = played->opening.building.length > 1;
    if (outlives_next_pair && risk > 0 && (risk >= TELLING_RISK || is_most)) {
        return (Reason){"fault_risks", {PLAYOUT_PAIRS, risk_percent(played), risk_percent(rival)}};
    }
    return (Reason){0};
}

// Whether the move cancels at least half of what is owed. It may spoil a longer chain only to
// cancel all of a row or more that is about to land.
static bool answers_nuisance(const Turn *turn) {
    StonesMoveFacts facts = stones_move_facts(&turn->position, &(Plan){0, 1, {turn->move}});
    int owed = turn->position.garbage;
    int in_hand = max_int(facts.chain.links, facts.ready_chain.links);
    bool is_due = incoming_lands_at(incoming_of(&turn->position), MOST_PAIRS_SEEN - 1);
    bool is_enough = facts.cancelled == owed && is_due && owed >= STONES_COLUMNS;
    return owed >= STONES_COLUMNS / 2 && 2 * facts.cancelled >= owed &&
           (is_enough || in_hand + 1 >= stones_links_made(&turn->position));
}

static void weigh_against_rival(const WeighParams *params, Scales *scales, Weighing *weighing) {
    const Candidate *played = &scales->played;
    Candidate *rival = choose_rival(scales, rounds_for(params->percent));
    PairedGaps gaps = measure_gap(scales, rival, params->percent);
    int gap = paired_gaps_mean(&gaps);
    int reached = chain_reached(params);
    if (reached > 0) {
        gap = min_int(gap, expected_value(rival) - LIFE_VALUE - reached);
    }
    // Safety now is as good as a longer chain later, so only a greater risk counts against it.
    if (answers_nuisance(params->turn)) {
        gap = min_int(gap,
                      expected_value(rival) * (risk_percent(played) - risk_percent(rival)) / 100);
    }
    weighing->loss = share_of(max_int(gap, 0), rival);
    weighing->noise = share_of(paired_gaps_noise(&gaps), rival);
    weighing->played = plan_of(scales, played);
    weighing->played.value = max_int(expected_chain(played), reached);
    weighing->best = weighing->loss > 0 ? plan_of(scales, rival) : weighing->played;
    weighing->fault = find_risk(played, rival);
}

// A beginner is shown the move that makes a first chain, if it too is clearly better than theirs.
// The loss stays as it was measured.
static void teach_first_chain(const WeighParams *params, Scales *scales, Weighing *weighing) {
    const Turn *turn = params->turn;
    Move waiting = 0;
    Reason lesson =
        stones_find_first_chain(&turn->position, turn->move, &scales->ranking, &waiting);
    if (lesson.code == NULL) {
        return;
    }
    if (waiting != weighing->best.line[0]) {
        Candidate *rival = &scales->rivals[0];
        open_candidate(scales, &turn->position, waiting, rival);
        PairedGaps gaps = measure_gap(scales, rival, params->percent / 4);
        if (paired_gaps_mean(&gaps) <= CLEAR_NOISES * paired_gaps_noise(&gaps)) {
            return;
        }
        weighing->best = plan_of(scales, rival);
        weighing->best.value = weighing->played.value + paired_gaps_mean(&gaps);
    }
    weighing->fault = lesson;
}

void stones_weigh(const WeighParams *params, Weighing *weighing) {
    Scales *scales = params->workspace;
    const Turn *turn = params->turn;
    Candidate *played = &scales->played;
    scales->random = random_new(params->luck, STREAM_DEAL);
    stones_player_begin(&scales->player, &turn->position, params->cpu);
    open_candidate(scales, &turn->position, turn->move, played);
    rank_moves(params, scales);
    find_rivals(scales, turn);
    if (scales->rival_count > 0) {
        weigh_against_rival(params, scales, weighing);
    } else {
        play_rounds(scales, played, 1, rounds_for(params->percent));
        weighing->best = weighing->played = plan_of(scales, played);
    }
    weighing->worth = min_int(expected_value(played) * FULL_WORTH / FULL_VALUE, FULL_WORTH);
    if (weighing->loss > SLIGHT_LOSS && weighing->fault.code == NULL && !params->has_taught) {
        teach_first_chain(params, scales, weighing);
        weighing->is_lesson = weighing->fault.code != NULL;
    }
}
