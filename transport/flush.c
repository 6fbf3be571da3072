#include "transport/flush.h"

#include "base/error.h"

#include <rdma/fi_rma.h>

enum { WORD_BYTES = 8 };

static struct tw_list unsubmitted; /* reads */
static struct tw_buffer *sink;     /* the destination of every read; its contents are not used */

void tw_flush_open(void)
{
    unsubmitted = (struct tw_list){ 0 };
    sink = tw_endpoint.limits.flush != TW_FLUSH_NEVER ? tw_pool_reserve() : NULL;
}

static ssize_t post_read(struct tw_fragment *read)
{
    struct fi_rma_iov remote = { read->address, WORD_BYTES, read->key };
    struct fi_msg_rma message = { read->local, &read->descriptor, 1, read->connection->address, &remote,
                                  1,           &read->context,    0 };
    return fi_readmsg(tw_endpoint.ep, &message, FI_COMPLETION);
}

static void finish_read(struct tw_fragment *read)
{
    TW_LIST_FOR_EACH (write, &read->writes, struct tw_fragment, handle.link)
        tw_fragment_count_event(write);
    tw_fragment_free(read);
}

void tw_flush_add(struct tw_fragment *write)
{
    TW_ASSERT(write->kind == TW_FRAGMENT_WRITE && write->completion && sink);
    struct tw_connection *connection = write->connection;
    struct tw_fragment *read = connection->flush;
    if (!read) {
        read = connection->flush = tw_fragment_new(TW_FRAGMENT_READ, connection, post_read, finish_read);
        tw_fragment_set_memory(read, sink->payload, WORD_BYTES);
        tw_list_append(&unsubmitted, &read->handle.link);
    }
    /* The whole word is registered, since a chunk is whole pages. */
    read->address = write->address / WORD_BYTES * WORD_BYTES;
    read->key = write->key;
    tw_list_append(&read->writes, &write->handle.link);
    write->events++;
    write->finish = tw_fragment_complete;
}

bool tw_flush_submit(void)
{
    bool any = unsubmitted.first;
    for (struct tw_link *link; (link = tw_list_pop(&unsubmitted));) {
        struct tw_fragment *read = TW_CONTAINER(link, struct tw_fragment, handle.link);
        TW_TRACE("fabric: flushing the writes to PE %d with a read", read->connection->peer);
        read->connection->flush = NULL;
        tw_fragment_submit(read);
    }
    return any;
}
