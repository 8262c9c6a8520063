#include "games/blocks/ai/specialist.h"

#include "base/hash.h"
#include "games/blocks/ai/tiling.h"
#include "games/blocks/game.h"
#include "games/blocks/rules/movegen.h"
#include "games/blocks/rules/rules.h"

#include <string.h>

enum {
    USUAL_LINES = 4,
    MOST_OF_A_KIND = 15,
    MOST_PIECES = MOST_TILED_LINES * BLOCKS_COLUMNS / PIECE_GRAINS + 1,
    MOST_DEALS = 50 * 1000 * 1000,
    CLEAR_MEMO_ENTRIES = 1 << 20,
};

typedef struct {
    Tiler tiler;
    uint64_t memo[CLEAR_MEMO_ENTRIES]; // as the tiler's
    unsigned flags;                    // for the moves
} Memory;

// The pieces at hand: any that is held, and then the queue.
typedef struct {
    int count;
    uint8_t kinds[MOST_PIECES];
} Hand;

static Hand hand_of(const Position *position, int most) {
    Hand hand = {0};
    if (blocks_state(position)->held != KIND_NONE) {
        hand.kinds[hand.count++] = (uint8_t)blocks_state(position)->held;
    }
    for (int i = 0; i < position->queue.length && hand.count < most; i++) {
        hand.kinds[hand.count++] = queue_at(&position->queue, i);
    }
    return hand;
}

static PieceTally tally_of(const uint8_t *kinds, int count) {
    PieceTally tally = 0;
    for (int i = 0; i < count; i++) {
        PieceTally one = tally_of_piece((Kind)kinds[i]);
        tally += (tally & MOST_OF_A_KIND * one) != MOST_OF_A_KIND * one ? one : 0;
    }
    return tally;
}

// Whether it is one band, with no empty line under a grain.
static bool is_low_and_whole(const Plane *filled) {
    int height = plane_height(filled);
    bool is_whole = height <= MOST_TILED_LINES;
    for (int y = 0; y < height && is_whole; y++) {
        is_whole = plane_line(filled, y) != 0;
    }
    return is_whole;
}

// How many pieces fill so many lines, or -1 if no number does.
static int pieces_for(uint64_t filled, int lines) {
    int gaps = lines * BLOCKS_COLUMNS - count_bits(filled);
    return gaps > 0 && gaps % PIECE_GRAINS == 0 ? gaps / PIECE_GRAINS : -1;
}

static bool asks_for_perfect_clear(const Goal *goal) {
    for (int i = 0; i < goal->count; i++) {
        if (strcmp(goal->conditions[i].name, "perfect clear") == 0) {
            return true;
        }
    }
    return false;
}

static bool is_in_reach(void *memory, const Position *position, const Goal *goal, int moves) {
    const Plane *filled = &blocks_state(position)->board.filled;
    int most = min_int(moves, position->queue.length);
    int most_lines = (count_bits(filled->bands[0]) + PIECE_GRAINS * most) / BLOCKS_COLUMNS;
    if (!asks_for_perfect_clear(goal) || !is_low_and_whole(filled) ||
        most_lines > MOST_TILED_LINES) {
        return true;
    }
    for (int lines = max_int(plane_height(filled), 1); lines <= most_lines; lines++) {
        int count = pieces_for(filled->bands[0], lines);
        Hand hand = hand_of(position, count + 1);
        if (count > 0 && tiler_can_fill(&((Memory *)memory)->tiler, filled->bands[0], lines,
                                        tally_of(hand.kinds, hand.count))) {
            return true;
        }
    }
    return false;
}

// The line that is now `y` stood this high before those of the set `cleared` went.
static int line_at_first(Lines cleared, int y) {
    for (int line = 0; line <= y && line < 64; line++) {
        y += (int)(cleared >> line & 1);
    }
    return y;
}

// Its trail is the lines that have been cleared.
static void add_to_placing(Placing *layout, const Report *report) {
    const BlocksReport *details = blocks_report(report);
    Lines cleared = layout->trail;
    uint64_t piece = details->piece.kind;
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell grain = piece_grain(details->piece, i);
        piece = hash_add(piece, (uint64_t)line_at_first(cleared, grain.y) << 8 | (uint64_t)grain.x);
    }
    layout->key += piece;
    for (Lines full = details->full_lines; full != 0; full &= full - 1) {
        int line = line_at_first(cleared, lowest_bit(full));
        layout->trail |= line < 64 ? (Lines)1 << line : 0;
    }
}

// Four if that many can be cleared, and otherwise the fewest.
static int usual_lines(const Plane *filled) {
    int height = max_int(plane_height(filled), 1);
    if (height <= USUAL_LINES && pieces_for(filled->bands[0], USUAL_LINES) > 0) {
        return USUAL_LINES;
    }
    int lines = max_int(height, USUAL_LINES - 1);
    return pieces_for(filled->bands[0], lines) > 0 ? lines : lines + 1;
}

static Kinds bag_without(Kinds bag, Kind kind) {
    bag &= (Kinds) ~(1U << kind);
    return bag != 0 ? bag : FULL_BAG;
}

