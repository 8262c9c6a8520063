// Iterative deepening with a transposition table: round n tries every sequence of n moves that the
// game's bounds allow, so the first solution is a shortest one. A round that cuts nothing off
// proves that there is none.
#include "analysis/solve.h"

#include "base/hash.h"
#include "base/json.h"

enum {
    TABLE_ENTRIES = 1 << 20,
    NODES_BETWEEN_LOOKS = 1 << 14,
};

// A position that has been searched.
typedef struct {
    uint64_t hash; // 0 in an unused entry
    int ply;       // the fewest moves that have led to it
    int round;     // the depth of the last round that searched it
} Entry;

// On the heap, since a browser's stack is small.
typedef struct {
    const Game *game;
    const Goal *goal;
    int64_t node_budget;
    int64_t next_look; // the count of nodes at which to see to the budget and the watcher
    SolveWatcher watcher;
    int allowed_moves; // by the move limit and the queue
    int depth;         // of this round
    bool cut_off;      // this round left out something that a deeper one would try
    Solution solution;
    Report report;
    MoveList lists[MAX_SOLUTION_MOVES];
    Entry table[TABLE_ENTRIES];
} Search;

static uint64_t hash_of(const Search *search, const Position *position,
                        const GoalProgress *progress) {
    // Nothing is dealt, so the length of the queue tells what is in it.
    uint64_t hash = hash_add(search->game->judge->hash(position), position->queue.length);
    for (int i = 0; i < search->goal->count; i++) {
        hash = hash_add(hash, (uint64_t)progress->tallies[i]);
    }
    return hash;
}

// False if the position has been reached in fewer moves, or in as many during this round. Searching
// it again could then find no shortest solution.
static bool is_new(const Search *search, uint64_t hash, int ply) {
    Entry entry = search->table[hash % TABLE_ENTRIES];
    return entry.hash != hash || entry.ply > ply ||
           (entry.ply == ply && entry.round != search->depth);
}

// On a collision, keeps the position nearer the root, which saves more work.
static void remember(Search *search, uint64_t hash, int ply) {
    Entry *entry = &search->table[hash % TABLE_ENTRIES];
    if (entry->hash == 0 || entry->ply >= ply) {
        *entry = (Entry){hash, ply, search->depth};
    }
}

static bool is_in_reach(const Search *search, const Position *position,
                        const GoalProgress *progress, int moves) {
    return moves > 0 && goal_is_in_reach(search->game, search->goal, progress, position, moves);
}

static bool deserves_search(Search *search, const Position *position, const GoalProgress *progress,
                            int ply) {
    if (position->over) {
        return false;
    }
    if (!is_in_reach(search, position, progress, search->depth - ply)) {
        search->cut_off = search->cut_off ||
                          (is_in_reach(search, position, progress, search->allowed_moves - ply) &&
                           is_new(search, hash_of(search, position, progress), ply));
        return false;
    }
    uint64_t hash = hash_of(search, position, progress);
    if (!is_new(search, hash, ply)) {
        return false;
    }
    remember(search, hash, ply);
    return true;
}

// False if the budget is spent.
static bool may_go_on(Search *search) {
    int64_t nodes = search->solution.nodes;
    int64_t left = search->node_budget - nodes;
    if (search->watcher.watch != NULL) {
        search->watcher.watch(search->watcher.context, search->depth, nodes);
    }
    search->next_look = nodes + (left < NODES_BETWEEN_LOOKS ? left : NODES_BETWEEN_LOOKS);
    return left > 0;
}

// SOLVE_NO_SOLUTION here means none within this round's depth.
static SolveResult explore(Search *search, const Position *position, const GoalProgress *progress,
                           int ply) {
    const Game *game = search->game;
    if (goal_is_met(game, search->goal, progress, position)) {
        search->solution.move_count = ply;
        return SOLVE_SOLVED;
    }
    if (!deserves_search(search, position, progress, ply)) {
        return SOLVE_NO_SOLUTION;
    }
    ASSERT(ply < MAX_SOLUTION_MOVES);
    MoveList *list = &search->lists[ply];
    game->rules->list_moves(position, MOVES_ALL, list);
    SolveResult result = SOLVE_NO_SOLUTION;
    for (int i = 0; i < list->count && result == SOLVE_NO_SOLUTION; i++) {
        if (search->solution.nodes >= search->next_look && !may_go_on(search)) {
            return SOLVE_LIMIT;
        }
        search->solution.nodes++;
        search->solution.moves[ply] = list->moves[i];
        Position next = *position;
        GoalProgress next_progress = *progress;
        game->rules->apply(&next, list->moves[i], &search->report);
        goal_note_move(game, search->goal, &next_progress, &next, &search->report);
        result = explore(search, &next, &next_progress, ply + 1);
    }
    return result;
}

static SolveResult deepen(Search *search, const Position *start, const GoalProgress *progress) {
    for (search->depth = 1; search->depth <= MAX_SOLUTION_MOVES; search->depth++) {
        search->cut_off = false;
        SolveResult result = explore(search, start, progress, 0);
        if (result != SOLVE_NO_SOLUTION || !search->cut_off) {
            return result;
        }
    }
    return SOLVE_LIMIT;
}

static int allowed_moves(const Puzzle *puzzle) {
    int moves = game_has_queue(puzzle->game) ? puzzle->position.queue.length : INT32_MAX;
    int limit = puzzle->goal.move_limit;
    return limit > 0 ? min_int(moves, limit - puzzle->position.moves) : moves;
}

Solution solve_puzzle(const Puzzle *puzzle, const GoalProgress *so_far, int64_t node_budget) {
    return solve_watched(puzzle, so_far, node_budget, (SolveWatcher){0});
}

Solution solve_watched(const Puzzle *puzzle, const GoalProgress *so_far, int64_t node_budget,
                       SolveWatcher watcher) {
    ASSERT(puzzle->goal.count <= MAX_CONDITIONS);
    GoalProgress progress = so_far != NULL ? *so_far : (GoalProgress){0};
    if (goal_is_met(puzzle->game, &puzzle->goal, &progress, &puzzle->position)) {
        return (Solution){.result = SOLVE_SOLVED};
    }
    if (puzzle->goal.count == 0 || allowed_moves(puzzle) <= 0) {
        return (Solution){.result = SOLVE_NO_SOLUTION};
    }
    Search *search = calloc(1, sizeof *search);
    if (search == NULL) {
        return (Solution){.result = SOLVE_LIMIT};
    }
    search->game = puzzle->game;
    search->goal = &puzzle->goal;
    search->node_budget = node_budget;
    search->watcher = watcher;
    search->allowed_moves = allowed_moves(puzzle);
    search->solution.result = deepen(search, &puzzle->position, &progress);
    Solution solution = search->solution;
    free(search);
    return solution;
}

void solution_write_json(const Game *game, const Solution *solution, Text *out) {
    static const char *const RESULT_NAMES[] = {
        [SOLVE_SOLVED] = "solved",
        [SOLVE_NO_SOLUTION] = "no_solution",
        [SOLVE_LIMIT] = "limit",
    };
    json_put_bool(out, "solved", solution->result == SOLVE_SOLVED);
    json_put_string(out, "result", RESULT_NAMES[solution->result]);
    json_open_array(out, "moves");
    for (int i = 0; i < solution->move_count; i++) {
        json_put_string(out, NULL, game->notation->name_move(solution->moves[i]).text);
    }
    json_close_array(out);
    json_put_number(out, "nodes", solution->nodes);
}
