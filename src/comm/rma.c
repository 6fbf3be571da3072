#include "comm/rma.h"

#include "base/cancel.h"
#include "comm/batch.h"
#include "comm/burst.h"
#include "comm/encode.h"
#include "comm/fabric.h"
#include "comm/inject.h"
#include "comm/order.h"
#include "comm/wait.h"

TW_INLINE bool is_neighbour(int pe) { return tw_heap_of[pe] != NULL; }

/* Read-only pages are not offered to the provider, which may be unable to register them. */
static bool allows_rma(struct tw_symaddr remote) { return tw_map.segments[remote.segment].writable; }

/* Small pieces travel best packed, however many there are. */
unsigned tw_rma_flag(struct tw_symaddr remote, const struct tw_iov *local)
{
    size_t piece_bytes = local->count == 1 ? local->bytes : local->bytes / local->count;
    return piece_bytes >= tw_fabric.rma_bytes && allows_rma(remote) ? TW_OP_RMA : 0;
}

static bool copy_if_mapped(bool put, struct tw_symaddr remote, const struct tw_iov *local, int pe)
{
    char *memory = local->bytes ? tw_mapped(remote, pe) : NULL;
    struct tw_iov_cursor cursor = tw_iov_start(local);
    if (memory && put) {
        tw_iov_gather(&cursor, memory, local->bytes);
    } else if (memory) {
        tw_iov_scatter(&cursor, memory, local->bytes);
        tw_acquire_copied();
    }
    return memory || !local->bytes;
}

/* Each appends one record to the open batch, or returns false having done nothing. */

TW_INLINE bool append_put(struct tw_stream *stream, int pe, struct tw_symaddr dest, const void *source,
                          size_t bytes, bool may_call)
{
    size_t head = tw_copy_record_bytes(bytes), total = head + tw_padded(bytes);
    unsigned rank = (unsigned)tw_job_node_rank(pe);
    struct tw_append append = tw_batch_begin(stream, pe, total, 0, may_call);
    if (tw_unlikely(!append.peer))
        return false;
    char *record = append.peer->cursor;
    tw_copy_record(record, TW_RECORD_PUT, rank, dest, bytes);
    tw_copy(record + head, source, bytes);
    tw_batch_end(stream, append, total);
    return true;
}

TW_INLINE bool append_get(struct tw_stream *stream, int pe, struct tw_symaddr source, void *dest,
                          size_t bytes, bool may_call)
{
    size_t total = tw_copy_record_bytes(bytes);
    unsigned rank = (unsigned)tw_job_node_rank(pe);
    struct tw_append append = tw_batch_begin(stream, pe, total, bytes, may_call);
    if (tw_unlikely(!append.peer))
        return false;
    tw_copy_record(append.peer->cursor, TW_RECORD_GET, rank, source, bytes);
    tw_batch_expect(append.peer, (struct tw_destination){ dest, 0, (uint32_t)bytes, 1 });
    tw_batch_end(stream, append, total);
    return true;
}

TW_INLINE bool append_atomic(struct tw_stream *stream, int pe, struct tw_symaddr dest,
                             const struct tw_atomic *atomic, void *result, bool may_call)
{
    size_t total = tw_atomic_record_bytes(atomic->op);
    unsigned rank = (unsigned)tw_job_node_rank(pe);
    struct tw_append append = tw_batch_begin(stream, pe, total, result ? atomic->width : 0, may_call);
    if (tw_unlikely(!append.peer))
        return false;
    tw_atomic_record(append.peer->cursor, rank, dest, atomic, result != NULL);
    if (result)
        tw_batch_expect(append.peer, (struct tw_destination){ result, 0, atomic->width, 1 });
    tw_batch_end(stream, append, total);
    return true;
}

/* Posts an operation, and waits for it to complete. */
static void run(struct tw_op *op)
{
    struct tw_completion completion = { .count = 1 };
    bool awaits_reply = op->flags & TW_OP_ACKED;
    op->completion = &completion;
    tw_cancel_disable(); /* once, and not in each call of the transport */
    if (!tw_op_post(op)) {
        if (awaits_reply) /* whatever else is batched can travel meanwhile */
            tw_batches_send();
        TW_WAIT_FOR_FABRIC(tw_completion_is_done(&completion));
    }
    tw_cancel_restore();
}

