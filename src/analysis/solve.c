// Iterative deepening with a transposition table: round n tries every sequence of n moves that the
// game's bounds allow, so the first solution is a shortest one. A round that cuts nothing off
// proves that there is no other. Its stack is an array, so that it can stop and go on.
#include "analysis/solve.h"

#include "base/hash.h"
#include "base/json.h"
#include "games/list.h"

enum {
    TABLE_ENTRIES = 1 << 20,
    NODES_BETWEEN_REPORTS = 1 << 16,
    LAYOUT_SLOTS = 2 * MAX_SOLUTIONS,
    UNLIMITED = INT32_MAX,
};

// A position that has been searched. If that found a solution, its hash takes in the layout that
// led to it, since another layout makes other solutions.
typedef struct {
    uint64_t hash; // 0 in an unused entry
    int ply;       // the fewest moves that have led to it
    int round;     // the depth of the last round that searched it
} Entry;

typedef struct {
    Position position;
    GoalProgress progress;
    Placing layout;
    uint64_t hash;
    bool is_fertile; // a solution lies beyond it
    int tried;
    MoveList list;
} Frame;

struct Solver {
    const Game *game;
    const Specialist *specialist; // may be null
    Goal goal;
    int64_t node_budget;
    int allowed_moves; // by the move limit and the queue
    int ply;           // of the frame whose moves are being tried; -1 between rounds
    bool cut_off;      // this round left out something that a deeper one would try
    Solution solution;
    Report report;
    int found;
    uint64_t found_layouts[LAYOUT_SLOTS]; // a hash set
    Frame frames[MAX_SOLUTION_MOVES + 1];
    Entry table[TABLE_ENTRIES];
    max_align_t memory[]; // the specialist's
};

static uint64_t hash_of(const Solver *solver, const Frame *frame) {
    // Nothing is dealt, so the length of the queue tells what is in it.
    uint64_t hash =
        hash_add(solver->game->judge->hash(&frame->position), frame->position.queue.length);
    for (int i = 0; i < solver->goal.count; i++) {
        hash = hash_add(hash, (uint64_t)frame->progress.tallies[i]);
    }
    return hash;
}

// Whether the position has been searched after fewer moves, or after as many during this round.
static bool is_known(const Solver *solver, uint64_t hash, int ply) {
    Entry entry = solver->table[hash % TABLE_ENTRIES];
    return entry.hash == hash &&
           (entry.ply < ply || (entry.ply == ply && entry.round == solver->solution.depth));
}

// On a collision, keeps the position nearer the root, which saves more work.
static void remember(Solver *solver, uint64_t hash, int ply) {
    Entry *entry = &solver->table[hash % TABLE_ENTRIES];
    if (entry->hash == 0 || entry->ply >= ply) {
        *entry = (Entry){hash, ply, solver->solution.depth};
    }
}

static bool is_in_reach(Solver *solver, const Frame *frame, int moves) {
    return moves > 0 &&
           goal_is_in_reach(solver->game, &solver->goal, &frame->progress, &frame->position,
                            moves) &&
           (solver->specialist == NULL ||
            solver->specialist->is_in_reach(solver->memory, &frame->position, &solver->goal,
                                            moves));
}

static bool deserves_search(Solver *solver, int ply) {
    Frame *frame = &solver->frames[ply];
    if (frame->position.over) {
        return false;
    }
    if (!is_in_reach(solver, frame, solver->solution.depth - ply)) {
        solver->cut_off =
            solver->cut_off || (is_in_reach(solver, frame, solver->allowed_moves - ply) &&
                                !is_known(solver, hash_of(solver, frame), ply));
        return false;
    }
    frame->hash = hash_of(solver, frame);
    frame->is_fertile =
        solver->found > 0 && is_known(solver, hash_add(frame->hash, frame->layout.key), ply);
    return !frame->is_fertile && !is_known(solver, frame->hash, ply);
}

static void enter(Solver *solver, int ply) {
    ASSERT(ply < MAX_SOLUTION_MOVES);
    Frame *frame = &solver->frames[ply];
    solver->game->rules->list_moves(&frame->position, MOVES_ALL, &frame->list);
    frame->tried = 0;
    solver->ply = ply;
}

static void leave(Solver *solver) {
    const Frame *frame = &solver->frames[solver->ply];
    remember(solver, frame->is_fertile ? hash_add(frame->hash, frame->layout.key) : frame->hash,
             solver->ply);
    if (--solver->ply >= 0) {
        solver->frames[solver->ply].is_fertile |= frame->is_fertile;
    }
}

static void play(Solver *solver, Move move, Frame *next) {
    const Game *game = solver->game;
    const Frame *frame = next - 1;
    next->position = frame->position;
    next->progress = frame->progress;
    next->layout = frame->layout;
    next->is_fertile = false;
    game->rules->apply(&next->position, move, &solver->report);
    goal_note_move(game, &solver->goal, &next->progress, &next->position, &solver->report);
    if (solver->specialist != NULL) {
        solver->specialist->add_to_placing(&next->layout, &solver->report);
    } else {
        next->layout.key = hash_add(next->layout.key, game->judge->hash(&next->position));
    }
}

