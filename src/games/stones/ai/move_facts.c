#include "games/stones/ai/move_facts.h"

#include "games/stones/ai/incoming.h"

static StonesBoard settled_board(const Position *position) {
    StonesBoard board = stones_state(position)->board;
    stones_settle(&board);
    return board;
}

// One key is played as a pair that lacks its child.
int stones_drop_keys(const Position *position, ReadyChain chain, Report *report) {
    Position tried = {.state = position->state, .variant = position->variant};
    queue_push(&tried.queue, pair_of(chain.colour, chain.keys == 1 ? STONE_NONE : chain.colour));
    STONES_RULES.apply(&tried, stones_move(chain.x, CHILD_UP), report);
    return tried.score > 0 ? stones_state(&tried)->last_chain : 0;
}

static ReadyChain try_keys(const Position *position, int room, int x, Stone colour) {
    for (int keys = 1; keys <= min_int(MOST_KEYS, room); keys++) {
        ReadyChain chain = {0, keys, x, colour};
        chain.links = stones_drop_keys(position, chain, NULL);
        if (chain.links > 0) {
            return chain;
        }
    }
    return (ReadyChain){0};
}

ReadyChain stones_ready_chain(const Position *position) {
    StonesBoard board = settled_board(position);
    Skyline skyline = skyline_of(&board);
    // Floating stones are still in the way while the pair moves.
    Skyline obstacles = skyline_of(&stones_state(position)->board);
    uint32_t placements = position->over ? 0 : pair_placements(&obstacles);
    ReadyChain best = {0};
    for (int x = 0; x < STONES_COLUMNS; x++) {
        bool is_in_reach = (placements >> stones_move(x, CHILD_UP) & 1) != 0;
        for (Stone colour = STONE_RED; is_in_reach && colour <= STONE_PURPLE; colour++) {
            ReadyChain tried =
                try_keys(position, STONES_VISIBLE_ROWS - skyline.heights[x], x, colour);
            if (tried.links > best.links || (tried.links == best.links && tried.keys < best.keys)) {
                best = tried;
            }
        }
    }
    return best;
}

int stones_links_made(const Position *position) {
    ReadyChain ready = stones_ready_chain(position);
    return stones_is_nearly_made(ready.links, ready.keys) ? ready.links : 0;
}

// Whether any placement of the pair in hand lets the game go on.
static bool can_survive(const Position *position) {
    MoveList list;
    STONES_RULES.list_moves(position, MOVES_ALL, &list);
    for (int i = 0; i < list.count; i++) {
        Position after = *position;
        STONES_RULES.apply(&after, list.moves[i], NULL);
        if (!after.over) {
            return true;
        }
    }
    return false;
}

// The largest of the groups that hold any of `cells`, leaving out those that hold any of `unless`.
static Group largest_group(const StonesBoard *board, StoneMask cells, StoneMask unless) {
    Connections connections = stones_connections(board);
    Group largest = {0};
    cells &= bonds_at_least_one(&connections);
    while (mask_any(cells)) {
        Cell first;
        StoneMask group = first_group(&connections, cells, &first);
        if (!mask_any(group & unless) && mask_count(group) > largest.size) {
            largest = (Group){mask_count(group), first.x};
        }
        cells &= ~group;
    }
    return largest;
}

// The cells beside or under a free one.
static StoneMask exposed_cells(const StonesBoard *board) {
    StoneMask free_cells = ~stones_occupied(board) & mask_of_rows_below(STONES_VISIBLE_ROWS);
    free_cells[STONES_COLUMNS] = 0;
    return free_cells >> 1 | mask_moved_left(free_cells) | mask_moved_right(free_cells);
}

