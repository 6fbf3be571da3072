#include "comm/execute.h"

#include "base/copy.h"
#include "comm/wire.h"

#include <stdatomic.h>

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

TW_INLINE char *locate(const struct tw_segment *segments, struct tw_symaddr remote, size_t bytes,
                       bool writing)
{
    const struct tw_segment *segment = &segments[remote.segment];
    if (tw_unlikely(remote.offset >= segment->bytes || bytes > segment->bytes - remote.offset ||
                    (writing && !segment->writable)))
        return NULL;
    return segment->base + remote.offset;
}

TW_INLINE bool copy(void *dest, const void *source, size_t bytes)
{
    if (tw_unlikely(!dest || !source))
        return false;
    tw_copy(dest, source, bytes);
    return true;
}

static bool execute_blocks(const struct tw_segment *segments, struct tw_record record, struct cursor *input,
                           struct cursor *reply)
{
    const struct tw_wire_blocks *shape = take(input, sizeof *shape);
    bool putting = tw_record_kind(record) == TW_RECORD_PUT_BLOCKS;
    size_t bytes = tw_record_detail(record);
    struct tw_symaddr first = tw_record_symaddr(record), last = first;
    int64_t span;
    if (!shape || shape->count - 1 >= UINT32_MAX || !bytes ||
        __builtin_mul_overflow((int64_t)shape->count - 1, shape->stride, &span))
        return false;
    last.offset += (size_t)span;
    char *memory = locate(segments, first, bytes, putting);
    char *packed = putting ? take(input, tw_padded(bytes * shape->count)) : take(reply, bytes * shape->count);
    if (!memory || !packed || !locate(segments, last, bytes, putting))
        return false;
    if (putting)
        tw_copy_blocks(memory, packed,
                       (struct tw_blocks){ bytes, shape->count, shape->stride, (ptrdiff_t)bytes });
    else
        tw_copy_blocks(packed, memory,
                       (struct tw_blocks){ bytes, shape->count, (ptrdiff_t)bytes, shape->stride });
    return true;
}

TW_INLINE bool execute_atomic(const struct tw_segment *segments, struct tw_record record,
                              struct cursor *input, struct cursor *reply)
{
    size_t detail = tw_record_detail(record);
    struct tw_atomic atomic = { .op = detail & TW_DETAIL_OP, .width = detail & TW_DETAIL_WIDE ? 8 : 4 };
    const uint64_t *operands = take(input, tw_atomic_record_bytes(atomic.op) - sizeof record);
    char *word = locate(segments, tw_record_symaddr(record), atomic.width, atomic.op != TW_ATOMIC_FETCH);
    bool plain = tw_likely(atomic.op < TW_ATOMIC_OPS);
    if (tw_unlikely(!operands || !word || (!plain && !tw_is_arithmetic(atomic.op))))
        return false;
    atomic.operand = operands[0];
    atomic.compare = atomic.op == TW_ATOMIC_COMPARE_SWAP ? operands[1] : 0;
    uint64_t old = plain ? tw_atomic_apply(word, atomic) : tw_arithmetic_apply(word, atomic);
    if (!(detail & TW_DETAIL_FETCH))
        return true;
    void *result = take(reply, atomic.width);
    if (result)
        tw_atomic_deliver(result, old, atomic.width);
    return result != NULL;
}

bool tw_execute(struct tw_execution execution, const void *records, size_t bytes)
{
    struct cursor input = { (char *)records, bytes }, reply = { execution.reply, execution.reply_bytes };
    const struct tw_segment *segments = execution.segments;
    for (const struct tw_record *next; (next = take(&input, sizeof *next));) {
        struct tw_record record = *next;
        struct tw_symaddr remote = tw_record_symaddr(record);
        size_t detail = tw_record_detail(record);
        bool good = false;
        /* Records are in the order of any fence or signal between them. Pairs with the end of a wait. */
        atomic_thread_fence(memory_order_release);
        switch (tw_record_kind(record)) {
        case TW_RECORD_PUT:
            good = copy(locate(segments, remote, detail, true), take(&input, tw_padded(detail)), detail);
            break;
        case TW_RECORD_GET:
            good = copy(take(&reply, detail), locate(segments, remote, detail, false), detail);
            break;
        case TW_RECORD_PUT_BLOCKS:
        case TW_RECORD_GET_BLOCKS: good = execute_blocks(segments, record, &input, &reply); break;
        case TW_RECORD_ATOMIC: good = execute_atomic(segments, record, &input, &reply); break;
        case TW_RECORD_AM: {
            const void *data = take(&input, tw_padded(detail));
            good = data && execution.dispatch(execution.origin, remote.offset, data, detail);
            break;
        }
        default: break;
        }
        if (tw_unlikely(!good))
            return false;
    }
    return input.left == 0 && reply.left == 0;
}