/* For RMA that outlives the call. Waiting here is the back-pressure on a stream of them. */
static struct tw_op *take_op(enum tw_op_kind kind, unsigned flags, unsigned stream, int pe)
{
    struct tw_op *op;
    TW_WAIT_FOR_FABRIC((op = tw_op_take(stream, pe, true, false)));
    tw_op_init(op, kind, flags | TW_OP_POOLED, stream, pe, NULL);
    return op;
}

/* For an operation that found its batch full. The poll recycles buffers, and serves the PEs that are
 * streaming to this one. */
static void run_in_stream(struct tw_op *op)
{
    run(op);
    tw_wait_poll_fabric();
}

static unsigned flags_to_await(bool blocking) { return blocking ? TW_OP_ACKED | TW_OP_URGENT : 0; }

static void post_or_run(struct tw_op *op, bool blocking)
{
    if (blocking)
        run(op);
    else
        tw_op_post(op);
}

static __attribute__((noinline)) void copy_remote(unsigned stream, enum tw_op_kind kind, unsigned rma,
                                                  struct tw_symaddr remote, const struct tw_iov *local,
                                                  int pe, bool blocking)
{
    struct tw_op record, *op = &record;
    bool awaits_data = blocking && kind == TW_OP_GET;
    if (rma && !awaits_data)
        op = take_op(kind, rma, stream, pe);
    else
        tw_op_init(op, kind, rma | flags_to_await(awaits_data), stream, pe, NULL);
    tw_op_set_data(op, remote, local);
    if (rma || awaits_data)
        post_or_run(op, blocking);
    else
        run_in_stream(op);
}

TW_INLINE void put_by_record(unsigned stream, struct tw_symaddr dest, const void *source, size_t bytes,
                             int pe)
{
    if (tw_unlikely(bytes > tw_fabric.batch_bytes - tw_copy_record_bytes(bytes) ||
                    !append_put(&tw_streams[stream], pe, dest, source, bytes, true)))
        copy_remote(stream, TW_OP_PUT, 0, dest, &TW_IOV(source, bytes), pe, true);
}

/* The poll frees the provider's queue, in case that is why a put was not injected. */
static __attribute__((noinline)) void put_directly(unsigned stream, struct tw_symaddr dest,
                                                   const void *source, size_t bytes, int pe, bool blocking)
{
    enum tw_path path = tw_inject_put(&tw_streams[stream], dest, source, bytes, pe);
    if (path == TW_PATH_INJECTED)
        return;
    if (path == TW_PATH_BATCH)
        put_by_record(stream, dest, source, bytes, pe);
    else
        copy_remote(stream, TW_OP_PUT, TW_OP_RMA, dest, &TW_IOV(source, bytes), pe, blocking);
    if (path == TW_PATH_RMA && bytes <= tw_fabric.inject_bytes)
        tw_wait_poll_fabric();
    if (tw_burst.left)
        tw_burst_count();
}

TW_INLINE void put_remote(unsigned stream, struct tw_symaddr dest, const void *source, size_t bytes, int pe,
                          bool blocking)
{
    if (bytes >= tw_fabric.rma_put_bytes && bytes > tw_fabric.inject_bytes)
        copy_remote(stream, TW_OP_PUT, TW_OP_RMA, dest, &TW_IOV(source, bytes), pe, blocking);
    else if (tw_stream_is_direct(&tw_streams[stream]))
        put_directly(stream, dest, source, bytes, pe, blocking);
    else
        put_by_record(stream, dest, source, bytes, pe);
}

/* A get that is awaited gains nothing from a batch, and the provider answers it sooner than Twill would. It
 * follows records as one of them. Without RMA hardware it is not worth another connection, and a scalar stays
 * a record, whose one load cannot tear. */
static bool awaits_rma(unsigned stream, size_t bytes, int pe)
{
    if (tw_fabric.lone_operations)
        return !tw_stream_has_records_for(stream, pe);
    return bytes > sizeof(long double) && tw_fabric.traits->short_rma &&
           (tw_fabric.traits->hardware_rma || tw_stream_relay_of(stream, pe) == pe) &&
           tw_stream_is_clear(stream, pe);
}

