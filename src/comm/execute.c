/* Memory is prefetched several records before it is used, so that the cache misses of operations scattered
 * over a large table overlap. Finding where those records begin would cost as much as executing them. So any
 * word ahead is read as if it were a record, which at worst wastes a prefetch. */
#include "comm/execute.h"

#include "base/copy.h"
#include "comm/wire.h"

#include <stdatomic.h>

enum { RECORDS_AHEAD = 32, BYTES_AHEAD = RECORDS_AHEAD * 16 };

struct cursor {
    char *at;
    size_t left;
};

TW_INLINE void *take(struct cursor *cursor, size_t bytes)
{
    if (tw_unlikely(bytes > cursor->left))
        return NULL;
    cursor->left -= bytes;
    cursor->at += bytes;
    return cursor->at - bytes;
}

TW_INLINE const struct tw_segment *segment_of(const struct tw_execution *execution, struct tw_record record)
{
    size_t index = tw_record_node_segment(record);
    return tw_likely(index < execution->ranks * TW_SEGMENTS) ? &execution->segments[index] : NULL;
}

TW_INLINE char *locate(const struct tw_execution *execution, struct tw_record record, size_t offset,
                       size_t bytes, bool writing)
{
    const struct tw_segment *segment = segment_of(execution, record);
    size_t end;
    if (tw_unlikely(!segment || __builtin_add_overflow(offset, bytes, &end) || end > segment->bytes ||
                    (writing && !segment->writable)))
        return NULL;
    if (writing)
        execution->written[tw_record_node_segment(record) / TW_SEGMENTS] = true;
    return segment->base + offset;
}

TW_INLINE void prefetch(const struct tw_execution *execution, const char *word, bool writing)
{
    struct tw_record record = *(const struct tw_record *)word;
    const struct tw_segment *segment = segment_of(execution, record);
    if (tw_unlikely(!segment || tw_record_offset(record) >= segment->bytes))
        return;
    if (writing)
        TW_PREFETCH_FOR_WRITE(segment->base[tw_record_offset(record)]);
    else
        __builtin_prefetch(segment->base + tw_record_offset(record));
}

TW_INLINE void prefetch_words(const struct tw_execution *execution, struct cursor input, size_t from,
                              size_t to)
{
    for (; from < to && from + sizeof(struct tw_record) <= input.left; from += sizeof(struct tw_record))
        prefetch(execution, input.at + from, false);
}

TW_INLINE bool copy(void *dest, const void *source, size_t bytes)
{
    if (tw_unlikely(!dest || !source))
        return false;
    tw_copy(dest, source, bytes);
    return true;
}

/* Records are in the order of any fence or signal between them. Pairs with the end of a wait. */
TW_INLINE void keep_order(void) { atomic_thread_fence(memory_order_release); }

TW_INLINE bool execute_atomic(const struct tw_execution *execution, const uint64_t *words, size_t detail,
                              struct cursor *reply)
{
    struct tw_record record = { words[0] };
    struct tw_atomic atomic = { detail & TW_DETAIL_OP, detail & TW_DETAIL_WIDE ? 8 : 4, words[1], 0 };
    char *word =
        locate(execution, record, tw_record_offset(record), atomic.width, atomic.op != TW_ATOMIC_FETCH);
    if (tw_unlikely(!word || (atomic.op >= TW_ATOMIC_OPS && !tw_is_arithmetic(atomic.op))))
        return false;
    atomic.compare = atomic.op == TW_ATOMIC_COMPARE_SWAP ? words[2] : 0;
    uint64_t old = tw_atomic_apply(word, atomic);
    if (!(detail & TW_DETAIL_FETCH))
        return true;
    void *result = take(reply, atomic.width);
    if (result)
        tw_atomic_deliver(result, old, atomic.width);
    return result != NULL;
}

/* A record is short if its kind and detail give its length. */
TW_INLINE bool is_short(struct tw_record record)
{
    return tw_record_detail(record) || tw_record_kind(record) == TW_RECORD_ATOMIC;
}

TW_INLINE size_t short_record_bytes(unsigned kind, size_t detail)
{
    if (kind == TW_RECORD_ATOMIC)
        return tw_atomic_record_bytes(detail & TW_DETAIL_OP);
    return sizeof(struct tw_record) + (kind == TW_RECORD_PUT ? tw_padded(detail) : 0);
}

