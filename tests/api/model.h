/* What each family of routines must do. A model chooses one call's arguments and says what will result. */
#pragma once

#include "api/routine.h"

/* Whatever the model leaves alone must still hold this after the call. */
enum { UNTOUCHED = 77 };

/* One call on every PE. Transfers and atomics aim at the next PE; teams number the PEs backwards. */
struct trial {
    const struct routine *routine;
    struct call call;
    void *expected_dest, *expected_result;
    size_t expected_return, expected_index, index;
    uint64_t expected_signal;
};

/* What element i of a PE's source holds, unless the model changes it. Negative, to fill every byte. */
static inline long datum(int pe, size_t i) { return -1 - (long)((size_t)pe * 13 + i) % 100; }

/* False if no model knows the routine's verb. */
bool apply_model(struct trial *trial);
