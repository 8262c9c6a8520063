#include "oracles/short_sighted.h"

const Sight SIGHTS[SIGHT_COUNT] = {{1, 99}, {2, 2}, {2, 5}, {2, 99}, {3, 5}, {4, 4}};

// By a glance at the piece in hand.
static void rank_moves(Coach *coach, const Position *position, MoveList *ranked) {
    const Game *game = coach->game;
    Position seen = *position;
    game->rules->list_moves(position, MOVES_ALL, ranked);
    queue_keep_first(&seen.queue, 2);
    coach_rank_moves(coach, &seen, ranked, 0);
    ranked->count = coach->ranking.count;
    for (int i = 0; i < ranked->count; i++) {
        ranked->moves[i] = coach->ranking.plans[i].line[0];
    }
}

static bool sees_goal(Coach *coach, const Goal *goal, const Waypoint *point, Sight sight) {
    const Game *game = coach->game;
    if (goal_is_met(game, goal, &point->progress, &point->position)) {
        return true;
    }
    if (sight.depth == 0 || point->position.moves == goal->move_limit) {
        return false;
    }
    // Anyone sees a move that meets the goal at once.
    bool is_last = sight.depth == 1 || point->position.moves + 1 == goal->move_limit;
    MoveList list;
    if (is_last) {
        game->rules->list_moves(&point->position, MOVES_ALL, &list);
    } else {
        rank_moves(coach, &point->position, &list);
    }
    for (int i = 0; i < list.count && (is_last || i < sight.width); i++) {
        Waypoint next;
        waypoint_advance(game, goal, point, list.moves[i], &next);
        if (sees_goal(coach, goal, &next, (Sight){sight.depth - 1, sight.width})) {
            return true;
        }
    }
    return false;
}

bool short_sighted_solves(Coach *coach, const Puzzle *puzzle, Sight sight) {
    Waypoint point = {.position = puzzle->position};
    while (!sees_goal(coach, &puzzle->goal, &point, sight)) {
        MoveList list;
        rank_moves(coach, &point.position, &list);
        if (list.count == 0 || point.position.moves == puzzle->goal.move_limit) {
            return false;
        }
        waypoint_advance(coach->game, &puzzle->goal, &point, list.moves[0], &point);
    }
    return true;
}
