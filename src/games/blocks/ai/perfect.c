#include "games/blocks/ai/perfect.h"

enum {
    FAILURE_SLOTS = 512,
    MOST_FITS = 128, // more than the places for two pieces in so few lines
};

typedef struct {
    const Queue *queue;
    int budget;
    uint64_t failures[FAILURE_SLOTS];
    MoveList list;
} Hunt;

// A move that stays within the lines.
typedef struct {
    Move move;
    int roughness;
} Fit;

// No piece can cross between two columns that have no empty cells side by side, whichever lines are
// cleared. So each part of the board needs a whole number of pieces.
static bool parts_can_be_filled(uint64_t empty) {
    uint64_t joined = empty & empty >> 1;
    int cells = 0;
    for (int x = 0; x + 1 < BLOCKS_COLUMNS; x++) {
        cells += count_bits(empty & LEFT_COLUMN << x);
        if ((joined & LEFT_COLUMN << x) == 0 && cells % PIECE_GRAINS != 0) {
            return false;
        }
    }
    return true;
}

// The length of the border between empty cells and the rest, with roofs counted again.
static int roughness(uint64_t empty, int lines) {
    uint64_t sides = (empty ^ empty >> 1) & ~RIGHT_COLUMN;
    uint64_t roofs = empty & ~(empty >> BLOCKS_COLUMNS) & band_below(0, lines - 1);
    return count_bits(sides) + count_bits(empty & (LEFT_COLUMN | RIGHT_COLUMN)) +
           3 * count_bits(roofs);
}

// The smoothest first.
static int list_fits(Hunt *hunt, const Node *node, int lines, Fit fits[MOST_FITS]) {
    node_list_moves(node, hunt->queue, &hunt->list);
    uint64_t room = band_below(0, lines) & ~node->filled.bands[0];
    int count = 0;
    for (int i = 0; i < hunt->list.count && count < MOST_FITS; i++) {
        Piece piece = move_piece(hunt->list.moves[i]);
        if (piece.y >= lines) {
            continue;
        }
        uint64_t cells = shape_bits(piece.kind, piece.facing)
                         << (piece.y * BLOCKS_COLUMNS + piece.x);
        if (count_bits(cells & room) < PIECE_GRAINS || !parts_can_be_filled(room ^ cells)) {
            continue;
        }
        Fit fit = {hunt->list.moves[i], roughness(room ^ cells, lines)};
        int at = count++;
        for (; at > 0 && fits[at - 1].roughness > fit.roughness; at--) {
            fits[at] = fits[at - 1];
        }
        fits[at] = fit;
    }
    return count;
}

static bool fill(Hunt *hunt, const Node *node, int lines, Move *line) {
    if (lines == 0) {
        return true;
    }
    uint64_t hash = hash_add(node->filled.bands[0], (uint64_t)lines << 8 | node->held);
    uint64_t *failure = &hunt->failures[hash % FAILURE_SLOTS];
    if (*failure == hash || hunt->budget-- <= 0) {
        return false;
    }
    Fit fits[MOST_FITS];
    int count = list_fits(hunt, node, lines, fits);
    for (int i = 0; i < count && hunt->budget >= 0; i++) {
        Node child = *node;
        *line = fits[i].move;
        node_take_piece(&child, hunt->queue, *line);
        int cleared = node_lock(&child, move_piece(*line));
        if (fill(hunt, &child, lines - cleared, line + 1)) {
            return true;
        }
    }
    *failure = hash;
    return false;
}

int perfect_find(const Node *node, const Queue *queue, int most_moves, int budget,
                 Move line[PERFECT_MOVES]) {
    for (int lines = max_int(plane_height(&node->filled), 1); lines <= PERFECT_LINES; lines++) {
        int cells = lines * BLOCKS_COLUMNS - count_bits(node->filled.bands[0]);
        if (cells % PIECE_GRAINS != 0 || cells / PIECE_GRAINS > most_moves) {
            continue;
        }
        Hunt hunt = {.queue = queue, .budget = budget};
        if (fill(&hunt, node, lines, line)) {
            return cells / PIECE_GRAINS;
        }
    }
    return 0;
}
