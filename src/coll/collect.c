#include "base/error.h"
#include "coll/circle.h"
#include "coll/coll.h"
#include "comm/copy.h"

#include <stdlib.h>

/* Where each rank's block lies in dest: by a table of size + 1 offsets, or evenly. */
struct layout {
    char *dest;
    const uint64_t *offsets;
    size_t even;
};

static size_t start_of(const struct layout *layout, int rank)
{
    return layout->offsets ? layout->offsets[rank] : (size_t)rank * layout->even;
}

static size_t size_of(const struct layout *layout, int rank)
{
    return start_of(layout, rank + 1) - start_of(layout, rank);
}

/* Copies the locals' blocks into dest: everyone's dest on a lone host, and otherwise the leader's. Returns
 * whether a source was read in place, so that its owner must wait. */
static bool gather_locals(struct tw_circle *circle, const struct layout *layout, const void *source)
{
    size_t mine = size_of(layout, circle->group.rank);
    if (!circle->board) {
        if (mine)
            tw_copy(layout->dest + start_of(layout, circle->group.rank), source, mine);
        return false;
    }
    struct tw_place place = mine > TW_NOTE_BYTES ? tw_map_place(source, mine, false) : (struct tw_place){ 0 };
    tw_circle_meet(circle, mine > TW_NOTE_BYTES ? &place : source,
                   mine > TW_NOTE_BYTES ? sizeof place : mine);
    bool in_place = false;
    for (int local = 0; local < circle->locals && (circle->hosts == 1 || circle->local == 0); local++) {
        int rank = circle->local_ranks[local];
        const void *block = tw_circle_shown(circle, local);
        if (size_of(layout, rank) > TW_NOTE_BYTES) {
            block = tw_map_reach(*(const struct tw_place *)block, tw_circle_local_pe(circle, local));
            in_place = true;
        }
        tw_copy(layout->dest + start_of(layout, rank), block, size_of(layout, rank));
    }
    return in_place;
}

enum move { PACK, UNPACK, PUT };

/* Moves the blocks of `hosts` hosts from `first` on, cyclically, and returns their total size. */
static size_t move_blocks(struct tw_circle *circle, const struct layout *layout, int first, int hosts,
                          enum move move, char *packed, int pe)
{
    size_t total = 0;
    for (int rank = 0, end; rank < circle->group.size; rank = end + 1) {
        for (end = rank; end < circle->group.size &&
                         (circle->host_of[end] - first + circle->hosts) % circle->hosts < hosts;)
            end++;
        char *run = layout->dest + start_of(layout, rank);
        size_t bytes = start_of(layout, end) - start_of(layout, rank);
        if (bytes && move == PUT)
            tw_put(&tw_library_context, run, run, bytes, pe, false);
        else if (bytes && packed)
            memcpy(move == PACK ? packed + total : run, move == PACK ? run : packed + total, bytes);
        total += bytes;
    }
    return total;
}

/* Bruck's allgather: each step doubles the run of hosts whose blocks a leader holds. */
static void gather_hosts(struct tw_circle *circle, const struct layout *layout, size_t total)
{
    int hosts = circle->hosts, host = circle->host;
    char *packed = total <= 2 * (size_t)TW_EAGER_BYTES ? tw_malloc(total) : NULL;
    for (int held = 1; held < hosts; held *= 2) {
        int count = TW_MIN(held, hosts - held), giver = (host + held) % hosts;
        int from = tw_circle_leader_pe(circle, giver),
            to = tw_circle_leader_pe(circle, (host - held + hosts) % hosts);
        if (packed) {
            tw_circle_send(circle, to, packed, move_blocks(circle, layout, host, count, PACK, packed, to));
            tw_circle_receive(circle, from, packed,
                              move_blocks(circle, layout, giver, count, UNPACK, NULL, from));
            move_blocks(circle, layout, giver, count, UNPACK, packed, from);
            continue;
        }
        tw_circle_send(circle, from, NULL, 0); /* our dest is free */
        tw_circle_receive(circle, to, NULL, 0);
        move_blocks(circle, layout, host, count, PUT, NULL, to);
        tw_circle_send_after_puts(circle, to);
        tw_circle_receive(circle, from, NULL, 0);
    }
    free(packed);
}

static void collect(struct tw_circle *circle, const struct layout *layout, const void *source)
{
    size_t total = start_of(layout, circle->group.size);
    if (!total) {
        tw_circle_sync(circle);
        return;
    }
    struct tw_place place = tw_map_place(layout->dest, total, true);
    bool in_place = gather_locals(circle, layout, source);
    if (circle->hosts == 1) {
        if (in_place)
            tw_circle_meet(circle, NULL, 0);
        return;
    }
    if (circle->local == 0)
        gather_hosts(circle, layout, total);
    tw_circle_meet(circle, NULL, 0);
    if (circle->local != 0)
        memcpy(layout->dest, tw_map_reach(place, tw_circle_local_pe(circle, 0)), total);
    tw_circle_meet(circle, NULL, 0);
}

void tw_coll_fcollect(struct tw_circle *circle, void *dest, const void *source, size_t bytes)
{
    if (bytes > SIZE_MAX / (size_t)circle->group.size)
        tw_map_refuse(dest, SIZE_MAX);
    circle->call = (struct tw_call){ TW_CALL_FCOLLECT, bytes, 0 };
    collect(circle, &(struct layout){ .dest = dest, .even = bytes }, source);
}

void (*tw_collect_observer)(const void *dest, size_t bytes);

void tw_coll_collect(struct tw_circle *circle, void *dest, const void *source, size_t bytes)
{
    size_t size = (size_t)circle->group.size;
    if (bytes)
        tw_map_place(dest, bytes, true); /* this also keeps the sum from overflowing */
    uint64_t *offsets = tw_calloc(size + 1, sizeof *offsets);
    offsets[circle->group.rank + 1] = bytes;
    circle->call = (struct tw_call){ .kind = TW_CALL_COLLECT };
    tw_circle_fold(circle, offsets + 1, offsets + 1,
                   (struct tw_fold){ tw_combiner(TW_UINT64, TW_OR), size, sizeof *offsets });
    for (size_t rank = 0; rank < size; rank++)
        offsets[rank + 1] += offsets[rank];
    if (tw_collect_observer)
        tw_collect_observer(dest, offsets[size]);
    collect(circle, &(struct layout){ .dest = dest, .offsets = offsets }, source);
    free(offsets);
}