static void measure_landing(const StonesBoard *before, const StonesBoard *landed,
                            StonesMoveFacts *facts) {
    StoneMask old = stones_occupied(before);
    StoneMask pair = stones_occupied(landed) & ~old;
    Connections connections = stones_connections(landed);
    facts->joins = mask_count(pair & connections.down & old << 1) +
                   mask_count(pair & connections.left & mask_moved_right(old)) +
                   mask_count(pair & connections.right & mask_moved_left(old));
    facts->joined = largest_group(landed, pair & bonded_to(&connections, old), (StoneMask){0});
    if (facts->chain.links == 0) {
        facts->sealed = largest_group(landed, old & exposed_cells(before), exposed_cells(landed));
    }
}

static void measure_skyline(const StonesBoard *board, bool classic, StonesMoveFacts *facts) {
    Skyline skyline = skyline_of(board);
    facts->peak = skyline_peak(&skyline);
    facts->danger_x = ENTRY_COLUMN;
    for (int x = 0; !classic && x < STONES_COLUMNS; x++) {
        if (skyline.heights[x] > skyline.heights[facts->danger_x]) {
            facts->danger_x = x;
        }
    }
    facts->headroom = ENTRY_ROW - skyline.heights[facts->danger_x];
    for (int x = 0; x + 1 < STONES_COLUMNS; x++) {
        int rows = abs(skyline.heights[x + 1] - skyline.heights[x]);
        facts->roughness += rows;
        if (rows > facts->largest_step.rows) {
            facts->largest_step = (HeightStep){rows, x};
        }
    }
}

int stones_headroom(const Position *position) {
    StonesMoveFacts facts = {0};
    measure_skyline(&stones_state(position)->board, stones_mode(position)->classic, &facts);
    return facts.headroom;
}

static void measure_line(Position position, const Plan *plan, StonesMoveFacts *facts) {
    int owed = position.garbage;
    int pairs_in_time = incoming_dry_pairs(incoming_of(&position));
    for (int i = 0; i < plan->line_length; i++) {
        Report report;
        STONES_RULES.apply(&position, plan->line[i], &report);
        if (i < pairs_in_time) {
            facts->cancelled_in_time = owed - position.garbage;
        }
        facts->links_fired = max_int(facts->links_fired, stones_report(&report)->link_count);
    }
    ReadyChain ready = stones_ready_chain(&position);
    facts->links_ready = ready.links;
    facts->keys_wanted = ready.keys;
}

static void measure_nuisance(const Position *before, const Position *after,
                             StonesMoveFacts *facts) {
    facts->landing = max_int(after->garbage - incoming_held_at(incoming_of(before), 0), 0);
    int whole_rows = min_int(facts->landing, MOST_NUISANCE_A_FALL) / STONES_COLUMNS;
    StonesBoard covered = stones_state(after)->board;
    facts->is_buried = whole_rows > 0 && !nuisance_land_rows(&covered, stones_mode(before),
                                                             whole_rows * STONES_COLUMNS);
}

StonesMoveFacts stones_move_facts(const Position *position, const Plan *plan) {
    ASSERT(is_index(plan->line_length - 1, MAX_LINE_MOVES));
    StonesBoard before = settled_board(position);
    Position after = *position;
    after.score = 0;
    Report report;
    STONES_RULES.apply(&after, plan->line[0], &report);
    const StonesState *state = stones_state(&after);
    StonesMoveFacts facts = {
        .chain = {after.score, stones_report(&report)->link_count,
                  state->stones_cleared - stones_state(position)->stones_cleared, after.over},
        .is_doomed = !after.over && after.queue.length > 0 && !can_survive(&after),
        .nuisance_cleared =
            mask_count(stones_nuisance(&before)) - mask_count(stones_nuisance(&state->board)),
        .cancelled = position->garbage - after.garbage,
        .ready_chain = stones_ready_chain(&after),
        .stones = mask_count(stones_occupied(&state->board)),
    };
    measure_nuisance(position, &after, &facts);
    Connections connections = stones_connections(&state->board);
    facts.has_group = mask_any(bonds_at_least_one(&connections));
    measure_landing(&before, &stones_report(&report)->landed, &facts);
    measure_skyline(&state->board, stones_mode(position)->classic, &facts);
    measure_line(*position, plan, &facts);
    return facts;
}
