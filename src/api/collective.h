/* The core of the collectives, on teams and on active sets, and of the locks. */
#pragma once

#include "api/entry.h"

#include <shmem.h>

enum tw_collective_kind {
    TW_COLLECTIVE_SYNC,
    TW_COLLECTIVE_BARRIER,
    TW_COLLECTIVE_BROADCAST,
    TW_COLLECTIVE_COLLECT,
    TW_COLLECTIVE_FCOLLECT,
    TW_COLLECTIVE_ALLTOALL,
    TW_COLLECTIVE_ALLTOALLS,
    TW_COLLECTIVE_REDUCE,
    TW_COLLECTIVE_INSCAN,
    TW_COLLECTIVE_EXSCAN,
};

/* The count and strides are in elements of the entry's type. */
struct tw_collective {
    enum tw_collective_kind kind;
    void *dest;
    const void *source;
    size_t count;
    ptrdiff_t dest_stride, source_stride;
    int root;
    enum tw_reduce_op op;
    bool to_root_too;
};

/* Returns 0: whatever is wrong with a collective ends the job. */
int tw_api_on_team(const struct tw_entry *entry, shmem_team_t team, const struct tw_collective *call);
void tw_api_on_set(const struct tw_entry *entry, int start, int log_stride, int size, const long *psync,
                   const struct tw_collective *call);

/* These macros use the parameter names in routines.txt. */
#define TW_ON_TEAM(team, ...) tw_api_on_team(entry, team, &(struct tw_collective){ __VA_ARGS__ })
#define TW_ON_SET(...) \
    tw_api_on_set(entry, PE_start, logPE_stride, PE_size, pSync, &(struct tw_collective){ __VA_ARGS__ })

enum tw_lock_action { TW_LOCK_SET, TW_LOCK_TEST, TW_LOCK_CLEAR };

/* Returns 1 if a test found the lock taken. */
int tw_api_lock(const struct tw_entry *entry, enum tw_lock_action action, long *lock);
