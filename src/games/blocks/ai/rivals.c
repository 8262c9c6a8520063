#include "games/blocks/ai/rivals.h"

#include "games/blocks/ai/search.h"
#include "games/blocks/ai/styles.h"
#include "games/blocks/game.h"

size_t blocks_choice_bytes(int level) {
    return BLOCKS_AI.workspace_bytes(BLOCKS_RIVAL_STYLES[level - 1].nodes);
}

static bool has_skill(const RivalStyle *style, Skill skill) {
    return (style->skills & skill) != 0;
}

// With the garbage that is still in the air, or with none for a rival who does not look.
static Node start_of(const RivalStyle *style, const RivalView *view) {
    const Threat *threat = &view->threat;
    Node node = node_of(&view->position);
    int owed = min_int(node.owed + threat->coming, MOST_OWED);
    int ready = threat->ready_in_ms <= threat->move_ms ? owed : node.owed - node.owed_later;
    bool looks = has_skill(style, SKILL_METER);
    node.owed = (uint8_t)(looks ? owed : 0);
    node.owed_later = (uint8_t)(looks ? owed - ready : 0);
    node.never_holds = !has_skill(style, SKILL_HOLD);
    return node;
}

// The offered moves that the rival thinks of; at least one.
static void list_thoughts(const RivalStyle *style, const RivalView *view, const Node *start,
                          MoveList *list) {
    list->count = 0;
    for (int i = 0; i < view->offered.count; i++) {
        if (!start->never_holds || !move_holds(view->offered.moves[i])) {
            list->moves[list->count++] = view->offered.moves[i];
        }
    }
    if (list->count == 0) {
        *list = view->offered;
    }
    if (!has_skill(style, SKILL_TUCKS)) {
        node_keep_drops(start, false, list);
    }
    list->count = min_int(list->count, MAX_PLANS);
}

static const int32_t *weights_for(const RivalStyle *style, const Node *node) {
    bool is_hurried =
        node->combo_length > 0 || plane_height(&node->filled) + node->owed >= style->nerve;
    return is_hurried && style->hurried_weights != NULL ? style->hurried_weights : style->weights;
}

static Move think(const RivalStyle *style, const RivalView *view, CpuLevel cpu, void *workspace) {
    BeamParams params = beam_params_of(&(SearchParams){
        .position = &view->position, .nodes = style->nodes, .workspace = workspace});
    params.start = start_of(style, view);
    MoveList list;
    list_thoughts(style, view, &params.start, &list);
    params.moves = list.moves;
    params.move_count = list.count;
    params.plies = min_int(params.plies, style->sight);
    params.ranks_all = false;
    params.never_tucks = !has_skill(style, SKILL_TUCKS);
    params.weights = weights_for(style, &params.start);
    Battle battle = battle_of(&view->position);
    if (has_skill(style, SKILL_READING)) {
        battle_read_rival(&battle, &view->threat.rival);
    }
    params.battle = has_skill(style, SKILL_NETWORK) ? &battle : NULL;
    Ranking ranking;
    TUNED_AT(BLOCKS_SEARCH, cpu)->search(&params, &ranking);
    return best_plan(&ranking)->line[0];
}

// The same piece, dropped one column to the side. `meant` itself if it cannot be.
static Move misdrop(const RivalView *view, Move meant, int side) {
    const BlocksBoard *board = &blocks_state(&view->position)->board;
    Piece piece = move_piece(meant);
    piece = (Piece){piece.kind, piece.facing, piece.x + side, blocks_height(board), SPIN_NONE};
    if (!piece_fits(board, piece)) {
        return meant;
    }
    Move move = blocks_move(piece_dropped(board, piece), move_holds(meant));
    return move_list_has(&view->offered, move) ? move : meant;
}

static Move choose_as(const RivalStyle *style, const RivalView *view, CpuLevel cpu,
                      void *workspace) {
    Move move = think(style, view, cpu, workspace);
    Random random = random_new(view->luck, STREAM_PLAYER);
    if (random_below(&random, 1000) < style->misdrops) {
        return misdrop(view, move, 2 * random_below(&random, 2) - 1);
    }
    return move;
}

Move blocks_choose(const RivalView *view, CpuLevel cpu, void *workspace) {
    return choose_as(&BLOCKS_RIVAL_STYLES[view->level - 1], view, cpu, workspace);
}
