#include "analysis/puzzles/rated_puzzle.h"

#include "analysis/explain.h"
#include "base/hash.h"
#include "base/json.h"
#include "games/list.h"

enum {
    ID_BITS = 40,
};

void waypoint_advance(const Game *game, const Goal *goal, const Waypoint *from, Move move,
                      Waypoint *to) {
    Report report;
    *to = *from;
    game->rules->apply(&to->position, move, &report);
    goal_note_move(game, goal, &to->progress, &to->position, &report);
}

uint64_t waypoint_hash(const Game *game, const Waypoint *point) {
    const Position *position = &point->position;
    // Nothing is dealt, so the length of the queue tells what is in it.
    uint64_t counts = (uint64_t)position->moves << 16 | position->queue.length;
    return hash_add(hash_add(game->judge->hash(position), counts),
                    (uint64_t)point->progress.tallies[0]);
}

Puzzle rated_puzzle_open(const Game *game, const RatedPuzzle *rated) {
    return (Puzzle){game, rated->position, goal_unpack(game, &rated->goal)};
}

int64_t rated_puzzle_id(const Game *game, const RatedPuzzle *rated) {
    return (int64_t)(game->judge->hash(&rated->position) >> (64 - ID_BITS));
}

bool rated_puzzle_is_on_way(const Game *game, const RatedPuzzle *rated, const Waypoint *point) {
    Goal goal = goal_unpack(game, &rated->goal);
    uint64_t hash = waypoint_hash(game, point);
    bool is_on_way = goal_is_met(game, &goal, &point->progress, &point->position);
    for (int i = 0; i < rated->way_count; i++) {
        is_on_way |= rated->ways[i] == hash;
    }
    return is_on_way;
}

Plan rated_puzzle_finish(const Game *game, const RatedPuzzle *rated, Waypoint point) {
    Goal goal = goal_unpack(game, &rated->goal);
    Plan plan = {0};
    while (!goal_is_met(game, &goal, &point.progress, &point.position)) {
        MoveList list;
        game->rules->list_moves(&point.position, MOVES_ALL, &list);
        Waypoint next;
        int tried = 0;
        do {
            ASSERT(tried < list.count);
            plan.line[plan.line_length] = list.moves[tried++];
            waypoint_advance(game, &goal, &point, plan.line[plan.line_length], &next);
        } while (!rated_puzzle_is_on_way(game, rated, &next));
        plan.line_length++;
        point = next;
    }
    return plan;
}

void rated_puzzle_write_json(const Game *game, const RatedPuzzle *rated, Text *out) {
    Puzzle puzzle = rated_puzzle_open(game, rated);
    Text position = {0};
    puzzle_write(&puzzle, &position);
    json_put_string(out, "position", text_string(&position));
    out->failed |= position.failed;
    text_free(&position);
    plan_write_line(game, &rated->solution, "solution", out);
    json_put_number(out, "rating", rated->rating);
    themes_write_json(games_syllabus(game), rated->themes, "themes", out);
    if (rated->turn == 0) {
        json_put_unsigned(out, "seed", rated->seed);
    } else {
        json_put_number(out, "move", rated->turn);
    }
}
