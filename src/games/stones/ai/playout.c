#include "games/stones/ai/playout.h"

#include "games/stones/ai/weights.h"

#include <string.h>

enum {
    PLAYOUT_WIDTH = 2,
};

void stones_player_begin(Player *player, const Position *position, CpuLevel cpu) {
    const StonesMode *mode = stones_mode(position);
    memset(player, 0, sizeof *player);
    player->kernel = TUNED_AT(STONES_BEAM, cpu);
    player->palette = palette_of(position);
    player->incoming = incoming_of(position);
    player->beam = (Beam){
        .mode = mode,
        .weights = mode->ai->weights,
        .last_colour = player->palette.last,
        .placements = player->placements,
        .seen = player->hashes,
        .seen_mask = PLAYOUT_HASHES - 1,
        .owed = player->incoming.owed,
        .purse = stones_state(position)->purse,
        .least_links = SHORTEST_CHAIN,
    };
}

static void place_pair(Player *player, Ply *ply, Progress *progress, PlyResults *results) {
    ply->held = incoming_held_at(player->incoming, progress->pairs++);
    Boards before = progress->boards;
    Frontier parents = {before.nodes, before.order, before.count};
    Frontier children = {progress->boards.nodes, progress->boards.order, 0};
    player->kernel->advance(&player->beam, ply, &parents, &children, results);
    progress->boards.count = children.count;
    progress->fired = max_int(progress->fired, results->longest_fired);
}

static void place_imagined_pair(Player *player, int kind, Progress *progress) {
    const Stone *colours = player->palette.colours;
    Ply ply = {.pair = pair_of(colours[kind / DEALT_COLOURS], colours[kind % DEALT_COLOURS]),
               .width = PLAYOUT_WIDTH};
    PlyResults results;
    place_pair(player, &ply, progress, &results);
    progress->ready = results.longest_ready;
}

static Progress place_seen_pairs(Player *player, const Position *position, Move root,
                                 Opening *opening) {
    Progress progress = {.boards.count = 1};
    progress.boards.nodes[0].board = stones_state(position)->board;
    progress.boards.nodes[0].owed = (int16_t)player->incoming.owed;
    stones_settle(&progress.boards.nodes[0].board);
    ASSERT(position->queue.length <= MOST_PAIRS_SEEN);
    for (int i = 0; i < position->queue.length; i++) {
        Ply ply = {queue_at(&position->queue, i), .is_seen = true, .width = OPENING_WIDTH,
                   .roots = 1U << root};
        PlyResults results;
        place_pair(player, &ply, &progress, &results);
        if (results.built[root].score != NO_SCORE) {
            opening->building = results.built[root].path;
        }
        if (results.longest_fired > opening->links_fired) {
            opening->links_fired = results.longest_fired;
            opening->firing = results.fired[root].path;
        }
    }
    return progress;
}

void stones_player_open(Player *player, const Position *position, Move move, Opening *opening) {
    int seen = position->queue.length;
    bool is_dealt_more = seen == stones_pieces_seen(position);
    *opening = (Opening){.pairs_left = is_dealt_more ? PLAYOUT_PAIRS - seen - 1 : 0};
    Move root = root_for(queue_at(&position->queue, 0), move);
    Progress progress = place_seen_pairs(player, position, root, opening);
    for (int kind = 0; kind < PAIR_KINDS; kind++) {
        int reversed = kind % DEALT_COLOURS * DEALT_COLOURS + kind / DEALT_COLOURS;
        opening->after[kind] = reversed < kind ? opening->after[reversed] : progress;
        if (is_dealt_more && reversed >= kind) {
            place_imagined_pair(player, kind, &opening->after[kind]);
        }
    }
}

// The player builds for as long as it can, and is credited with the best chain that it could have
// fired on the way, unless the nuisance that this left would have buried it.
Outcome stones_player_play_on(Player *player, const Opening *opening, const Luck *luck) {
    Progress progress = opening->after[luck->pairs[0]];
    for (int i = 1; i <= opening->pairs_left; i++) {
        place_imagined_pair(player, luck->pairs[i], &progress);
    }
    return (Outcome){progress.boards.count > 0 || progress.fired > 0,
                     max_int(progress.fired, progress.ready)};
}
