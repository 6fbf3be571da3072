/* Reductions and scans. */
#include "base/error.h"
#include "coll/circle.h"
#include "coll/coll.h"

#include <stdlib.h>
#include <string.h>

/* Locals work in blocks that stay in the first-level cache, and leaders in chunks that stay in the second. */
enum { BLOCK_BYTES = 8192, SCAN_BLOCK_BYTES = 4096, CHUNK_BYTES = 512 << 10, SCAN_CHUNK_BYTES = 32 << 10 };

/* Large reductions go to and fro, to start where the thread's last one left the cache warm. */
static TW_THREAD_LOCAL bool backwards;

struct span {
    size_t start, end; /* in bytes */
};

static size_t total_bytes(size_t count, size_t width, const void *dest)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, width, &bytes))
        tw_map_refuse(dest, SIZE_MAX);
    return bytes;
}

/* This local's share, in whole cache lines. */
static struct span own_slice(const struct tw_circle *circle, size_t bytes)
{
    size_t share = TW_ROUND_UP(bytes / (size_t)circle->locals + 1, (size_t)64),
           start = share * (size_t)circle->local;
    return (struct span){ TW_MIN(start, bytes), TW_MIN(start + share, bytes) };
}

static char *copy_of(const struct tw_circle *circle, struct tw_symaddr place, int local, size_t offset)
{
    return (char *)tw_map_reach(place, tw_circle_local_pe(circle, local)) + offset;
}

/* Each local folds its slice of all the sources, for every local's dest or for the leader's alone. A block is
 * read from every source before it is written, so it works in place. */
static void reduce_locals(struct tw_circle *circle, struct tw_symaddr dest, struct tw_symaddr source,
                          struct tw_fold fold)
{
    _Alignas(64) char partial[BLOCK_BYTES];
    struct span slice = own_slice(circle, fold.count * fold.width);
    int last = circle->locals - 1, first_taker = circle->hosts == 1 ? circle->local : 0;
    tw_circle_meet(circle, NULL, 0);
    size_t blocks = (slice.end - slice.start + BLOCK_BYTES - 1) / BLOCK_BYTES;
    backwards = !backwards;
    for (size_t block = 0; block < blocks; block++) {
        size_t at = slice.start + (backwards ? blocks - 1 - block : block) * BLOCK_BYTES;
        size_t bytes = TW_MIN(slice.end - at, (size_t)BLOCK_BYTES);
        char *result = copy_of(circle, dest, first_taker, at);
        for (int local = 1; local <= last; local++)
            fold.combine(local == last ? result : partial,
                         local == 1 ? copy_of(circle, source, 0, at) : partial,
                         copy_of(circle, source, local, at), bytes / fold.width);
        for (int local = 0; local <= last && circle->hosts == 1; local++)
            if (local != first_taker)
                memcpy(copy_of(circle, dest, local, at), result, bytes);
    }
    tw_circle_meet(circle, NULL, 0);
}

/* A leader's data: in source until its first fold, and in dest afterwards. */
struct holding {
    char *dest;
    const char *source;
    uint64_t in_dest;
};

static void offer(struct tw_circle *circle, int pe, const struct holding *holding)
{
    tw_circle_send(circle, pe, &holding->in_dest, sizeof holding->in_dest);
}

/* The lower host's operand comes first, as in every other fold. */
static void fold_offer(struct tw_circle *circle, int host, struct holding *holding, struct span span,
                       struct tw_fold fold)
{
    int pe = tw_circle_leader_pe(circle, host);
    bool first = circle->host < host;
    uint64_t theirs_in_dest;
    tw_circle_receive(circle, pe, &theirs_in_dest, sizeof theirs_in_dest);
    const char *mine = holding->in_dest ? holding->dest : holding->source;
    char *scratch =
        mine == holding->dest ? tw_malloc(TW_MIN(span.end - span.start, (size_t)CHUNK_BYTES)) : NULL;
    for (size_t at = span.start; at < span.end; at += CHUNK_BYTES) {
        size_t bytes = TW_MIN(span.end - at, (size_t)CHUNK_BYTES);
        char *theirs = scratch ? scratch : holding->dest + at;
        tw_get(&tw_library_context, theirs, (theirs_in_dest ? holding->dest : holding->source) + at, bytes,
               pe, true);
        fold.combine(holding->dest + at, first ? mine + at : theirs, first ? theirs : mine + at,
                     bytes / fold.width);
    }
    free(scratch);
    holding->in_dest = true;
}

static void put_results(struct tw_circle *circle, int pe, char *dest, struct span span)
{
    tw_circle_trade(pe, dest + span.start, dest + span.start, span.end - span.start);
    tw_circle_end_puts(circle, pe);
}

/* Recursive halving, then doubling: each element is folded by one leader, and crosses the fabric about twice.
 * A half that a leader gives away is read by one partner, and it is that partner who later overwrites it. */
