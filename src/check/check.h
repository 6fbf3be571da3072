/* The hooks for SHMEM_CHECK, SHMEM_SHUFFLE, SHMEM_TIMEOUT and SHMEM_STATS. With any of these set, src/api's
 * slow paths report each call here. The hooks for calls are thread-safe. */
#pragma once

#include "check/access.h"
#include "check/arguments.h"
#include "check/wait_reason.h"

/* True while the library is initialised and none of the settings is on, so one test serves for both. */
extern bool tw_check_bypassed TW_HIDDEN;

/* Start-up and shutdown, in the order of use. All are collective. */
void tw_check_prepare(void); /* before the job and the heap start */
void tw_check_start(void);   /* before comm starts */
void tw_check_open(void);    /* after every layer has started; it may disable the fast paths */
void tw_check_finish(void);  /* before the last quiet and barrier */
void tw_check_close(void);   /* after them */
void tw_check_stop(void);    /* after comm has stopped */

/* Bracket each call by the program, whose name is in tw_routine. Calls do not nest. */
void tw_check_enter(void);
void tw_check_leave(void);

/* Bracket a switch to another stack, on which the thread may make other calls. It need not be in a call. The
 * time between the two is not counted for the call. */
struct tw_check_call {
    bool entered;
    struct tw_wait_reason reason;
    struct tw_site_stats *stats;
};
void tw_check_suspend(struct tw_check_call *call);
void tw_check_resume(const struct tw_check_call *call);

/* Checks and counts the access, issues it now or later, and calls tw_check_leave. */
void tw_check_access(const struct tw_access *access);

/* Before the program is given a pointer to a PE's memory. Safe at any time. */
void tw_check_pointer(void);

/* Call the rest between tw_check_enter and tw_check_leave, before the action that they describe. */
void tw_check_fence(struct tw_context *context);
void tw_check_completion(struct tw_scope scope);

void tw_check_wait(const struct tw_checked_wait *wait);
void tw_check_lock(const long *lock);

void tw_check_collective(const struct tw_checked_collective *call);

/* For a collect, once its total is known. */
void tw_check_collected(const void *dest, size_t bytes);

/* After an allocation, a free or a reallocation. Either block may be NULL. */
void tw_check_heap_changed(const void *freed, const void *allocated, size_t bytes);

/* For shmemx.h, whose operations are never delayed. Each of its calls starts with tw_check_extension. */
void tw_check_extension(void);
void tw_check_range(const void *address, size_t bytes);
void tw_check_traffic(enum tw_access_kind kind, size_t bytes, int pe);

/* Records what the call waits for, such as "a message with tag", 7, and a world PE or -1. The text must be a
 * constant. */
void tw_check_wait_for_event(const char *text, uint64_t number, int pe);
