/* Short records are checked, and their memory is prefetched, several records before they are executed. So
 * the cache misses of updates scattered over a large table overlap. */
#include "comm/execute.h"

#include "base/copy.h"
#include "comm/wire.h"

#include <stdatomic.h>

enum { LOOKAHEAD = 32 };

struct cursor {
    char *at;
    size_t left;
};

/* A short record that has been checked. */
struct step {
    const uint64_t *words;
    char *memory;
};

TW_INLINE void *take(struct cursor *cursor, size_t bytes)
{
    if (tw_unlikely(bytes > cursor->left))
        return NULL;
    cursor->left -= bytes;
    cursor->at += bytes;
    return cursor->at - bytes;
}

TW_INLINE char *locate(const struct tw_execution *execution, struct tw_record record, size_t offset,
                       size_t bytes, bool writing)
{
    if (tw_unlikely(tw_record_rank(record) >= execution->ranks))
        return NULL;
    const struct tw_segment *segment = &execution->segments[tw_record_node_segment(record)];
    if (tw_unlikely(offset >= segment->bytes || bytes > segment->bytes - offset ||
                    (writing && !segment->writable)))
        return NULL;
    if (writing)
        execution->written[tw_record_rank(record)] = true;
    return segment->base + offset;
}

TW_INLINE bool copy(void *dest, const void *source, size_t bytes)
{
    if (tw_unlikely(!dest || !source))
        return false;
    tw_copy(dest, source, bytes);
    return true;
}

TW_INLINE struct tw_atomic atomic_of(size_t detail)
{
    return (struct tw_atomic){ .op = detail & TW_DETAIL_OP, .width = detail & TW_DETAIL_WIDE ? 8 : 4 };
}

TW_INLINE bool take_step(const struct tw_execution *execution, struct cursor *input, struct tw_record record,
                         size_t record_bytes, size_t bytes, bool writing, struct step *step)
{
    char *memory = locate(execution, record, tw_record_offset(record), bytes, writing);
    if (tw_unlikely(!bytes || !memory || record_bytes > input->left))
        return false;
    if (writing)
        TW_PREFETCH_FOR_WRITE(*memory);
    else
        __builtin_prefetch(memory);
    *step = (struct step){ take(input, record_bytes), memory };
    return true;
}

/* Takes the next record if it is short and in range. */
TW_INLINE bool look_ahead(const struct tw_execution *execution, struct cursor *input, struct step *step)
{
    if (tw_unlikely(input->left < sizeof(struct tw_record)))
        return false;
    struct tw_record record = *(const struct tw_record *)input->at;
    size_t detail = tw_record_detail(record);
    struct tw_atomic atomic = atomic_of(detail);
    switch (tw_record_kind(record)) {
    case TW_RECORD_PUT:
        return take_step(execution, input, record, sizeof record + tw_padded(detail), detail, true, step);
    case TW_RECORD_GET: return take_step(execution, input, record, sizeof record, detail, false, step);
    case TW_RECORD_ATOMIC:
        return take_step(execution, input, record, tw_atomic_record_bytes(atomic.op), atomic.width,
                         atomic.op != TW_ATOMIC_FETCH, step);
    default: return false;
    }
}

TW_INLINE bool execute_atomic(struct step step, size_t detail, struct cursor *reply)
{
    struct tw_atomic atomic = atomic_of(detail);
    bool plain = tw_likely(atomic.op < TW_ATOMIC_OPS);
    if (tw_unlikely(!plain && !tw_is_arithmetic(atomic.op)))
        return false;
    atomic.operand = step.words[1];
    atomic.compare = atomic.op == TW_ATOMIC_COMPARE_SWAP ? step.words[2] : 0;
    uint64_t old = plain ? tw_atomic_apply(step.memory, atomic) : tw_arithmetic_apply(step.memory, atomic);
    if (!(detail & TW_DETAIL_FETCH))
        return true;
    void *result = take(reply, atomic.width);
    if (result)
        tw_atomic_deliver(result, old, atomic.width);
    return result != NULL;
}

TW_INLINE bool execute_short(struct step step, struct cursor *reply)
{
    struct tw_record record = { step.words[0] };
    size_t detail = tw_record_detail(record);
    switch (tw_record_kind(record)) {
    case TW_RECORD_PUT: tw_copy(step.memory, step.words + 1, detail); return true;
    case TW_RECORD_GET: return copy(take(reply, detail), step.memory, detail);
    default: return execute_atomic(step, detail, reply);
    }
}

