// Move generation by bit-parallel flood fill. Each plane here holds the positions of the piece in
// one facing, so a step or a kick is a shift.
//
// The rules search one board at a time. A file that defines MOVEGEN_LANES first searches that many
// in SIMD lanes.
#pragma once

#include "games/blocks/rules/piece.h"

#ifndef MOVEGEN_LANES
#define MOVEGEN_LANES 1
#elif MOVEGEN_LANES > 2
#include <immintrin.h>
#endif

enum {
    // Turning takes an entering piece at most two lines down, so above a stack this low it can
    // take any facing in any column.
    OPEN_SKY_HEIGHT = ENTRY_LINE - 3,
};

// The same band of each board.
typedef uint64_t Lanes __attribute__((vector_size(MOVEGEN_LANES * sizeof(uint64_t))));

typedef struct {
    Lanes bands[BANDS];
} Planes;

// The parameters of a search. Passed by value, so that constants propagate into every shift.
typedef struct {
    Kind kind;
    int bands; // how many are searched: BANDS, unless the stack is within movegen_max_height()
    bool half_turns;
} MoveGenScope;

typedef struct {
    Planes fits[FACINGS];
    Planes reached[FACINGS];
    Planes turned_from[FACINGS];
    Planes turned_into[FACINGS];
    Planes last_kicked_into[FACINGS];
} MoveGen;

// How high a stack may be. The bands must hold every position from which a turn can meet it.
ALWAYS_INLINE int movegen_max_height(MoveGenScope scope) {
    return min_int(scope.bands * BAND_ROWS - 1 - (scope.kind == KIND_I), OPEN_SKY_HEIGHT);
}

ALWAYS_INLINE bool lanes_any(Lanes lanes) {
#if MOVEGEN_LANES == 8
    return _mm512_test_epi64_mask((__m512i)lanes, (__m512i)lanes) != 0;
#elif MOVEGEN_LANES == 4
    return _mm256_testz_si256((__m256i)lanes, (__m256i)lanes) == 0;
#else
    return (lanes[0] | lanes[MOVEGEN_LANES - 1]) != 0;
#endif
}

// Like plane_offset(), but what passes a wall comes back on the next line, and the four spare bits
// are not cleared.
ALWAYS_INLINE Lanes planes_shift(const Planes *planes, int band, int dx, int dy) {
    int shift = dy * BLOCKS_COLUMNS + dx;
    Lanes bits = shift >= 0 ? planes->bands[band] >> shift : planes->bands[band] << -shift;
    if (dy > 0 && band + 1 < BANDS) {
        bits |= planes->bands[band + 1] << (BAND_BITS - shift);
    } else if (dy < 0 && band > 0) {
        bits |= planes->bands[band - 1] >> (BAND_BITS + shift);
    }
    return bits;
}

// Like plane_offset(), for positions that are then compared with positions. No piece two grains
// wide is ever in the last column, so that column keeps the lines apart. Only the I needs a mask.
ALWAYS_INLINE Lanes positions_offset(const Planes *planes, Kind kind, int band, int dx, int dy) {
    Lanes bits = planes_shift(planes, band, dx, dy);
    return kind == KIND_I ? bits & columns_with_neighbour(dx) : bits;
}

// The positions in a band at which all four grains are in `room`.
ALWAYS_INLINE Lanes positions_within(const Planes *room, Kind kind, Facing facing, int band) {
    Lanes positions = ~(Lanes){0};
    UNROLLED
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell grain = piece_grain((Piece){.kind = kind, .facing = facing}, i);
        positions &= planes_shift(room, band, grain.x, grain.y) & columns_with_neighbour(grain.x);
    }
    return positions;
}

// On a low stack, starts from all that a straight drop reaches. On a tall one, from the entry.
ALWAYS_INLINE void movegen_start(MoveGen *gen, MoveGenScope scope, const Planes *filled) {
    Planes free_cells;
    Planes sky;
    Lanes shadow = {0};
    UNROLLED
    for (int band = BANDS - 1; band >= 0; band--) {
        Lanes bits = band < scope.bands ? filled->bands[band] : (Lanes){0};
        CAST_SHADOW(shadow, bits);
        free_cells.bands[band] = ~bits & band_below(band, BLOCKS_ROWS);
        sky.bands[band] = ~shadow & BAND_CELLS;
    }
    *gen = (MoveGen){0};
    UNROLLED
    for (Facing facing = 0; facing < FACINGS; facing++) {
        // One band more than is searched, because a kick upward must know that it succeeds.
        int bands = min_int(scope.bands + 1, BANDS);
        UNROLLED
        for (int band = 0; band < bands; band++) {
            gen->fits[facing].bands[band] = positions_within(&free_cells, scope.kind, facing, band);
            if (band < scope.bands && scope.bands < BANDS) {
                gen->reached[facing].bands[band] = positions_within(&sky, scope.kind, facing, band);
            }
        }
    }
    if (scope.bands == BANDS) {
        Piece piece = entering_piece(scope.kind);
        gen->reached[piece.facing].bands[piece.y / BAND_ROWS] |= band_bit(piece.x, piece.y);
    }
}

