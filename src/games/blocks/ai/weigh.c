#include "games/blocks/ai/weigh.h"

#include "games/blocks/ai/explain.h"
#include "games/blocks/ai/move_facts.h"
#include "games/blocks/ai/scales.h"
#include "games/blocks/ai/search.h"

enum {
    RANKING_NODES = 20000,
    RIVALS = 3,
    PLAN_NODES = 6000,
    MOST_DEALS = 64,
    APPEAL_DEALS = 8,
    EARLY_RACE_DIVISOR = 4,
    SOUND_WORTH = 600,    // a set-up that is worth less is only a wreck that good play can dig out
    SHORT_SEQUEL = 5,     // moves, about as many as a player can plan from the pieces in sight
    PRESSING_HEIGHT = 12, // lines, with those that are owed
    BIG_ATTACK = 4,
};

typedef struct {
    Ranking ranking;
    _Alignas(64) unsigned char search[];
} Workspace;

// A larger budget buys more deals, which need no more memory.
size_t blocks_weighing_bytes(int percent) {
    (void)percent;
    return sizeof(Workspace) +
           TUNED_AT(BLOCKS_SEARCH, CPU_PORTABLE)->workspace_bytes(RANKING_NODES);
}

int blocks_accuracy_scale(const Position *position) {
    return leaf_value_of(blocks_mode(position))->accuracy_scale;
}

static const Ranking *rank(const WeighParams *params, const Move *moves, int count, int nodes) {
    Workspace *workspace = params->workspace;
    SearchParams search = {
        .position = &params->turn->position,
        .moves = moves,
        .move_count = count,
        .nodes = nodes,
        // Not the network of versus: the play-outs would not know what its moves are for.
        .weights = blocks_mode(&params->turn->position)->ai->weights,
        .cpu = params->cpu,
        .workspace = workspace->search,
    };
    blocks_search(&search, &workspace->ranking);
    return &workspace->ranking;
}

static Line line_of(Move move) {
    return (Line){.length = 1, .moves = {move}};
}

// Finds the played move's plan, and up to RIVALS that the coach prefers to it, the best first.
static int list_rivals(const WeighParams *params, Plan *played, Plan rivals[RIVALS]) {
    MoveList list;
    BLOCKS_RULES.list_moves(&params->turn->position, MOVES_ALL, &list);
    list.count = min_int(list.count, MAX_PLANS - 1);
    // The move may be unlisted: a piece placed without a spin that it could have had.
    if (!move_list_has(&list, params->turn->move)) {
        list.moves[list.count++] = params->turn->move;
    }
    const Ranking *ranking = rank(params, list.moves, list.count, RANKING_NODES);
    int own = 0;
    while (list.moves[own] != params->turn->move) {
        own++;
    }
    *played = ranking->plans[own];
    int count = 0;
    for (const Plan *plan = ranking->plans; plan < ranking->plans + ranking->count; plan++) {
        if (plan->value <= (count < RIVALS ? played : &rivals[RIVALS - 1])->value) {
            continue;
        }
        count = min_int(count + 1, RIVALS);
        int at = count - 1;
        for (; at > 0 && rivals[at - 1].value < plan->value; at--) {
            rivals[at] = rivals[at - 1];
        }
        rivals[at] = *plan;
    }
    return count;
}

// Tries them all on the same deals, which are not used again, so that no luck flatters the winner.
static const Plan *choose_rival(Scales *scales, const Plan *rivals, int count) {
    const Plan *best = rivals;
    int most = 0;
    Random first_deal = scales->random;
    for (int i = 0; i < count && count > 1; i++) {
        scales->random = first_deal;
        int expected = scales_expect(scales, line_of(rivals[i].line[0]));
        if (expected > most) {
            most = expected;
            best = &rivals[i];
        }
    }
    return best;
}

// Whether the board was empty so lately that the player may be following a book.
static bool is_opening(const WeighParams *params) {
    const Position *position = &params->turn->position;
    bool was_empty = position->moves < PERFECT_MOVES && position->moves > params->before;
    for (int i = 0; i <= min_int(params->before, PERFECT_MOVES - 1); i++) {
        was_empty |= blocks_height(&blocks_state(&params->turn[-i].position)->board) == 0;
    }
    return was_empty;
}

static Line sequel_of(const WeighParams *params, int length) {
    Line sequel = {.length = length};
    sequel.hunts = blocks_mode(&params->turn->position)->ai->rewards_spins;
    for (int i = 0; i < length; i++) {
        sequel.moves[i] = params->turn[i].move;
    }
    return sequel;
}

// The player's own next moves, against the rival with the same pieces.
static Measure try_sequel(const WeighParams *params, Line rival, int length) {
    Scales scales = scales_new(params, length - 1);
    return scales_compare(&scales, sequel_of(params, length), rival, APPEAL_DEALS);
}

static bool lets_garbage_in(const Turn *turn) {
    Position after = turn->position;
    BLOCKS_RULES.apply(&after, turn->move, NULL);
    return blocks_height(&blocks_state(&turn[1].position)->board) >
           blocks_height(&blocks_state(&after)->board);
}

// As many moves as are known. A perfect clear ends a plan, and so does an attack that lands.
static int long_sequel(const WeighParams *params) {
    bool is_versus = blocks_mode(&params->turn->position)->is_versus;
    int length = 1;
    while (length <= params->after && length < LONGEST_LINE &&
           !(is_versus && lets_garbage_in(&params->turn[length - 1])) &&
           blocks_height(&blocks_state(&params->turn[length].position)->board) > 0) {
        length++;
    }
    return length;
}

