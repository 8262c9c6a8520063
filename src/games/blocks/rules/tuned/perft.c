// Perft with SIMD. Boards are batched by how many bands they need, and their moves are generated
// one vector of boards at a time.
#if defined(TUNED_FOR_AVX512)
#define MOVEGEN_LANES 8
#elif defined(TUNED_FOR_AVX2)
#define MOVEGEN_LANES 4
#else
#define MOVEGEN_LANES 2
#endif
#define BLOCKS_UNROLL

#include "games/blocks/rules/perft.h"

#include "games/blocks/rules/movegen.h"
#include "games/blocks/rules/movegen_kernel.h"

enum {
    LOW_BANDS = 2,
    MIDDLE_BANDS = 3, // enough for any stack up to OPEN_SKY_HEIGHT
    BATCH_VECTORS = 64 / MOVEGEN_LANES,
    BATCH_BOARDS = BATCH_VECTORS * MOVEGEN_LANES,
};

typedef struct {
    union {
        uint64_t boards[BATCH_BOARDS];
        Lanes vectors[BATCH_VECTORS];
    } bands[MIDDLE_BANDS];
    int lines_left[BATCH_BOARDS];
    int count;
} Batch;

// The boards that wait for one piece of the queue.
typedef struct {
    Batch low;
    Batch middle;
    const uint8_t *pieces; // that piece and those after it
    int depth;             // how many they are
    int64_t sequences;     // from the boards counted so far
} Ply;

typedef struct {
    Lanes bands[FACINGS][MIDDLE_BANDS];
} Places;

typedef void Finder(const Batch *batch, int vector, Places *places);

ALWAYS_INLINE void find_places(MoveGenScope scope, const Batch *batch, int vector, Places *places) {
    Planes filled = {0};
    UNROLLED
    for (int band = 0; band < scope.bands; band++) {
        filled.bands[band] = batch->bands[band].vectors[vector];
    }
    MoveGen gen;
    movegen_start(&gen, scope, &filled);
    movegen_fill(&gen, scope, false);
    int facings = distinct_facings(scope.kind);
    UNROLLED
    for (int facing = 0; facing < facings; facing++) {
        UNROLLED
        for (int band = 0; band < scope.bands; band++) {
            places->bands[facing][band] = movegen_resting_places(&gen, scope, (Facing)facing, band);
        }
    }
}

