/* Posting operations, and keeping them in order until they complete. Thread-safe, and nothing here waits.
 *
 * Each stream issues its operations to a PE in the order posted. One that lacks a resource, or stands behind
 * a fence, is queued for its peer alone, and a later poll issues it. So a slow PE holds up only what is for
 * it, or is relayed by it. stream.h says which peer that is. */
#pragma once

#include "comm/op.h"

/* Returns true if the operation completed at once, and was its completion's last: `done` is then not called.
 * Otherwise it is in progress. The operation is an active message, an atomic for the provider, or is for a PE
 * that is no neighbour. An owner that gives a `done` holds the progress lock. */
bool tw_op_post(struct tw_op *op);

/* Makes an operation that has been posted, and has not completed, urgent. With the progress lock. */
void tw_op_expedite(struct tw_op *op);

/* A record from the stream's pool, to which it returns on completion. It is to be posted with TW_OP_POOLED,
 * and its completion has no `done`. NULL if the peer holds its quota, unless `force` is set: then the
 * caller's protocol must bound how many it takes. */
struct tw_op *tw_op_take(unsigned stream, int pe, bool rma, bool force);
bool tw_op_may_take(unsigned stream, int pe);

void tw_stream_fence(unsigned stream);

/* Posts a flush to each of some PEs, or to all but one (or -1), and adds those that do not complete at once
 * to the count. Only PEs with something outstanding cost anything. */
void tw_stream_flush_pes(unsigned stream, const int *pes, size_t count, struct tw_completion *completion);
void tw_stream_flush_except(unsigned stream, int skipped_pe, struct tw_completion *completion);

/* Whether nothing is outstanding on the stream. If so, its operations' results are visible to the caller. */
bool tw_stream_is_idle(unsigned stream);

/* Whether something on the stream waits for a resource. */
bool tw_stream_is_blocked(unsigned stream);

/* Whether nothing is outstanding to the PE, and no batch for any other is waiting to leave. */
bool tw_stream_is_clear(unsigned stream, int pe);

/* Whether a record for the PE may not have been executed yet. */
bool tw_stream_has_records_for(unsigned stream, int pe);

/* Asks for a reply to all that has been issued on the stream, so that it becomes idle in time. */
void tw_stream_request_acks(unsigned stream);

/* With the progress lock. The first issues what was queued, and says whether anything moved. The second takes
 * in a reply, and returns false if it is malformed. */
bool tw_ops_progress(void);
bool tw_ops_take_reply(unsigned stream, int pe, const char *data, size_t bytes);