static bool execute_copy(const struct tw_execution *execution, struct tw_record record, struct cursor *input,
                         struct cursor *reply)
{
    const uint64_t *length = take(input, sizeof *length);
    if (!length || *length > TW_BATCH_LIMIT)
        return false;
    bool putting = tw_record_kind(record) == TW_RECORD_PUT;
    size_t bytes = *length;
    char *memory = locate(execution, record, tw_record_offset(record), bytes, putting);
    return putting ? copy(memory, take(input, tw_padded(bytes)), bytes)
                   : copy(take(reply, bytes), memory, bytes);
}

static bool execute_blocks(const struct tw_execution *execution, struct tw_record record,
                           struct cursor *input, struct cursor *reply)
{
    const struct tw_wire_blocks *shape = take(input, sizeof *shape);
    bool putting = tw_record_kind(record) == TW_RECORD_PUT_BLOCKS;
    int64_t span;
    if (!shape || !shape->count || !shape->bytes ||
        __builtin_mul_overflow((int64_t)shape->count - 1, shape->stride, &span))
        return false;
    size_t bytes = shape->bytes, first = tw_record_offset(record);
    char *memory = locate(execution, record, first, bytes, putting);
    char *packed = putting ? take(input, tw_padded(bytes * shape->count)) : take(reply, bytes * shape->count);
    if (!memory || !packed || !locate(execution, record, first + (size_t)span, bytes, putting))
        return false;
    if (putting)
        tw_copy_blocks(memory, packed,
                       (struct tw_blocks){ bytes, shape->count, shape->stride, (ptrdiff_t)bytes });
    else
        tw_copy_blocks(packed, memory,
                       (struct tw_blocks){ bytes, shape->count, (ptrdiff_t)bytes, shape->stride });
    return true;
}

static bool execute_am(const struct tw_execution *execution, struct tw_record record, struct cursor *input)
{
    size_t id = tw_record_offset(record) % TW_RECORD_AM_IDS,
           bytes = tw_record_offset(record) / TW_RECORD_AM_IDS;
    const void *message = take(input, tw_padded(bytes));
    return message && bytes && tw_record_rank(record) < execution->ranks &&
           execution->dispatch(execution, tw_record_rank(record), id, message, bytes);
}

/* Any record that the look-ahead has left. One with a detail is a short one that it refused. */
static bool execute_long(const struct tw_execution *execution, struct cursor *input, struct cursor *reply)
{
    const struct tw_record *record = take(input, sizeof *record);
    if (!record || tw_record_detail(*record))
        return false;
    switch (tw_record_kind(*record)) {
    case TW_RECORD_PUT:
    case TW_RECORD_GET: return execute_copy(execution, *record, input, reply);
    case TW_RECORD_PUT_BLOCKS:
    case TW_RECORD_GET_BLOCKS: return execute_blocks(execution, *record, input, reply);
    case TW_RECORD_AM: return execute_am(execution, *record, input);
    default: return false;
    }
}

/* Records are in the order of any fence or signal between them. Pairs with the end of a wait. */
TW_INLINE void keep_order(void) { atomic_thread_fence(memory_order_release); }

/* Executes up to the first record that is not short. The copies let the compiler keep these in registers. */
static bool execute_short_run(struct tw_execution execution, struct cursor *records, struct cursor *fetched)
{
    struct cursor input = *records, reply = *fetched;
    struct step steps[LOOKAHEAD];
    size_t taken = 0, done = 0;
    while (taken < LOOKAHEAD && look_ahead(&execution, &input, &steps[taken]))
        taken++;
    for (; done < taken; done++) {
        keep_order();
        if (tw_unlikely(!execute_short(steps[done % LOOKAHEAD], &reply)))
            return false;
        taken += look_ahead(&execution, &input, &steps[taken % LOOKAHEAD]);
    }
    *records = input;
    *fetched = reply;
    return true;
}

bool tw_execute(const struct tw_execution *execution, const void *records, size_t bytes)
{
    struct cursor input = { (char *)records, bytes }, reply = { execution->reply, execution->reply_bytes };
    while (input.left) {
        if (!execute_short_run(*execution, &input, &reply))
            return false;
        keep_order();
        if (input.left && !execute_long(execution, &input, &reply))
            return false;
    }
    return reply.left == 0;
}