static bool is_new_solution(Solver *solver, uint64_t layout) {
    layout |= 1;
    size_t slot = (size_t)(layout % LAYOUT_SLOTS);
    while (solver->found_layouts[slot] != 0 && solver->found_layouts[slot] != layout) {
        slot = (slot + 1) % LAYOUT_SLOTS;
    }
    bool is_new = solver->found_layouts[slot] == 0;
    solver->found_layouts[slot] = layout;
    solver->found += is_new;
    return is_new;
}

// Returns whether the move ends a solution that has not been given.
static bool try_next_move(Solver *solver) {
    int ply = solver->ply;
    Frame *frame = &solver->frames[ply];
    Frame *next = frame + 1;
    solver->solution.nodes++;
    solver->solution.moves[ply] = frame->list.moves[frame->tried++];
    play(solver, solver->solution.moves[ply], next);
    if (goal_is_met(solver->game, &solver->goal, &next->progress, &next->position)) {
        frame->is_fertile = true;
        return is_new_solution(solver, next->layout.key);
    }
    if (deserves_search(solver, ply + 1)) {
        enter(solver, ply + 1);
    }
    frame->is_fertile |= next->is_fertile;
    return false;
}

static SolveResult begin_round(Solver *solver) {
    bool has_shortest = solver->found > 0 && solver->allowed_moves == UNLIMITED;
    if (!solver->cut_off || has_shortest) {
        return SOLVE_NO_SOLUTION;
    }
    if (solver->solution.depth == MAX_SOLUTION_MOVES) {
        return SOLVE_LIMIT;
    }
    solver->solution.depth++;
    solver->cut_off = false;
    if (deserves_search(solver, 0)) {
        enter(solver, 0);
    }
    return SOLVE_SEARCHING;
}

static SolveResult take_step(Solver *solver) {
    if (solver->ply < 0) {
        return begin_round(solver);
    }
    const Frame *frame = &solver->frames[solver->ply];
    if (frame->tried == frame->list.count) {
        leave(solver);
        return SOLVE_SEARCHING;
    }
    if (solver->solution.nodes == solver->node_budget || solver->found == MAX_SOLUTIONS) {
        return SOLVE_LIMIT;
    }
    return try_next_move(solver) ? SOLVE_SOLVED : SOLVE_SEARCHING;
}

Solution solver_next(Solver *solver) {
    const Frame *root = &solver->frames[0];
    if (solver->found == 0 &&
        goal_is_met(solver->game, &solver->goal, &root->progress, &root->position)) {
        solver->found = 1;
        solver->cut_off = false;
        return (Solution){.result = SOLVE_SOLVED};
    }
    Solution *solution = &solver->solution;
    int64_t report_at = solution->nodes + NODES_BETWEEN_REPORTS;
    do {
        solution->result = take_step(solver);
    } while (solution->result == SOLVE_SEARCHING && solution->nodes < report_at);
    solution->move_count = solution->result == SOLVE_SOLVED ? solver->ply + 1 : 0;
    return *solution;
}

static int allowed_moves(const Puzzle *puzzle) {
    int moves = game_has_queue(puzzle->game) ? puzzle->position.queue.length : UNLIMITED;
    int limit = puzzle->goal.move_limit;
    return limit > 0 ? min_int(moves, limit - puzzle->position.moves) : moves;
}

Solver *solver_new(const Puzzle *puzzle, const GoalProgress *so_far, int64_t node_budget) {
    ASSERT(puzzle->goal.count <= MAX_CONDITIONS);
    const Specialist *specialist = games_specialist(puzzle->game);
    Solver *solver =
        calloc(1, sizeof *solver + (specialist != NULL ? specialist->memory_bytes : 0));
    if (solver == NULL) {
        return NULL;
    }
    solver->game = puzzle->game;
    solver->specialist = specialist;
    solver->goal = puzzle->goal;
    solver->node_budget = node_budget;
    solver->allowed_moves = allowed_moves(puzzle);
    solver->ply = -1;
    solver->cut_off = puzzle->goal.count > 0 && solver->allowed_moves > 0;
    solver->frames[0].position = puzzle->position;
    solver->frames[0].progress = so_far != NULL ? *so_far : (GoalProgress){0};
    return solver;
}

Solution solve_puzzle(const Puzzle *puzzle, const GoalProgress *so_far, int64_t node_budget) {
    Solver *solver = solver_new(puzzle, so_far, node_budget);
    Solution solution = {.result = solver != NULL ? SOLVE_SEARCHING : SOLVE_LIMIT};
    while (solution.result == SOLVE_SEARCHING) {
        solution = solver_next(solver);
    }
    free(solver);
    return solution;
}

void solution_write_moves(const Game *game, const Solution *solution, const char *key, Text *out) {
    json_open_array(out, key);
    for (int i = 0; i < solution->move_count; i++) {
        json_put_string(out, NULL, game->notation->name_move(solution->moves[i]).text);
    }
    json_close_array(out);
}

void solution_write_json(const Game *game, const Solution *solution, Text *out) {
    static const char *const RESULT_NAMES[] = {
        [SOLVE_SOLVED] = "solved",
        [SOLVE_NO_SOLUTION] = "no_solution",
        [SOLVE_LIMIT] = "limit",
        [SOLVE_SEARCHING] = "limit",
    };
    json_put_bool(out, "solved", solution->result == SOLVE_SOLVED);
    json_put_string(out, "result", RESULT_NAMES[solution->result]);
    solution_write_moves(game, solution, "moves", out);
    json_put_number(out, "nodes", solution->nodes);
}