TW_INLINE void get_remote(unsigned stream, void *dest, struct tw_symaddr source, size_t bytes, int pe,
                          bool blocking)
{
    bool may = allows_rma(source), is_long = bytes >= tw_fabric.rma_bytes;
    bool in_burst = may && !is_long && !blocking && tw_stream_is_direct(&tw_streams[stream]);
    bool rma = in_burst ? tw_is_lone_get(&tw_streams[stream], pe)
                        : may && (is_long || (blocking && awaits_rma(stream, bytes, pe)));
    if (rma || blocking || bytes > tw_fabric.batch_bytes ||
        !append_get(&tw_streams[stream], pe, source, dest, bytes, true))
        copy_remote(stream, TW_OP_GET, rma ? TW_OP_RMA : 0, source, &TW_IOV(dest, bytes), pe, blocking);
    if (in_burst && tw_burst.left)
        tw_burst_count();
}

static __attribute__((noinline)) void put_bytes(struct tw_context *context, void *dest, const void *source,
                                                size_t bytes, int pe, bool blocking)
{
    struct tw_symaddr remote = tw_map_symaddr(dest, bytes, true);
    if (is_neighbour(pe))
        tw_copy(tw_map_reach(remote, pe), source, bytes);
    else
        put_remote(context->stream, remote, source, bytes, pe, blocking);
}

static __attribute__((noinline)) void get_bytes(struct tw_context *context, void *dest, const void *source,
                                                size_t bytes, int pe, bool blocking)
{
    struct tw_symaddr remote = tw_map_symaddr(source, bytes, false);
    const void *memory = tw_mapped(remote, pe);
    if (!memory) {
        get_remote(context->stream, dest, remote, bytes, pe, blocking);
        return;
    }
    tw_copy(dest, memory, bytes);
    tw_acquire_copied();
}

/* The functions for a word keep one order of arguments, so that each reaches the next by a jump. */
static __attribute__((noinline)) void put_word_slowly(size_t offset, uint64_t word, int pe,
                                                      struct tw_stream *stream, unsigned segment)
{
    put_remote(tw_stream_id(stream), (struct tw_symaddr){ segment, offset }, &word, sizeof word, pe, true);
}

static __attribute__((noinline)) void inject_word(size_t offset, uint64_t word, int pe,
                                                  struct tw_stream *stream, unsigned segment)
{
    if (tw_unlikely(!tw_inject_word(stream, (struct tw_symaddr){ segment, offset }, &word, pe)))
        put_word_slowly(offset, word, pe, stream, segment);
}

/* A word for an open batch is the commonest case. It makes no call, and so saves few registers. */
static __attribute__((noinline)) void append_word(size_t offset, uint64_t word, int pe,
                                                  struct tw_stream *stream, unsigned segment)
{
    if (tw_unlikely(
            !append_put(stream, pe, (struct tw_symaddr){ segment, offset }, &word, sizeof word, false)))
        put_word_slowly(offset, word, pe, stream, segment);
}

void tw_put_word(size_t offset, uint64_t word, int pe, struct tw_stream *stream, unsigned segment)
{
    if (tw_stream_is_direct(stream))
        inject_word(offset, word, pe, stream, segment);
    else
        append_word(offset, word, pe, stream, segment);
}

void tw_put(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe, bool blocking)
{
    struct tw_symaddr remote;
    if (bytes == sizeof(uint64_t) && !is_neighbour(pe) && tw_map_find_word(dest, &remote))
        tw_put_word(remote.offset, tw_atomic_load_bits(source, sizeof(uint64_t)), pe,
                    &tw_streams[context->stream], remote.segment);
    else
        put_bytes(context, dest, source, bytes, pe, blocking);
}

static __attribute__((noinline)) void get_word_slowly(size_t offset, void *dest, int pe,
                                                      struct tw_stream *stream, unsigned segment)
{
    get_remote(tw_stream_id(stream), dest, (struct tw_symaddr){ segment, offset }, sizeof(uint64_t), pe,
               false);
}

void tw_get_word(size_t offset, void *dest, int pe, struct tw_stream *stream, unsigned segment)
{
    if (tw_unlikely(
            tw_stream_is_direct(stream) ||
            !append_get(stream, pe, (struct tw_symaddr){ segment, offset }, dest, sizeof(uint64_t), false)))
        get_word_slowly(offset, dest, pe, stream, segment);
}

void tw_get(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe, bool blocking)
{
    struct tw_symaddr remote;
    if (!blocking && bytes == sizeof(uint64_t) && !is_neighbour(pe) && tw_map_find_word(source, &remote))
        tw_get_word(remote.offset, dest, pe, &tw_streams[context->stream], remote.segment);
    else
        get_bytes(context, dest, source, bytes, pe, blocking);
}

