/* What the transport needs from the launcher in order to open and close: a key-value store, and collectives
 * that work without a fabric. A fence is slow in a large job, so the transport takes as few as it can. */
#pragma once

#include <stddef.h>

struct tw_bootstrap {
    /* Publishes a value at the next fence, and returns that fence's number. */
    unsigned (*put)(const char *name, const void *value, size_t bytes);
    void (*fence)(void);
    /* Once that fence is past. It may block. Any thread may call it. */
    void (*get)(unsigned fence, int peer, const char *name, void *value, size_t bytes);

    /* Each costs two fences. combine is commutative and associative. */
    void (*allreduce)(void *value, size_t bytes, void (*combine)(void *into, const void *other));
    void (*allgather)(const void *mine, size_t bytes, void *all);
};
