/* One thread's counts for SHMEM_STATS. Only that thread changes them, and they are read at finalize. */
#pragma once

#include "check/check.h"

/* More slots than the library has routines. Size class c holds the sizes above 2^(c-1), up to 2^c. */
enum { TW_ROUTINE_SLOTS = 4096, TW_SIZE_CLASSES = 48 };

/* Operations count under their own kind. */
enum { TW_TALLY_COLLECTIVE = TW_OPERATION_ATOMIC + 1, TW_TALLY_KINDS };

struct tw_routine_tally {
    uint64_t calls, bytes, ns, waiting_ns;
};

/* In bytes: to a PE, and from it at this PE's request. */
struct tw_pair_tally {
    uint64_t sent, fetched;
};

struct tw_tally {
    struct tw_routine_tally *call; /* the one in progress, or NULL */
    uint64_t entered_ns, paused_ns;
    uint64_t sizes[TW_TALLY_KINDS][TW_SIZE_CLASSES];
    const char *names[TW_ROUTINE_SLOTS];
    struct tw_routine_tally routines[TW_ROUTINE_SLOTS];
    struct tw_pair_tally pairs[];
};

struct tw_tally *tw_tally_create(void);
void tw_tally_enter(struct tw_tally *tally);
void tw_tally_leave(struct tw_tally *tally);
void tw_tally_pause(struct tw_tally *tally, bool begins);
void tw_tally_operation(struct tw_tally *tally, const struct tw_operation *operation);
void tw_tally_collective(struct tw_tally *tally, const struct tw_checked_collective *call);

/* The slot of a routine's name, which is known by its address. */
struct tw_routine_tally *tw_tally_routine(struct tw_tally *tally, const char *name);

void tw_tally_add_routine(struct tw_routine_tally *total, const struct tw_routine_tally *part);
void tw_tally_add(struct tw_tally *total, const struct tw_tally *part);
