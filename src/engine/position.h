// The state that rules work on, in a form that shared layers can hold without naming a game.
// All of it is flat: copy by assignment.
#pragma once

#include "base/numbers.h"
#include "base/random.h"

// Each game packs its moves into an integer in its own way.
typedef uint32_t Move;

enum {
    // At most half of 10 x 40 cells are resting places, for four facings of two pieces.
    MAX_MOVES = 1600,
    QUEUE_CAPACITY = 256,
    MOST_GARBAGE = 99999,
};

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} MoveList;

// The pieces to come, starting with the one to be placed. A ring: `front` wraps by itself.
typedef struct {
    uint16_t length;
    uint8_t front;
    uint8_t pieces[QUEUE_CAPACITY];
} Queue;

// Room for a struct of the game's own. CHECK_FITS proves that it is enough.
#define GAME_STORAGE(size)                                                                         \
    struct {                                                                                       \
        _Alignas(16) unsigned char bytes[size];                                                    \
    }
#define CHECK_FITS(Type, Storage) _Static_assert(sizeof(Type) <= sizeof(Storage), #Type " fits")

typedef GAME_STORAGE(288) GameState;

typedef struct {
    GameState state; // the board and whatever else the game's rules keep
    int64_t score;
    int32_t moves;
    int32_t variant;       // an index into the game's variants
    int32_t garbage;       // lines or stones that are yet to land
    int32_t garbage_later; // the part of that which cannot land yet
    bool half_turns;       // pieces may make them
    bool over;
    bool won; // the mode's goal has been reached
    Queue queue;
} Position;

// What a move and the deal after it did, for animation, sound and facts.
typedef GAME_STORAGE(2560) Report;

// The random state for dealing. It is kept outside the position, so that a search cannot predict
// pieces that are not dealt yet.
typedef struct {
    Random random;
    Queue shuffled; // the rest of a bag or run, for games that deal from one
    Random garbage; // apart, so that garbage never changes the deal
    int last_hole;  // its column in the last line of garbage, or -1
    // Bit n is set if one attack ends and the next begins n units from the back of what is owed.
    uint64_t seams;
    int attacks;       // how many have arrived
    int landed_attack; // which of them last landed
} Dealer;

static inline Dealer dealer_new(uint64_t seed) {
    return (Dealer){.random = random_new(seed, STREAM_DEAL),
                    .garbage = random_new(seed, STREAM_GARBAGE),
                    .last_hole = -1,
                    .landed_attack = -1};
}

static inline void dealer_add_attack(Dealer *dealer, int size) {
    ASSERT(size > 0);
    dealer->seams = size < 64 ? (dealer->seams | 1) << size : 0;
    dealer->attacks++;
}

// Whether the next unit to land, of so many that are owed, is the first of its attack to do so.
static inline bool dealer_lands_new_attack(Dealer *dealer, int owed) {
    uint64_t behind = owed < 64 ? dealer->seams & ((UINT64_C(1) << owed) - 1) : dealer->seams;
    int attack = dealer->attacks - count_bits(behind);
    bool is_new = attack != dealer->landed_attack;
    dealer->landed_attack = attack;
    return is_new;
}

static inline uint8_t queue_at(const Queue *queue, int index) {
    ASSERT(is_index(index, queue->length));
    return queue->pieces[(uint8_t)(queue->front + index)];
}

static inline void queue_push(Queue *queue, uint8_t piece) {
    ASSERT(queue->length < QUEUE_CAPACITY);
    queue->pieces[(uint8_t)(queue->front + queue->length++)] = piece;
}

static inline void queue_push_front(Queue *queue, uint8_t piece) {
    ASSERT(queue->length < QUEUE_CAPACITY);
    queue->pieces[--queue->front] = piece;
    queue->length++;
}

static inline uint8_t queue_pop(Queue *queue) {
    ASSERT(queue->length > 0);
    queue->length--;
    return queue->pieces[queue->front++];
}

static inline void queue_keep_first(Queue *queue, int count) {
    ASSERT(count >= 0);
    queue->length = (uint16_t)min_int(queue->length, count);
}

static inline bool queue_starts_with(const Queue *queue, const Queue *start) {
    bool is_same = start->length <= queue->length;
    for (int i = 0; i < start->length && is_same; i++) {
        is_same = queue_at(queue, i) == queue_at(start, i);
    }
    return is_same;
}

static inline bool move_list_has(const MoveList *list, Move move) {
    for (int i = 0; i < list->count; i++) {
        if (list->moves[i] == move) {
            return true;
        }
    }
    return false;
}
