// Growth for arrays that are kept as a pointer and a count, and freed with free().
#pragma once

#include "base/numbers.h"

// Gives `items` with room for one more than `count`, or null, with `items` unchanged, if memory
// runs out. The room doubles whenever the count reaches a power of two.
static inline void *array_grow(void *items, size_t count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0;
    return is_full ? realloc(items, (count > 0 ? 2 * count : 1) * item_size) : items;
}