static int64_t count_deals(const Position *position, int pieces) {
    int64_t deals = 1;
    int left = count_bits(blocks_bag_left(position));
    for (int known = hand_of(position, pieces).count; known < pieces; known++) {
        deals *= left;
        left = left > 1 ? left - 1 : PIECE_KINDS;
    }
    return deals;
}

static bool pose(const Position *position, OddsQuestion *question, Error *error) {
    const Plane *filled = &blocks_state(position)->board.filled;
    int lines = question->lines > 0 ? question->lines : usual_lines(filled);
    if (!is_low_and_whole(filled) || plane_full_lines(filled, 1) != 0 || lines > MOST_TILED_LINES) {
        return refuse(error, 0,
                      "the chance needs a stack of %d lines at most, none of them full or empty",
                      MOST_TILED_LINES);
    }
    int placed = pieces_for(filled->bands[0], lines);
    if (placed < 0 || lines < plane_height(filled)) {
        return refuse(error, 0, "no number of pieces makes this stack exactly %d full lines",
                      lines);
    }
    if (question->pieces > 0 && question->pieces < placed) {
        return refuse(error, 0, "this perfect clear takes %d pieces", placed);
    }
    int pieces = question->pieces > 0 ? min_int(question->pieces, placed + 1) : placed + 1;
    *question = (OddsQuestion){lines, pieces, count_deals(position, pieces)};
    return question->deals <= MOST_DEALS ||
           refuse(error, 0, "too many deals could come; give the first pieces as a queue");
}

static bool can_clear(Memory *memory, uint64_t filled, int lines, Hand hand);

// `rest` is the hand once the piece has been taken from it.
static bool can_clear_with(Memory *memory, uint64_t filled, int lines, Kind kind, Hand rest) {
    MoveList list;
    list.count = 0;
    blocks_add_placements(&(Plane){{filled}}, kind, memory->flags, &list);
    for (int i = 0; i < list.count; i++) {
        Plane after = {{filled}};
        plane_add_piece(&after, move_piece(list.moves[i]));
        if (plane_height(&after) > lines) {
            continue;
        }
        Lines full = plane_full_lines(&after, 1);
        plane_remove_lines(&after, full);
        if (after.bands[0] == 0 ||
            can_clear(memory, after.bands[0], lines - count_bits(full), rest)) {
            return true;
        }
    }
    return false;
}

// With hold, either of the first two pieces is played, and the other comes first next time.
static bool can_clear(Memory *memory, uint64_t filled, int lines, Hand hand) {
    if (!tiler_can_fill(&memory->tiler, filled, lines, tally_of(hand.kinds, hand.count))) {
        return false;
    }
    uint64_t order = 1;
    for (int i = 0; i < hand.count; i++) {
        order = order * 8 + hand.kinds[i];
    }
    uint64_t hash = hash_add(hash_add((uint64_t)lines << 60, filled), order) | 1;
    uint64_t *known = &memory->memo[(hash >> 1) % CLEAR_MEMO_ENTRIES];
    if ((*known | 1) == hash) {
        return (*known & 1) != 0;
    }
    Hand rest = {.count = hand.count - 1};
    memcpy(rest.kinds, hand.kinds + 1, (size_t)rest.count);
    bool clears = can_clear_with(memory, filled, lines, (Kind)hand.kinds[0], rest);
    if (!clears && hand.count > 1 && hand.kinds[1] != hand.kinds[0]) {
        rest.kinds[0] = hand.kinds[0];
        clears = can_clear_with(memory, filled, lines, (Kind)hand.kinds[1], rest);
    }
    *known = hash - !clears;
    return clears;
}

static Kind nth_kind(Kinds bag, int index) {
    for (; index > 0; index--) {
        bag &= (Kinds)(bag - 1);
    }
    return (Kind)lowest_bit(bag);
}

static bool clears(void *memory, const Position *position, const OddsQuestion *question,
                   int64_t deal, Name *pieces) {
    Hand hand = hand_of(position, question->pieces);
    *pieces = (Name){0};
    Kinds bag = blocks_bag_left(position);
    for (int dealt = 0; hand.count < question->pieces; dealt++) {
        Kind kind = nth_kind(bag, (int)(deal % count_bits(bag)));
        deal /= count_bits(bag);
        bag = bag_without(bag, kind);
        hand.kinds[hand.count++] = (uint8_t)kind;
        pieces->text[dealt] = BLOCKS_NOTATION.name_piece((uint8_t)kind).text[0];
    }
    ((Memory *)memory)->flags = placement_flags(position);
    // A stack of half the lines can be cleared on the way, with fewer pieces than tile them all.
    uint64_t filled = blocks_state(position)->board.filled.bands[0];
    int lowest = max_int(blocks_height(&blocks_state(position)->board), 1);
    for (int lines = question->lines; lines >= lowest; lines -= 2) {
        Hand enough = hand;
        enough.count = min_int(hand.count, pieces_for(filled, lines) + 1);
        if (enough.count > 0 && can_clear(memory, filled, lines, enough)) {
            return true;
        }
    }
    return false;
}

const Specialist BLOCKS_SPECIALIST = {sizeof(Memory), is_in_reach, add_to_placing, pose, clears};
