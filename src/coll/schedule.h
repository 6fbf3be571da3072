/* A schedule: one member's part in a collective, as rounds of steps. It is plain data, and names no address.
 *
 * A round's steps start in order, and a copy or reduction finishes before the next step starts. The next
 * round starts when this one's sends and receives are done. A send may wait for its receive, so a round must
 * not depend on buffering. Not thread-safe. */
#pragma once

#include "base/copy.h"

#include <stdbool.h>

enum tw_buffer_id { TW_SOURCE, TW_DEST, TW_SCRATCH, TW_BUFFERS };

struct tw_ref {
    enum tw_buffer_id buffer;
    int owner; /* 0 for this member's buffer; for a neighbour's, its rank plus 1 */
    size_t offset;
};

TW_INLINE struct tw_ref tw_ref(enum tw_buffer_id buffer, size_t offset)
{
    return (struct tw_ref){ buffer, 0, offset };
}

/* The same range of a neighbour's source or dest. Only a copy may use it. */
TW_INLINE struct tw_ref tw_ref_at(struct tw_ref ref, int rank)
{
    return (struct tw_ref){ ref.buffer, rank + 1, ref.offset };
}

enum tw_step_kind {
    TW_STEP_SEND,    /* from */
    TW_STEP_RECEIVE, /* to */
    TW_STEP_COPY,    /* to = from; the only kind that may have more than one block */
    TW_STEP_REDUCE,  /* to = from op with */
};

struct tw_step {
    enum tw_step_kind kind;
    bool ends_round;
    bool is_ready; /* of a send: see tw_schedule_ready_send */
    int rank;      /* the other side of a send or receive */
    struct tw_ref to, from, with;
    struct tw_blocks blocks;
};

/* It starts as zero bytes. */
struct tw_schedule {
    struct tw_step *steps;
    size_t count, capacity;
    size_t scratch_bytes;
    bool lacks_memory;                    /* so steps are missing, and it cannot be run */
    size_t round_messages, most_messages; /* in the last round, and in any */
};

/* Reset keeps the memory. */
void tw_schedule_reset(struct tw_schedule *schedule);
void tw_schedule_free(struct tw_schedule *schedule);

/* A copy or reduction of no bytes adds no step. */
void tw_schedule_send(struct tw_schedule *schedule, int rank, struct tw_ref from, size_t bytes);
void tw_schedule_receive(struct tw_schedule *schedule, int rank, struct tw_ref to, size_t bytes);
void tw_schedule_copy(struct tw_schedule *schedule, struct tw_ref to, struct tw_ref from, size_t bytes);
void tw_schedule_copy_blocks(struct tw_schedule *schedule, struct tw_ref to, struct tw_ref from,
                             struct tw_blocks blocks);
void tw_schedule_reduce(struct tw_schedule *schedule, struct tw_ref to, struct tw_ref left,
                        struct tw_ref right, size_t bytes);
void tw_schedule_end_round(struct tw_schedule *schedule);

/* A send from dest to the same range of that member's dest, which is known to be free already. So a long one
 * needs no handshake. */
void tw_schedule_ready_send(struct tw_schedule *schedule, int rank, size_t offset, size_t bytes);

/* Makes the scratch buffer reach to the end of this range, and returns its start. */
struct tw_ref tw_schedule_scratch(struct tw_schedule *schedule, size_t offset, size_t bytes);
