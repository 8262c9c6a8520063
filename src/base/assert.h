// Contracts. ASSERT states what a caller or the code itself guarantees, never what input might get
// wrong: bad input gets an Error. It is checked only where TSUBU_ASSERTIONS is defined, whatever
// NDEBUG says. Elsewhere the condition is compiled but never evaluated, so it must have no effects.
#pragma once

#include <stdbool.h>

#ifdef TSUBU_ASSERTIONS

#include <stdio.h>
#include <stdlib.h>

// A function, so that coverage does not count a branch that is never taken at each ASSERT.
static inline void check_assertion(bool holds, const char *condition, const char *file, int line) {
    if (__builtin_expect(!holds, false)) {
        fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
        abort();
    }
}

#define ASSERT(condition) check_assertion(condition, #condition, __FILE__, __LINE__)

#else

#define ASSERT(condition) ((void)(false && (condition)))

#endif