TW_INLINE bool execute_short(const struct tw_execution *execution, unsigned kind, size_t detail,
                             const uint64_t *words, struct cursor *reply)
{
    struct tw_record record = { words[0] };
    size_t offset = tw_record_offset(record);
    keep_order();
    switch (kind) {
    case TW_RECORD_PUT: return copy(locate(execution, record, offset, detail, true), words + 1, detail);
    case TW_RECORD_GET:
        return copy(take(reply, detail), locate(execution, record, offset, detail, false), detail);
    case TW_RECORD_ATOMIC: return execute_atomic(execution, words, detail, reply);
    default: return false;
    }
}

/* Executes records for as long as they have one kind and detail, which the compiler folds in. The copies let
 * it keep the rest in registers. */
TW_INLINE bool execute_run(struct tw_execution execution, unsigned kind, size_t detail, struct cursor *input,
                           struct cursor *fetched)
{
    size_t bytes = short_record_bytes(kind, detail);
    struct cursor rest = *input, reply = *fetched;
    if (tw_unlikely(rest.left < bytes))
        return false;
    do {
        if (rest.left >= (RECORDS_AHEAD + 1) * bytes)
            prefetch(&execution, rest.at + RECORDS_AHEAD * bytes, kind != TW_RECORD_GET);
        if (tw_unlikely(!execute_short(&execution, kind, detail, take(&rest, bytes), &reply)))
            return false;
    } while (rest.left >= bytes &&
             tw_record_form(*(struct tw_record *)rest.at) == TW_RECORD_FORM(kind, detail));
    *input = rest;
    *fetched = reply;
    return true;
}

static bool execute_any_short(const struct tw_execution *execution, struct tw_record record,
                              struct cursor *input, struct cursor *reply)
{
    size_t bytes = short_record_bytes(tw_record_kind(record), tw_record_detail(record));
    prefetch_words(execution, *input, BYTES_AHEAD, BYTES_AHEAD + bytes);
    const uint64_t *words = take(input, bytes);
    return words && execute_short(execution, tw_record_kind(record), tw_record_detail(record), words, reply);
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

static bool execute_long(const struct tw_execution *execution, struct tw_record record, struct cursor *input,
                         struct cursor *reply)
{
    take(input, sizeof record);
    keep_order();
    switch (tw_record_kind(record)) {
    case TW_RECORD_PUT:
    case TW_RECORD_GET: return execute_copy(execution, record, input, reply);
    case TW_RECORD_PUT_BLOCKS:
    case TW_RECORD_GET_BLOCKS: return execute_blocks(execution, record, input, reply);
    case TW_RECORD_AM: return execute_am(execution, record, input);
    default: return false;
    }
}

/* The commonest operations on a word have loops of their own. */
TW_INLINE bool execute_next(const struct tw_execution *execution, struct cursor *input, struct cursor *reply)
{
#define RUN_OF(kind, detail) \
    case TW_RECORD_FORM(kind, detail): return execute_run(*execution, kind, detail, input, reply)
    struct tw_record record = *(struct tw_record *)input->at;
    switch (tw_record_form(record)) {
        RUN_OF(TW_RECORD_PUT, 8);
        RUN_OF(TW_RECORD_GET, 8);
        RUN_OF(TW_RECORD_ATOMIC, TW_ATOMIC_ADD | TW_DETAIL_WIDE);
        RUN_OF(TW_RECORD_ATOMIC, TW_ATOMIC_ADD | TW_DETAIL_WIDE | TW_DETAIL_FETCH);
        RUN_OF(TW_RECORD_ATOMIC, TW_ATOMIC_XOR | TW_DETAIL_WIDE);
    default: return (is_short(record) ? execute_any_short : execute_long)(execution, record, input, reply);
    }
#undef RUN_OF
}

bool tw_execute(const struct tw_execution *execution, const void *records, size_t bytes)
{
    struct cursor input = { (char *)records, bytes }, reply = { execution->reply, execution->reply_bytes };
    if (bytes > 2 * sizeof(struct tw_record) && is_short(*(const struct tw_record *)records))
        prefetch_words(execution, input, 0, BYTES_AHEAD);
    while (input.left >= sizeof(struct tw_record))
        if (!execute_next(execution, &input, &reply))
            return false;
    return input.left == 0 && reply.left == 0;
}
