/* The collectives, each written once over a circle: a group of PEs with the library's own flags.
 * Teams and active sets both wrap one. Calls on one circle come one at a time, in the same order on every
 * member; different circles are independent. Members that disagree on the call end the job. */
#pragma once

#include "coll/combine.h"
#include "comm/rma.h"

#include <stdbool.h>
#include <stddef.h>

struct tw_circle;

void tw_coll_sync(struct tw_circle *circle);

/* Quiet on the default context, then sync. */
void tw_coll_barrier(struct tw_circle *circle);

/* The root is a rank. A count of 0 is fine everywhere, with any pointers. */
void tw_coll_broadcast(struct tw_circle *circle, void *dest, const void *source, size_t bytes, int root,
                       bool to_root_too);
void tw_coll_reduce(struct tw_circle *circle, void *dest, const void *source, size_t count, enum tw_type type,
                    enum tw_reduce_op op);
void tw_coll_scan(struct tw_circle *circle, void *dest, const void *source, size_t count, enum tw_type type,
                  bool inclusive);
void tw_coll_collect(struct tw_circle *circle, void *dest, const void *source, size_t bytes);
void tw_coll_fcollect(struct tw_circle *circle, void *dest, const void *source, size_t bytes);

/* If set, a collect shows it dest once the total is known, before anything is written there. */
extern void (*tw_collect_observer)(const void *dest, size_t bytes) TW_HIDDEN;

/* `each` describes what one member sends another: count elements of `bytes`, perhaps strided. */
void tw_coll_alltoall(struct tw_circle *circle, void *dest, const void *source, struct tw_blocks each);

/* The circle of an active set, made on first use. A set that is out of range, or lacks this PE, ends the job.
 */
struct tw_circle *tw_active_set(int start, int log_stride, int size, const void *psync);
void tw_active_sets_stop(void);