// Searches hard for the perfect clear or the T-spins that an opener is built for, from as much of
// it as the player went on to build.
static Measure try_set_up(const WeighParams *params, Line rival, int length) {
    Scales scales = scales_new(params, length - 1);
    scales.horizon = SET_UP_HORIZON;
    Line played = sequel_of(params, length);
    played.is_studied = true;
    Measure measure = scales_compare(&scales, played, rival, APPEAL_DEALS);
    // The fault has been shown already, so the doubt of these few deals does not excuse it.
    measure.loss += measure.noise;
    return measure;
}

// A move that looks bad may be part of a plan that the play-outs do not find. One real deal says
// little about how bad a move is, so a sequel clears it altogether or changes nothing.
static Measure appeal(const WeighParams *params, Line rival, Measure measure) {
    int longest = long_sequel(params);
    int lengths[] = {longest, longest > SHORT_SEQUEL ? SHORT_SEQUEL : 0};
    for (int i = 0; i < COUNT_OF(lengths) && measure.loss >= FAULT_LOSS; i++) {
        Measure sequel = lengths[i] > 1 ? try_sequel(params, rival, lengths[i]) : measure;
        measure = sequel.loss < FAULT_LOSS ? sequel : measure;
    }
    if (!blocks_mode(&params->turn->position)->ai->rewards_spins || !is_opening(params)) {
        return measure;
    }
    int built[] = {1, min_int(longest, SHORT_SEQUEL)};
    for (int i = 0; i < min_int(longest, COUNT_OF(built)) && measure.loss >= FAULT_LOSS; i++) {
        Measure set_up = try_set_up(params, rival, built[i]);
        measure = set_up.worth >= SOUND_WORTH && set_up.loss < measure.loss ? set_up : measure;
    }
    return measure;
}

// A clean counter to half of what is owed, or any clear under pressure. Neither may pass up a big
// attack that was ready.
static bool is_defence(const Position *position, const Plan *played, const Plan *rival) {
    if (!blocks_mode(position)->is_versus) {
        return false;
    }
    const BlocksMoveFacts facts = blocks_move_facts(position, played);
    const BlocksMoveFacts other = blocks_move_facts(position, rival);
    bool counters = facts.cancelled > 0 && 2 * facts.cancelled >= position->garbage &&
                    facts.after.holes <= facts.before.holes;
    bool is_pressed = facts.before.height + position->garbage >= PRESSING_HEIGHT;
    int passed_up = other.cancelled + other.sent - facts.cancelled - facts.sent;
    return facts.clear.lines > 0 && (counters || is_pressed) && passed_up < BIG_ATTACK;
}

// A play-out meets no further attack, so it underrates safety. A defence is judged on risk alone.
static Measure excuse_defence(const WeighParams *params, Line rival, Measure measure) {
    Scales scales = scales_new(params, 0);
    scales.counts_only_survival = true;
    Measure risk = scales_compare(&scales, line_of(params->turn->move), rival, MOST_DEALS);
    return risk.loss < measure.loss ? risk : measure;
}

// Once a stack is ruined there is little to lose, and moves that lose little earn no credit.
// In a race, the last stretch counts the most, since only there is waste sure to be final.
static int weight_of(const Position *position, int worth) {
    int share = min_int(worth * FULL_WORTH / PAR_WORTH, FULL_WORTH);
    if (future_of(position).runs_to_finish) {
        return max_int(share, 1);
    }
    int divisor = blocks_mode(position)->goal_lines > 0 ? EARLY_RACE_DIVISOR : 1;
    return max_int(share * share / FULL_WORTH / divisor, 1);
}

void blocks_weigh(const WeighParams *params, Weighing *weighing) {
    Plan rivals[RIVALS];
    int count = list_rivals(params, &weighing->played, rivals);
    Scales scales = scales_new(params, 0);
    Line played = line_of(params->turn->move);
    if (count == 0) {
        weighing->best = weighing->played;
        weighing->worth = scales_worth(&scales, scales_expect(&scales, played));
        weighing->weight = weight_of(&params->turn->position, weighing->worth);
        return;
    }
    weighing->best = *choose_rival(&scales, rivals, count);
    Line rival = line_of(weighing->best.line[0]);
    Measure measure = scales_compare(&scales, played, rival, MOST_DEALS);
    weighing->worth = measure.worth;
    weighing->weight =
        weight_of(&params->turn->position, max_int(measure.worth, measure.rival_worth));
    measure = appeal(params, rival, measure);
    if (measure.loss >= FAULT_LOSS &&
        is_defence(&params->turn->position, &weighing->played, &weighing->best)) {
        measure = excuse_defence(params, rival, measure);
    }
    weighing->loss = clamp_int(measure.loss, 0, FULL_WORTH);
    weighing->noise = measure.noise;
    if (weighing->loss == 0) {
        weighing->best = weighing->played;
    }
    // A ranking spends few nodes on a move that looks bad, so its line would explain it unfairly.
    if (weighing->loss >= FAULT_LOSS) {
        weighing->played = rank(params, played.moves, 1, PLAN_NODES)->plans[0];
        weighing->fault =
            blocks_find_fault(&params->turn->position, &weighing->played, &weighing->best);
        weighing->fault.numbers[FAULT_COST] = scales_pieces(&scales, measure.gap);
    }
}
