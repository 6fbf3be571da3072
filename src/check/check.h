/* SHMEM_CHECK, SHMEM_SHUFFLE, SHMEM_TIMEOUT and SHMEM_STATS, as the runtime and the slow paths see them.
 * With any of these set, the slow paths show each call to this layer. Those hooks are thread-safe. */
#pragma once

#include "check/operation.h"
#include "coll/combine.h"

/* True while the library is initialised and none of the settings is on, so one test serves for both. */
extern bool tw_check_bypassed TW_HIDDEN;

/* In the order of their use. All are collective. */
void tw_check_prepare(void); /* before the job and the heap start */
void tw_check_start(void);   /* before the fabric does */
void tw_check_open(void);    /* once everything has; it may close the fast paths */
void tw_check_finish(void);  /* before the last quiet and barrier */
void tw_check_close(void);   /* after them */
void tw_check_stop(void);    /* after the fabric has stopped */

/* Around a call of tw_routine. Calls do not nest. */
void tw_check_enter(void);
void tw_check_leave(void);

/* In place of leaving: this also carries the operation out, now or later. */
void tw_check_operation(const struct tw_operation *operation);

/* Before the program is given a pointer to a PE's memory. Safe at any time. */
void tw_check_pointer(void);

/* The rest come between entering and leaving, and before what they describe. */
void tw_check_fence(struct tw_context *context);
void tw_check_completion(struct tw_scope scope);

struct tw_checked_wait {
    const void *words;
    size_t count;
    enum tw_type type;
    int comparison;
    uint64_t value;
    bool has_values; /* one for each word, in place of `value` */
};

void tw_check_wait(const struct tw_checked_wait *wait);
void tw_check_lock(const long *lock);

struct tw_checked_collective {
    const struct tw_group *group;
    const void *psync; /* NULL for a team */
    const void *dest, *source;
    size_t dest_span, source_span; /* in bytes; 0 where this PE does not use it */
    size_t bytes;                  /* that this PE contributes */
    size_t bytes_to_each;          /* other member; 0 if the data is combined on the way */
};

void tw_check_collective(const struct tw_checked_collective *call);

/* For a collect, once its total is known. */
void tw_check_collected(const void *dest, size_t bytes);

/* For shmemx.h, whose operations are never held. Each of its calls starts with the first of these. */
void tw_check_extension(void);
void tw_check_range(const void *address, size_t bytes);
void tw_check_traffic(enum tw_operation_kind kind, size_t bytes, int pe);

/* Such as "a message with tag", 7, and a world PE or -1. The words must be a constant. */
void tw_check_expectation(const char *words, uint64_t number, int pe);