void tw_copy_iov(struct tw_context *context, bool put, struct tw_symaddr remote, const struct tw_iov *local,
                 int pe)
{
    if (!copy_if_mapped(put, remote, local, pe))
        copy_remote(context->stream, put ? TW_OP_PUT : TW_OP_GET, tw_rma_flag(remote, local), remote, local,
                    pe, true);
}

/* A neighbour's is awaited, or a store after a fence could overtake it. */
static __attribute__((noinline)) void atomic_by_provider(unsigned stream, struct tw_symaddr remote,
                                                         const struct tw_atomic *atomic, void *result, int pe,
                                                         bool blocking)
{
    struct tw_op *op = take_op(TW_OP_ATOMIC, TW_OP_RMA, stream, pe);
    tw_op_set_atomic(op, remote, atomic, result);
    post_or_run(op, blocking || is_neighbour(pe));
}

static __attribute__((noinline)) void atomic_by_record(unsigned stream, struct tw_symaddr remote,
                                                       const struct tw_atomic *atomic, void *result, int pe,
                                                       bool blocking)
{
    struct tw_op op;
    tw_op_init(&op, TW_OP_ATOMIC, flags_to_await(blocking), stream, pe, NULL);
    tw_op_set_atomic(&op, remote, atomic, result);
    (blocking ? run : run_in_stream)(&op);
}

TW_INLINE void atomic_at(unsigned stream, struct tw_symaddr remote, const struct tw_atomic *atomic,
                         void *result, int pe, bool blocking)
{
    if (tw_unlikely(tw_fabric.atomics) && allows_rma(remote)) {
        atomic_by_provider(stream, remote, atomic, result, pe, blocking);
    } else if (is_neighbour(pe)) {
        uint64_t old = tw_atomic_apply(tw_map_reach(remote, pe), *atomic);
        if (result)
            tw_atomic_deliver(result, old, atomic->width);
    } else if (blocking ||
               tw_unlikely(!append_atomic(&tw_streams[stream], pe, remote, atomic, result, true))) {
        atomic_by_record(stream, remote, atomic, result, pe, blocking);
    }
}

void tw_atomic(struct tw_context *context, void *dest, const struct tw_atomic *atomic, void *result, int pe,
               bool blocking)
{
    atomic_at(context->stream, tw_map_symaddr(dest, atomic->width, atomic->op != TW_ATOMIC_FETCH), atomic,
              result, pe, blocking && result);
}

static __attribute__((noinline)) void update_word_slowly(size_t offset, uint64_t operand, int pe,
                                                         struct tw_stream *stream, unsigned segment,
                                                         enum tw_atomic_op op)
{
    atomic_at(tw_stream_id(stream), (struct tw_symaddr){ segment, offset },
              &(struct tw_atomic){ op, sizeof operand, operand, 0 }, NULL, pe, false);
}

void tw_update_word(size_t offset, uint64_t operand, int pe, struct tw_stream *stream, unsigned segment,
                    enum tw_atomic_op op)
{
    if (tw_unlikely(tw_fabric.atomics || op == TW_ATOMIC_COMPARE_SWAP ||
                    !append_atomic(stream, pe, (struct tw_symaddr){ segment, offset },
                                   &(struct tw_atomic){ op, sizeof operand, operand, 0 }, NULL, false)))
        update_word_slowly(offset, operand, pe, stream, segment, op);
}

struct tw_symaddr tw_symaddr_of_blocks(const void *first, size_t bytes, size_t count, ptrdiff_t stride,
                                       bool writing)
{
    ptrdiff_t span;
    if (count - 1 > PTRDIFF_MAX || __builtin_mul_overflow((ptrdiff_t)(count - 1), stride, &span) ||
        span == PTRDIFF_MIN || bytes > PTRDIFF_MAX)
        tw_map_refuse(first, SIZE_MAX);
    size_t below = span < 0 ? (size_t)-span : 0, above = span > 0 ? (size_t)span : 0;
    struct tw_symaddr lowest =
        tw_map_symaddr((const void *)((uintptr_t)first - below), below + above + bytes, writing);
    return (struct tw_symaddr){ lowest.segment, lowest.offset + below };
}

/* Makes one block of many that touch on both sides. */
static struct tw_blocks merged(struct tw_blocks blocks)
{
    bool touch =
        blocks.dest_stride == (ptrdiff_t)blocks.bytes && blocks.source_stride == (ptrdiff_t)blocks.bytes;
    return touch ? (struct tw_blocks){ blocks.bytes * blocks.count, 1, 0, 0 } : blocks;
}