static void reduce_hosts(struct tw_circle *circle, struct holding holding, struct tw_fold fold)
{
    int host = circle->host, levels = 31 - __builtin_clz((unsigned)circle->hosts), core = 1 << levels;
    if (host >= core) {
        offer(circle, tw_circle_leader_pe(circle, host - core), &holding);
        tw_circle_await_puts(circle, tw_circle_leader_pe(circle, host - core));
        return;
    }
    struct span spans[32] = { { 0, fold.count * fold.width } };
    bool has_extra = host + core < circle->hosts;
    if (has_extra)
        fold_offer(circle, host + core, &holding, spans[0], fold);
    for (int level = 0; level < levels; level++) {
        struct span whole = spans[level];
        size_t middle = whole.start + (whole.end - whole.start) / 128 * 64;
        spans[level + 1] =
            host >> level & 1 ? (struct span){ middle, whole.end } : (struct span){ whole.start, middle };
        offer(circle, tw_circle_leader_pe(circle, host ^ 1 << level), &holding);
        fold_offer(circle, host ^ 1 << level, &holding, spans[level + 1], fold);
    }
    for (int level = levels - 1; level >= 0; level--) {
        int partner = tw_circle_leader_pe(circle, host ^ 1 << level);
        put_results(circle, partner, holding.dest, spans[level + 1]);
        tw_circle_await_puts(circle, partner);
    }
    if (has_extra)
        put_results(circle, tw_circle_leader_pe(circle, host + core), holding.dest, spans[0]);
}

void tw_coll_reduce(struct tw_circle *circle, void *dest, const void *source, size_t count, enum tw_type type,
                    enum tw_reduce_op op)
{
    struct tw_fold fold = { tw_combiner(type, op), count, tw_type_bytes(type) };
    size_t bytes = total_bytes(count, fold.width, dest);
    circle->call = (struct tw_call){ TW_CALL_REDUCE, bytes, (uint64_t)type * TW_REDUCE_OPS + op };
    if (!bytes) {
        tw_circle_sync(circle);
        return;
    }
    struct tw_symaddr to = tw_map_symaddr(dest, bytes, true);
    if (bytes <= TW_NOTE_BYTES || circle->group.size == 1 || (!circle->board && bytes <= TW_EAGER_BYTES)) {
        tw_circle_fold(circle, dest, source, fold);
        return;
    }
    struct tw_symaddr from = tw_map_symaddr(source, bytes, false);
    if (circle->board)
        reduce_locals(circle, to, from, fold);
    if (circle->hosts == 1)
        return;
    if (circle->local == 0 && bytes <= TW_EAGER_BYTES)
        tw_circle_fold_hosts(circle, dest, dest, fold);
    else if (circle->local == 0)
        reduce_hosts(circle, (struct holding){ dest, source, circle->board != NULL }, fold);
    tw_circle_meet(circle, NULL, 0);
    if (circle->local != 0)
        memcpy(dest, copy_of(circle, to, 0, 0), bytes);
    tw_circle_meet(circle, NULL, 0);
}

/* Each PE runs the prefix over its slice of everyone's data. */
static void scan_locals(struct tw_circle *circle, struct tw_symaddr dest, struct tw_symaddr source,
                        struct tw_fold fold, bool inclusive)
{
    _Alignas(64) char sums[2][SCAN_BLOCK_BYTES];
    struct span slice = own_slice(circle, fold.count * fold.width);
    tw_circle_meet(circle, NULL, 0);
    for (size_t at = slice.start; at < slice.end; at += SCAN_BLOCK_BYTES) {
        size_t bytes = TW_MIN(slice.end - at, (size_t)SCAN_BLOCK_BYTES);
        memset(sums[1], 0, bytes);
        memcpy(sums[0], copy_of(circle, source, 0, at), bytes);
        for (int local = 0; local < circle->locals; local++) {
            char *with = sums[local & 1], *before = sums[!(local & 1)];
            if (local > 0)
                fold.combine(with, before, copy_of(circle, source, local, at), bytes / fold.width);
            memcpy(copy_of(circle, dest, local, at), inclusive ? with : before, bytes);
        }
    }
    tw_circle_meet(circle, NULL, 0);
}

/* Doubling among all members, since a host's ranks need not be consecutive. */
static void scan_chunk(struct tw_circle *circle, char *dest, const char *source, struct tw_fold fold,
                       bool inclusive)
{
    size_t bytes = fold.count * fold.width;
    int rank = circle->group.rank;
    char *window = tw_malloc(2 * bytes), *earlier = window + bytes;
    memcpy(window, source, bytes);
    memset(dest, 0, bytes);
    tw_circle_sync(circle); /* so that the first ranks cannot run ahead and flood the rest */
    for (int distance = 1; distance < circle->group.size; distance *= 2) {
        if (distance < circle->group.size - rank)
            tw_circle_send(circle, tw_group_pe(&circle->group, rank + distance), window, bytes);
        if (distance > rank)
            continue;
        tw_circle_receive(circle, tw_group_pe(&circle->group, rank - distance), earlier, bytes);
        fold.combine(window, earlier, window, fold.count);
        if (!inclusive)
            fold.combine(dest, earlier, dest, fold.count);
    }
    if (inclusive)
        memcpy(dest, window, bytes);
    free(window);
}

void tw_coll_scan(struct tw_circle *circle, void *dest, const void *source, size_t count, enum tw_type type,
                  bool inclusive)
{
    struct tw_fold fold = { tw_combiner(type, TW_SUM), count, tw_type_bytes(type) };
    size_t bytes = total_bytes(count, fold.width, dest);
    circle->call = (struct tw_call){ TW_CALL_SCAN, bytes, (uint64_t)type * 2 + inclusive };
    if (!bytes) {
        tw_circle_sync(circle);
        return;
    }
    struct tw_symaddr to = tw_map_symaddr(dest, bytes, true), from = tw_map_symaddr(source, bytes, false);
    if (circle->hosts == 1) {
        scan_locals(circle, to, from, fold, inclusive);
        return;
    }
    for (size_t at = 0; at < bytes; at += SCAN_CHUNK_BYTES) {
        fold.count = TW_MIN(bytes - at, (size_t)SCAN_CHUNK_BYTES) / fold.width;
        scan_chunk(circle, (char *)dest + at, (const char *)source + at, fold, inclusive);
    }
}
