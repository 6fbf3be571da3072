#include "transport/flush.h"

enum { WORD_BYTES = 8, BUCKETS = 32 };

static struct {
    struct tw_fragment *reads[BUCKETS]; /* not yet submitted, chained by peer */
    bool any;
    struct tw_buffer *sink; /* takes the data of every read, which nobody looks at */
} flush;

void tw_flush_open(void)
{
    flush =
        (__typeof__(flush)){ .sink = tw_endpoint.limits.flush != TW_FLUSH_NEVER ? tw_pool_take(true) : NULL };
}

static void finish_read(struct tw_fragment *read, size_t bytes)
{
    for (struct tw_fragment *write = read->next_flushed, *next; write; write = next) {
        next = write->next_flushed;
        tw_fragment_release(write, bytes);
    }
    tw_fragment_free(read);
}

void tw_flush_add(struct tw_fragment *write)
{
    struct tw_fragment **link = &flush.reads[write->peer % BUCKETS];
    while (*link && (*link)->peer != write->peer)
        link = &(*link)->next;
    if (!*link) {
        *link = tw_fragment_new(TW_FRAGMENT_READ, write->peer, finish_read);
        (*link)->next = NULL;
        tw_fragment_memory(*link, flush.sink->payload, WORD_BYTES);
    }
    struct tw_fragment *read = *link;
    /* The whole word is registered, since a chunk is whole pages. */
    read->address = write->address / WORD_BYTES * WORD_BYTES;
    read->key = write->key;
    write->next_flushed = read->next_flushed;
    read->next_flushed = write;
    write->flushed = true;
    write->holds++;
    flush.any = true;
}

bool tw_flush_submit(void)
{
    if (!flush.any)
        return false;
    flush.any = false;
    for (struct tw_fragment **bucket = flush.reads; bucket < flush.reads + BUCKETS; bucket++)
        for (struct tw_fragment *read; (read = *bucket);) {
            *bucket = read->next;
            tw_fragment_submit(read);
        }
    return true;
}
