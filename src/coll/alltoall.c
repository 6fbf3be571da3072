#include "base/error.h"
#include "coll/circle.h"
#include "coll/coll.h"
#include "comm/copy.h"

#include <stdlib.h>

/* Relaying pays when it saves many messages and the blocks are small. */
enum { RELAY_BLOCK_BYTES = 512, RELAY_FROM_HOSTS = 5 };

struct exchange {
    struct tw_circle *circle;
    char *dest;
    const char *source;
    struct tw_blocks each;
    size_t bytes; /* for one member, packed */
};

static char *dest_for(const struct exchange *x, int rank)
{
    return x->dest + rank * (ptrdiff_t)x->each.count * x->each.dest_stride;
}
static ptrdiff_t source_offset(const struct exchange *x, int rank)
{
    return rank * (ptrdiff_t)x->each.count * x->each.source_stride;
}

static void pack(const struct exchange *x, int rank, char *packed)
{
    struct tw_blocks blocks = x->each;
    blocks.dest_stride = (ptrdiff_t)blocks.bytes;
    tw_copy_blocks(packed, x->source + source_offset(x, rank), blocks);
}

static void unpack(const struct exchange *x, int rank, const char *packed)
{
    struct tw_blocks blocks = x->each;
    blocks.source_stride = (ptrdiff_t)blocks.bytes;
    tw_copy_blocks(dest_for(x, rank), packed, blocks);
}

static int rank_after(const struct tw_circle *circle, int distance)
{
    return (circle->group.rank + distance + circle->group.size) % circle->group.size;
}

/* Bruck's alltoall. The block in slot i has i ranks to go, and hops once for each bit of i. */
static void relay(const struct exchange *x)
{
    struct tw_circle *circle = x->circle;
    size_t size = (size_t)circle->group.size, bytes = x->bytes;
    char *slots = tw_malloc(2 * size * bytes), *moving = slots + size * bytes;
    tw_circle_meet(circle, NULL, 0);
    for (size_t i = 0; i < size; i++)
        pack(x, rank_after(circle, (int)i), slots + i * bytes);
    for (size_t hop = 1; hop < size; hop *= 2) {
        size_t count = 0;
        for (size_t i = hop; i < size; i = (i + 1) | hop)
            memcpy(moving + count++ * bytes, slots + i * bytes, bytes);
        tw_circle_send(circle, tw_group_pe(&circle->group, rank_after(circle, (int)hop)), moving,
                       count * bytes);
        tw_circle_receive(circle, tw_group_pe(&circle->group, rank_after(circle, -(int)hop)), moving,
                          count * bytes);
        count = 0;
        for (size_t i = hop; i < size; i = (i + 1) | hop)
            memcpy(slots + i * bytes, moving + count++ * bytes, bytes);
    }
    for (size_t i = 0; i < size; i++)
        unpack(x, rank_after(circle, -(int)i), slots + i * bytes);
    free(slots);
}

static void among_locals(const struct exchange *x)
{
    struct tw_circle *circle = x->circle;
    if (circle->board && x->bytes * (size_t)circle->locals <= TW_NOTE_BYTES) {
        char packed[TW_NOTE_BYTES];
        for (int local = 0; local < circle->locals; local++)
            pack(x, circle->local_ranks[local], packed + (size_t)local * x->bytes);
        tw_circle_meet(circle, packed, x->bytes * (size_t)circle->locals);
        for (int local = 0; local < circle->locals; local++)
            unpack(x, circle->local_ranks[local],
                   (const char *)tw_circle_shown(circle, local) + (size_t)circle->local * x->bytes);
        return;
    }
    const char *mine = x->source + source_offset(x, circle->group.rank);
    struct tw_symaddr place =
        tw_symaddr_of_blocks(mine, x->each.bytes, x->each.count, x->each.source_stride, false);
    tw_circle_arrive(circle);
    tw_copy_blocks(dest_for(x, circle->group.rank), mine, x->each);
    tw_circle_await(circle);
    for (int i = 1; i < circle->locals; i++) {
        int local = (circle->local + i) % circle->locals;
        tw_copy_blocks(dest_for(x, circle->local_ranks[local]),
                       tw_map_reach(place, tw_circle_local_pe(circle, local)), x->each);
    }
    tw_circle_meet(circle, NULL, 0);
}