// A specialised move generator for each kind and each size of batch.
#define DEFINE_FINDER(kind, size)                                                                  \
    static void find_##kind##_##size(const Batch *batch, int vector, Places *places) {             \
        find_places((MoveGenScope){KIND_##kind, .bands = size##_BANDS}, batch, vector, places);    \
    }
#define DEFINE_FINDERS(kind) DEFINE_FINDER(kind, LOW) DEFINE_FINDER(kind, MIDDLE)
#define FINDERS_OF(kind) [KIND_##kind] = {find_##kind##_LOW, find_##kind##_MIDDLE}

DEFINE_FINDERS(I)
DEFINE_FINDERS(O)
DEFINE_FINDERS(T)
DEFINE_FINDERS(S)
DEFINE_FINDERS(Z)
DEFINE_FINDERS(J)
DEFINE_FINDERS(L)

static Finder *const FINDERS[PIECE_KINDS][2] = {
    FINDERS_OF(I), FINDERS_OF(O), FINDERS_OF(T), FINDERS_OF(S),
    FINDERS_OF(Z), FINDERS_OF(J), FINDERS_OF(L),
};

static void flush_batch(Ply *ply, Batch *batch, int bands);
static int64_t count_unbatched(const Plane *filled, const uint8_t *pieces, int depth,
                               int lines_left);

ALWAYS_INLINE void add_to_batch(Ply *ply, Batch *batch, int bands, const Plane *filled,
                                int lines_left) {
    UNROLLED
    for (int band = 0; band < bands; band++) {
        batch->bands[band].boards[batch->count] = filled->bands[band];
    }
    batch->lines_left[batch->count++] = lines_left;
    if (batch->count == BATCH_BOARDS) {
        flush_batch(ply, batch, bands);
    }
}

// Locks a shape at bit `bit` of a band, clears lines, and passes the board on.
__attribute__((noinline)) static void add_child(Ply *ply, const Plane *parent, uint64_t shape,
                                                int band, int bit, int lines_left) {
    Plane filled = *parent;
    plane_add_shape(&filled, shape, band, bit);
    Lines full = plane_full_lines(&filled, BANDS);
    plane_remove_lines(&filled, full);
    lines_left -= count_bits(full);
    if (lines_left <= 0) {
        return;
    }
    int height = plane_height(&filled);
    if (height <= movegen_max_height((MoveGenScope){ply->pieces[0], .bands = LOW_BANDS})) {
        add_to_batch(ply, &ply->low, LOW_BANDS, &filled, lines_left);
    } else if (height <=
               movegen_max_height((MoveGenScope){ply->pieces[0], .bands = MIDDLE_BANDS})) {
        add_to_batch(ply, &ply->middle, MIDDLE_BANDS, &filled, lines_left);
    } else {
        ply->sequences += count_unbatched(&filled, ply->pieces, ply->depth, lines_left);
    }
}

// Locks a shape at each of `places` in a band. Most of the boards stay low and clear nothing.
ALWAYS_INLINE void add_children(Ply *next, const Plane *parent, uint64_t shape, int band,
                                uint64_t places, int lines_left) {
    int ceiling = movegen_max_height((MoveGenScope){next->pieces[0], .bands = LOW_BANDS});
    uint64_t too_high = ~band_below(1, ceiling);
    for (; places != 0; places &= places - 1) {
        Plane child = {{parent->bands[0], parent->bands[1], parent->bands[2]}};
        plane_add_shape(&child, shape, band, lowest_bit(places));
        uint64_t full = band_full_lines(child.bands[0]) | band_full_lines(child.bands[1]);
        if ((full | (child.bands[1] & too_high) | child.bands[2]) == 0) {
            add_to_batch(next, &next->low, LOW_BANDS, &child, lines_left);
        } else {
            add_child(next, parent, shape, band, lowest_bit(places), lines_left);
        }
    }
}

static void expand(Ply *next, MoveGenScope scope, const Batch *batch, int board,
                   const Places *places) {
    Plane parent = {0};
    for (int band = 0; band < scope.bands; band++) {
        parent.bands[band] = batch->bands[band].boards[board];
    }
    for (Facing facing = 0; (int)facing < distinct_facings(scope.kind); facing++) {
        uint64_t shape = shape_bits(scope.kind, facing);
        UNROLLED
        for (int band = 0; band < MIDDLE_BANDS; band++) {
            uint64_t here =
                band < scope.bands ? places->bands[facing][band][board % MOVEGEN_LANES] : 0;
            add_children(next, &parent, shape, band, here, batch->lines_left[board]);
        }
    }
}

// Of the first `lanes` boards.
ALWAYS_INLINE int64_t count_places(MoveGenScope scope, const Places *places, int lanes) {
    int64_t count = 0;
    for (int facing = 0; facing < distinct_facings(scope.kind); facing++) {
        for (int band = 0; band < scope.bands; band++) {
            for (int lane = 0; lane < lanes; lane++) {
                count += count_bits(places->bands[facing][band][lane]);
            }
        }
    }
    return count;
}

static int64_t finish(Ply *ply) {
    flush_batch(ply, &ply->low, LOW_BANDS);
    flush_batch(ply, &ply->middle, MIDDLE_BANDS);
    return ply->sequences;
}

// Lanes past the end of a batch hold empty or earlier boards, whose places are ignored.
static void flush_batch(Ply *ply, Batch *batch, int bands) {
    MoveGenScope scope = {ply->pieces[0], .bands = bands};
    Finder *find = FINDERS[scope.kind][bands - LOW_BANDS];
    Places places;
    if (ply->depth == 1) {
        for (int board = 0; board < batch->count; board += MOVEGEN_LANES) {
            find(batch, board / MOVEGEN_LANES, &places);
            int left = batch->count - board;
            ply->sequences += left >= MOVEGEN_LANES ? count_places(scope, &places, MOVEGEN_LANES)
                                                    : count_places(scope, &places, left);
        }
    } else if (batch->count > 0) {
        Ply next = {.pieces = ply->pieces + 1, .depth = ply->depth - 1};
        for (int board = 0; board < batch->count; board++) {
            if (board % MOVEGEN_LANES == 0) {
                find(batch, board / MOVEGEN_LANES, &places);
            }
            expand(&next, scope, batch, board, &places);
        }
        ply->sequences += finish(&next);
    }
    batch->count = 0;
}

// For the first board, and for stacks so tall that the piece may not even enter.
static int64_t count_unbatched(const Plane *filled, const uint8_t *pieces, int depth,
                               int lines_left) {
    ASSERT(depth >= 1);
    MoveList list;
    list.count = 0;
    if (plane_fits(filled, entering_piece(pieces[0]))) {
        blocks_add_placements(filled, pieces[0], 0, &list);
    }
    if (depth == 1) {
        return list.count;
    }
    Ply next = {.pieces = pieces + 1, .depth = depth - 1};
    for (int i = 0; i < list.count; i++) {
        Piece piece = move_piece(list.moves[i]);
        add_child(&next, filled, shape_bits(piece.kind, piece.facing), piece.y / BAND_ROWS,
                  lowest_bit(band_bit(piece.x, piece.y)), lines_left);
    }
    return finish(&next);
}

const SequenceCounter TUNED(BLOCKS_SEQUENCE_COUNTER) = {count_unbatched};
