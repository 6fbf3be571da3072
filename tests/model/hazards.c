#include "hazards.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PENDING = 256, EVERY_PE = -1 };

shmem_ctx_t contexts[CONTEXTS];

static struct pending {
    struct access access;
    unsigned char *destination; /* of a read, followed by the expected bytes; NULL for a write */
    bool fenced;
} pending[MAX_PENDING];
static size_t pending_count;

static void retire(int context, int pe)
{
    size_t kept = 0;
    for (const struct pending *each = pending; each < pending + pending_count; each++) {
        if (each->access.context != context || (pe != EVERY_PE && each->access.pe != pe)) {
            pending[kept++] = *each;
        } else if (each->destination) {
            CHECK_BYTES(each->destination, each->destination + each->access.bytes, each->access.bytes);
            free(each->destination);
        }
    }
    pending_count = kept;
}

void quiet(int context)
{
    shmem_ctx_quiet(contexts[context]);
    retire(context, EVERY_PE);
}

void fence(int context)
{
    shmem_ctx_fence(contexts[context]);
    for (struct pending *each = pending; each < pending + pending_count; each++)
        each->fenced |= each->access.context == context;
}

void complete_everywhere(void)
{
    for (int context = 1; context < CONTEXTS; context++)
        quiet(context);
    shmem_barrier_all();
    retire(0, EVERY_PE);
}

static void complete(struct access access)
{
    if (access.bytes % 2) {
        quiet(access.context);
    } else {
        shmem_ctx_pe_quiet(contexts[access.context], &access.pe, 1);
        retire(access.context, access.pe);
    }
}

static bool overlap(struct access a, struct access b)
{
    return a.pe == b.pe && a.remote < b.remote + b.bytes && b.remote < a.remote + a.bytes;
}

static void resolve(struct access access, bool writes)
{
    if (pending_count == MAX_PENDING)
        quiet(pending[0].access.context);
    for (size_t i = 0; i < pending_count;) {
        struct pending earlier = pending[i++];
        if (!overlap(earlier.access, access) || (earlier.destination && !writes))
            continue;
        if (earlier.destination || !writes || earlier.access.context != access.context) {
            complete(earlier.access);
            i = 0;
        } else if (!earlier.fenced) {
            fence(access.context);
        }
    }
}

void before_read(struct access access) { resolve(access, false); }

void before_write(struct access access)
{
    resolve(access, true);
    pending[pending_count++] = (struct pending){ .access = access };
}

void *destination_for(struct access access, const void *expected)
{
    before_read(access);
    unsigned char *destination = calloc(2, access.bytes);
    REQUIRE(destination);
    memcpy(destination + access.bytes, expected, access.bytes);
    pending[pending_count++] = (struct pending){ .access = access, .destination = destination };
    return destination;
}