/* One step with a member on another host. Starting from our own rank spreads the load. */
static void with_each_remote(const struct exchange *x, int direction,
                             void (*step)(const struct exchange *, int rank, int pe))
{
    for (int distance = 1; distance < x->circle->group.size; distance++) {
        int rank = rank_after(x->circle, direction * distance);
        if (x->circle->host_of[rank] != x->circle->host)
            step(x, rank, tw_group_pe(&x->circle->group, rank));
    }
}

static void send_block(const struct exchange *x, int rank, int pe)
{
    char *packed = x->each.source_stride == (ptrdiff_t)x->each.bytes ? NULL : tw_malloc(x->bytes);
    if (packed)
        pack(x, rank, packed);
    tw_circle_send(x->circle, pe, packed ? packed : x->source + source_offset(x, rank), x->bytes);
    free(packed);
}

static void receive_block(const struct exchange *x, int rank, int pe)
{
    char *packed = x->each.dest_stride == (ptrdiff_t)x->each.bytes ? NULL : tw_malloc(x->bytes);
    tw_circle_receive(x->circle, pe, packed ? packed : dest_for(x, rank), x->bytes);
    if (packed)
        unpack(x, rank, packed);
    free(packed);
}

static void send_word(const struct exchange *x, int rank, int pe)
{
    (void)rank;
    tw_circle_send(x->circle, pe, NULL, 0);
}

static void receive_word(const struct exchange *x, int rank, int pe)
{
    (void)rank;
    tw_circle_receive(x->circle, pe, NULL, 0);
}

static void fetch_block(const struct exchange *x, int rank, int pe)
{
    const char *source = x->source + source_offset(x, x->circle->group.rank);
    receive_word(x, rank, pe); /* it has entered, so its source is ready */
    if (x->each.dest_stride == (ptrdiff_t)x->each.bytes && x->each.source_stride == (ptrdiff_t)x->each.bytes)
        tw_get(&tw_library_context, dest_for(x, rank), source, x->bytes, pe, false);
    else
        tw_get_blocks(&tw_library_context, dest_for(x, rank), source, x->each, pe);
}

void tw_coll_alltoall(struct tw_circle *circle, void *dest, const void *source, struct tw_blocks each)
{
    struct exchange x = { circle, dest, source, each, each.bytes * each.count };
    circle->call = (struct tw_call){ TW_CALL_ALLTOALL, x.bytes, 0 };
    if (!each.count || !each.bytes) {
        tw_circle_sync(circle);
        return;
    }
    size_t elements;
    if (__builtin_mul_overflow(each.count, (size_t)circle->group.size, &elements))
        tw_map_refuse(dest, SIZE_MAX);
    tw_symaddr_of_blocks(dest, each.bytes, elements, each.dest_stride, true);
    if (circle->hosts == 1) {
        among_locals(&x);
    } else if (circle->hosts >= RELAY_FROM_HOSTS && x.bytes <= RELAY_BLOCK_BYTES) {
        relay(&x);
    } else if (x.bytes <= TW_EAGER_BYTES) {
        with_each_remote(&x, 1, send_block);
        among_locals(&x);
        with_each_remote(&x, -1, receive_block);
    } else {
        with_each_remote(&x, -1, send_word);
        with_each_remote(&x, 1, fetch_block);
        among_locals(&x);
        tw_quiet(&tw_library_context);
        with_each_remote(&x, 1, send_word);
        with_each_remote(&x, -1, receive_word);
    }
}