// The positions at which the piece fits and cannot fall, whether reached or not.
ALWAYS_INLINE Lanes movegen_grounded(const MoveGen *gen, Facing facing, int band) {
    return gen->fits[facing].bands[band] & ~planes_shift(&gen->fits[facing], band, 0, -1);
}

// `facing` is a canonical one, and stands for all that look like it.
ALWAYS_INLINE Lanes movegen_resting_places(const MoveGen *gen, MoveGenScope scope, Facing facing,
                                           int band) {
    Lanes reached = gen->reached[facing].bands[band];
    if (distinct_facings(scope.kind) == 2) {
        reached |= gen->reached[facing + 2].bands[band];
    }
    return reached & movegen_grounded(gen, facing, band);
}

// Whether every grounded position is reached, so that going on could find no other resting place.
ALWAYS_INLINE bool movegen_is_complete(const MoveGen *gen, MoveGenScope scope) {
    int facings = distinct_facings(scope.kind);
    Lanes missing = {0};
    UNROLLED
    for (int facing = 0; facing < facings; facing++) {
        UNROLLED
        for (int band = 0; band < scope.bands; band++) {
            missing |= movegen_grounded(gen, (Facing)facing, band) ^
                       movegen_resting_places(gen, scope, (Facing)facing, band);
        }
    }
    return !lanes_any(missing);
}

// Takes one step left, right and down from every position. Returns whether any is new.
ALWAYS_INLINE bool movegen_step(MoveGen *gen, MoveGenScope scope) {
    int facings = scope.kind == KIND_O ? 1 : FACINGS;
    Lanes added = {0};
    UNROLLED
    for (int facing = 0; facing < facings; facing++) {
        Planes *reached = &gen->reached[facing];
        UNROLLED
        for (int band = scope.bands - 1; band >= 0; band--) {
            Lanes next = positions_offset(reached, scope.kind, band, 1, 0) |
                         positions_offset(reached, scope.kind, band, -1, 0) |
                         positions_offset(reached, scope.kind, band, 0, 1);
            next &= gen->fits[facing].bands[band] & ~reached->bands[band];
            reached->bands[band] |= next;
            added |= next;
        }
    }
    return lanes_any(added);
}

// Each position takes the first kick that fits. Returns the new positions, all bands together.
ALWAYS_INLINE Lanes movegen_turn(MoveGen *gen, MoveGenScope scope, Facing from, int turn) {
    Facing to = turned_facing(from, turn);
    Planes waiting = gen->reached[from];
    Planes arrived = {0};
    UNROLLED
    for (int kick = 0; kick < kick_count(turn); kick++) {
        Cell offset = kick_offset(scope.kind, from, turn, kick);
        Planes leaving = waiting;
        UNROLLED
        for (int band = 0; band < scope.bands; band++) {
            leaving.bands[band] &=
                positions_offset(&gen->fits[to], scope.kind, band, offset.x, offset.y);
            waiting.bands[band] ^= leaving.bands[band];
        }
        UNROLLED
        for (int band = 0; band < scope.bands; band++) {
            Lanes landed = planes_shift(&leaving, band, -offset.x, -offset.y);
            arrived.bands[band] |= landed;
            if (is_last_kick(turn, kick)) {
                gen->last_kicked_into[to].bands[band] |= landed;
            }
        }
    }
    Lanes added = {0};
    UNROLLED
    for (int band = 0; band < scope.bands; band++) {
        Lanes landed = arrived.bands[band] & BAND_CELLS;
        added |= landed & ~gen->reached[to].bands[band];
        gen->reached[to].bands[band] |= landed;
        gen->turned_into[to].bands[band] |= landed;
    }
    return added;
}

// Turns every way in each facing that has new positions. Returns whether that reached any more.
ALWAYS_INLINE bool movegen_turn_all(MoveGen *gen, MoveGenScope scope) {
    Lanes added = {0};
    UNROLLED
    for (Facing from = 0; from < FACINGS; from++) {
        Lanes fresh = {0};
        UNROLLED
        for (int band = 0; band < scope.bands; band++) {
            fresh |= gen->reached[from].bands[band] ^ gen->turned_from[from].bands[band];
            gen->turned_from[from].bands[band] = gen->reached[from].bands[band];
        }
        if (lanes_any(fresh)) {
            UNROLLED
            for (int turn = -1; turn <= 1; turn += 2) {
                added |= movegen_turn(gen, scope, from, turn);
            }
            if (scope.half_turns) {
                added |= movegen_turn(gen, scope, from, HALF_TURN);
            }
        }
    }
    return lanes_any(added);
}

// Finds every resting place. Only a `thorough` fill also finds every turn into one.
ALWAYS_INLINE void movegen_fill(MoveGen *gen, MoveGenScope scope, bool thorough) {
    do {
        while (movegen_step(gen, scope)) {
        }
    } while ((thorough || !movegen_is_complete(gen, scope)) && scope.kind != KIND_O &&
             movegen_turn_all(gen, scope));
}
