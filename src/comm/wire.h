/* What PEs say to each other through the fabric. A message is a header, then a body. A batch's body is a run
 * of records, each padded to 8 bytes, for any PEs of the receiver's node. All PEs run one build, so the byte
 * order is the machine's. */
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

/* A put or get states its length in the detail if it fits. Otherwise the detail is 0, and a word follows. */
enum tw_record_kind {
    TW_RECORD_PUT = 1,    /* the data follows the length */
    TW_RECORD_GET,        /* nothing follows the length */
    TW_RECORD_PUT_BLOCKS, /* a tw_wire_blocks and the packed data follow */
    TW_RECORD_GET_BLOCKS, /* a tw_wire_blocks follows */
    TW_RECORD_ATOMIC,     /* detail: the op and flags. The operand follows, then any value to compare */
    TW_RECORD_AM,         /* offset: the handler's id, and above it the length. The message follows */
};

enum { TW_DETAIL_LIMIT = 0x3f, TW_DETAIL_OP = 0xf, TW_DETAIL_WIDE = 0x10, TW_DETAIL_FETCH = 0x20 };
enum { TW_RECORD_RANKS = 1024, TW_RECORD_AM_IDS = 256, TW_BATCH_LIMIT = 0xfff8 };
_Static_assert((int)TW_ATOMIC_ADD_REAL <= TW_DETAIL_OP, "a record has 4 bits for an atomic's op");

/* From the low bits: kind (3), detail (6), segment (3), the target's node rank (10), offset (42). A node with
 * more than TW_RECORD_RANKS PEs relays nothing, and ignores the rank. */
struct tw_record {
    uint64_t bits;
};

struct tw_wire_blocks {
    uint32_t bytes, count;
    int64_t stride; /* at the target */
};

/* The kind and the detail together. */
#define TW_RECORD_FORM(kind, detail) ((kind) | (detail) << 3)

TW_INLINE struct tw_record tw_record(enum tw_record_kind kind, size_t detail, unsigned rank,
                                     struct tw_symaddr remote)
{
    return (struct tw_record){ TW_RECORD_FORM(kind, detail) | (uint64_t)remote.segment << 9 |
                               rank % TW_RECORD_RANKS << 12 | remote.offset << 22 };
}

TW_INLINE unsigned tw_record_kind(struct tw_record record) { return record.bits & 7; }
TW_INLINE size_t tw_record_detail(struct tw_record record) { return record.bits >> 3 & TW_DETAIL_LIMIT; }
TW_INLINE unsigned tw_record_rank(struct tw_record record) { return (record.bits >> 12) % TW_RECORD_RANKS; }
TW_INLINE size_t tw_record_offset(struct tw_record record) { return record.bits >> 22; }

TW_INLINE unsigned tw_record_form(struct tw_record record)
{
    return record.bits & TW_RECORD_FORM(7, TW_DETAIL_LIMIT);
}

/* TW_SEGMENTS times the rank, plus the segment. */
TW_INLINE size_t tw_record_node_segment(struct tw_record record)
{
    return (record.bits >> 9) % ((size_t)TW_RECORD_RANKS * TW_SEGMENTS);
}

TW_INLINE size_t tw_padded(size_t bytes) { return (bytes + 7) & ~(size_t)7; }

/* For a put or get of some bytes, without its data. */
TW_INLINE size_t tw_copy_record_bytes(size_t bytes) { return bytes <= TW_DETAIL_LIMIT ? 8 : 16; }

TW_INLINE void tw_copy_record(void *at, enum tw_record_kind kind, unsigned rank, struct tw_symaddr remote,
                              size_t bytes)
{
    uint64_t *words = at;
    words[0] = tw_record(kind, bytes <= TW_DETAIL_LIMIT ? bytes : 0, rank, remote).bits;
    if (bytes > TW_DETAIL_LIMIT)
        words[1] = bytes;
}

TW_INLINE struct tw_record tw_am_record(unsigned rank, size_t id, size_t bytes)
{
    return tw_record(TW_RECORD_AM, 0, rank, (struct tw_symaddr){ .offset = bytes * TW_RECORD_AM_IDS + id });
}

TW_INLINE size_t tw_atomic_record_bytes(enum tw_atomic_op op)
{
    return op == TW_ATOMIC_COMPARE_SWAP ? 24 : 16;
}

TW_INLINE void tw_atomic_record(void *at, unsigned rank, struct tw_symaddr remote,
                                const struct tw_atomic *atomic, bool fetch)
{
    uint64_t *words = at;
    size_t detail = atomic->op | (atomic->width == 8 ? TW_DETAIL_WIDE : 0) | (fetch ? TW_DETAIL_FETCH : 0);
    words[0] = tw_record(TW_RECORD_ATOMIC, detail, rank, remote).bits;
    words[1] = atomic->operand;
    if (atomic->op == TW_ATOMIC_COMPARE_SWAP)
        words[2] = atomic->compare;
}
