#include "check/source_check.h"

#include "base/error.h"
#include "base/sleep.h"
#include "check/stack_text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* When a shard is full, its newer half is verified early. The older half stays, since it is exposed for
 * longer. */
enum { PUTS_PER_SHARD = 1024, SAMPLES = 4, SAMPLE_BYTES = 32, MMAP_THRESHOLD_BYTES = 64 << 10 };

struct pending_put {
    const char *source;
    size_t bytes;
    uint64_t digest;
    const struct tw_context *context;
    const char *routine;
    const struct tw_site *site;
    int pe;
    bool whole;
};

static struct shard {
    _Alignas(TW_CACHE_LINE) struct tw_lock lock;
    size_t count;
    struct pending_put *puts;
} shards[TW_SHARDS];

/* Each step is one-to-one, so a change to any one word always shows. */
TW_INLINE uint64_t absorb(uint64_t digest, const char *data, size_t bytes)
{
    uint64_t word = 0;
    memcpy(&word, data, bytes);
    return (digest << 29 | digest >> 35) + word * UINT64_C(0x9e3779b97f4a7c15);
}

TW_INLINE uint64_t absorb_all(uint64_t digest, const char *data, size_t bytes)
{
    for (; bytes >= 8; data += 8, bytes -= 8)
        digest = absorb(digest, data, 8);
    for (; bytes; data++, bytes--)
        digest = absorb(digest, data, 1);
    return digest;
}

static uint64_t digest_of(const struct pending_put *pending)
{
    if (pending->whole || pending->bytes <= SAMPLES * SAMPLE_BYTES)
        return absorb_all(0, pending->source, pending->bytes);
    uint64_t digest = 0;
    size_t last = pending->bytes - SAMPLE_BYTES, starts[SAMPLES] = { 0, last / 3, last - last / 3, last };
#pragma GCC unroll 16
    for (size_t i = 0; i < SAMPLES * SAMPLE_BYTES; i += 8)
        digest = absorb(digest, pending->source + starts[i / SAMPLE_BYTES] + i % SAMPLE_BYTES, 8);
    return digest;
}

/* Freeing a large block of private memory unmaps it. */
static bool is_unmapped(const struct pending_put *pending)
{
    if (!pending->whole || pending->bytes < MMAP_THRESHOLD_BYTES)
        return false;
    size_t into_page = (uintptr_t)pending->source % (size_t)sysconf(_SC_PAGESIZE);
    return msync((char *)pending->source - into_page, into_page + pending->bytes, MS_ASYNC) != 0;
}

static __attribute__((noinline)) _Noreturn void fail(const struct pending_put *pending)
{
    char callers[TW_CALLERS_BYTES];
    tw_site_format(pending->site, callers, sizeof callers);
    tw_fatal("the source of %s at %s changed before quiet. It is %zu bytes at %p%s, for PE %d. Leave it "
             "alone until "
             "a quiet or barrier, or use a blocking put.",
             pending->routine, callers, pending->bytes, (const void *)pending->source,
             TW_NAME(pending->source), pending->pe);
}

static void verify(const struct pending_put *pending)
{
    if (tw_unlikely(is_unmapped(pending) || digest_of(pending) != pending->digest))
        fail(pending);
}

void tw_source_check_add(const struct tw_access *put, const struct tw_site *site, bool whole)
{
    TW_ASSERT(put->kind == TW_ACCESS_PUT && !put->blocking && put->blocks.count == 1);
    struct shard *shard = &shards[tw_shard_of(put->context)];
    tw_lock(&shard->lock);
    if (tw_unlikely(!shard->puts))
        shard->puts = tw_malloc(PUTS_PER_SHARD * sizeof *shard->puts);
    if (shard->count == PUTS_PER_SHARD)
        while (shard->count > PUTS_PER_SHARD / 2)
            verify(&shard->puts[--shard->count]);
    struct pending_put *pending = &shard->puts[shard->count++];
    *pending = (struct pending_put){ put->local, put->blocks.bytes, 0,    put->context, tw_routine,
                                     site,       put->pe,           whole };
    pending->digest = digest_of(pending);
    tw_unlock(&shard->lock);
}

static void verify_shard(struct shard *shard, const struct tw_scope *scope)
{
    tw_lock(&shard->lock);
    size_t kept = 0;
    for (const struct pending_put *pending = shard->puts; shard->count; shard->count--, pending++) {
        if (tw_scope_covers(scope, pending->context, pending->pe))
            verify(pending);
        else
            shard->puts[kept++] = *pending;
    }
    shard->count = kept;
    tw_unlock(&shard->lock);
}

void tw_source_check_verify(const struct tw_scope *scope)
{
    if (scope->context)
        verify_shard(&shards[tw_shard_of(scope->context)], scope);
    for (size_t i = 0; !scope->context && i < TW_SHARDS; i++)
        verify_shard(&shards[i], scope);
}

void tw_source_check_stop(void)
{
    for (size_t i = 0; i < TW_SHARDS; i++)
        free(shards[i].puts);
    memset(shards, 0, sizeof shards);
}