static bool is_packed(struct tw_blocks blocks)
{
    return blocks.count > 1 && blocks.bytes <= TW_ONE_RECORD_BYTES;
}

static void run_packed(unsigned stream, enum tw_op_kind kind, struct tw_symaddr remote, const void *local,
                       struct tw_blocks blocks, int pe)
{
    struct tw_op op;
    tw_op_init(&op, kind, flags_to_await(kind == TW_OP_GET_BLOCKS), stream, pe, NULL);
    op.remote = remote;
    op.blocks.base = (char *)local;
    op.blocks.shape = blocks;
    run(&op);
}

void tw_put_blocks(struct tw_context *context, void *dest, const void *source, struct tw_blocks blocks,
                   int pe)
{
    struct tw_symaddr remote =
        tw_symaddr_of_blocks(dest, blocks.bytes, blocks.count, blocks.dest_stride, true);
    blocks = merged(blocks);
    if (is_neighbour(pe)) {
        tw_copy_blocks(tw_map_reach(remote, pe), source, blocks);
    } else if (is_packed(blocks)) {
        run_packed(context->stream, TW_OP_PUT_BLOCKS, remote, source, blocks, pe);
    } else {
        for (size_t i = 0; i < blocks.count; i++, remote.offset += (size_t)blocks.dest_stride)
            put_remote(context->stream, remote, (const char *)source + (ptrdiff_t)i * blocks.source_stride,
                       blocks.bytes, pe, true);
    }
}

void tw_get_blocks(struct tw_context *context, void *dest, const void *source, struct tw_blocks blocks,
                   int pe)
{
    struct tw_symaddr remote =
        tw_symaddr_of_blocks(source, blocks.bytes, blocks.count, blocks.source_stride, false);
    const void *memory = tw_mapped(remote, pe);
    blocks = merged(blocks);
    if (memory) {
        tw_copy_blocks(dest, memory, blocks);
        tw_acquire_copied();
    } else if (is_packed(blocks)) {
        run_packed(context->stream, TW_OP_GET_BLOCKS, remote, dest, blocks, pe);
    } else {
        for (size_t i = 0; i < blocks.count; i++, remote.offset += (size_t)blocks.source_stride)
            get_remote(context->stream, (char *)dest + (ptrdiff_t)i * blocks.dest_stride, remote,
                       blocks.bytes, pe, blocks.count == 1);
        if (blocks.count > 1)
            tw_quiet_pes(context, &pe, 1);
    }
}

/* The signal is a record that follows once the put cannot be overtaken. Both count against the PE's quota. */
static void put_by_rma_and_signal(unsigned stream, struct tw_symaddr dest, const struct tw_iov *source,
                                  struct tw_symaddr word, const struct tw_atomic *update, int pe,
                                  bool blocking)
{
    struct tw_op *put = take_op(TW_OP_PUT, TW_OP_RMA, stream, pe);
    tw_op_set_data(put, dest, source);
    put->next = tw_op_take(stream, pe, true, true);
    tw_op_init(put->next, TW_OP_ATOMIC, TW_OP_URGENT | TW_OP_POOLED, stream, pe, NULL);
    tw_op_set_atomic(put->next, word, update, NULL);
    post_or_run(put, blocking);
}

void tw_put_signal(struct tw_context *context, void *dest, const void *source, size_t bytes,
                   struct tw_signal signal, int pe, bool blocking)
{
    struct tw_atomic update = { .op = signal.op, .width = sizeof *signal.word, .operand = signal.value };
    if (bytes && !is_neighbour(pe) && !tw_fabric.atomics) {
        struct tw_symaddr remote = tw_map_symaddr(dest, bytes, true);
        if (bytes >= tw_fabric.rma_put_bytes) {
            put_by_rma_and_signal(context->stream, remote, &TW_IOV(source, bytes),
                                  tw_map_symaddr(signal.word, update.width, true), &update, pe, blocking);
            return;
        }
        put_by_record(context->stream, remote, source, bytes,
                      pe); /* the signal follows in the same batches */
    } else if (bytes) {
        tw_put(context, dest, source, bytes, pe, blocking);
        if (tw_fabric.atomics) /* otherwise the signal is a release */
            tw_fence(context);
    }
    tw_atomic(context, signal.word, &update, NULL, pe, false);
}
