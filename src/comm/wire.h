/* What PEs say to each other through the fabric. A message is a header, then a body. A batch's body is a run
 * of records, each padded to 8 bytes. All PEs run one build, so the byte order is the machine's. */
#pragma once

#include "comm/atomic.h"
#include "memory/map.h"

#include <stdint.h>

enum tw_message_kind { TW_MESSAGE_BATCH = 1, TW_MESSAGE_REPLY };

/* A reply acknowledges its batch and every earlier one. Replies come in the order of their batches. */
struct tw_header {
    uint8_t kind;
    uint8_t stream; /* the origin's */
    uint16_t wants_reply;
    uint32_t reply_bytes; /* the fetched data, which comes back unpadded and in order */
};

enum tw_record_kind {
    TW_RECORD_PUT = 1,    /* detail: bytes. The data follows */
    TW_RECORD_GET,        /* detail: bytes */
    TW_RECORD_PUT_BLOCKS, /* detail: bytes in a block. A tw_wire_blocks and the packed data follow */
    TW_RECORD_GET_BLOCKS, /* detail: bytes in a block. A tw_wire_blocks follows */
    TW_RECORD_ATOMIC,     /* detail: the op and flags. The operand follows, then any value to compare */
    TW_RECORD_AM,         /* detail: bytes; offset: the handler's id. The message follows */
};

enum { TW_DETAIL_LIMIT = 0xfff8, TW_DETAIL_OP = 0xff, TW_DETAIL_WIDE = 0x100, TW_DETAIL_FETCH = 0x200 };

/* From the low bits: kind (3), detail (16), segment (3), offset (42). */
struct tw_record {
    uint64_t bits;
};

struct tw_wire_blocks {
    uint64_t count;
    int64_t stride; /* at the target */
};

TW_INLINE struct tw_record tw_record(enum tw_record_kind kind, size_t detail, struct tw_symaddr remote)
{
    return (struct tw_record){ kind | detail << 3 | (uint64_t)remote.segment << 19 | remote.offset << 22 };
}

TW_INLINE unsigned tw_record_kind(struct tw_record record) { return record.bits & 7; }
TW_INLINE size_t tw_record_detail(struct tw_record record) { return record.bits >> 3 & 0xffff; }
TW_INLINE struct tw_symaddr tw_record_symaddr(struct tw_record record)
{
    return (struct tw_symaddr){ record.bits >> 19 & 7, record.bits >> 22 };
}

TW_INLINE size_t tw_padded(size_t bytes) { return (bytes + 7) & ~(size_t)7; }

TW_INLINE size_t tw_atomic_record_bytes(enum tw_atomic_op op)
{
    return op == TW_ATOMIC_COMPARE_SWAP ? 24 : 16;
}

TW_INLINE void tw_atomic_record(void *at, struct tw_symaddr remote, const struct tw_atomic *atomic,
                                bool fetch)
{
    uint64_t *words = at;
    size_t detail = atomic->op | (atomic->width == 8 ? TW_DETAIL_WIDE : 0) | (fetch ? TW_DETAIL_FETCH : 0);
    words[0] = tw_record(TW_RECORD_ATOMIC, detail, remote).bits;
    words[1] = atomic->operand;
    if (atomic->op == TW_ATOMIC_COMPARE_SWAP)
        words[2] = atomic->compare;
}
