/* Puts, gets and atomics, by whichever path reaches the PE: a load or store, a record in a batch, or RMA.
 * PEs are numbered in the world and known to exist, and sizes are not 0. An address that is not symmetric
 * ends the job. These calls wait while the PE is behind. Thread-safe. */
#pragma once

#include "base/copy.h"
#include "base/iov.h"
#include "comm/atomic.h"
#include "comm/context.h"
#include "memory/map.h"

/* Unless blocking, the local buffer stays in use until quiet. */
void tw_put(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe, bool blocking);
void tw_get(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe, bool blocking);

/* Unless result is NULL, `width` bytes there get the old value: before the call returns if blocking, and
 * otherwise by the next quiet. One agent executes all the job's atomics: the target host's CPUs, or the
 * fabric. */
void tw_atomic(struct tw_context *context, void *dest, const struct tw_atomic *atomic, void *result, int pe,
               bool blocking);

/* For a word that tw_map_find_word has found, and a PE that is no neighbour. The stream is a context's
 * `stream_state`. The get does not block, and the update fetches nothing. */
void tw_get_word(size_t offset, void *dest, int pe, struct tw_stream *stream, unsigned segment);
void tw_put_word(size_t offset, uint64_t word, int pe, struct tw_stream *stream, unsigned segment);
void tw_update_word(size_t offset, uint64_t operand, int pe, struct tw_stream *stream, unsigned segment,
                    enum tw_atomic_op op);

/* The address of the first block. Ends the job unless all of them are symmetric. */
struct tw_symaddr tw_symaddr_of_blocks(const void *first, size_t bytes, size_t count, ptrdiff_t stride,
                                       bool writing);

/* Both block. */
void tw_put_blocks(struct tw_context *context, void *dest, const void *source, struct tw_blocks blocks,
                   int pe);
void tw_get_blocks(struct tw_context *context, void *dest, const void *source, struct tw_blocks blocks,
                   int pe);

/* The signal's op is TW_ATOMIC_SET or TW_ATOMIC_ADD. Here bytes may be 0. */
struct tw_signal {
    uint64_t *word, value;
    enum tw_atomic_op op;
};

void tw_put_signal(struct tw_context *context, void *dest, const void *source, size_t bytes,
                   struct tw_signal signal, int pe, bool blocking);

/* A blocking put or get between a local vector, which may be empty, and a range that is known to be good. */
void tw_copy_iov(struct tw_context *context, bool put, struct tw_symaddr remote, const struct tw_iov *local,
                 int pe);

/* For callers that post operations of their own. */

/* Where a load reads the same bytes as the PE has, or NULL. */
TW_INLINE char *tw_mapped(struct tw_symaddr remote, int pe)
{
    if (tw_unlikely(tw_map.segments[remote.segment].identical))
        return tw_map.segments[remote.segment].base + remote.offset;
    return tw_heap_of[pe] ? tw_map_reach(remote, pe) : NULL;
}

/* TW_OP_RMA if a put or get that runs by itself is better done by RMA, and otherwise 0. */
unsigned tw_rma_flag(struct tw_symaddr remote, const struct tw_iov *local);
