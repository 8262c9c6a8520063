#include "analysis/puzzles/proof.h"

enum {
    MOST_NODES_A_PROOF = 60000,
};

static bool is_spent(const Prover *prover) {
    return prover->nodes >= prover->stop_at;
}

static bool is_met(const Prover *prover, const Goal *goal, const Waypoint *point) {
    return goal_is_met(prover->game, goal, &point->progress, &point->position);
}

// Lists the moves, unless a bound shows that none can lead to the goal.
static void list_hopeful(Prover *prover, const Goal *goal, const Waypoint *point, MoveList *list) {
    const Position *position = &point->position;
    int left = goal->move_limit - position->moves;
    list->count = 0;
    if (left > 0 && !is_spent(prover) &&
        goal_is_in_reach(prover->game, goal, &point->progress, position, left) &&
        (prover->specialist == NULL ||
         prover->specialist->is_in_reach(prover->memory, position, goal, left))) {
        prover->game->rules->list_moves(position, MOVES_ALL, list);
    }
}

static bool leads_to_goal(Prover *prover, const Goal *goal, const Waypoint *point, Move move) {
    Waypoint next;
    waypoint_advance(prover->game, goal, point, move, &next);
    prover->nodes++;
    if (is_met(prover, goal, &next)) {
        return true;
    }
    MoveList list;
    list_hopeful(prover, goal, &next, &list);
    for (int i = 0; i < list.count; i++) {
        if (leads_to_goal(prover, goal, &next, list.moves[i])) {
            return true;
        }
    }
    return false;
}

static Goal raised(Goal goal) {
    goal.conditions[0].amount++;
    return goal;
}

// The first moves that reach the most.
typedef struct {
    int count; // of those that lead to different positions, up to 2
    Move move;
    uint64_t hash;
} Starts;

static uint64_t hash_after(const Game *game, const Goal *goal, const Waypoint *root, Move move) {
    Waypoint next;
    waypoint_advance(game, goal, root, move, &next);
    return game->judge->hash(&next.position);
}

static Starts find_starts(Prover *prover, Goal *goal, const Waypoint *root, bool may_rise) {
    Starts starts = {0};
    MoveList list;
    list_hopeful(prover, goal, root, &list);
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        uint64_t hash = hash_after(prover->game, goal, root, move);
        if (starts.count > 0 && hash == starts.hash) {
            continue;
        }
        if (starts.count < 2 && !leads_to_goal(prover, goal, root, move)) {
            continue;
        }
        starts = (Starts){min_int(starts.count + 1, 2), move, hash};
        for (Goal more = raised(*goal); may_rise && leads_to_goal(prover, &more, root, move);
             more = raised(more)) {
            *goal = more;
            starts.count = 1;
        }
    }
    return starts;
}

typedef struct {
    Goal goal;
    RatedPuzzle *rated;
    bool is_flawed; // it has a shorter solution, or too many to tell apart
} Tracing;

static bool trace_moves(Prover *prover, Tracing *tracing, const Waypoint *point);

// Notes every point on the way, and returns whether this move leads to the goal.
static bool trace(Prover *prover, Tracing *tracing, const Waypoint *point, Move move) {
    RatedPuzzle *rated = tracing->rated;
    Waypoint next;
    waypoint_advance(prover->game, &tracing->goal, point, move, &next);
    prover->nodes++;
    if (rated_puzzle_is_on_way(prover->game, rated, &next)) {
        tracing->is_flawed |=
            is_met(prover, &tracing->goal, &next) && next.position.moves < tracing->goal.move_limit;
        return true;
    }
    if (!trace_moves(prover, tracing, &next)) {
        return false;
    }
    tracing->is_flawed |= rated->way_count == MOST_WAYS;
    if (!tracing->is_flawed) {
        rated->ways[rated->way_count++] = waypoint_hash(prover->game, &next);
    }
    return true;
}

static bool trace_moves(Prover *prover, Tracing *tracing, const Waypoint *point) {
    MoveList list;
    list_hopeful(prover, &tracing->goal, point, &list);
    bool leads_on = false;
    for (int i = 0; i < list.count && !tracing->is_flawed; i++) {
        leads_on |= trace(prover, tracing, point, list.moves[i]);
    }
    return leads_on;
}

bool prove_puzzle(Prover *prover, const Position *start, Goal goal, ProofTerms terms,
                  RatedPuzzle *rated) {
    ASSERT(goal.count == 1 && start->moves == 0 && goal.move_limit <= MAX_LINE_MOVES);
    Waypoint root = {.position = *start};
    prover->stop_at = prover->nodes + MOST_NODES_A_PROOF;
    if (is_met(prover, &goal, &root)) {
        return false;
    }
    Starts starts = find_starts(prover, &goal, &root, terms.may_rise);
    if (starts.count == 0 || (terms.has_one_start && starts.count > 1)) {
        return false;
    }
    *rated = (RatedPuzzle){.position = *start, .goal = goal_pack(prover->game, &goal)};
    Tracing tracing = {goal, rated, false};
    bool is_solved = terms.has_one_start ? trace(prover, &tracing, &root, starts.move)
                                         : trace_moves(prover, &tracing, &root);
    if (!is_solved || tracing.is_flawed || is_spent(prover)) {
        return false;
    }
    rated->solution = rated_puzzle_finish(prover->game, rated, root);
    return true;
}
