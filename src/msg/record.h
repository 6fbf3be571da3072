/* The record of one tagged send or receive. Its owner fills in the first part, starts it (msg.h), and keeps
 * it until it is done. */
#pragma once

#include "comm/op.h"
#include "comm/progress.h"
#include "msg/match.h"
#include "msg/wire.h"

enum tw_msg_state { TW_MSG_MOVING, TW_MSG_POSTED, TW_MSG_AWAITS_CTS, TW_MSG_AWAITS_DATA, TW_MSG_AWAITS_PUT };

struct tw_msg {
    struct tw_match match; /* a send gives its own rank */
    int pe;                /* the other side in the world; -1 for a receive from any source */
    struct tw_iov data;
    struct tw_msg_label *label; /* to send, or to fill. NULL for the program's messages */
    void (*done)(struct tw_msg *msg);

    /* What a receive has matched. The bytes are the whole message's, even if it was truncated. */
    struct tw_msg_status {
        int pe, rank;
        uint64_t tag;
        size_t bytes;
    } status;

    /* The rest is this layer's. */
    enum tw_msg_state state;
    struct tw_iov_cursor cursor;
    struct tw_posted posted; /* after the match, its entry serves to find the record by its id */
    uint64_t peer_id;
    const char *mapped; /* the sender's data, if a load reaches it */
    struct tw_work work;
    struct tw_completion completion;
    struct tw_op op;
    _Alignas(8) char header[sizeof(struct tw_rts_header) + sizeof(struct tw_msg_label)];
};

/* The completion of a send whose last operation has completed. */
static inline void tw_msg_finish_send(struct tw_completion *completion)
{
    struct tw_msg *send = TW_CONTAINER(completion, struct tw_msg, completion);
    send->done(send);
}

/* A collective's messages stay out of the program's quiets. */
TW_INLINE unsigned tw_msg_stream(const struct tw_msg *msg)
{
    return msg->label ? TW_STREAM_LIBRARY : TW_STREAM_DEFAULT;
}

TW_INLINE struct tw_eager_header tw_msg_header(const struct tw_msg *msg, size_t bytes)
{
    return (struct tw_eager_header){ msg->match.key, msg->match.tag, msg->match.rank, (uint32_t)bytes,
                                     msg->label != NULL };
}

/* Copies a header, and any label after it, into the record. Returns their length. */
TW_INLINE size_t tw_msg_set_header(struct tw_msg *msg, const void *header, size_t bytes)
{
    memcpy(msg->header, header, bytes);
    if (msg->label)
        memcpy(msg->header + bytes, msg->label, sizeof *msg->label);
    return bytes + (msg->label ? sizeof *msg->label : 0);
}
