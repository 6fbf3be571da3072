/* What this PE has in flight in the random test. Before each operation it makes the weakest call, fence
 * or quiet, that the specification needs for the result to be defined, and no call if none is needed. */
#pragma once

#include "harness/case.h"

enum { CONTEXTS = 2 };
extern shmem_ctx_t contexts[CONTEXTS];

struct access {
    int context, pe;
    unsigned char *remote;
    size_t bytes;
};

void before_read(struct access access);
void before_write(struct access access);
/* Gives a buffer for a non-blocking read, which is compared with today's expected bytes when it completes. */
void *destination_for(struct access access, const void *expected);
void fence(int context);
void quiet(int context);
/* A barrier that also completes every context. */
void complete_everywhere(void);
