#include "transport/rma.h"

#include "transport/flush.h"
#include "transport/message.h"
#include "transport/write_sequence.h"

#include <rdma/fi_rma.h>

static ssize_t post_rma(struct tw_fragment *fragment)
{
    struct tw_connection *connection = fragment->connection;
    void *descriptors[TW_VECTOR_LIMIT] = { fragment->descriptor };
    struct fi_rma_iov remote = { fragment->address, fragment->bytes, fragment->key };
    struct fi_msg_rma message = { .msg_iov = fragment->local,
                                  .desc = descriptors,
                                  .iov_count = fragment->pieces,
                                  .addr = connection->address,
                                  .rma_iov = &remote,
                                  .rma_iov_count = 1,
                                  .context = &fragment->context };
    uint64_t flags = fragment->flags | FI_COMPLETION;
    if (fragment->kind == TW_FRAGMENT_READ)
        return fi_readmsg(tw_endpoint.ep, &message, flags);
    flags |= tw_endpoint.limits.write_flags;
    message.data = tw_write_sequence_next(connection);
    ssize_t result = fi_writemsg(tw_endpoint.ep, &message, flags);
    connection->writes_posted += result == 0 && (flags & FI_REMOTE_CQ_DATA);
    return result;
}

struct tw_fragment *tw_rma_new(bool write, struct tw_connection *connection, uint64_t address, uint64_t key)
{
    struct tw_fragment *fragment = tw_fragment_new(write ? TW_FRAGMENT_WRITE : TW_FRAGMENT_READ, connection,
                                                   post_rma, tw_fragment_complete);
    fragment->address = address;
    fragment->key = key;
    if (write && tw_endpoint.limits.flush == TW_FLUSH_ONCE_POSTED)
        fragment->posted = tw_flush_add;
    else if (write && tw_endpoint.limits.flush == TW_FLUSH_ONCE_COMPLETE)
        fragment->finish = tw_flush_add;
    return fragment;
}

void tw_rma_keep_target_awake(const struct tw_fragment *fragment)
{
    if (tw_endpoint.descriptor < 0 && !tw_endpoint.limits.hardware_rma &&
        (!fragment->connection->started || fragment->bytes >= tw_endpoint.limits.wire_bytes))
        tw_message_send_credit(fragment->connection);
}

size_t tw_rma_alignment(const struct tw_fragment *fragment)
{
    return fragment->kind == TW_FRAGMENT_READ ? tw_profile.read_alignment : 1;
}

bool tw_rma_is_aligned(const struct tw_fragment *fragment)
{
    uintptr_t bits = fragment->address;
    for (size_t i = 0; i < fragment->pieces; i++)
        bits |= (uintptr_t)fragment->local[i].iov_base | fragment->local[i].iov_len;
    return (bits & (tw_rma_alignment(fragment) - 1)) == 0;
}
