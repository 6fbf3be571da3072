#include "check/loans.h"

#include "base/error.h"
#include "base/sleep.h"
#include "check/site.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* When a shelf is full, its later half is judged early. The first loans stay, having the longest to wait. */
enum { LOANS_PER_SHELF = 1024, SAMPLES = 4, SAMPLE_BYTES = 32, MAPPED_APART_BYTES = 64 << 10 };

struct loan {
    const char *source;
    size_t bytes;
    uint64_t digest;
    const struct tw_context *context;
    const char *routine;
    const void *caller;
    int pe;
    bool thorough;
};

static struct shelf {
    _Alignas(TW_CACHE_LINE) struct tw_lock lock;
    size_t count;
    struct loan *loans;
} shelves[TW_SHELVES];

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

static uint64_t digest_of(const struct loan *loan)
{
    if (loan->thorough || loan->bytes <= SAMPLES * SAMPLE_BYTES)
        return absorb_all(0, loan->source, loan->bytes);
    uint64_t digest = 0;
    size_t last = loan->bytes - SAMPLE_BYTES, starts[SAMPLES] = { 0, last / 3, last - last / 3, last };
#pragma GCC unroll 16
    for (size_t i = 0; i < SAMPLES * SAMPLE_BYTES; i += 8)
        digest = absorb(digest, loan->source + starts[i / SAMPLE_BYTES] + i % SAMPLE_BYTES, 8);
    return digest;
}

/* Freeing a large block of private memory unmaps it. */
static bool is_unmapped(const struct loan *loan)
{
    if (!loan->thorough || loan->bytes < MAPPED_APART_BYTES)
        return false;
    size_t into_page = (uintptr_t)loan->source % (size_t)sysconf(_SC_PAGESIZE);
    return msync((char *)loan->source - into_page, into_page + loan->bytes, MS_ASYNC) != 0;
}

static void judge(const struct loan *loan)
{
    if (tw_likely(!is_unmapped(loan) && digest_of(loan) == loan->digest))
        return;
    struct tw_site site;
    char place[TW_PLACE_BYTES];
    tw_site_of(loan->caller, &site);
    tw_site_name(&site, place, sizeof place);
    tw_fatal("the source of %s%s%s (%zu bytes at %p, for PE %d) changed before quiet. Leave it alone until a "
             "quiet or barrier, or use a blocking put.",
             loan->routine, *place ? " at " : "", place, loan->bytes, (const void *)loan->source, loan->pe);
}

void tw_loans_add(const struct tw_operation *put, bool thorough)
{
    struct shelf *shelf = &shelves[tw_shelf_of(put->context)];
    tw_lock(&shelf->lock);
    if (tw_unlikely(!shelf->loans))
        shelf->loans = tw_malloc(LOANS_PER_SHELF * sizeof *shelf->loans);
    if (shelf->count == LOANS_PER_SHELF)
        while (shelf->count > LOANS_PER_SHELF / 2)
            judge(&shelf->loans[--shelf->count]);
    struct loan *loan = &shelf->loans[shelf->count++];
    *loan = (struct loan){ put->local, put->blocks.bytes, 0,       put->context,
                           tw_routine, put->caller,       put->pe, thorough };
    loan->digest = digest_of(loan);
    tw_unlock(&shelf->lock);
}

static void return_from(struct shelf *shelf, const struct tw_scope *scope)
{
    tw_lock(&shelf->lock);
    size_t kept = 0;
    for (const struct loan *loan = shelf->loans; shelf->count; shelf->count--, loan++) {
        if (tw_scope_covers(scope, loan->context, loan->pe))
            judge(loan);
        else
            shelf->loans[kept++] = *loan;
    }
    shelf->count = kept;
    tw_unlock(&shelf->lock);
}

void tw_loans_return(const struct tw_scope *scope)
{
    if (scope->context)
        return_from(&shelves[tw_shelf_of(scope->context)], scope);
    for (size_t i = 0; !scope->context && i < TW_SHELVES; i++)
        return_from(&shelves[i], scope);
}

void tw_loans_stop(void)
{
    for (size_t i = 0; i < TW_SHELVES; i++)
        free(shelves[i].loans);
    memset(shelves, 0, sizeof shelves);
}
